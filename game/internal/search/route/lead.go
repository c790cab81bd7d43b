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
	// toFirstCog, if set, is a better estimate than the straight distance.
	toFirstCog *Distances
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
	return l.left(&s.Runner)/rankDistance - bonus
}

// left returns how far a runner has yet to go: to the goal, by way of the next cog that a win needs.
func (l *lead) left(r *Runner) int {
	at := Place(&r.Player)
	next := slices.IndexFunc(l.cogs, func(i int) bool { return r.Entities[i].Phase == world.Resting })
	if next < 0 {
		return min(l.toGoal.Of(at), WalledOff)
	}
	cog := r.Spec(l.cogs[next])
	if next == 0 && l.toFirstCog != nil {
		return min(l.toFirstCog.Of(at), WalledOff) + l.fromCog(cog)
	}
	return int(abs(cog.X-at.X)+abs(cog.Y-at.Y))*CellDistance + l.fromCog(cog)
}

// fromCog returns the distance to the goal for a player who touches a cog, with their feet or their head.
func (l *lead) fromCog(cog *level.Entity) int {
	return min(l.toGoal.Of(cog.Cell()), l.toGoal.Of(level.Cell{X: cog.X, Y: cog.Y + 1}), WalledOff)
}
