package game

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
)

func (h hand) hover(at image.Point) {
	h.machine.mouse = at
	h.wait(1)
}

func (r *rig) turnWheel(notches float64) {
	r.machine.wheel = notches
	r.wait(1)
}

func TestHoveringMovesTheCursorAndAPressThatSlidesOffChoosesNothing(t *testing.T) {
	h := start(t, inMemory(), Options{}).handIn(desktop)
	h.settle()
	h.drag(h.find("Replays"), h.inView(20, 20))
	h.drag(h.find("Choose"), h.inView(20, 20))
	h.settle()
	h.in("the title")
	h.hover(h.find("Settings"))
	h.tap(confirm)
	h.in("the settings")
}

func TestASliderFollowsAClickAndADragAndItsArrows(t *testing.T) {
	eachHand(t, func(t *testing.T, w layout.Window) {
		h := start(t, inMemory(), Options{}).handIn(w)
		h.settle()
		h.click("Settings")
		y := h.controls.Layout().ToView(h.find("Game speed")).Y
		for _, c := range []struct {
			across []int
			want   int
		}{{[]int{156}, 50}, {[]int{160, 170, 182}, 70}, {[]int{182, 200, 300}, 100}, {[]int{228}, 90}, {[]int{262}, 100}, {[]int{70}, 100}} {
			var path []image.Point
			for _, x := range c.across {
				path = append(path, h.inView(x, y))
			}
			h.drag(path...)
			if got := h.settings.Current.Speed; got != c.want {
				t.Errorf("a drag through %v gives %d, want %d", c.across, got, c.want)
			}
		}
	})
}

func TestAListScrollsByDragWheelAndBarAndSortsByItsHeadings(t *testing.T) {
	f := inMemory()
	for n := range 30 {
		putReplay(t, f, fmt.Sprint(n, ".json"), fileOf(t, yardRun(t, fmt.Sprint(60*(30-n), " x=-1"))))
	}
	h := start(t, f, Options{}).handIn(desktop)
	h.settle()
	h.click("Replays", "time")
	h.shows("1 of 30", "10.00")
	h.turnWheel(2.5)
	h.turnWheel(0.5)
	h.shows("4 of 30", "13.00")
	h.drag(h.inView(60, 140), h.inView(60, 120), h.inView(60, 80))
	h.settle()
	h.shows("18.00")
	h.drag(h.inView(309, 150))
	h.click("30.00")
	if got := h.in("the viewer").Replay.Outcome.Tick; got != 1800 {
		t.Errorf("it opens a replay of %d ticks", got)
	}
}

func TestTheViewerAnswersAsAVideoPlayerDoes(t *testing.T) {
	eachHand(t, func(t *testing.T, w layout.Window) {
		h := start(t, inMemory(), Options{Watch: yardRun(t, "414, "+intoSpikes)}).handIn(w)
		p := h.in("the viewer").Playback
		y := h.controls.Above(h.scenes.Top().Prompts()).Max.Y - 10
		h.drag(h.inView(87, y), h.inView(132, 0)) // A drag may leave the timeline.
		dragged := p.Tick()
		h.drag(h.inView(100, 60), h.inView(90, 60), h.inView(70, 60))
		h.turnWheel(3)
		if dragged != 180 || p.Tick() != 153 || p.Playing {
			t.Errorf("the timeline goes to tick %d, and the picture and the wheel to %d", dragged, p.Tick())
		}
		h.drag(h.inView(100, 60))
		if !p.Playing {
			t.Error("a click on the picture does not play")
		}
	})
}

func TestTheViewersBarsGetOutOfTheWayAndComeBack(t *testing.T) {
	h := start(t, inMemory(), Options{Watch: yardRun(t, "500, "+intoSpikes)}).handIn(landscape)
	h.wait(200)
	if h.reads("More") || h.reads("tick") {
		t.Error("the bars are still there")
	}
	h.drag(h.inView(100, 60))
	h.shows("More", "tick", "Pause")

	h.click("Pause")
	h.wait(200)
	h.drag(h.inView(100, 170))
	h.drag(h.inView(60, 170))
	if got := h.in("the viewer").Tick(); got != 42 {
		t.Errorf("a second tap on the timeline leads to tick %d", got)
	}
}

func TestAClickAnywhereRetriesAndAnyKeyPutsTheTouchControlsAway(t *testing.T) {
	r := inYard(t)
	r.machine.shape = landscape
	h := hand{rig: r}
	h.wait(1)
	if h.controls.HasLayer() {
		t.Error("there are touch controls before any touch")
	}
	h.play("60 x=1")
	h.wait(burst)
	h.drag(h.inView(250, 60))
	h.in("live play")
	if !h.controls.HasLayer() || slices.ContainsFunc(h.recorded(), func(f input.Frame) bool { return f != input.Frame{} }) {
		t.Errorf("the touch controls are missing, or the tap has played %v", h.recorded())
	}
	h.machine.pressed = device.Binding{Keys: []ebiten.Key{ebiten.KeyQ}}
	h.wait(1)
	if h.controls.HasLayer() {
		t.Error("they stay after a key")
	}
}

