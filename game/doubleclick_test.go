package game

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
)

// clickAgainAndAgain clicks five times a second, a little further to the right each time.
func (h hand) clickAgainAndAgain(at image.Point, times int) {
	for i := range times {
		place := at.Add(image.Pt(i, 0))
		h.drag(place, place, place, place)
		h.wait(7)
	}
}

func (h hand) doubleClick(words string) {
	h.t.Helper()
	h.clickAgainAndAgain(h.find(words), 2)
	h.settle()
}

func TestADoubleClickOnCopyTheLinkPaintsNoCell(t *testing.T) {
	eachHand(t, func(t *testing.T, w layout.Window) {
		m := newLevel(startInBrowser(t, inMemory(), Options{}), w)
		m.drag(m.cell(10, 12))
		before := m.levelFile("level-1.json")
		m.click("Share")
		m.doubleClick("Copy the link")
		m.in("the editor")
		if after := m.levelFile("level-1.json"); after != before || m.page.(*browser).clipboard == "" {
			t.Errorf("no link was copied, or the level has become\n%s", after)
		}
	})
}

func TestADoubleClickInMyLevelsOnlyOpensTheChoicesAndNeverAnswersAQuestion(t *testing.T) {
	eachHand(t, func(t *testing.T, w layout.Window) {
		h := newVisitor(t, w).open(Options{Edit: &Edit{}})
		h.settle()
		h.doubleClick("Test")
		h.shows("Rename…")
		h.doubleClick("Delete…")
		h.shows("Delete Test?")
		h.Flush()
		if files := h.folders.Levels.List("."); !slices.Equal(files, []string{"mine.json"}) {
			t.Errorf("the levels are %q", files)
		}
	})
}

func TestADoubleTapOnResumeDoesNotJump(t *testing.T) {
	h := leftHandedIn(t, landscape) // The menu's first row is then on the side of the buttons.
	h.script("5 x=1")
	h.pause()
	h.settle()
	labels := h.labels()
	h.clickAgainAndAgain(layout.Middle(labels[slices.IndexFunc(labels, func(l label) bool { return l.words == "Resume" })].area), 2)
	h.in("live play")
	if slices.ContainsFunc(h.recorded(), func(f input.Frame) bool { return f.Held(world.Jump) || f.Held(world.Dash) }) {
		t.Errorf("it plays %v", h.recorded())
	}
}

func TestAPressThatFollowsAClickAtOnceSteersIfItIsDragged(t *testing.T) {
	h := inYard(t).handIn(desktop)
	h.play("60 x=1")
	h.wait(burst + 30)
	at := h.find("Once more")
	h.drag(at)
	h.drag(at, at.Add(image.Pt(24, 0)), at.Add(image.Pt(48, 0)))
	if !slices.ContainsFunc(h.recorded(), func(f input.Frame) bool { return f.Axis(world.X) > 0 }) {
		t.Errorf("it plays %v", h.recorded())
	}
}

func TestAPressThatOutlastsItsScreenDoesNothingOnTheNext(t *testing.T) {
	h := start(t, inMemory(), Options{}).handIn(desktop)
	h.settle()
	h.put(0, h.find("Settings"))
	h.wait(1)
	h.choose(confirm)
	before := *h.settings.Current
	h.lift(0)
	h.settle()
	h.in("the settings")
	if now := h.settings.Current; now.Music != before.Music || now.Effects != before.Effects || now.FullScreen != before.FullScreen {
		t.Errorf("the settings have become %+v", now)
	}
}

func TestQuickClicksOnOneControlAllCount(t *testing.T) {
	eachHand(t, func(t *testing.T, w layout.Window) {
		h := start(t, inMemory(), Options{Watch: yardRun(t, "100, "+intoSpikes)}).handIn(w)
		h.tap(last, view)
		h.clickAgainAndAgain(layout.Middle(h.prompts()[slices.Index(h.promptButtons(), left)].Area), 5)
		if got := h.in("the viewer").Tick(); got != 131 {
			t.Errorf("five steps back from tick 136 lead to %d", got)
		}

		h = start(t, inMemory(), Options{}).handIn(w)
		h.settle()
		h.click("Settings", "Game speed")
		h.clickAgainAndAgain(h.inView(230, h.controls.Layout().ToView(h.find("Game speed")).Y), 3) // The number gets shorter.
		if got := h.settings.Current.Speed; got != 70 {
			t.Errorf("three clicks on the left arrow give a speed of %d", got)
		}

		m := newLevel(start(t, inMemory(), Options{}), w)
		m.drag(m.cell(10, 12))
		want := m.levelFile("level-1.json")
		for x := range 3 {
			m.drag(m.cell(11+x, 12))
		}
		m.clickAgainAndAgain(map[bool]image.Point{true: m.inView(7, 110), false: m.inView(232, 11)}[m.mouse], 3) // Undo.
		if got := m.levelFile("level-1.json"); got != want {
			t.Errorf("three cells and three undos leave\n%s", got)
		}
	})
}

func TestTheMouseRebindsTheRowThatItClicksAndAResetAsksFirst(t *testing.T) {
	h := start(t, inMemory(), Options{}).handIn(desktop)
	h.settle()
	h.click("Settings", "Controls…")
	h.hover(h.find("Dash"))
	h.shows("Click a row to rebind")
	h.doubleClick("Dash")
	h.machine.pressed = device.Binding{Keys: []ebiten.Key{ebiten.KeyC}}
	h.wait(1)
	isRebound := func() bool { return slices.Equal(h.controls.BindingOf(world.Dash).Keys, []ebiten.Key{ebiten.KeyC}) }

	h.scrollToTheEnd()
	h.doubleClick("Reset all")
	h.shows("Reset every control?")
	h.choose(confirm) // The cursor starts on the harmless answer.
	if !isRebound() {
		t.Errorf("dash is on %v", h.controls.BindingOf(world.Dash))
	}
	h.click("Reset all", "Reset them")
	if isRebound() {
		t.Error("the reset does nothing")
	}
}
