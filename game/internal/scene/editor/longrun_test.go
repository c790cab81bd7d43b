package editor

import (
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/replay"
)

// shareAmongBeetles is more than the ticks that any one update may simulate among 512 beetles.
const shareAmongBeetles = 400

// longWin returns a win among 512 beetles that begins with a wait. The bell is out of view from the spawn.
func longWin(t *testing.T, waitTicks int) *world.Replay {
	row := func(start string, fill byte, end string) string {
		return start + strings.Repeat(string(fill), 80-len(start)-len(end)) + end + " "
	}
	rows := row("", '.', "") + row("", '#', "") + row("", '.', "") + row(".P", '.', "G") + row("", '#', "")
	setup := worldtest.Setup(t, rows, slices.Repeat([]string{`{"kind":"beetle","x":5,"y":0}`}, level.MaxEntities)...)
	win := worldtest.Record(t, setup, 1, worldtest.Frames(t, "%d, 500 x=1", waitTicks))
	if win.Outcome.Kind != replay.Goal {
		t.Fatalf("the run ends in %+v", win.Outcome)
	}
	return win
}

// inShares calls act, which starts the trail again, and then updates until the trail and the timing of the clear are done.
// It fails if either of them advances by more than a share at once.
func (r *rig) inShares(t *testing.T, what string, act func()) {
	t.Helper()
	act()
	timedBefore := 0
	if best, final := r.work.Best(); final {
		timedBefore = best.Ticks
	}
	for trailBefore := 0; ; r.update() {
		best, final := r.work.Best()
		trail := r.preview.trail.Len()
		if max(trail-trailBefore, best.Ticks-timedBefore) > shareAmongBeetles {
			t.Fatalf("%s: the trail goes from tick %d to %d at once, and the clear from %d to %d", what, trailBefore, trail, timedBefore, best.Ticks)
		}
		if final && r.preview.trail.Done() {
			return
		}
		trailBefore, timedBefore = trail, best.Ticks
	}
}

func TestComingBackFromALongTrySimulatesAShareInEachUpdate(t *testing.T) {
	win := longWin(t, 5000)
	r := newRig(t, win.Setup.Level, nil)
	end := pixelOf(image.Pt(78, 3))
	if !r.work.Played(win) || r.camera.ToView(end).In(r.camera.room) {
		t.Fatal("the first win is not the clear, or the bell is in view already")
	}
	r.inShares(t, "coming back", func() { r.Resume() })
	if !r.camera.ToView(end).In(r.camera.room) {
		t.Error("the camera has not gone to the end of the run")
	}
	r.inShares(t, "showing a run", func() { r.showRun(trace.RunOf(win)) })
	r.inShares(t, "an edit", func() { r.do(r.work.Kept().Boxed(image.Rect(0, 2, 1, 3), level.Solid)) })
	if best, _ := r.work.Best(); best.Ticks != win.Outcome.Tick {
		t.Errorf("after the edit the clear takes %d ticks, want %d", best.Ticks, win.Outcome.Tick)
	}
}

func TestAWinIsJudgedWithoutSimulatingAllOfALongClear(t *testing.T) {
	long, quick, slowed := longWin(t, 5000), longWin(t, 1), longWin(t, 2)
	slowed.Marks = []string{recording.Slowed}
	r := newRig(t, long.Setup.Level, nil)
	r.work.Played(long)
	r.do(r.work.Kept().Boxed(image.Rect(0, 2, 1, 3), level.Solid))
	for range 4 {
		r.workshop.Shelf.Update() // As during a try.
	}
	if r.work.Played(slowed) {
		t.Error("a slowed win beats a clear that may still hold")
	}
	if best, final := r.work.Best(); final || best.Ticks > 4*shareAmongBeetles {
		t.Fatalf("after four updates and a win, %d ticks of the clear are simulated", best.Ticks)
	}
	if !r.work.Played(quick) {
		t.Error("a win does not beat a clear that is known to take longer")
	}
}

func TestASlowedWinBecomesTheClearOnceALongOneProvesBroken(t *testing.T) {
	long, slowed := longWin(t, 5000), longWin(t, 1)
	slowed.Marks = []string{recording.Slowed}
	r := newRig(t, long.Setup.Level, nil)
	long.Frames = long.Frames[:5100] // It stops short of the bell.
	r.work.Played(long)
	r.do(r.work.Kept().Boxed(image.Rect(0, 2, 1, 3), level.Solid))
	r.work.Played(slowed)
	for range 40 {
		r.update()
	}
	if best, final := r.work.Best(); !final || !best.Slowed || best.Ticks != slowed.Outcome.Tick {
		t.Errorf("the clear is %+v, and final is %v", best, final)
	}
}

func TestShareRecordsTheClearInTheBackground(t *testing.T) {
	for waitTicks, want := range map[int]string{5000: "Time to beat: 1:30", catalog.MaxToBeat: "Your clear is too long"} {
		win := longWin(t, waitTicks)
		r := newRig(t, win.Setup.Level, nil)
		r.work.Played(win)
		share := newShareDialog(r.Editor)
		r.scenes.Apply(scene.Push(share))
		r.update()
		if share.list().Remarks[0] != "Checking your clear…" || share.list().Items[0].Choose() != nil {
			t.Errorf("in its first update the dialog has a link ready, and says %q", share.list().Remarks)
		}
		r.scenes.Wait()
		r.update()
		if !strings.HasPrefix(share.list().Remarks[0], want) {
			t.Errorf("it says %q, want %q", share.list().Remarks, want)
		}
	}
}
