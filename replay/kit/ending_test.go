package kit

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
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

func TestRetryCutsAnAftermathShortButTheGamesButtonsDoNot(t *testing.T) {
	r := playAs(t, func(app *kiteApp) { app.Aftermath = 100 }).wait(440)
	if r.tap(ebiten.KeySpace); r.world().height != -42 {
		t.Errorf("a tug in the aftermath leads to height %d", r.world().height)
	}
	if r.tap(ebiten.KeyR); r.attempts != 2 || r.replay != nil {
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
