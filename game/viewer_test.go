package game

import (
	"image"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
	"example.com/oncemore/replay"
)

func TestTheViewerStepsOnPastADeathThroughTheCoachsRun(t *testing.T) {
	r := inYard(t)
	r.script("364, " + intoSpikes)
	r.tap(view)
	p := r.in("the viewer").Playback
	r.wait(200)
	r.tap(right, right)
	if p.Tick() != 400 || p.Overrun() != 2 {
		t.Errorf("two steps on lead to tick %d, and %d past it", p.Tick(), p.Overrun())
	}
	r.tap(left, left, left)
	if p.Tick() != 399 || int(p.World().Tick) != 399 {
		t.Errorf("three steps back lead to tick %d", p.Tick())
	}
	r.tap(back)
	r.in("the death replay")
}

func TestADeathReplayThatLeavesItsRecordingSaysSo(t *testing.T) {
	r := inYard(t)
	r.script("364, " + intoSpikes)
	r.wait(burst + 10)
	r.in("the death replay").Playback.World().Player.X++
	r.wait(1)
	r.complains("This replay is not shown as it was played", "gives a state that the recording never had")
}

func yardRun(t testing.TB, script string) *world.Replay {
	return worldtest.Record(t, worldtest.Setup(t, yard), 1, worldtest.Frames(t, "%s", script))
}

func TestALongReportOpensFiveSecondsBeforeItsEnd(t *testing.T) {
	r := start(t, inMemory(), Options{Watch: yardRun(t, "5000, "+intoSpikes)})
	if p := r.in("the viewer").Playback; p.Tick() != 5036-300 || !p.Playing {
		t.Errorf("at tick %d, playing %v", p.Tick(), p.Playing)
	}
}

func TestTheListShowsEachAttemptOnceAndOpensIt(t *testing.T) {
	r := inYard(t)
	r.script(overSpikes)
	r.press(retry)
	r.script(intoSpikes)
	r.exportNow()
	putReplay(t, r.folders, junk, "{")
	r.choose(pause, up, confirm)
	r.choose(down, down, confirm)
	r.tap(left, left) // By outcome.
	r.Toasts.Clear()
	r.shows("1 of 3", "unreadable", "export")
	for _, want := range []replay.Kind{replay.Goal, replay.Death} {
		r.choose(confirm)
		if got := r.in("the viewer").Replay.Outcome.Kind; got != want {
			t.Errorf("the viewer shows a %s, want a %s", got, want)
		}
		r.choose(back)
		r.tap(down)
	}
	r.choose(confirm)
	r.complains("Cannot open the replay", "junk.json: the file is cut off")
}

func TestNoPromptOfTheViewerJumpsToAnotherLineAsItsWordsChange(t *testing.T) {
	r := inYard(t)
	r.script(intoSpikes)
	r.tap(view, viewer.More)
	h := r.handIn(desktop)
	line := h.find("Loop A").Y
	r.tap(viewer.Loop, left, viewer.Loop)
	if now := h.find("Unloop").Y; now != line {
		t.Errorf("the loop's prompt has gone from y %d to %d", line, now)
	}
}

func TestMarkingALoopBringsTheBarsBack(t *testing.T) {
	r := start(t, inMemory(), Options{Watch: yardRun(t, "500, "+intoSpikes)})
	r.wait(200)
	r.machine.pressed.Keys = []ebiten.Key{ebiten.KeyC}
	r.tap(viewer.Loop)
	r.shows("Loop B")
}

func TestAPanicInMakingThePictureIsShownAndEndsNothing(t *testing.T) {
	r := start(t, inMemory(), Options{})
	r.newViewport = func(*world.World) *scene.Viewport { panic("no camera") }
	r.drop(fstest.MapFS{"a.json": holding(fileOf(t, yardRun(t, intoSpikes)))})
	r.tap(left, overlay, confirm)
	r.wait(200)
	r.Toasts.Clear()
	r.shows("panics: no camera")
	if o := r.lastExport().Outcome; o.Kind != replay.Crash || o.Message != "no camera" || !strings.Contains(o.Stack[0], t.Name()) {
		t.Errorf("it exported %+v", o)
	}
}

func TestTheViewersPlatesAreLargeEnoughOnAShortPhone(t *testing.T) {
	w := &walk{window: layout.Window{Size: image.Pt(375, 568).Mul(2), Scale: 2}}
	w.begin(startInBrowser(t, inMemory(), Options{Watch: firstDemo(t)}))
	w.checkTargets()
	w.click("More")
	w.checkTargets()
}

func TestTheViewerOffersOneRowOfPromptsAndEveryWayOfExportingBehindMore(t *testing.T) {
	eachHand(t, func(t *testing.T, w layout.Window) {
		h := startInBrowser(t, inMemory(), Options{Watch: yardRun(t, "900, "+intoSpikes)}).handIn(w)
		h.settle()
		few := []input.Button{confirm, controls.Ghost, viewer.More, back}
		if got, covered := h.promptButtons(), h.controls.Bar().Height; !h.controls.HasDeck() && !slices.Equal(got, few) || len(got) != len(few) || covered > ui.TouchRowHeight {
			t.Errorf("the buttons on offer are %v, and cover %d pixels", got, covered)
		}
		h.click("More")
		h.wait(4 * world.TicksPerSecond) // The few would have gone by now.
		for _, b := range []input.Button{left, up, nextMark, reverse, viewer.Loop, takeOver, overlay, controls.Edit, export, note, share} {
			if !slices.Contains(h.promptButtons(), b) {
				t.Errorf("button %d is not on offer", b)
			}
		}
		h.click("Less")
		if got := h.promptButtons(); len(got) != len(few) {
			t.Errorf("the buttons left on offer are %v", got)
		}
	})
}

func TestAReplaysMarksAndAWinsTimeShowWhateverItsName(t *testing.T) {
	setup := longYard(t)
	setup.Level.Name = strings.Repeat("W", 40)
	setup.Start = &world.Start{Cell: level.Cell{X: 11, Y: 5}}
	run := worldtest.Record(t, setup, 1, worldtest.Frames(t, "3600, "+overSpikes))
	run.Marks, run.Note = []string{strings.Repeat("long ", 12), recording.TakenOver, recording.Slowed}, "Look at this"
	r := start(t, inMemory(), Options{Watch: run})
	for _, updates := range []int{30, 4 * world.TicksPerSecond} { // The bars get out of the way in between.
		r.wait(updates)
		r.shows("WW", "Won in "+plain.Time(run.Outcome.Tick), "slowed", "taken over", "from a checkpoint", "Look at this")
	}
	r.looksLike("viewer-marks")
}
