package kit

import (
	"runtime"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// playBusy plays a kite that cannot be copied until it lands, at tick 2000.
func playBusy(t *testing.T, aftermath int) *rig {
	r := playAs(t, func(app *kiteApp) {
		app.Setup, app.Aftermath = 2000, aftermath
		app.Game.Start = func(height int, _ uint64, _ int) (*kite, error) { return &kite{height: height, busy: true}, nil }
	})
	for r.replay == nil {
		r.wait(1)
	}
	return r
}

// arrive runs updates until no far seek is under way.
func (r *rig) arrive() *rig {
	for r.replay.Seeking() {
		runtime.Gosched()
		r.wait(1)
	}
	return r
}

func TestTheDeathReplayOfAWorldThatCannotBeCopiedKeepsTheLastPictureUntilItPlays(t *testing.T) {
	for _, aftermath := range []int{0, 20} {
		r := playBusy(t, aftermath)
		v := r.replay
		if v.Tick() != 2000 || v.World().height != -aftermath || v.Err() != nil {
			t.Fatalf("it opens at tick %d, with %+v: %v", v.Tick(), v.World(), v.Err())
		}
		for range 2 {
			for v.Target() == 2000 {
				r.wait(1)
			}
			r.arrive()
			if v.Tick() > 1822 || v.World().height != 2000-v.Tick() || v.Err() != nil {
				t.Fatalf("it plays from tick %d, with %+v: %v", v.Tick(), v.World(), v.Err())
			}
			r.wait(180)
		}
	}
}

func TestAWorldThatCannotBeCopiedIsTakenOverInTheBackground(t *testing.T) {
	r := playBusy(t, 0).wait(40).tap(ebiten.KeyV, ebiten.KeyLeft, ebiten.KeyLeft)
	r.held, r.pressed = []ebiten.Key{ebiten.KeyT}, []ebiten.Key{ebiten.KeyT}
	r.wait(1)
	if r.loading == nil {
		t.Fatal("it was taken over within the update")
	}
	r.held = nil
	r.wait(2)
	if r.attempt.recorder.Ticks() != 1998 {
		t.Fatalf("it is taken over at tick %d", r.attempt.recorder.Ticks())
	}
	r.tap(ebiten.KeyA, ebiten.KeySpace).wait(5)
	if result, err := r.Game.Verify(r.attempt.kept.Replay()); err != nil || !result.Exact() || result.Outcome.Tick <= 1998 {
		t.Errorf("it plays on to %+v: %v", result, err)
	}
}

func TestADrawingPanicAtAFarTickIsExportedInTheBackgroundWithItsStack(t *testing.T) {
	r := playBusy(t, 0)
	r.replay.DrawWorld(func(*kite) { panic("no string") })
	r.wait(3)
	exported := r.stored(".")
	if len(exported) != 1 {
		t.Fatalf("it exports %d files", len(exported))
	}
	o := exported[0].Outcome
	if o.Tick != 2000 || o.Message != "no string" || !strings.Contains(o.Stack[0], "noclone_test.go") {
		t.Errorf("it exports %+v", o)
	}
}

func TestALoopInAWorldThatCannotBeCopiedPlaysEachOfItsTicksAgainAndAgain(t *testing.T) {
	r := playBusy(t, 0).wait(40).tap(ebiten.KeyV)
	for _, tick := range []int{1000, 1010} {
		r.replay.Cut(tick)
		r.tap(ebiten.KeyC) // The end is marked at the target, even before the seek has arrived.
	}
	shown := map[int]int{}
	for range 33 {
		shown[2000-r.wait(1).arrive().replay.World().height]++
	}
	for tick := 1001; tick <= 1010; tick++ {
		if shown[tick] < 2 || len(shown) > 11 {
			t.Fatalf("it shows these ticks so many times: %v", shown)
		}
	}
}
