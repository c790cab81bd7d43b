//go:build e2e

package check_test

import (
	"slices"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/check"
	"example.com/oncemore/game/internal/search/proofs"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
)

func wayRound(t *testing.T, setup world.Setup, demo []input.Frame) []input.Frame {
	t.Helper()
	const patience = 8
	return check.Detour{Start: worldtest.Start(t, setup, 1), Along: [][]input.Frame{demo}, Patience: patience, Spent: func(int) {}}.Find()
}

func TestNoShippedLevelHasAWayRoundAGate(t *testing.T) {
	for _, shipped := range worldtest.Shipped(t) {
		for _, i := range proofs.GateOpeners(shipped) {
			name := shipped.Level.Name + "/" + shipped.Level.Entities[i].Cell().String()
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				if wayRound(t, shipped, nil) == nil {
					t.Fatal("the search finds no way through even with it")
				}
				if win := wayRound(t, withSlack(proofs.Without(shipped, i), 4), worldtest.Demo(t, shipped.Shipped).Frames); win != nil {
					t.Errorf("there is a way round, of %d ticks", len(win))
				}
			})
		}
	}
}

func TestAShippedGateThatStaysOpenTooLongIsFound(t *testing.T) {
	demo := worldtest.Demo(t, "13-hold-the-door")
	if wayRound(t, withSlack(proofs.Without(demo.Setup, proofs.GateOpeners(demo.Setup)[0]), 12), demo.Frames) == nil {
		t.Error("the search finds no way to outrun it")
	}
}

func TestAGateThatGuardsOneCogHasNoShortcutIfAnotherIsOutOfReach(t *testing.T) {
	t.Parallel()
	r, _ := checked(t, meadow(t, plate, tiles('#', 8, 0, 1, 9), thing(`"kind":"gate","x":8,"y":9,"wait":300`),
		thing(`"kind":"cog","x":4,"y":11`), thing(`"kind":"cog","x":30,"y":20`)))
	if !r.Winnable || r.Has(check.Shortcut) {
		t.Errorf("a win %v, a shortcut %v", r.Winnable, r.Has(check.Shortcut))
	}
}

// withSlack keeps every gate open some ticks longer, so that a way round which needs
// perfect timing is one that the search can find.
func withSlack(setup world.Setup, slack int32) world.Setup {
	setup.Level.Entities = slices.Clone(setup.Level.Entities)
	for i, e := range setup.Level.Entities {
		if e.Kind == level.Gate {
			setup.Level.Entities[i].Wait += slack
		}
	}
	return setup
}
