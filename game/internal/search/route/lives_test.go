package route_test

import (
	"slices"
	"testing"

	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
)

// thorns returns the start of a level whose spikes are too wide for one jump, with no earlier self yet.
func thorns(t *testing.T, selves int32) *world.World {
	t.Helper()
	setup := inline(t, `
		.P...^^^^^^^^^^...G.
		####################`, "")
	setup.Level.Selves = selves
	return worldtest.Start(t, setup, 1)
}

func overThorns(t *testing.T, runUp int) route.Lives {
	t.Helper()
	return route.Lives{
		Earlier: world.Earlier{worldtest.Frames(t, "20, %d x=1, 60 x=1 jump", runUp)},
		Frames:  worldtest.Frames(t, "20, 10 x=1, 30 x=1 jump, 4 x=1, 20, 40 x=1 jump, 60 x=1"),
	}
}

func TestAnEarlierLifesWindowIsTheTicksAfterWhichTheLastStillWins(t *testing.T) {
	alone, wins := thorns(t, 1), 0
	for runUp := 1; runUp < 40; runUp++ {
		if overThorns(t, runUp).Wins(alone) {
			wins++
		}
	}
	run, _ := overThorns(t, 10).Play(alone)
	moves := run.Measure(alone, route.MaxWindow)
	jump := slices.IndexFunc(moves, func(m route.Timing) bool { return m.Life == 0 && m.Words() == "jump" })
	if jump < 0 || moves[jump].Window != wins || wins >= route.MaxWindow {
		t.Errorf("%d run-ups win, and the moves are %+v", wins, moves)
	}
}

func TestABodyIsAFooting(t *testing.T) {
	alone := thorns(t, 1)
	run, _ := overThorns(t, 10).Play(alone)
	start, err := alone.With(run.Earlier)
	if err != nil {
		t.Fatal(err)
	}
	// This ends on the body, so the jump has a window only if landing there counts.
	moves := route.Measure(start, run.Frames[:80])
	if !slices.ContainsFunc(moves, func(m route.Timing) bool { return m.Words() == "jump" && m.Window >= 4 }) {
		t.Errorf("the moves are %+v", moves)
	}
}

func TestARunWhoseEarlierLifeDoesNotDieOrHasNoRoomDoesNotWin(t *testing.T) {
	run := overThorns(t, 10)
	if !run.Wins(thorns(t, 1)) || run.Wins(thorns(t, 0)) || run.With(0, worldtest.Frames(t, "20")).Wins(thorns(t, 1)) {
		t.Error("only the first of the three should win")
	}
}

func TestTheSearchWaitsForASlowSelf(t *testing.T) {
	alone := thorns(t, 1)
	start, err := alone.With(world.Earlier{worldtest.Frames(t, "400, 10 x=1, 60 x=1 jump")})
	if err != nil {
		t.Fatal(err)
	}
	if win := route.NewSurvey(start, route.Options{AnyWin: true, NoDash: true, Patience: 1}).Win; len(win) < 400 {
		t.Errorf("the win takes %d ticks", len(win))
	}
}

func TestALifeIsSearchedForAgainToTheSameFall(t *testing.T) {
	alone := thorns(t, 1)
	slow, _ := overThorns(t, 10).Play(alone)
	swift := route.Relive(alone, slow.Falls(alone), func(_ int, start *world.World, fall *route.Fall) []input.Frame {
		return route.NewSurvey(start, route.Options{Fall: fall, AnyWin: true, NoDash: true}).Win
	})
	if !swift.Wins(alone) || swift.Earlier.Ticks() >= slow.Earlier.Ticks() {
		t.Fatalf("it wins %v, with an earlier life of %d ticks", swift.Wins(alone), swift.Earlier.Ticks())
	}
	if was, is := slow.Falls(alone)[0].Body, swift.Falls(alone)[0].Body; !was.Overlaps(is) {
		t.Errorf("the body lay at %v, and now at %v", was, is)
	}
}
