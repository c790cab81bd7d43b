package game

import (
	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
)

// controls is what the game needs of a device.Source.
type controls interface {
	input.Source
	Bind(device.Bindings) error
	SetDeadZone(percent int)
	UsingPad() bool
	PadLost() bool
	Pressed() device.Binding
	Typed() string
	Pointer() (x, y int, down bool)
	KeyName(ebiten.Key) string
}

// A held button repeats in menus, after a delay. Both are in updates.
const (
	repeatDelay = 20
	repeatEvery = 5
)

func (g *game) poll() {
	g.input.Poll()
	for b := range buttons {
		if g.held[b]++; !g.input.Held(b) {
			g.held[b] = 0
		}
	}
	// Only a loss counts: with no window manager, a window may never have the focus.
	focused := g.window.Focused()
	g.focused, g.blurred = focused, g.focused && !focused
	if g.input.Pressed(fullScreen) {
		g.settings.FullScreen = !g.settings.FullScreen
		g.saveSettings()
	}
}

// interrupted reports whether the player has just lost the means to play.
func (g *game) interrupted() bool { return g.blurred || g.controls.PadLost() }

// anyPressed reports whether any key or control at all has just gone down.
func (g *game) anyPressed() bool {
	b := g.controls.Pressed()
	return len(b.Keys)+len(b.Pad) > 0
}

// repeated reports a press of b, and its repeats while it is held.
func (g *game) repeated(b input.Button) bool {
	return g.held[b] == 1 || g.held[b] > repeatDelay && g.held[b]%repeatEvery == 0
}

// step returns -1 or 1 for a repeated press of one of two buttons, and otherwise 0.
func (g *game) step(minus, plus input.Button) int {
	switch {
	case g.repeated(minus):
		return -1
	case g.repeated(plus):
		return 1
	default:
		return 0
	}
}

// chose reports a press of b, with the sound of a choice.
func (g *game) chose(b input.Button) bool {
	if !g.input.Pressed(b) {
		return false
	}
	if b == back || b == cancel {
		g.sound.Play(sound.Back)
	} else {
		g.sound.Play(sound.Confirm)
	}
	return true
}

// work gives a menu this update's input.
func (g *game) work(m *ui.Menu) {
	item := m.Items[m.Cursor]
	switch move, adjust := g.step(up, down), g.step(left, right); {
	case item.Choose != nil && g.chose(confirm):
		item.Choose()
	case item.Adjust != nil && g.chose(confirm):
		item.Adjust(1)
	case move != 0:
		m.Move(move)
		g.sound.Play(sound.Move)
	case adjust != 0 && item.Adjust != nil:
		item.Adjust(adjust)
		g.sound.Play(sound.Move)
	}
}
