package device

import (
	"fmt"
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
)

// Binding lists the keys, gamepad controls and mouse buttons that trigger one action.
type Binding struct {
	// Keys may have one that stands for both sides of the keyboard, such as [ebiten.KeyShift].
	Keys []ebiten.Key `json:"keys"`
	Pad  []Control    `json:"pad"`
	// Pad2 is the second player's pad. Once any binding has it, Pad is the first player's alone.
	// The first pad to be used is the first player's, and each keeps its player until it is unplugged.
	Pad2  []Control            `json:"pad2,omitempty"`
	Mouse []ebiten.MouseButton `json:"mouse,omitempty"`
	// Wheel presses a button once for each notch. On an axis, a notch is [input.Full] for one frame.
	Wheel Turn `json:"wheel,omitempty"`
	// Touch is a finger anywhere on the screen. Each new finger is a new press.
	Touch bool `json:"touch,omitempty"`
}

// Overlaps reports whether b and other share a key or a pad's control.
func (b Binding) Overlaps(other Binding) bool {
	return overlap(withSides(b.Keys), withSides(other.Keys)) || overlap(slices.Concat(b.Pad, b.Pad2), slices.Concat(other.Pad, other.Pad2))
}

// sides has the two real keys behind each key that stands for both. Ebitengine reports presses only of the real ones.
var sides = map[ebiten.Key][]ebiten.Key{
	ebiten.KeyShift:   {ebiten.KeyShiftLeft, ebiten.KeyShiftRight},
	ebiten.KeyControl: {ebiten.KeyControlLeft, ebiten.KeyControlRight},
	ebiten.KeyAlt:     {ebiten.KeyAltLeft, ebiten.KeyAltRight},
	ebiten.KeyMeta:    {ebiten.KeyMetaLeft, ebiten.KeyMetaRight},
}

// withSides returns a copy of keys, followed by the real keys that any of them stands for.
func withSides(keys []ebiten.Key) []ebiten.Key {
	all := slices.Clone(keys)
	for _, k := range keys {
		all = append(all, sides[k]...)
	}
	return all
}

// Bindings maps action names to their controls. An axis has two entries, its
// name followed by "-" and by "+". Bindings can be stored as JSON.
type Bindings map[string]Binding

type button struct {
	Binding
	shown   bool // whether the last frame held the button
	waiting int  // presses that no frame has shown yet
}

type axis struct {
	minus, plus Binding
	newer       int32 // the side pressed last, which wins when both are held
}

// forTwo reports whether any binding is on a second pad.
func (b Bindings) forTwo() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(b)), func(one Binding) bool { return len(one.Pad2) > 0 })
}

func (b Bindings) resolve(actions input.Actions) ([]button, []axis, error) {
	if err := actions.Validate(); err != nil {
		return nil, nil, err
	}
	unused := maps.Clone(b)
	take := func(name string) Binding {
		delete(unused, name)
		own := b[name]
		own.Keys, own.Pad, own.Pad2, own.Mouse = withSides(own.Keys), slices.Clone(own.Pad), slices.Clone(own.Pad2), slices.Clone(own.Mouse)
		return own
	}
	var buttons []button
	for _, name := range actions.Buttons {
		buttons = append(buttons, button{Binding: take(name)})
	}
	var axes []axis
	for _, name := range actions.Axes {
		axes = append(axes, axis{minus: take(name + "-"), plus: take(name + "+")})
	}
	if len(unused) > 0 {
		return nil, nil, fmt.Errorf("binding %q names no button, nor an axis followed by - or +",
			slices.Sorted(maps.Keys(unused))[0])
	}
	return buttons, axes, nil
}
