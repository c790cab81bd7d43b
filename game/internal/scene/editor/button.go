package editor

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/pointer"
	"example.com/oncemore/internal/shell/ui"
)

// button is anything in the editor's bars and panels that can be pressed. Buttons are laid out anew whenever they are
// needed.
type button struct {
	area  image.Rectangle
	icon  *canvas.Sprite
	label string
	large bool // its label is in the text font
	tip   string
	// colour is the colour of the face. With none, the button has a face only while it is lit or chosen.
	colour           color.NRGBA
	chosen, disabled bool

	// A button has one of these. click acts on release, and step repeats while the button is held.
	click func() scene.Change
	step  func()
	// These are optional. slide answers a sideways drag of some pixels, and turn answers the wheel.
	slide func(by int)
	turn  func(notches int)
}

// stay wraps an action as a click that changes no scene.
func stay(act func()) func() scene.Change {
	return func() scene.Change {
		act()
		return nil
	}
}

func buttonAt(buttons []button, p image.Point) *button {
	for i := range buttons {
		if p.In(buttons[i].area) {
			return &buttons[i]
		}
	}
	return nil
}

// holdButton answers a press that began on the bars. The whole press makes one step of the history.
func (e *Editor) holdButton(p pointer.Pointer) (change scene.Change) {
	switch b := buttonAt(e.buttons(), p.From); {
	case b == nil:
		if e.drawer && p.Released {
			e.drawer = false
			e.in.LetGo()
		}
	case b.disabled:
	case b.step != nil && stepsNow(p, e.press.updates):
		b.step()
	case b.slide != nil && p.Down && p.Dragged():
		b.slide(p.At.X - p.From.X)
	case b.click != nil && p.Released && e.press.last.In(b.area) && (b.slide == nil || !p.Dragged()): // The mouse may have moved on since.
		e.in.Answer(sound.Move)
		change = e.click(b, p.From)
	}
	if p.Released && !e.hand.pasting {
		e.work.Keep()
	}
	return change
}

// stepsNow reports whether a button that repeats acts in this update of a press. A finger may be the first of two, so
// its first step waits until it lifts or stays.
func stepsNow(p pointer.Pointer, updates int) bool {
	if p.Finger && updates <= buttons.RepeatDelay {
		return p.Released
	}
	return p.Down && buttons.Repeats(updates)
}

// click acts on a button. If that takes the button away, the second click of a double-click must miss what was beneath.
func (e *Editor) click(b *button, at image.Point) scene.Change {
	change := b.click()
	if now := buttonAt(e.buttons(), at); now == nil || now.area != b.area {
		e.in.LetGo()
	}
	return change
}

func (b *button) draw(c canvas.Canvas, lit bool) {
	face, ink, middle := b.area.Inset(1), canvas.Paper, centreOf(b.area)
	switch {
	case b.chosen:
		ui.Rounded(c, b.area, canvas.Brass)
		ui.Rounded(c, face, canvas.Dusk)
	case b.colour.A > 0:
		ui.Rounded(c, face, b.colour)
		if lit {
			ui.Rounded(c, face, canvas.Fade(canvas.Paper, 0x50))
		}
		if b.colour != canvas.Dusk && b.colour != canvas.Ink {
			ink = canvas.Ink
		}
	case lit && !b.disabled:
		ui.Rounded(c, face, canvas.Dusk)
	}
	if b.disabled {
		ink = canvas.Dusk
	}
	if b.icon != nil {
		at := middle.Sub(centreOf(b.icon.Rect))
		if b.label != "" { // The label goes below the icon.
			at.Y, middle.Y = at.Y-4, middle.Y+7
		}
		if b.disabled {
			c.Stamp(b.icon, at, canvas.Dusk)
		} else {
			c.Draw(b.icon, at)
		}
	}
	font := ui.Small
	if b.large {
		font = ui.Text
	}
	font.Centre(c, b.label, middle.X, middle.Y-font.Height/2, ink)
}
