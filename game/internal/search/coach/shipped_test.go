//go:build e2e

package coach_test

import (
	"testing"

	"example.com/oncemore/game/internal/search/coach"
	"example.com/oncemore/game/internal/world/worldtest"
)

func TestEveryEarlierSelfOfADemoIsPraised(t *testing.T) {
	t.Parallel()
	for name, demo := range worldtest.Kept(t, "demos") {
		for i, frames := range demo.Setup.Earlier {
			if got := explain(t, worldtest.Record(t, demo.Setup.Before(i), demo.Seed, frames)); got.Self == nil || got.Self.Verdict != coach.Keep {
				t.Errorf("%s: of self %d it says %+v and %+v", name, i+1, got.Fix, got.Self)
			}
		}
	}
}
