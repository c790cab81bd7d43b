//go:build e2e

package check_test

import (
	"math"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/proofs"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
)

func TestNoShippedLevelHasAWayRoundAGate(t *testing.T) {
	for _, shipped := range worldtest.Shipped(t) {
		for _, i := range proofs.GateOpeners(shipped) {
			opener := shipped.Level.Entities[i].Cell()
			t.Run(shipped.Level.Name+"/"+opener.String(), func(t *testing.T) {
				t.Parallel()
				demo := worldtest.Demo(t, shipped.Shipped)
				search := func(setup world.Setup) *route.Survey {
					return route.NewSurvey(worldtest.Start(t, stretch(t, setup, demo, opener), 1), route.Options{AnyWin: true})
				}
				if search(shipped).Win == nil {
					t.Fatal("the search finds no way through even with it")
				}
				if s := search(withSlack(proofs.Without(shipped, i))); s.Win != nil {
					t.Errorf("there is a way round, of %d ticks", len(s.Win))
				}
			})
		}
	}
}

// withSlack keeps every gate open a little longer, so that a way round which needs
// perfect timing is one that the search can find.
func withSlack(setup world.Setup) world.Setup {
	const slack = 4 // ticks
	setup.Level.Entities = slices.Clone(setup.Level.Entities)
	for i, e := range setup.Level.Entities {
		if e.Kind == level.Gate {
			setup.Level.Entities[i].Wait += slack
		}
	}
	return setup
}

// stretch starts a level at the last flag before a place, and ends it at any later one.
// A search of the whole level spends too little on each gate to find the hard ways round.
func stretch(t *testing.T, setup world.Setup, demo *world.Replay, place level.Cell) world.Setup {
	t.Helper()
	l := &setup.Level
	l.Rows = slices.Clone(l.Rows)
	put := func(c level.Cell, tile level.Tile) {
		l.Rows[c.Y] = l.Rows[c.Y][:c.X] + string(rune(tile)) + l.Rows[c.Y][c.X+1:]
	}
	start := l.Find(level.Spawn)[0]
	put(start, level.Empty)
	reached := passes(t, demo, place)
	for _, flag := range proofs.Checkpoints(l) {
		if passes(t, demo, flag) < reached {
			start = flag
		} else {
			put(flag, level.Goal)
		}
	}
	put(start, level.Spawn)
	l.Entities = slices.DeleteFunc(slices.Clone(l.Entities), func(e level.Entity) bool { return e.Kind == level.Checkpoint })
	return setup
}

// passes returns the first tick at which a run is nearest to a cell.
func passes(t *testing.T, run *world.Replay, c level.Cell) (tick int32) {
	t.Helper()
	w, least := worldtest.StartOf(t, run), int32(math.MaxInt32)
	for _, frame := range run.Frames {
		w.Step(frame)
		at := route.Place(&w.Player)
		if d := (at.X-c.X)*(at.X-c.X) + (at.Y-c.Y)*(at.Y-c.Y); d < least {
			least, tick = d, w.Tick
		}
	}
	return tick
}
