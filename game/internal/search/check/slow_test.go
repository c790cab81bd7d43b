//go:build e2e

package check_test

import (
	"path/filepath"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/search/check"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/base/storage"
)

// These take too long for every run of go test.

func TestTwentyPlantedTrapsAreFoundAndTheirTwinsAreNot(t *testing.T) { checkPlanted(t, 0, 20) }

func TestTenPlantedShortcutsAreFoundAndNoneInTheirTwins(t *testing.T) { checkShortcuts(t, 0, 10) }

func examples(t *testing.T) (setups []world.Setup) {
	t.Helper()
	paths, err := filepath.Glob("../../../../docs/examples/*.json")
	if err != nil || len(paths) == 0 {
		t.Fatalf("the manual has no example levels: %v", err)
	}
	for _, path := range paths {
		setup, err := storage.Parse(storage.OnDisk(path), catalog.Read)
		if err != nil {
			t.Fatal(err)
		}
		setups = append(setups, setup)
	}
	return setups
}

func TestEachShippedLevelAndExampleIsWonWithItsCogAndHasNoTrapOrShortcut(t *testing.T) {
	for _, setup := range append(worldtest.Shipped(t), examples(t)...) {
		t.Run(setup.Level.Name, func(t *testing.T) {
			t.Parallel()
			r, _ := checked(t, setup)
			toWin, inAll := 2_000_000, 20_000_000
			if setup.Level.Selves > 0 { // The search for a win in one life comes first, and runs to its end.
				toWin, inAll = 25_000_000, 50_000_000
			}
			if !r.Has(check.Win) || r.StepsWon > toWin || r.Steps > inAll || !r.Has(check.Cog) || len(r.Findings) != 2 || r.OutOfBudget || len(r.Warnings) > 0 {
				t.Fatalf("won after %d steps, of %d; cog %v, trap %v, shortcut %v, out of budget %v, warnings %q",
					r.StepsWon, r.Steps, r.Has(check.Cog), r.Has(check.Stuck), r.Has(check.Shortcut), r.OutOfBudget, r.Warnings)
			}
			t.Logf("won after %d steps, of %d", r.StepsWon, r.Steps)
			if r.Tightest.Window < 4 && !catalog.IsHard(setup.Shipped) {
				t.Errorf("the steady run has %v", r.Tightest)
			}
		})
	}
}

func TestOnTheLargestLevelItWinsAndThenStopsAtItsBudgetAndSaysSo(t *testing.T) {
	t.Parallel()
	if r, _ := checked(t, largest(t)); !r.OutOfBudget || !r.Has(check.Win) || r.Has(check.Stuck) {
		t.Errorf("after %d steps: out of budget %v, with %d findings", r.Steps, r.OutOfBudget, len(r.Findings))
	}
}
