package kit

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// heights returns those that are drawn in so many updates, without repeats.
func (r *rig) heights(updates int) (heights []int) {
	for range updates {
		if k, drawn := r.wait(1).shown(); drawn {
			heights = append(heights, k.height)
		}
	}
	return slices.Compact(heights)
}

// falling returns the heights from one down to another.
func falling(from, to int) (heights []int) {
	for h := from; h >= to; h-- {
		heights = append(heights, h)
	}
	return heights
}

func TestAnEndedWorldIsNotSteppedUnlessTheGameAsks(t *testing.T) {
	if got := play(t).heights(900); slices.Min(got) != 0 {
		t.Errorf("it sinks to %d", slices.Min(got))
	}
}

func TestAnAftermathPlaysLiveAndInEachReplayAndIsNoPartOfTheAttempt(t *testing.T) {
	t.Run("in a world that can be copied", func(t *testing.T) { aftermathPlays(t, false) })
	t.Run("in one that cannot", func(t *testing.T) { aftermathPlays(t, true) })
}

func aftermathPlays(t *testing.T, busy bool) {
	heard := 0
	r := playAs(t, func(app *kiteApp) {
		app.Aftermath, app.Sound = 20, func(*kite) { heard++ }
		app.Game.Start = func(height int, _ uint64, _ int) (*kite, error) { return &kite{height: height, busy: busy}, nil }
	})
	defer r.uncover()
	showing := func() []int { // From the start of the death replay to the end of its aftermath.
		r.until(func() bool { return r.replay != nil && r.arrive().replay.Tick() < 400 })
		return r.heights(230)
	}
	if got := r.heights(419); !slices.Equal(got, falling(399, -19)) || r.replay != nil {
		t.Fatalf("live, it shows the heights %v", got)
	}
	for range 2 {
		if got := showing(); got[0] < 178 || !slices.Equal(got, falling(got[0], -20)) {
			t.Fatalf("the death replay shows the heights %v", got)
		}
	}
	if r.lived != 420 || heard != 420+2*200 {
		t.Errorf("%d ticks were live, and %d heard", r.lived, heard)
	}
	r.tap(ebiten.KeyV, ebiten.KeyEnd).arrive().tap(ebiten.KeyLeft).arrive().tap(ebiten.KeySpace)
	if got := r.heights(99); !slices.Equal(got, falling(-2, -20)) || r.replay.Playing {
		t.Errorf("the viewer shows the heights %v", got)
	}
	if got := r.tap(ebiten.KeyEnd).arrive().heights(1); !slices.Equal(got, []int{0}) {
		t.Errorf("its last tick then has the height %v", got)
	}
	r.tap(ebiten.KeyE)
	if saved := slices.Concat(r.stored("."), r.stored("recent")); len(saved) != 2 || saved[0].Outcome.Tick != 400 || saved[1].Outcome.Tick != 400 {
		t.Errorf("it has saved %+v", saved)
	}
}

func TestAPanicInAnAftermathLeavesAReportOfItsAttempt(t *testing.T) {
	r := playAs(t, func(app *kiteApp) {
		app.Aftermath, app.Sound = 20, func(k *kite) { _ = 1 / (k.height + 5) }
	})
	r.Guard(replay.InUpdate, func() { r.wait(410) })
	if reports := r.stored("."); !r.Crashed() || len(reports) != 1 || reports[0].Outcome.Kind != replay.Crash || reports[0].Outcome.Tick != 400 {
		t.Errorf("it has saved %+v, and printed %s", reports, r.printed.String())
	}
}

func TestRetryCutsAnAftermathShortButTheGamesButtonsDoNot(t *testing.T) {
	r := playAs(t, func(app *kiteApp) { app.Aftermath = 100 }).wait(440)
	r.tap(ebiten.KeySpace)
	if r.world().height != -42 {
		t.Errorf("a tug in the aftermath leads to height %d", r.world().height)
	}
	r.tap(ebiten.KeyR)
	if r.attempts != 2 || r.replay != nil {
		t.Errorf("there are %d attempts", r.attempts)
	}
}

func TestATurnBasedDeathReplayShowsTheLastMovesWithoutTheWaits(t *testing.T) {
	// The kite's ticks are counted in hidden. Its first move, at tick 599, animates for two seconds.
	r := playAs(t, func(app *kiteApp) {
		app.Setup, app.TurnBased = 5000, true
		app.Animating = func(k *kite) bool { return k.hidden >= 599 && k.hidden <= 720 }
	})
	r.wait(400)
	for range 5 {
		r.wait(198).tap(ebiten.KeySpace)
	}
	r.until(func() bool { return !r.replay.AtEnd() })
	var shown reel
	for last := -1; !r.replay.AtEnd(); r.wait(1) {
		if tick := r.replay.Tick(); tick > last+1 {
			shown = append(shown, clip{tick, tick})
		}
		last = r.replay.Tick()
		shown[len(shown)-1].to = last
	}
	if want := (reel{{588, 729}, {788, 829}, {988, 1029}, {1188, 1229}, {1388, 1398}}); !slices.Equal(shown, want) {
		t.Errorf("it shows the ticks %v, want %v", shown, want)
	}
}

func TestOnlyTheLastFiveMovesAreShownAndAnAttemptWithNoneHasAReel(t *testing.T) {
	frames := make([]input.Frame, 1000)
	if got := lastMoves(frames, kites.Actions, nil, 60); !slices.Equal(got, reel{{990, 1000}}) {
		t.Errorf("with no moves, the reel is %v", got)
	}
	for i := range frames { // The mouse wanders, and clicks every 100 ticks.
		frames[i] = frames[i].WithPointer(0, image.Pt(i%300, 1), i%100 == 99)
	}
	if got := lastMoves(frames, kites.Actions, moves{{100, 150}}, 60); len(got) != 5 || got[0] != (clip{589, 631}) {
		t.Errorf("with ten clicks, the reel is %v", got)
	}
}
