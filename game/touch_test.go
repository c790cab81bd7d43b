package game

import (
	"fmt"
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/web"
)

// eachPhone runs a test on screens from the smallest phone to a tablet, both ways up.
func eachPhone(t *testing.T, test func(t *testing.T, w layout.Window)) {
	for _, phone := range []struct{ short, long, notch, bar int }{{320, 568, 0, 0}, {375, 553, 0, 0}, {375, 667, 0, 0}, {390, 844, 47, 34}, {820, 1180, 0, 20}} {
		for _, w := range []layout.Window{
			{Size: image.Pt(phone.short, phone.long).Mul(2), Scale: 2, Unsafe: web.Sides{Top: phone.notch, Bottom: phone.bar}},
			{Size: image.Pt(phone.long, phone.short).Mul(2), Scale: 2, Unsafe: web.Sides{Left: phone.notch, Right: phone.notch, Bottom: phone.bar}},
		} {
			t.Run(fmt.Sprintf("%dx%d", w.Size.X/2, w.Size.Y/2), func(t *testing.T) { test(t, w) })
		}
	}
}

func leftHandedIn(t *testing.T, w layout.Window) hand {
	f := inMemory()
	putSettings(t, f, `{"format": 1, "left_handed": true}`)
	return inYardWith(t, f).handIn(w)
}

func TestALeftHandedPlayerSwapsTheSidesInSettingsAndWinsThatWayAfterARestart(t *testing.T) {
	for _, w := range []layout.Window{landscape, portrait} {
		f := inMemory()
		h := start(t, f, Options{}).handIn(w)
		h.settle()
		h.click("Settings", "Left-handed")
		h.close()

		h = inYardWith(t, f).handIn(w)
		thumbs := h.controls.Layout().Thumbs()
		if stick, jump := h.inLayer(thumbs.Stick), h.inLayer(thumbs.Jump); stick.X < w.Size.X/2 || jump.X > w.Size.X/2 {
			t.Errorf("in %v the stick is at %v, and jump at %v", w.Size, stick, jump)
		}
		h.play(overSpikes)
		h.in("the results")
	}
}

// across returns the middle of a round control, and four places near its rim.
func (h hand) across(control image.Rectangle) (places []image.Point) {
	for _, way := range []image.Point{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		places = append(places, h.inLayer(control.Add(way.Mul(control.Dx()*2/5))))
	}
	return places
}

func TestAfterADeathATapWhereJumpWasRetriesOnAnyPhoneInEitherHand(t *testing.T) {
	eachPhone(t, func(t *testing.T, w layout.Window) {
		for _, leftHanded := range []bool{false, true} {
			f := inMemory()
			putSettings(t, f, fmt.Sprintf(`{"format": 1, "coach": false, "left_handed": %t}`, leftHanded))
			h := startInBrowser(t, f, Options{Level: new(worldtest.Setup(t, yard))}).handIn(w)
			thumbs := h.controls.Layout().Thumbs()
			retries := func(control string, at image.Point, after int) {
				h.play("60 x=1")
				h.wait(after)
				h.drag(at)
				if got := h.scenes.Info().Name; got != "live play" || h.reads("practice") {
					t.Fatalf("a tap on %s at %v, %d updates after a death, leads to %s (left-handed: %t)", control, at, after, got, leftHanded)
				}
				h.settle()
			}
			for _, at := range h.across(thumbs.Jump) {
				retries("jump", at, burst+5)
				retries("jump", at, burst+120)
			}
			retries("dash", h.inLayer(thumbs.Dash), burst+5)
			retries("the stick", h.inLayer(thumbs.Stick), burst+5) // Later on, a prompt that lies there is meant.
		}
	})
}

func TestAThumbThatKeepsTappingJumpRetriesAndJumpsAtOnce(t *testing.T) {
	for _, w := range []layout.Window{landscape, portrait} {
		h := inYard(t).handIn(w)
		jump := h.inLayer(h.controls.Layout().Thumbs().Jump)
		h.play("60 x=1")
		h.wait(burst + 120)
		h.drag(jump)
		h.wait(6)
		h.drag(jump)
		if played := h.recorded(); len(played) == 0 || !played[0].Held(world.Jump) {
			t.Errorf("in %v the second tap plays %v", w.Size, played)
		}
	}
}

func TestTheTitleShowsItsWholeMottoOnAPhone(t *testing.T) {
	eachPhone(t, func(t *testing.T, w layout.Window) {
		h := startInBrowser(t, inMemory(), Options{}).handIn(w)
		h.settle()
		const motto = "Fall. Watch why. Wind up again."
		h.shows(motto)
		descenders, firstRow := h.controls.Layout().ToView(h.find(motto)).Y+ui.Text.Leading/2, h.controls.Layout().ToView(h.find("Play")).Y
		if panel := firstRow - ui.TouchRowHeight/2 - 6; descenders >= panel {
			t.Errorf("the motto ends at %d, and the menu's panel begins at %d", descenders, panel)
		}
	})
}

func TestEnterInATextBoxKeepsTheTouchLayout(t *testing.T) {
	for _, w := range []layout.Window{landscape, portrait} {
		h := newVisitor(t, w).play(intoSpikes, burst+60)
		h.click("Viewer", "More", "Note")
		h.key(ebiten.KeyEnter)
		h.in("the viewer")
		if !h.controls.UsingTouch() {
			t.Errorf("in %v the phone's own Enter has put the touch layout away", w.Size)
		}
		h.key(ebiten.KeyQ)
		if h.controls.UsingTouch() {
			t.Errorf("in %v it stays after a key outside the box", w.Size)
		}
	}
}
