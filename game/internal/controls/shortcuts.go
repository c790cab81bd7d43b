package controls

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/internal/shell/buttons"
)

// This file is the editor's keys. They are never rebound, and go by what is printed on them.

// Shortcut is a key that has just gone down, or that repeats as it is held.
type Shortcut struct {
	// Name is as in "b", "1", "delete", "arrowleft" or "ctrl+shift+z". Cmd counts as Ctrl.
	Name   string
	Repeat bool
}

type heldKey struct {
	key     ebiten.Key
	updates int
}

// followKeys times the key that was pressed last.
func (c *Controls) followKeys() {
	if pressed := c.device.Pressed().Keys; len(pressed) > 0 {
		c.lastKey = heldKey{pressed[0], 1} // Modifiers come last in the list.
	} else if c.lastKey.updates > 0 && c.holds(c.lastKey.key) {
		c.lastKey.updates++
	} else {
		c.lastKey = heldKey{}
	}
}

func (c *Controls) holds(wanted ...ebiten.Key) bool {
	return slices.ContainsFunc(c.device.Held().Keys, func(k ebiten.Key) bool { return slices.Contains(wanted, k) })
}

// Modified reports whether Ctrl, Cmd or Shift is down.
func (c *Controls) Modified() bool { return c.modifiers() != "" }

func (c *Controls) modifiers() (prefix string) {
	if c.holds(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight) {
		prefix = "ctrl+"
	}
	if c.holds(ebiten.KeyShiftLeft, ebiten.KeyShiftRight) {
		prefix += "shift+"
	}
	return prefix
}

// Shortcuts returns the keys that act in this update.
func (c *Controls) Shortcuts() (list []Shortcut) {
	for _, k := range c.device.Pressed().Keys {
		list = append(list, Shortcut{Name: c.modifiers() + c.shortcutName(k)})
	}
	if list == nil && buttons.Repeats(c.lastKey.updates) {
		list = append(list, Shortcut{c.modifiers() + c.shortcutName(c.lastKey.key), true})
	}
	return list
}

var shortcutWords = strings.NewReplacer("Digit", "", "NumpadAdd", "+", "NumpadSubtract", "-", "Numpad", "",
	"Equal", "=", "Minus", "-", "Comma", ",", "Period", ".")

func (c *Controls) shortcutName(k ebiten.Key) string {
	printed := strings.ToLower(c.PrintedOn(k))
	isDigit := strings.HasPrefix(k.String(), "Digit") // Some layouts print other signs below their digits.
	if len(printed) == 1 && strings.ContainsAny(printed, "abcdefghijklmnopqrstuvwxyz+-=,.") && !isDigit {
		return printed
	}
	return strings.ToLower(shortcutWords.Replace(k.String()))
}
