package controls

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input/device"
)

// family is one sort of control: keys, a pad's controls or mouse buttons.
type family[C comparable] struct {
	listOf func(*device.Binding) *[]C
	// spares are for an action that has lost its last control, in this order.
	spares []C
}

var (
	keyFamily = family[ebiten.Key]{func(b *device.Binding) *keys { return &b.Keys }, keys{
		ebiten.KeyC, ebiten.KeyF, ebiten.KeyG, ebiten.KeyQ, ebiten.KeyK, ebiten.KeyJ, ebiten.KeyM, ebiten.KeyP, ebiten.KeyO, ebiten.KeyI,
		ebiten.KeyU, ebiten.KeyY, ebiten.KeyDigit1, ebiten.KeyDigit2, ebiten.KeyDigit3, ebiten.KeyDigit4, ebiten.KeyDigit5,
	}}
	padFamily = family[device.Control]{func(b *device.Binding) *pad { return &b.Pad }, pad{
		device.LeftStickPress, device.Select, device.Start, device.RightShoulder, device.RightStickPress,
		device.LeftShoulder, device.LeftTrigger, device.RightTrigger, device.Top, device.Left, device.Right, device.Bottom,
		device.RightStickUp, device.RightStickDown, device.RightStickLeft, device.RightStickRight,
	}}
	mouseFamily = family[ebiten.MouseButton]{listOf: func(b *device.Binding) *mouse { return &b.Mouse }}
)

func (f family[C]) of(b device.Binding) []C { return *f.listOf(&b) }

func (f family[C]) set(all device.Bindings, action string, list []C) {
	b := all[action]
	*f.listOf(&b) = list
	all[action] = b
}

// clash returns the fixed action that would take the control from r in some scene, or "".
func (f family[C]) clash(r Rebindable, control C) string {
	for _, fixed := range r.meets {
		if slices.Contains(f.of(fixedBindings[fixed]), control) {
			return fixed
		}
	}
	return ""
}

// owner returns the rebindable action that has the control, or "".
func (f family[C]) owner(all device.Bindings, control C) string {
	for _, r := range Rebindables {
		if slices.Contains(f.of(all[r.Name]), control) {
			return r.Name
		}
	}
	return ""
}

// firstFree returns the first of some controls that no rebindable action has, or none.
func (f family[C]) firstFree(all device.Bindings, choices device.Binding) []C {
	for _, control := range f.of(choices) {
		if f.owner(all, control) == "" {
			return []C{control}
		}
	}
	return nil
}

// reaches reports whether r has a control of this family that works wherever r does, or needs none.
func (f family[C]) reaches(all device.Bindings, r Rebindable) bool {
	return len(f.of(r.preset)) == 0 ||
		slices.ContainsFunc(f.of(all[r.Name]), func(c C) bool { return f.clash(r, c) == "" })
}

// give adds to r the first of the controls that is free and would work.
func (f family[C]) give(all device.Bindings, r Rebindable, controls []C) {
	for _, c := range controls {
		if f.owner(all, c) == "" && f.clash(r, c) == "" {
			f.set(all, r.Name, slices.Concat([]C{c}, f.of(all[r.Name])))
			return
		}
	}
}

// fillIn gives the actions that the player has not set their presets, as far as those are free,
// and then a spare to any that is still out of reach.
func (f family[C]) fillIn(all device.Bindings) {
	for _, r := range Rebindables {
		if len(f.of(all[r.Name])) == 0 {
			f.set(all, r.Name, slices.DeleteFunc(slices.Clone(f.of(r.preset)), func(c C) bool { return f.owner(all, c) != "" }))
		}
	}
	for _, r := range Rebindables {
		if !f.reaches(all, r) {
			f.takeBack(all, r)
			f.give(all, r, slices.Concat(f.of(r.preset), f.spares))
		}
	}
}

// takeBack frees r's presets from the actions that can do without any control of this family.
func (f family[C]) takeBack(all device.Bindings, r Rebindable) {
	for _, other := range Rebindables {
		if len(f.of(other.preset)) == 0 {
			f.set(all, other.Name, without(f.of(all[other.Name]), f.of(r.preset)...))
		}
	}
}

// Rebind gives an action the first control in pressed, in place of its others of that family, in the
// player's own bindings. It returns the label of any action that had the control. If that would leave
// an action out of reach it changes nothing, and the error is for the player.
func Rebind(own device.Bindings, r Rebindable, pressed device.Binding) (takenFrom string, err error) {
	switch {
	case len(pressed.Keys) > 0:
		return keyFamily.rebind(own, r, pressed.Keys[0])
	case len(pressed.Pad) > 0:
		return padFamily.rebind(own, r, pressed.Pad[0])
	default:
		return mouseFamily.rebind(own, r, pressed.Mouse[0])
	}
}

func (f family[C]) rebind(own device.Bindings, r Rebindable, control C) (takenFrom string, err error) {
	if f.clash(r, control) != "" {
		return "", fmt.Errorf("the menus need that one, so %s cannot have it", r.Label)
	}
	all := rebindableBindings(own)
	freed := f.of(all[r.Name])
	f.set(all, r.Name, []C{control})
	changed := []string{r.Name}
	for _, other := range Rebindables {
		if other.Name == r.Name || !slices.Contains(f.of(all[other.Name]), control) {
			continue
		}
		f.set(all, other.Name, without(f.of(all[other.Name]), control))
		if len(f.of(all[other.Name])) == 0 { // The two swap.
			f.set(all, other.Name, slices.DeleteFunc(without(freed, control), func(c C) bool { return f.clash(other, c) != "" }))
		}
		if !f.reaches(all, other) {
			f.give(all, other, f.spares)
		}
		if !f.reaches(all, other) {
			return "", fmt.Errorf("%s would be left with nothing", other.Label)
		}
		changed, takenFrom = append(changed, other.Name), cmp.Or(takenFrom, other.Label)
	}
	for _, name := range changed {
		own[name] = all[name]
	}
	return takenFrom, nil
}

func without[C comparable](list []C, unwanted ...C) []C {
	return slices.DeleteFunc(slices.Clone(list), func(c C) bool { return slices.Contains(unwanted, c) })
}
