package editor

import (
	"image"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/buttons"
)

// panSpeed is how fast the arrow keys pan, in pixels an update.
const panSpeed = 4

func (e *Editor) answerKeys() scene.Change {
	if e.in.Pressed(controls.Cancel) || e.in.Pressed(controls.Back) && !e.in.Pressed(controls.Erase) || e.in.UsingPad() && e.in.Pressed(controls.Pause) {
		return e.escape()
	}
	pans := e.panByKeys()
	if e.press.on != onNothing { // An edit must not come in the middle of a drag.
		return nil
	}
	if e.in.Pressed(controls.Enter) {
		return e.try(nil)
	}
	for _, key := range e.in.Shortcuts() {
		if e.answerRepeating(key.Name) || key.Repeat || pans {
			continue
		}
		if change := e.answerKey(key.Name); change != nil {
			return change
		}
	}
	return nil
}

// escape cancels the innermost thing that is under way, or opens the menu if there is none.
func (e *Editor) escape() scene.Change {
	switch {
	case e.hand.pasting || e.press.on != onNothing:
		e.hand.cancel()
		e.press = press{}
	case e.hand.tool == reacher && !e.drawer:
		e.choose(reacher)
	case e.drawer || e.hand.selection.kind != nothing || e.review.shown != nil:
		e.hand.putDown()
		e.drawer, e.review.shown = false, nil
	case e.hand.tool == tryHere:
		e.hand.tool = brush
	default:
		e.in.Answer(sound.Confirm)
		return e.openMenu()
	}
	return nil
}

// panByKeys pans the camera, and reports whether a panning key has just gone down. That key may be a tool's key too.
func (e *Editor) panByKeys() (pressed bool) {
	for button, way := range map[input.Button]image.Point{
		controls.Left: {1, 0}, controls.Right: {-1, 0}, controls.Up: {0, 1}, controls.Down: {0, -1},
	} {
		if held := e.in.HeldFor(button); held > 0 && !e.in.Modified() {
			e.camera.pan(way.Mul(panSpeed * min(2, 1+held/buttons.RepeatDelay)))
			pressed = pressed || held == 1
		}
	}
	return pressed
}

var nudges = map[string]image.Point{"shift+arrowleft": {-1, 0}, "shift+arrowright": {1, 0}, "shift+arrowup": {0, -1}, "shift+arrowdown": {0, 1}}

// answerRepeating answers the keys that repeat while they are held, and reports whether key is one of them.
func (e *Editor) answerRepeating(key string) bool {
	switch by, isNudge := nudges[key]; {
	case key == "ctrl+z":
		e.undo()
	case key == "ctrl+y" || key == "ctrl+shift+z":
		e.redo()
	case key == ",":
		e.seek(e.preview.tick - 1)
	case key == ".":
		e.seek(e.preview.tick + 1)
	case isNudge:
		e.hand.nudge(by)
	default:
		return false
	}
	return true
}

func (e *Editor) answerKey(key string) scene.Change {
	switch key {
	case tryHere.key:
		return e.try(new(e.camera.CellAt(e.focus())))
	case "space":
		e.playOrPause()
	case "home":
		e.seek(0)
	case "end":
		e.seek(e.preview.length())
	case "+", "=", "shift+=":
		e.camera.zoom(1, e.focus())
	case "-":
		e.camera.zoom(-1, e.focus())
	case "ctrl+s":
		e.status.say("Your work is saved as you go")
	default:
		e.hand.answerKey(key)
	}
	if i := slices.IndexFunc(tools(), func(t tool) bool { return t.key == key }); i >= 0 {
		e.choose(tools()[i])
	}
	return nil
}

// focus returns where the mouse is on the level, or else the middle of the view.
func (e *Editor) focus() image.Point {
	if p := e.in.Pointer(); p.At.In(e.camera.room) && !p.Finger {
		return p.At
	}
	return centreOf(e.camera.room)
}

// pieceKeys choose the first pieces of the palette.
const pieceKeys = "1234567890"

func (h *hand) answerKey(key string) {
	switch key {
	case "ctrl+a":
		h.selectAll()
	case "ctrl+c":
		h.copy()
	case "ctrl+x":
		h.copy()
		h.remove()
	case "ctrl+v":
		h.paste()
	case "ctrl+d":
		h.duplicate()
	case "shift+h":
		h.flip(draft.LeftRight)
	case "shift+v":
		h.flip(draft.UpsideDown)
	case "delete", "backspace":
		h.remove()
	}
	if i := strings.Index(pieceKeys, key); i >= 0 && len(key) == 1 {
		h.choose(pieces()[i])
	}
}
