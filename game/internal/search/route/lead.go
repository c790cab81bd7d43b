package route

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/replay/explore"
)

const (
	// rankDistance is how much further from its aim a scout must be, to count as picked once more.
	rankDistance = 6 * CellDistance
	// farFromNew caps that count while the aim is new places, so that every cell soon has a turn.
	farFromNew = 2
)

// lead decides which scouts a survey picks first: those nearest to a win, or to a place that it has yet to reach.
type lead struct {
	toGoal *Distances
	cogs   []int      // the indexes of the cogs that a win needs, the furthest from the goal first
	toNew  *Distances // While this is set, the aim is new places.
}

func newLead(start *world.World, toGoal *Distances, needsCogs bool) *lead {
	l := &lead{toGoal: toGoal}
	if needsCogs {
		l.cogs = cogsOf(start)
		slices.SortStableFunc(l.cogs, func(a, b int) int { return l.fromCog(start.Spec(b)) - l.fromCog(start.Spec(a)) })
	}
	return l
}

func cogsOf(w *world.World) (indexes []int) {
	for i := range w.Entities {
		if w.Spec(i).Kind == level.Cog {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// rank suits explore.Options.Rank.
func (l *lead) rank(s *scout) int {
	const ranksPerCog = 2
	if s.hop > 0 {
		return explore.Never
	}
	at, bonus := Place(&s.Player), ranksPerCog*int(s.cogs)
	if l.toNew != nil {
		return min(l.toNew.Of(at)/rankDistance, farFromNew) - bonus
	}
	distance := min(l.toGoal.Of(at), WalledOff)
	if next := slices.IndexFunc(l.cogs, func(i int) bool { return s.Entities[i].Phase == world.Resting }); next >= 0 {
		cog := s.Spec(l.cogs[next])
		distance = int(abs(cog.X-at.X)+abs(cog.Y-at.Y))*CellDistance + l.fromCog(cog)
	}
	return distance/rankDistance - bonus
}

// fromCog returns the distance to the goal for a player who touches a cog, with their feet or their head.
func (l *lead) fromCog(cog *level.Entity) int {
	return min(l.toGoal.Of(cog.Cell()), l.toGoal.Of(level.Cell{X: cog.X, Y: cog.Y + 1}), WalledOff)
}
