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
	Keys  []ebiten.Key         `json:"keys"`
	Pad   []Control            `json:"pad"`
	Mouse []ebiten.MouseButton `json:"mouse,omitempty"`
	// Touch is a finger anywhere on the screen. Each new finger is a new press.
	Touch bool `json:"touch,omitempty"`
}

// Overlaps reports whether b and other share a key or a pad's control.
func (b Binding) Overlaps(other Binding) bool {
	return overlap(b.Keys, other.Keys) || overlap(b.Pad, other.Pad)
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

func (b Bindings) resolve(actions input.Actions) ([]button, []axis, error) {
	if err := actions.Validate(); err != nil {
		return nil, nil, err
	}
	unused := maps.Clone(b)
	take := func(name string) Binding {
		delete(unused, name)
		return Binding{slices.Clone(b[name].Keys), slices.Clone(b[name].Pad), slices.Clone(b[name].Mouse), b[name].Touch}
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
