//go:build e2e

package check_test

import (
	"testing"

	"example.com/oncemore/game/internal/check"
	"example.com/oncemore/game/internal/world/worldtest"
)

// These take over a minute together, which is too long for every run of go test.

func TestTwentyPlantedTrapsAreFoundAndTheirTwinsAreNot(t *testing.T) { checkPlanted(t, 0, 20) }

func TestEachShippedLevelIsWonWithItsCogAndHasNoTrap(t *testing.T) {
	for _, setup := range worldtest.Shipped(t) {
		t.Run(setup.Shipped, func(t *testing.T) {
			t.Parallel()
			r, _ := checked(t, setup)
			if !r.Has(check.Win) || r.StepsWon > 10_000_000 || !r.Has(check.Cog) || r.Has(check.Stuck) || r.OutOfBudget || len(r.Warnings) > 0 {
				t.Errorf("won after %d steps; cog %v, trap %v, out of budget %v, warnings %q", r.StepsWon, r.Has(check.Cog), r.Has(check.Stuck), r.OutOfBudget, r.Warnings)
			}
			if r.Tightest.Window < 4 {
				t.Errorf("the steady run has %v", r.Tightest)
			}
		})
	}
}

func TestOnTheLargestLevelItStopsAtItsBudgetAndSaysSo(t *testing.T) {
	t.Parallel()
	if r, _ := checked(t, largest(t)); !r.OutOfBudget || r.Has(check.Win) || r.Has(check.Stuck) || !r.Has(check.Nearest) {
		t.Errorf("after %d steps: out of budget %v, with %d findings", r.Steps, r.OutOfBudget, len(r.Findings))
	}
}
