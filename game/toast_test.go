package game

import (
	"testing"

	"example.com/oncemore/game/internal/render/layout"
)

func TestAToastsPromptCanBeClickedOrTapped(t *testing.T) {
	eachHand(t, func(t *testing.T, w layout.Window) {
		r := inYard(t)
		r.script(intoSpikes)
		h := r.handIn(w)
		h.wait(2 * burst)
		h.click("Menu", "Export this attempt", "Add a note")
		h.write("Too sharp")
		if got := h.lastExport().Note; got != "Too sharp" {
			t.Errorf("the export has the note %q", got)
		}
	})
}

func TestAToastsPromptGoesWithItsScene(t *testing.T) {
	r := inYard(t)
	r.script(intoSpikes)
	r.wait(2 * burst)
	r.choose(export)
	r.shows("Exported", "Add a note")
	r.choose(retry)
	r.shows("Exported")
	if r.reads("Add a note") {
		t.Error("the toast offers a note on the next attempt")
	}
}

func TestAnOfferActsOnceAndItsClickGoesNoFurther(t *testing.T) {
	eachHand(t, func(t *testing.T, w layout.Window) {
		r := inYard(t)
		taken := 0
		r.Toasts.Offer("Keep it safe", "This browser may forget.", "Do so", func() { taken++ })
		r.script(intoSpikes)
		h := r.handIn(w)
		h.wait(2 * burst)
		scene, label := h.scenes.Info().Name, h.find("Do so")
		h.drag(label)
		h.drag(label)
		h.settle()
		h.in(scene)
		if taken != 1 || h.Toasts.Any() {
			t.Errorf("a double-click acted %d times, and left a toast: %v", taken, h.Toasts.Any())
		}
	})
}

func TestAClickOnTheRestOfAnOfferDeclinesIt(t *testing.T) {
	h := start(t, inMemory(), Options{}).handIn(desktop)
	h.settle()
	h.Toasts.Offer("Keep it safe", "This browser may forget.", "Do so", func() { t.Error("it acted") })
	h.click("This browser")
	if h.Toasts.Any() {
		t.Error("the offer is still there")
	}
}
