package controls

import (
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/shell/buttons"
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
	inDeathReplay = slices.Concat(inPlay, []string{"enter", click})
	inResults     = slices.Concat(inDeathReplay, []string{"back", "up", "down"})
	inViewer      = slices.Concat(inResults, []string{"left", "right", "previous", "next", "first", "last", "reverse", "overlay", "take_over"})
)

// click stands for the pointer's button, which is no action but can clash with one.
const click = "click"

// Rebindables lists those actions in the order of the controls menu.
var Rebindables = []Rebindable{
	{"jump", "Jump", preset("jump", ebiten.MouseButtonRight), inPlay},
	{"dash", "Dash", preset("dash", ebiten.MouseButtonMiddle), inPlay},
	{"x-", "Left", device.Binding{Keys: keys{ebiten.KeyArrowLeft, ebiten.KeyA}, Pad: pad{device.DpadLeft, device.LeftStickLeft}}, inPlay},
	{"x+", "Right", device.Binding{Keys: keys{ebiten.KeyArrowRight, ebiten.KeyD}, Pad: pad{device.DpadRight, device.LeftStickRight}}, inPlay},
	{"y-", "Aim up", device.Binding{Keys: keys{ebiten.KeyArrowUp, ebiten.KeyW}, Pad: pad{device.DpadUp, device.LeftStickUp}}, inPlay},
	{"y+", "Aim down", device.Binding{Keys: keys{ebiten.KeyArrowDown, ebiten.KeyS}, Pad: pad{device.DpadDown, device.LeftStickDown}}, inPlay},
	{"retry", "Retry", preset("retry"), inResults},
	{"restart", "Restart, undo", preset("restart"), inResults},
	{"practise", "Practise", preset("practise"), inDeathReplay},
	{"view", "Viewer", preset("view"), inViewer},
	{"export", "Export", preset("export"), inViewer},
	{"note", "Add a note", preset("note"), inViewer},
	{"share", "Web link", preset("share"), inViewer},
	{"pause", "Pause", preset("pause"), inDeathReplay},
}

// preset returns the usual controls of the named button, with any of the mouse's.
func preset(name string, clicks ...ebiten.MouseButton) device.Binding {
	a := actions[slices.IndexFunc(actions, func(a buttons.Action) bool { return a.Name == name })]
	return device.Binding{Keys: a.Keys, Pad: a.Pad, Mouse: clicks}
}

// fixedBindings are those of the menus and the viewer. No rebinding can lock a player out of them.
var fixedBindings = func() device.Bindings {
	fixed := device.Bindings{click: {Mouse: mouse{ebiten.MouseButtonLeft}}}
	for _, a := range actions {
		if !a.FirstFree && !slices.ContainsFunc(Rebindables, func(r Rebindable) bool { return r.Name == a.Name }) {
			fixed[a.Name] = a.Binding()
		}
	}
	return fixed
}()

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

// allBindings returns the player's own bindings, with all the others around them.
func allBindings(own device.Bindings) device.Bindings {
	all := rebindableBindings(own)
	var taken keys
	for _, r := range Rebindables {
		if slices.Contains(r.meets, "enter") {
			taken = append(taken, all[r.Name].Keys...)
		}
	}
	maps.Copy(all, fixedBindings)
	delete(all, click)
	for _, a := range actions {
		if a.FirstFree { // If no control is free, its prompt can still be clicked.
			all[a.Name] = device.Binding{Keys: keyFamily.firstFree(all, a.Binding()), Pad: padFamily.firstFree(all, a.Binding())}
		}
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
