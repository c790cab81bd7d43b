package controls

import (
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input/device"
)

type (
	keys  = []ebiten.Key
	pad   = []device.Control
	mouse = []ebiten.MouseButton
)

// Rebindable is an action that the player may rebind.
type Rebindable struct {
	Name, Label string
	preset      device.Binding
	// meets is the fixed actions that share a scene with it, and whose controls it therefore cannot have.
	meets []string
}

// What the rebindable actions meet. "enter" stands for confirm, which gives up its other keys.
var (
	inPlay        = []string{"full_screen"}
	inDeathReplay = slices.Concat(inPlay, []string{"enter", "click"})
	inResults     = slices.Concat(inDeathReplay, []string{"back", "up", "down"})
	inViewer      = slices.Concat(inResults, []string{"left", "right", "reverse", "overlay", "take_over", "previous_mark", "next_mark", "first", "last"})
)

// Rebindables lists them in the order of the controls menu.
var Rebindables = []Rebindable{
	{"jump", "Jump", device.Binding{Keys: keys{ebiten.KeySpace, ebiten.KeyZ}, Pad: pad{device.Bottom}, Mouse: mouse{ebiten.MouseButtonRight}}, inPlay},
	{"dash", "Dash", device.Binding{Keys: keys{ebiten.KeyX, ebiten.KeyShiftLeft}, Pad: pad{device.Left}, Mouse: mouse{ebiten.MouseButtonMiddle}}, inPlay},
	{"x-", "Left", device.Binding{Keys: keys{ebiten.KeyArrowLeft, ebiten.KeyA}, Pad: pad{device.DpadLeft, device.LeftStickLeft}}, inPlay},
	{"x+", "Right", device.Binding{Keys: keys{ebiten.KeyArrowRight, ebiten.KeyD}, Pad: pad{device.DpadRight, device.LeftStickRight}}, inPlay},
	{"y-", "Aim up", device.Binding{Keys: keys{ebiten.KeyArrowUp, ebiten.KeyW}, Pad: pad{device.DpadUp, device.LeftStickUp}}, inPlay},
	{"y+", "Aim down", device.Binding{Keys: keys{ebiten.KeyArrowDown, ebiten.KeyS}, Pad: pad{device.DpadDown, device.LeftStickDown}}, inPlay},
	{"retry", "Retry", device.Binding{Keys: keys{ebiten.KeyR}, Pad: pad{device.Top}}, inResults},
	{"restart", "Restart level", device.Binding{Keys: keys{ebiten.KeyDelete, ebiten.KeyDigit0}, Pad: pad{device.LeftTrigger}}, inResults},
	{"practise", "Practise", device.Binding{Keys: keys{ebiten.KeyP}, Pad: pad{device.LeftShoulder}}, inDeathReplay},
	{"view", "Viewer", device.Binding{Keys: keys{ebiten.KeyV}, Pad: pad{device.RightShoulder}}, inResults},
	{"export", "Export", device.Binding{Keys: keys{ebiten.KeyE}, Pad: pad{device.Select}}, inViewer},
	{"note", "Add a note", device.Binding{Keys: keys{ebiten.KeyN}}, inViewer},
	{"share", "Web link", device.Binding{Keys: keys{ebiten.KeyL}, Pad: pad{device.RightStickPress}}, inViewer},
	{"pause", "Pause", device.Binding{Keys: keys{ebiten.KeyEscape}, Pad: pad{device.Start}}, inDeathReplay},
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
	"click":         {Mouse: mouse{ebiten.MouseButtonLeft}},
	"full_screen":   {Keys: keys{ebiten.KeyF11}},

	"enter":  {Keys: keys{ebiten.KeyEnter, ebiten.KeyNumpadEnter}, Pad: pad{device.Bottom}},
	"erase":  {Keys: keys{ebiten.KeyBackspace}},
	"cancel": {Keys: keys{ebiten.KeyEscape}, Pad: pad{device.Right}},
}

// yieldingBindings are for actions that came after players had chosen their controls. Each
// takes the first of its keys that the player has left free. Its prompt can always be clicked.
var yieldingBindings = device.Bindings{
	"edit":  {Keys: keys{ebiten.KeyM, ebiten.KeyI, ebiten.KeyO, ebiten.KeyF2}},
	"ghost": {Keys: keys{ebiten.KeyG, ebiten.KeyJ, ebiten.KeyU, ebiten.KeyF3}, Pad: pad{device.LeftStickPress}},
}

// rebindableBindings returns the player's own bindings over the presets. Whatever
// the settings file says, every action has a key and a place on a pad.
func rebindableBindings(own device.Bindings) device.Bindings {
	all := device.Bindings{}
	for _, r := range Rebindables {
		all[r.Name] = own[r.Name]
	}
	keyFamily.fillIn(all)
	padFamily.fillIn(all)
	mouseFamily.fillIn(all)
	return all
}

// allBindings adds the fixed bindings to those.
func allBindings(own device.Bindings) device.Bindings {
	all := rebindableBindings(own)
	var taken keys
	for _, r := range Rebindables {
		if slices.Contains(r.meets, "enter") {
			taken = append(taken, all[r.Name].Keys...)
		}
	}
	maps.Copy(all, fixedBindings)
	for name, choices := range yieldingBindings {
		all[name] = device.Binding{Keys: keyFamily.firstFree(all, choices), Pad: padFamily.firstFree(all, choices)}
	}

	// Where Space or Z has been given another job in the menus, it does not confirm too.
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
