package game

import (
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
)

// The screen's own buttons, which follow the simulation's and are never recorded.
const (
	retry input.Button = world.Dash + 1 + iota
	export
	note
	pause
	view

	up
	down
	left
	right
	confirm
	back

	reverse
	overlay
	takeOver
	previousMark
	nextMark
	first
	last
	share // copies a link, or opens a file
	fullScreen

	// While text is typed, only these count.
	enter
	erase
	cancel

	buttons // how many there are
)

var buttonNames = [buttons]string{
	world.Jump: "jump", world.Dash: "dash", retry: "retry", export: "export", note: "note", pause: "pause", view: "view",
	up: "up", down: "down", left: "left", right: "right", confirm: "confirm", back: "back",
	reverse: "reverse", overlay: "overlay", takeOver: "take_over", previousMark: "previous_mark", nextMark: "next_mark",
	first: "first", last: "last", share: "share", fullScreen: "full_screen",
	enter: "enter", erase: "erase", cancel: "cancel",
}

func actions() input.Actions {
	return input.Actions{Buttons: buttonNames[:], Axes: world.Actions().Axes}
}

type (
	keys = []ebiten.Key
	pad  = []device.Control
)

// rebindable is an action that the player may rebind.
type rebindable struct {
	name, label string
	preset      device.Binding
}

var rebindables = []rebindable{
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

// allBindings returns the fixed bindings, and the player's over the defaults.
func allBindings(own device.Bindings) device.Bindings {
	all := maps.Clone(fixedBindings)
	for _, r := range rebindables {
		b, rebound := own[r.name]
		if !rebound {
			b = r.preset
		}
		all[r.name] = b
	}
	// Where Space or Z has been given a job in the menus, it does not confirm too.
	all["confirm"] = device.Binding{Pad: all["confirm"].Pad, Keys: slices.DeleteFunc(slices.Clone(all["confirm"].Keys), func(k ebiten.Key) bool {
		taken := slices.Concat(all["retry"].Keys, all["view"].Keys, all["export"].Keys, all["note"].Keys, all["pause"].Keys)
		return slices.Contains(taken, k) && !slices.Contains(all["enter"].Keys, k)
	})}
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
