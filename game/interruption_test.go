package game

import (
	"testing"

	"example.com/oncemore/input"
)

func TestAWindowThatNeverHadTheFocusDoesNotPause(t *testing.T) {
	r := inYard(t)
	r.machine.unfocused = true
	r.wait(10)
	r.in("live play")
}

// A hidden tab gets no updates, so the game learns of it together with the first press after it.
func TestAnInterruptionAndAPressInOneUpdateBothCount(t *testing.T) {
	playing := func(r *rig) { r.script("10") }
	counting := func(r *rig) { r.script(intoSpikes); r.choose(view, left, left, takeOver); r.in("the count-in") }
	for _, c := range []struct {
		name   string
		reach  func(*rig)
		button input.Button
		want   string
	}{
		{"export in play", playing, export, "the pause menu"},
		{"retry in play", playing, retry, "the pause menu"},
		{"note in play", playing, note, "the text box"},
		{"export in the count-in", counting, export, "the pause menu"},
		{"retry in the count-in", counting, retry, "the pause menu"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := inYard(t)
			c.reach(r)
			r.machine.unfocused = true
			r.choose(c.button)
			r.in(c.want)
			if c.button == export {
				r.lastExport()
			}
		})
	}
}

func TestAnInterruptionOnTheWayIntoALevelPausesIt(t *testing.T) {
	r := start(t, inMemory(), Options{})
	r.toMap()
	r.tap(confirm)
	r.machine.unfocused = true
	r.settle()
	r.in("the pause menu")
}

func TestAnInterruptionInAMenuIsOverAtTheNextPress(t *testing.T) {
	r := start(t, inMemory(), Options{})
	r.toMap()
	r.machine.padLost = true
	r.wait(1)
	r.choose(confirm)
	r.in("live play")
}

func TestAPhoneThatStartsUprightHasNotBeenTurned(t *testing.T) {
	r := inYard(t) // It has had no update yet.
	r.machine.shape = portrait
	r.controls.ExpectTouch()
	r.wait(5)
	r.in("live play")
	r.machine.shape = landscape
	r.wait(2)
	r.in("the pause menu")
}
