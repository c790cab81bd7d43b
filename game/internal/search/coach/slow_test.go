//go:build e2e

package coach_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/search/coach"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/replay"
)

// A small slip of a good run should get a small answer: the same move, better timed.
func TestAMistimedJumpOfAShippedDemoIsFixedAndGoesOn(t *testing.T) {
	t.Parallel()
	deaths, on, retimed := 0, 0, 0
	for _, demo := range oneLifeDemos(t) {
		for at := 1; at < len(demo.Frames)-20; at++ {
			if !demo.Frames[at].Held(world.Jump) || demo.Frames[at-1].Held(world.Jump) {
				continue
			}
			frames := slices.Clone(demo.Frames[:min(at+120, len(demo.Frames))])
			for i := at; i < at+12; i++ {
				frames[i] = frames[i].WithButton(world.Jump, false)
			}
			if r := worldtest.Record(t, demo.Setup, demo.Seed, frames); r.Outcome.Kind == replay.Death {
				fix := explain(t, r).Fix
				deaths++
				on += count(fix != nil && fix.Reach != coach.Short)
				retimed += count(fix != nil && strings.Contains(strings.ToLower(fix.Advice.Hint), "jump"))
			}
		}
	}
	t.Logf("%d deaths: %d fixes go on, and %d are about the jump", deaths, on, retimed)
	if deaths < 50 || on*20 < deaths*19 || retimed*3 < deaths*2 {
		t.Error("want 50 deaths or more, 19 in 20 to go on, and two in three to be about the jump")
	}
}

func TestEveryEarlierSelfOfAShippedDemoIsPraised(t *testing.T) {
	t.Parallel()
	for name, demo := range worldtest.Kept(t, "demos") {
		for i, frames := range demo.Setup.Earlier {
			if got := explain(t, worldtest.Record(t, demo.Setup.Before(i), demo.Seed, frames)); got.Self == nil || got.Self.Verdict != coach.Keep {
				t.Errorf("%s: of self %d it says %+v and %+v", name, i+1, got.Fix, got.Self)
			}
		}
	}
}

func TestWithTheLargestCrowdItStopsWithinSevenSeconds(t *testing.T) {
	t.Parallel()
	r := worldtest.LargestCrowd(t, world.MaxEarlierTicks)
	p := playback(t, r)
	s := coach.NewSearch(p, r)
	for updates := 1; !s.Advance(coach.Share(p.World(), false)); updates++ {
		if updates > 7*world.TicksPerSecond {
			t.Fatal("it is still at work")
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

func TestNineInTenFixesOfANovicesDeathGoOnAlongTheRoute(t *testing.T) {
	t.Parallel()
	deaths, fixes, on, human, short := noviceDeaths(t, 6), 0, 0, 0, 0
	hard, hardAndTight := 0, 0
	levels, byHabit := map[string]bool{}, map[string]int{}
	for _, d := range deaths {
		levels[d.Setup.Shipped] = true
		byHabit[d.habit]++
		fix := explain(t, d.Replay).Fix
		if fix == nil {
			continue
		}
		fixes++
		on += count(d.goesOn(fix))
		human += count(fix.Window >= coach.HumanWindow)
		short += count(fix.Reach == coach.Short)
		if catalog.IsHard(d.Setup.Shipped) {
			hard, hardAndTight = hard+1, hardAndTight+count(fix.IsTight())
		}
	}
	t.Logf("%d deaths %v: %d fixes, of which %d go on, %d stop short, and %d have a window of %d or more",
		len(deaths), byHabit, fixes, on, short, human, coach.HumanWindow)
	t.Logf("%d of the %d fixes in the hard levels are tight", hardAndTight, hard)
	if hardAndTight*10 > hard {
		t.Error("want at most one in ten")
	}
	const harmless = 1 // Nothing kills in Hold the door.
	if len(deaths) < 500 || len(levels) != len(oneLifeDemos(t))-harmless || len(byHabit) != len(habits) {
		t.Errorf("want 500 deaths or more, on every level and by every habit; there are %d levels", len(levels))
	}
	if on*10 < len(deaths)*9 || human*10 < fixes*9 {
		t.Error("want nine in ten to go on, and as many that a person can make")
	}
}
