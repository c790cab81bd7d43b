//go:build e2e

package check_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/replay/explore"
)

// taught is the moves that a player knows, besides running and jumping.
type taught struct{ wallJump, dash bool }

func (m taught) next(r *route.Runner, random *rand.Rand) input.Line {
	line := route.RandomInput{MinHold: 4, NoDash: !m.dash}.Next(r, random)
	if p := &r.Player; !m.wallJump && !p.JumpHeld && !p.Grounded && p.Coyote <= 1 {
		line.Frame = line.Frame.WithButton(world.Jump, false)
	}
	return line
}

// reaches searches from w for up to so many steps, and reports whether it has found a world that is wanted.
func (m taught) reaches(w *world.World, steps int, wanted func(*world.World) bool) bool {
	search := explore.New(explore.Options[*route.Runner, route.Situation]{
		Cell: (*route.Runner).FineSituation, Move: m.next, Trips: 16, Worlds: route.WorldsKept(w),
	})
	defer search.Close()
	search.Add(route.NewRunner(w, input.Frame{}))
	for search.Steps() < steps && !search.Exhausted() {
		for find := range route.Round(search, nil) {
			if wanted(&find.World.World) {
				return true
			}
		}
	}
	return false
}

// stranded returns the places where a player can stand, and from which they cannot get to the goal alive.
// It is stricter than the check for traps, to which a death is a way out.
func (m taught) stranded(t *testing.T, start *world.World) (places []level.Cell) {
	const wholeLevel, onePlace = 4_000_000, 1_000_000
	var stands []*world.World
	leadsOn, won := map[level.Cell]bool{}, false
	m.reaches(start, wholeLevel, func(w *world.World) bool {
		place := route.Place(&w.Player)
		if _, seen := leadsOn[place]; !seen && w.Player.Grounded && route.Play(w, make([]input.Frame, 15)).Fate == world.Alive {
			stands, leadsOn[place] = append(stands, w.Clone()), false
		}
		won = won || w.Fate == world.Won
		return false
	})
	if !won {
		t.Fatal("the search does not get through the level")
	}
	for _, stand := range slices.Backward(stands) { // The last to be found are the nearest to the goal.
		place := route.Place(&stand.Player)
		leadsOn[place] = m.reaches(stand, onePlace, func(w *world.World) bool {
			return w.Fate == world.Won || w.Fate == world.Alive && w.Player.Grounded && leadsOn[route.Place(&w.Player)]
		})
		if !leadsOn[place] {
			places = append(places, place)
		}
	}
	return places
}

func TestTheFirstLevelsStrandNobodyWhoKnowsOnlyTheMovesTaughtSoFar(t *testing.T) {
	for name, moves := range map[string]taught{
		"01-first-steps":     {},
		"21-stepping-stones": {}, // beside the earlier selves of its demo
		"02-up-the-wall":     {wallJump: true},
		"03-second-wind":     {wallJump: true, dash: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if places := moves.stranded(t, worldtest.StartOf(t, worldtest.Demo(t, name))); places != nil {
				t.Errorf("a player is stranded at %v", places)
			}
		})
	}
}

func TestAPitStrandsOnlyThoseWhoCannotJumpOffItsWalls(t *testing.T) {
	start := worldtest.Start(t, worldtest.Setup(t, "#......# #......# #P....G# ###..### ###..### ###..### ###..### ###..### ########"), 1)
	if without, with := (taught{}).stranded(t, start), (taught{wallJump: true}).stranded(t, start); len(without) != 2 || with != nil {
		t.Errorf("it strands a player at %v with no wall jump, and at %v with it", without, with)
	}
}
