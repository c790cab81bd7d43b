package proofs_test

import (
	"slices"
	"testing"

	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/search/proofs"
	"example.com/oncemore/game/internal/world/worldtest"
)

func TestEveryDaysWinIsSteadyAndIsNoShortCut(t *testing.T) {
	for _, run := range daily.Runs() {
		setup := run.Setup()
		if run.Seed > 1 && !proofs.Seeded(&setup.Level) && slices.Equal(run.Script(), daily.Run{Level: run.Level, Twist: run.Twist, Seed: 1}.Script()) {
			continue // It plays just as it does under the first seed.
		}
		if err := proofs.CheckDaily(worldtest.Start(t, setup, run.Seed), run.Script()); err != nil {
			t.Errorf("%v: %v; at the top of the repository, run:\ngo run ./game/internal/search/proofs/prove daily", run, err)
		}
	}
}
