package device

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
)

// Controls lists what a game asks Ebitengine about. It takes the place of actions and bindings, for a game
// that has neither: frames then hold the keys and devices themselves, and a [Recorded] answers from them.
//
// A frame holds 32 keys and buttons, 8 axes, and 3 pointers for the mouse and the fingers.
type Controls struct {
	Keys []ebiten.Key
	// Mouse lists the mouse's buttons. With any of them, the cursor is recorded too.
	Mouse []ebiten.MouseButton
	// Wheel takes two axes.
	Wheel bool
	// Fingers is how many touches count at once.
	Fingers int
	// Pads is the number of players with a gamepad, up to 2.
	Pads int
	// PadButtons and PadAxes are what each pad is asked about. Nil means all 16 buttons, and all 4 axes.
	PadButtons []ebiten.StandardGamepadButton
	PadAxes    []ebiten.StandardGamepadAxis
}

// layout is where each of a game's controls is in a frame. Files hold the names, so the order may change.
type layout struct {
	Controls
	actions  input.Actions
	bindings Bindings
	hasMouse bool

	// Each of these is the index of the first of its kind. The keys and the mouse's pointer come first of all.
	mouseButtons, padButtons, padAxes, fingers int
}

func (c Controls) layout(screen image.Point) *layout {
	l := &layout{Controls: c.withDefaults(), actions: input.Actions{Screen: screen}, bindings: Bindings{}, hasMouse: len(c.Mouse) > 0}
	for _, k := range l.Keys {
		l.addButton(strings.ToLower(k.String()), Binding{Keys: []ebiten.Key{k}})
	}
	l.mouseButtons = len(l.actions.Buttons)
	l.Mouse = slices.DeleteFunc(l.Mouse, func(b ebiten.MouseButton) bool { return b == ebiten.MouseButtonLeft }) // That is the cursor's own.
	for _, b := range l.Mouse {
		l.addButton("mouse_"+[...]string{"left", "middle", "right", "back", "forward"}[b], Binding{Mouse: []ebiten.MouseButton{b}})
	}
	if l.Wheel { // With the signs of ebiten.Wheel.
		l.addAxis("wheel_x", Binding{Wheel: WheelRight}, Binding{Wheel: WheelLeft})
		l.addAxis("wheel_y", Binding{Wheel: WheelDown}, Binding{Wheel: WheelUp})
	}
	l.padButtons, l.padAxes = len(l.actions.Buttons), len(l.actions.Axes)
	for player := range min(l.Pads, maxPads) {
		l.addPad(player)
	}
	if l.hasMouse {
		l.actions.Pointers = []string{"cursor"}
	}
	l.fingers = len(l.actions.Pointers)
	for i := range min(l.Fingers, maxFingers) {
		l.actions.Pointers = append(l.actions.Pointers, fmt.Sprintf("finger%d", i+1))
	}
	return l
}

func (c Controls) withDefaults() Controls {
	if c.PadButtons == nil {
		for b := range ebiten.StandardGamepadButton(LeftStickLeft) {
			c.PadButtons = append(c.PadButtons, b)
		}
	}
	if c.PadAxes == nil {
		for a := range ebiten.StandardGamepadAxisMax + 1 {
			c.PadAxes = append(c.PadAxes, a)
		}
	}
	c.Keys, c.Mouse, c.PadButtons, c.PadAxes = distinct(c.Keys), distinct(c.Mouse), distinct(c.PadButtons), distinct(c.PadAxes)
	return c
}

// distinct sorts a copy of list, so that Recorded gives keys in Ebitengine's order. Some keys have two names.
func distinct[T ~int](list []T) []T { return slices.Compact(slices.Sorted(slices.Values(list))) }

func (l *layout) addButton(name string, b Binding) {
	l.actions.Buttons, l.bindings[name] = append(l.actions.Buttons, name), b
}

func (l *layout) addAxis(name string, minus, plus Binding) {
	l.actions.Axes, l.bindings[name+"-"], l.bindings[name+"+"] = append(l.actions.Axes, name), minus, plus
}

func (l *layout) addPad(player int) {
	on := func(c Control) Binding { return [maxPads]Binding{{Pad: []Control{c}}, {Pad2: []Control{c}}}[player] }
	prefix := fmt.Sprintf("pad%d_", player+1)
	for _, b := range l.PadButtons {
		if b == ebiten.StandardGamepadButtonCenterCenter { // The system keeps this button, so it is never down.
			l.addButton(prefix+"home", Binding{})
			continue
		}
		l.addButton(prefix+strings.ReplaceAll(Control(b).String(), "-", "_"), on(Control(b)))
	}
	for _, a := range l.PadAxes {
		minus := LeftStickLeft + 2*Control(a)
		l.addAxis(prefix+[...]string{"left_x", "left_y", "right_x", "right_y"}[a], on(minus), on(minus+1))
	}
}

// Actions returns the actions of frames that hold these controls, on a screen of the given size.
// They are named after the controls: "arrowup", "mouse_right", "wheel_y", "pad2_bottom", "cursor", "finger1".
func (c Controls) Actions(screen image.Point) input.Actions { return c.layout(screen).actions }

// Bindings binds each of those actions to its own control.
func (c Controls) Bindings() Bindings { return c.layout(image.Point{}).bindings }

// Source returns a source of those frames. Unlike that of [New], it tells the mouse from a finger, and gives
// sticks to a hundredth, with no dead zone.
func (c Controls) Source(screen image.Point) (*Source, error) {
	l := c.layout(screen)
	switch {
	case c.Pads > maxPads:
		return nil, fmt.Errorf("Controls has %d pads: a frame holds at most %d", c.Pads, maxPads)
	case l.fingers+c.Fingers > maxFingers:
		return nil, fmt.Errorf("Controls has %d fingers: a frame holds at most %d, or %d beside the mouse", c.Fingers, maxFingers, maxFingers-1)
	}
	s, err := New(l.actions, l.bindings)
	if err != nil {
		return nil, fmt.Errorf("Controls has %w; list only the Keys, PadButtons and PadAxes that the game asks about", err)
	}
	s.analog, s.pointers.mouseApart, s.pointers.noMouse = true, l.hasMouse, !l.hasMouse
	return s, nil
}