func TestTurningThePhonePauses(t *testing.T) {
	h := inYard(t).handIn(portrait)
	h.machine.shape = landscape
	h.wait(1)
	h.in("the pause menu")
}

func TestATapWhereDashWasRetries(t *testing.T) {
	h := inYard(t).handIn(portrait)
	h.play("60 x=1")
	h.wait(2 * burst)
	h.drag(h.inLayer(h.controls.Layout().Thumbs().Dash))
	h.in("live play")
}

func TestThePauseMenuAndNotTheLevelSaysHowToPlayByMouse(t *testing.T) {
	h := inYard(t).handIn(desktop)
	h.settle()
	h.hover(image.Pt(9, 9))
	if h.reads("R click") {
		t.Error("the help lies over the level")
	}
	h.pause()
	h.shows("Drag", "R click", "M click")
}

func TestTheFirstTapChoosesWhatWasUnderIt(t *testing.T) {
	r := start(t, inMemory(), Options{})
	r.machine.shape = portrait
	r.settle()
	hand{rig: r}.click("Settings")
	r.in("the settings")
}

func TestTheStickFloatsAndSeveralFingersPlayAtOnce(t *testing.T) {
	for _, w := range []layout.Window{landscape, portrait} {
		h := inYard(t).handIn(w)
		l := h.controls.Layout()
		thumbs := l.Thumbs()
		from := h.inLayer(thumbs.StickZone)
		h.script("1")
		var got []string
		step := func(finger ebiten.TouchID, at image.Point) {
			h.put(finger, at)
			h.wait(1)
			got = append(got, world.Actions().FormatLine(input.Line{Ticks: 1, Frame: h.recorded()[len(h.recorded())-1]}))
		}
		lean := func(x, y int) image.Point { return from.Add(image.Pt(x, y).Mul(l.Dot)) }
		step(1, from)
		step(1, lean(3, 0))
		step(1, lean(10, -4))
		step(1, lean(10, -5))
		step(2, h.inLayer(thumbs.Jump))
		step(3, h.inLayer(thumbs.Dash))
		h.lift(3)
		step(1, lean(60, 0)) // The stick comes along,
		step(1, lean(40, 0)) // so this is to its left.
		step(2, h.inLayer(thumbs.Dash))
		const want = "1, 1, 1 x=1, 1 x=1 y=-1, 1 x=1 y=-1 jump, 1 x=1 y=-1 jump dash, 1 x=1 jump, 1 x=-1 jump, 1 x=-1 dash"
		if strings.Join(got, ", ") != want {
			t.Errorf("it plays %s", strings.Join(got, ", "))
		}
		h.put(4, h.inLayer(thumbs.Retry))
		h.wait(2)
		if len(h.recorded()) != 1 {
			t.Errorf("after retry the attempt has %d ticks", len(h.recorded()))
		}
	}
}

func TestTheTouchControlsNeverCoverTheHeroInAnyDemo(t *testing.T) {
	for name, demo := range worldtest.Kept(t, "demos") {
		h := inLevelOf(t, inMemory(), demo).handIn(landscape)
		l, thumbs := h.controls.Layout(), h.controls.Layout().Thumbs()
		w := worldtest.StartOf(t, demo)
		view := h.newViewport(w)
		covered := 0
		for _, f := range demo.Frames {
			w.Step(f)
			view.Observe(w)
			box := w.Player.Box()
			hero := l.FromView(image.Rect(int(box.X), int(box.Y), int(box.Right()), int(box.Bottom())).Sub(view.Camera()))
			for _, control := range []image.Rectangle{thumbs.Stick, thumbs.Jump, thumbs.Dash, thumbs.Retry, thumbs.Pause} {
				if hero.Overlaps(l.FromLayer(control)) {
					covered++
				}
			}
		}
		if covered > 0 {
			t.Errorf("%s: the hero is under a control on %d ticks", name, covered)
		}
	}
}

func TestTheLeftButtonCanBeBoundAndThenStillClicksPrompts(t *testing.T) {
	h := start(t, inMemory(), Options{}).handIn(desktop)
	h.settle()
	h.click("Settings", "Controls…")
	jump := h.find("Jump")
	h.drag(jump)
	h.drag(jump)
	h.settle()
	h.click("Dash")
	if len(h.settings.Current.Bindings) > 0 || h.reads("Press a key") {
		t.Error("a double click and a click elsewhere bind the button, or do not cancel")
	}
	h.click("Export", "Export")
	h.shows("Not changed: the menus need that one")
	h.click("Jump", "Jump")
	h.shows("L click")
	h.click("Back", "Back")
	h.in("the title")
}
