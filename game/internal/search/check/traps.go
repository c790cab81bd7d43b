package check

import (
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay/explore"
)

// A trap is a place that the player can reach, and from which they can neither win nor die. Each place that the survey
// stood in gets a search for a way out, which ends as soon as it reaches a place that is known to have one. The places
// that are nearest the goal go first.

// The budgets, in steps of an empty room.
const (
	escapeSteps = 5_000_000 // for one place
	// A place is a trap once its search has had a quiet period with no new cell. The period grows with the cells passed
	// through.
	quietSteps, quietStepsPerCell = 60_000, 800
)

type verdict uint8

const (
	unjudged verdict = iota
	free
	trapped
	undecided // its search ran out of steps
)

type trapFinder struct {
	*checker
	verdicts    map[level.Cell]verdict
	longestWait int
	spares      *explore.Spares[*route.Runner]
}

func (c *checker) findTraps(survey *route.Survey) {
	hasSteps := c.allowStage()
	t := trapFinder{c, map[level.Cell]verdict{}, route.LongestWait(c.start), &explore.Spares[*route.Runner]{Copy: (*route.Runner).Become}}
	for _, arrival := range survey.NearestFirst() {
		if t.verdicts[arrival.Cell] == unjudged && hasSteps() {
			t.judge(arrival.Way.Frames())
		}
	}
}

// judge gives its verdict on the place where a run leaves the player, once they have waited there.
func (t *trapFinder) judge(frames []input.Frame) {
	w := route.Play(t.start, frames)
	waited := settle(w)
	frames = append(frames, make([]input.Frame, waited)...)
	t.spend(len(frames))
	place := route.Place(&w.Player)
	if w.Fate != world.Alive || t.verdicts[place] != unjudged {
		return
	}
	found, reached := t.escape(w)
	t.verdicts[place] = found
	switch found {
	case undecided:
		t.result.OutOfBudget = true
	case trapped:
		// A trap that leads into a known trap is part of that one.
		if !slices.ContainsFunc(reached, func(c level.Cell) bool { return c != place && t.verdicts[c] == trapped || t.isReported(c) }) {
			t.add(Finding{Kind: Stuck, Place: place, Lives: t.lastLife(t.withoutLongWait(frames, len(frames)-waited))})
		}
		for _, c := range reached {
			t.verdicts[c] = trapped
		}
	default:
	}
}

// isReported reports whether a place is that of a trap which was found with other earlier selves, or with none.
func (t *trapFinder) isReported(place level.Cell) bool {
	return slices.ContainsFunc(t.result.Findings, func(f Finding) bool { return f.Kind == Stuck && f.Place == place })
}

// withoutLongWait cuts a run soon after its last move, unless it takes the wait to close the trap.
func (t *trapFinder) withoutLongWait(frames []input.Frame, moves int) []input.Frame {
	short := frames[:min(len(frames), moves+longestBounce)]
	if len(short) < len(frames) {
		if found, _ := t.escape(route.Play(t.start, short)); found != trapped {
			return frames
		}
	}
	return short
}

// The longest waits, in ticks.
const (
	longestBounce   = 5 * world.TicksPerSecond // A player on a spring never stands.
	longestSettling = 20 * 60 * world.TicksPerSecond
)

// settle lets go of everything until the player stands and all that they have disturbed is back,
// since a block or a gate may close the way that they came by. It returns the ticks that this took.
func settle(w *world.World) (ticks int) {
	for minTicks := route.SettlingTicks(w); w.Fate == world.Alive && ticks < longestSettling; ticks++ {
		if !w.Settled() { // An earlier self may yet open the way, or shut it.
			minTicks = ticks + 1 + route.SettlingTicks(w)
		}
		if (route.AtRest(w, input.Frame{}) || ticks >= longestBounce) && ticks >= minTicks && !awaitsReturn(w) {
			break
		}
		w.Step(input.Frame{})
	}
	return ticks
}

// awaitsReturn reports whether a block or a diamond is away, or about to go.
func awaitsReturn(w *world.World) bool {
	for i := range w.Entities {
		if e := &w.Entities[i]; e.Phase != world.Resting && w.Spec(i).Respawn > 0 && w.Kind(i).Idle && !e.Box.Overlaps(w.Player.Box()) {
			return true
		}
	}
	return false
}

// escape searches for an ending, or for a place that is known to lead to one. It also returns the places that it stood
// in.
func (t *trapFinder) escape(w *world.World) (found verdict, reached []level.Cell) {
	root, moves := route.NewRunner(w, input.Frame{}), route.RandomInput{MinHold: 4, MaxWait: t.longestWait}
	search := explore.New(explore.Options[*route.Runner, route.Situation]{
		Cell:   (*route.Runner).FineSituation, // A way out may need a wall jump from just the right place.
		Spares: t.spares,
		Move:   moves.Next,
		Trips:  16,
		Worlds: route.WorldsKept(w),
	})
	defer search.Close()
	search.Add(root)
	passed, lastNewPlace, waited := map[level.Cell]bool{}, 0, false
	for budget := route.Affordable(w, escapeSteps); search.Steps() < budget; {
		for find := range route.Round(search, t.spend) {
			r := find.World
			place := route.Place(&r.Player)
			if r.Fate != world.Alive || r.Player.Grounded && t.verdicts[place] == free {
				return free, nil
			}
			if !passed[place] {
				passed[place], lastNewPlace = true, search.Steps()
			}
			if find.First && r.Player.Grounded {
				reached = append(reached, place)
			}
		}
		if search.Steps()-lastNewPlace < quietSteps+quietStepsPerCell*len(passed) {
			continue
		}
		if waited || t.longestWait == 0 {
			return trapped, reached
		}
		search.Add(root, make([]input.Frame, t.longestWait)...) // A lift may yet come, a door open or a rock fall.
		waited, lastNewPlace = true, search.Steps()
	}
	return undecided, nil
}
