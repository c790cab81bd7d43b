package game

import (
	"image"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/replay"
)

// These tests are of the game's side of the window and the page. e2e has the browser's side.

func fragmentOf(t *testing.T, r *world.Replay) string {
	return strings.TrimPrefix(linkTo(t, r), "http://localhost/")
}

func (r *rig) goTo(fragment string) {
	r.page.(*browser).goTo(fragment)
	r.settle()
}

func TestTheAddressFollowsTheScreen(t *testing.T) {
	r := startInBrowser(t, inMemory(), Options{})
	page, death, win := r.page.(*browser), fragmentOf(t, yardRun(t, intoSpikes)), fragmentOf(t, yardRun(t, overSpikes))
	r.goTo(death)
	r.goTo(win)
	if r.in("the viewer").Replay.Outcome.Kind != replay.Goal || page.fragment != win {
		t.Errorf("the second link is not on show, or has left the address: %.20q", page.fragment)
	}
	r.choose(back)
	r.in("the title")
	if page.fragment != "" {
		t.Error("the link stays in the address")
	}
	r.goTo(win)
	r.in("the viewer")
	r.goTo("")
	r.in("the title")
	r.goTo(win[:40])
	if page.fragment != "" {
		t.Error("a link that does not open stays in the address")
	}
}

func TestALinkThatComesBackWhileItsScreenIsLeftStaysInTheAddress(t *testing.T) {
	for updates := 1; updates <= 2*scene.WipeUpdates; updates++ {
		r := startInBrowser(t, inMemory(), Options{})
		page, win := r.page.(*browser), fragmentOf(t, yardRun(t, overSpikes))
		r.goTo(win)
		page.goTo("")
		r.wait(updates)
		r.goTo(win)
		r.in("the viewer")
		if page.fragment != win {
			t.Errorf("Forward, %d updates after Back, leaves the address at %.20q", updates, page.fragment)
		}
	}
}

func TestTheErrorOfACutLinkGoesWhenAWholeOneOpens(t *testing.T) {
	r, link := startInBrowser(t, inMemory(), Options{}), fragmentOf(t, yardRun(t, overSpikes))
	r.goTo(link[:len(link)/2])
	r.shows("Cannot open the link")
	r.goTo(link)
	r.in("the viewer")
	if r.reads("Cannot open") {
		t.Error("the error stays over the replay")
	}
}

func TestAWinAfterTakingOverALinkAndRetryingCountsOnlyOnTodaysLevel(t *testing.T) {
	for verdict, change := range map[string]func(*world.Setup){
		"new best":                     func(*world.Setup) {},
		"not today's level: no record": func(s *world.Setup) { s.Tuning.DashSpeed++ },
	} {
		demo := firstDemo(t)
		setup := demo.Setup
		change(&setup)
		r := startInBrowser(t, inMemory(), Options{})
		r.goTo(fragmentOf(t, worldtest.Record(t, setup, demo.Seed, demo.Frames[:100])))
		r.tap(takeOver)
		r.wait(countIn)
		r.press(retry)
		r.feed(demo.Frames)
		r.wait(bell / 2)
		r.shows(verdict)
		if counted := len(r.records.BestRuns()) == 1; counted != (verdict == "new best") {
			t.Errorf("it says %q, and the win counted: %v", verdict, counted)
		}
	}
}

func TestTheListHasABestRunWhoseAttemptHasGone(t *testing.T) {
	f, demo := inMemory(), firstDemo(t)
	r := inLevelOf(t, f, demo)
	r.feed(demo.Frames)
	r.close()
	f.Replays = inMemory().Replays
	r = start(t, f, Options{})
	r.choose(down, down, confirm)
	r.shows("1 of 1", "best", "time")
}

func TestARefusedClipboardIsNotCalledCopied(t *testing.T) {
	r, page := inYardInBrowser(t)
	page.noCopying = true
	r.choose(pause, share)
	r.shows("The link was not copied")
	if r.reads("Link copied") {
		t.Error("it also says that it was")
	}
}

func TestLeavingFullScreenFromOutsidePausesAndTheSettingFollows(t *testing.T) {
	inTab, page := inYardInBrowser(t)
	onDesktop := inYard(t)
	for r, full := range map[*rig]*bool{inTab: &page.status.FullScreen, onDesktop: &onDesktop.machine.fullScreen} {
		r.tap(controls.FullScreen)
		r.in("live play")
		if !*full || !r.settings.Current.FullScreen {
			t.Error("it did not go full screen")
		}
		*full = false
		r.wait(1)
		r.in("the pause menu")
		if r.settings.Current.FullScreen {
			t.Error("the setting stays on")
		}
	}
}

func TestWhyAFileDidNotOpenStaysUntilItIsDismissed(t *testing.T) {
	for words, arrive := range map[string]func(r *rig){
		"cut off":            func(r *rig) { r.goTo("#r1") },
		"there is no replay": func(r *rig) { r.drop(fstest.MapFS{"shot.png": holding("\x89PNG\r\n\x1a\n\x00\x00")}) },
	} {
		r := startInBrowser(t, inMemory(), Options{})
		r.toMap()
		arrive(r)
		r.wait(60 * world.TicksPerSecond)
		heading := "Cannot open the link"
		if words == "there is no replay" {
			heading = "Cannot open the file"
		}
		r.complains(heading, words)
		r.handIn(desktop).click(heading)
		r.in("the map")
		if r.reads(heading) {
			t.Error("a click does not dismiss it")
		}
	}
}

func TestAPadAloneIsToldWhyThereIsNoSound(t *testing.T) {
	r, page := inYardInBrowser(t)
	page.status.Silenced = true
	r.wait(1)
	if r.reads("No sound yet") {
		t.Error("a keyboard is told")
	}
	r.machine.padInUse = true
	r.wait(1)
	r.shows("No sound yet")
}

func TestAnExportLeavesThePauseTitleInView(t *testing.T) {
	r := inYard(t)
	r.tap(pause)
	before := r.picture()
	r.Toasts.TellOfFile(canvas.Mint, "Exported", strings.Repeat("/folder", 40)+"/file.json")
	r.shows("/folder/folder", "file.json")
	after := r.picture()
	if from := before.PixOffset(0, 33); string(before.Pix[from:]) != string(after.Pix[from:]) {
		t.Error("it reaches into the menu")
	}
}

func TestARussianLayoutShowsTheLatinLetters(t *testing.T) {
	r := start(t, inMemory(), Options{})
	r.machine.keyNames = map[ebiten.Key]string{ebiten.KeyT: "е", ebiten.KeyB: "x"}
	if russian, dvorak := r.controls.Cap("take_over").Label, r.controls.Cap("reverse").Label; russian != "T" || dvorak != "x" {
		t.Errorf("the caps are %q and %q", russian, dvorak)
	}
}

func TestA1440pMonitorAt150PercentIsFilledAtEightTimes(t *testing.T) {
	if got := layout.Of(shapeOf(2560/1.5, 1440/1.5, 1.5), false).Picture; got != image.Rect(0, 0, 8*320, 8*180) {
		t.Errorf("the picture is at %v", got)
	}
}

func TestAPauseIsDrawnOnlyWhenItChanges(t *testing.T) {
	r := inYard(t)
	r.wait(200)
	r.choose(pause)
	e, drawn := &engine{game: r.game}, 0
	e.hasChanged(nil)
	for update := range world.TicksPerSecond {
		r.hold(input.Frame{}.WithButton(down, update == 30), 1)
		if e.hasChanged(nil) {
			drawn++
		}
	}
	if drawn != 1 {
		t.Errorf("it is drawn %d times", drawn)
	}
}
