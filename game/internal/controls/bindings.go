package controls

import (
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input/device"
)

type (
	keys = []ebiten.Key
	pad  = []device.Control
)

// Rebindable is an action that the player may rebind.
type Rebindable struct {
	Name, Label string
	preset      device.Binding
}

// Rebindables lists them in the order of the controls menu.
var Rebindables = []Rebindable{
	{"jump", "Jump", device.Binding{Keys: keys{ebiten.KeySpace, ebiten.KeyZ}, Pad: pad{device.Bottom}}},
	{"dash", "Dash", device.Binding{Keys: keys{ebiten.KeyX, ebiten.KeyShiftLeft}, Pad: pad{device.Left}}},
	{"x-", "Left", device.Binding{Keys: keys{ebiten.KeyArrowLeft, ebiten.KeyA}, Pad: pad{device.DpadLeft, device.LeftStickLeft}}},
	{"x+", "Right", device.Binding{Keys: keys{ebiten.KeyArrowRight, ebiten.KeyD}, Pad: pad{device.DpadRight, device.LeftStickRight}}},
	{"y-", "Aim up", device.Binding{Keys: keys{ebiten.KeyArrowUp, ebiten.KeyW}, Pad: pad{device.DpadUp, device.LeftStickUp}}},
	{"y+", "Aim down", device.Binding{Keys: keys{ebiten.KeyArrowDown, ebiten.KeyS}, Pad: pad{device.DpadDown, device.LeftStickDown}}},
	{"retry", "Retry", device.Binding{Keys: keys{ebiten.KeyR}, Pad: pad{device.Top}}},
	{"view", "Viewer", device.Binding{Keys: keys{ebiten.KeyV}, Pad: pad{device.RightShoulder}}},
	{"export", "Export", device.Binding{Keys: keys{ebiten.KeyE}, Pad: pad{device.Select}}},
	{"note", "Add a note", device.Binding{Keys: keys{ebiten.KeyN}}},
	{"pause", "Pause", device.Binding{Keys: keys{ebiten.KeyEscape}, Pad: pad{device.Start}}},
}

// fixedBindings are those of the menus and the viewer. No rebinding can lock a
// player out of them.
var fixedBindings = device.Bindings{
	"up":      {Keys: keys{ebiten.KeyArrowUp}, Pad: pad{device.DpadUp, device.LeftStickUp}},
	"down":    {Keys: keys{ebiten.KeyArrowDown}, Pad: pad{device.DpadDown, device.LeftStickDown}},
	"left":    {Keys: keys{ebiten.KeyArrowLeft}, Pad: pad{device.DpadLeft, device.LeftStickLeft}},
	"right":   {Keys: keys{ebiten.KeyArrowRight}, Pad: pad{device.DpadRight, device.LeftStickRight}},
	"confirm": {Keys: keys{ebiten.KeySpace, ebiten.KeyZ, ebiten.KeyEnter, ebiten.KeyNumpadEnter}, Pad: pad{device.Bottom}},
	"back":    {Keys: keys{ebiten.KeyEscape, ebiten.KeyBackspace}, Pad: pad{device.Right}},

	"reverse":       {Keys: keys{ebiten.KeyB}, Pad: pad{device.Left}},
	"overlay":       {Keys: keys{ebiten.KeyTab, ebiten.KeyH}, Pad: pad{device.LeftShoulder}},
	"take_over":     {Keys: keys{ebiten.KeyT}, Pad: pad{device.Top}},
	"previous_mark": {Keys: keys{ebiten.KeyPageUp, ebiten.KeyComma}, Pad: pad{device.LeftTrigger}},
	"next_mark":     {Keys: keys{ebiten.KeyPageDown, ebiten.KeyPeriod}, Pad: pad{device.RightTrigger}},
	"first":         {Keys: keys{ebiten.KeyHome}, Pad: pad{device.RightStickLeft}},
	"last":          {Keys: keys{ebiten.KeyEnd}, Pad: pad{device.RightStickRight}},
	"share":         {Keys: keys{ebiten.KeyL}, Pad: pad{device.RightStickPress}},
	"full_screen":   {Keys: keys{ebiten.KeyF11}},

	"enter":  {Keys: keys{ebiten.KeyEnter, ebiten.KeyNumpadEnter}, Pad: pad{device.Bottom}},
	"erase":  {Keys: keys{ebiten.KeyBackspace}},
	"cancel": {Keys: keys{ebiten.KeyEscape}, Pad: pad{device.Right}},
}

// allBindings returns the fixed bindings, and the player's own over the presets.
func allBindings(own device.Bindings) device.Bindings {
	all := maps.Clone(fixedBindings)
	for _, r := range Rebindables {
		b, rebound := own[r.Name]
		if !rebound {
			b = r.preset
		}
		all[r.Name] = b
	}

	// Where Space or Z has been given another job in the menus, it does not confirm too.
	taken := slices.Concat(all["retry"].Keys, all["view"].Keys, all["export"].Keys, all["note"].Keys, all["pause"].Keys)
	confirm := all["confirm"]
	confirm.Keys = without(confirm.Keys, without(taken, all["enter"].Keys...)...)
	all["confirm"] = confirm

	// The keys for moving and jumping work in menus too, where they are free.
	for menu, play := range map[string]string{"left": "x-", "right": "x+", "up": "y-", "down": "y+", "confirm": "jump"} {
		free := slices.DeleteFunc(slices.Clone(all[play].Keys), isFixed)
		all[menu] = device.Binding{Keys: slices.Concat(all[menu].Keys, free), Pad: all[menu].Pad}
	}
	return all
}

func isFixed(k ebiten.Key) bool {
	for _, b := range fixedBindings {
		if slices.Contains(b.Keys, k) {
			return true
		}
	}
	return false
}

// RebindKey makes key the action's only key, in the player's own bindings.
func RebindKey(own device.Bindings, action string, key ebiten.Key) {
	rebind(own, action, key, func(b *device.Binding) *keys { return &b.Keys })
}

// RebindPad makes control the action's only one on a pad, in the player's own bindings.
func RebindPad(own device.Bindings, action string, control device.Control) {
	rebind(own, action, control, func(b *device.Binding) *pad { return &b.Pad })
}

// rebind works on the one list of a binding that listOf picks. An action that had
// the control loses it, and takes the freed ones if it would be left with none.
func rebind[C comparable](own device.Bindings, action string, control C, listOf func(*device.Binding) *[]C) {
	before := allBindings(own)
	old := func(name string) []C { return *listOf(new(before[name])) }
	set := func(name string, list []C) {
		b := before[name]
		*listOf(&b) = list
		own[name] = b
	}

	set(action, []C{control})
	for _, other := range Rebindables {
		if other.Name == action || !slices.Contains(old(other.Name), control) {
			continue
		}
		left := without(old(other.Name), control)
		if len(left) == 0 {
			left = without(old(action), control)
		}
		set(other.Name, left)
	}
}

func without[C comparable](list []C, unwanted ...C) []C {
	return slices.DeleteFunc(slices.Clone(list), func(c C) bool { return slices.Contains(unwanted, c) })
}
