package kit

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/shell/canvas"
)

// playAt plays a kite that lands after six seconds, and whose Start sets the rate.
func playAt(t *testing.T, tps int) *rig {
	return playAs(t, func(app *kiteApp) {
		app.Setup = 6 * tps
		app.Game.Start = func(height int, seed uint64, rules int) (*kite, error) {
			ebiten.SetTPS(tps)
			return kites.Start(height, seed, rules)
		}
	})
}

// until returns the seconds that pass before done, in a window that updates at the rate which the kit leaves set.
func (r *rig) until(done func() bool) (seconds float64) {
	r.t.Helper()
	for !done() {
		if seconds > 60 {
			r.t.Fatal("it has not happened within a minute")
		}
		seconds += 1 / float64(ebiten.TPS())
		r.wait(1)
	}
	return seconds
}

func (r *rig) mustTake(what string, want float64, done func() bool) {
	r.t.Helper()
	if got := r.until(done); got < want-0.1 || got > want+0.1 {
		r.t.Errorf("%s takes %.2f s, want %.2f", what, got, want)
	}
}

func atEachRate(t *testing.T, test func(r *rig, tps int)) {
	for _, tps := range []int{18, 60, 240} {
		t.Run(fmt.Sprint(tps), func(t *testing.T) { test(playAt(t, tps), tps) })
	}
}

func TestTheDeathReplayTakesAsLongAtAnyRate(t *testing.T) {
	atEachRate(t, func(r *rig, tps int) {
		r.mustTake("the hint", 4, func() bool { return r.hint() == nil })
		r.mustTake("the rest of the attempt", 2, func() bool { return r.replay != nil })
		if got := r.stored("recent")[0].Build.TicksPerSecond(); got != tps || r.replay.Time() != "6.00" || ebiten.TPS() != 60 {
			r.t.Errorf("the file's rate is %d, its time is %s, and the viewer has %d updates a second", got, r.replay.Time(), ebiten.TPS())
		}
		r.mustTake("the ending", 0.83, func() bool { return !r.replay.AtEnd() })
		r.mustTake("the showing", 3, r.replay.AtEnd)
		r.tap(ebiten.KeyR)
		if r.replay != nil || ebiten.TPS() != tps {
			r.t.Errorf("a retry plays at %d", ebiten.TPS())
		}
	})
}

func TestToastsAndTheLogKeepTimeAtAnyRate(t *testing.T) {
	atEachRate(t, func(r *rig, _ int) {
		log := storage.File{Folder: r.folders.Replays[0], Name: r.folders.Replays[0].List("logs")[0]}
		entries := func() int {
			text, err := log.Read()
			r.must(err)
			return bytes.Count(text, []byte("\n"))
		}
		before := entries()
		r.mustTake("three entries of the log", 1, func() bool { return entries() == before+3 })
		r.Toasts.Tell(canvas.Brass, "Exported", "somewhere")
		r.mustTake("a toast in play", 2, func() bool { return !r.Toasts.Any() })
	})
}

func TestAHeldKeyScrubsAsSoonAtAnyRate(t *testing.T) {
	atEachRate(t, func(r *rig, tps int) {
		r.wait(5*tps).tap(ebiten.KeyEscape, ebiten.KeyHome)
		r.held = []ebiten.Key{ebiten.KeyRight}
		r.mustTake("the first repeat", 0.35, func() bool { return r.replay.Tick() > 1 })
		if seconds := r.until(r.replay.AtEnd); seconds > 2.1 {
			r.t.Errorf("five seconds take %.2f to scrub through", seconds)
		}
	})
}

func TestAReplayPlaysAndIsTakenOverAtTheRateInItsFile(t *testing.T) {
	slow := *kites
	slow.TPS = 18
	report, err := slow.Run(400, 1, make([]input.Frame, 36))
	r := playAs(t, func(*kiteApp) { ebiten.SetTPS(240) })
	r.must(err)
	r.watch(report, storage.File{})
	r.wait(1).mustTake("the replay", 2, func() bool { return r.replay != nil && r.replay.AtEnd() })
	r.tap(ebiten.KeyT).wait(1)
	if ebiten.TPS() != 18 {
		t.Errorf("it is taken over at %d", ebiten.TPS())
	}
	r.tap(ebiten.KeyEscape, ebiten.KeyR)
	if ebiten.TPS() != 240 {
		t.Errorf("a restart plays at %d", ebiten.TPS())
	}
}

func TestSyncWithFPSIsRefusedUnlessTheGameNamesARate(t *testing.T) {
	r := playAt(t, 18)
	r.Game.Start = kites.Start
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := r.begin(400); err == nil || !strings.Contains(err.Error(), "needs a fixed tick rate") {
		t.Errorf("it says %v", err)
	}
	r.Game.TPS = 30
	if err := r.begin(400); err != nil || ebiten.TPS() != 30 {
		t.Errorf("with a rate it says %v, and plays at %d", err, ebiten.TPS())
	}
}
