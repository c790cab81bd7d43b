//go:build e2e

package coach_test

import (
	"flag"
	"testing"

	"example.com/oncemore/game/internal/search/coach"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/replay"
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

var crowds = flag.Uint64("crowds", 6, "how many random levels with earlier selves the coach is tried on")

func TestAmongSelvesTheFixOfAnyDeathDoesWhatItSays(t *testing.T) {
	t.Parallel()
	deaths := 0
	for n := range *crowds {
		for _, r := range worldtest.RandomLives(t, n) {
			if r.Outcome.Kind == replay.Death {
				explain(t, r)
				deaths++
			}
		}
	}
	if deaths < int(*crowds) {
		t.Errorf("only %d deaths were explained", deaths)
	}
}
