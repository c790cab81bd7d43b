package game

import (
	"image"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input/device"
)

// listenTicks is how long the rebinder waits for a control. Running out is how
// a pad cancels, since each of its buttons may be the one that is wanted.
const listenTicks = 5 * world.TicksPerSecond

// rebinder lists the actions, and gives one the next key or pad control pressed.
type rebinder struct {
	*game
	backdrop  func(canvas.Canvas)
	leave     func()
	menu      ui.Menu
	listening int // updates left
}

func newRebinder(g *game, backdrop func(canvas.Canvas), leave func()) *rebinder {
	r := &rebinder{game: g, backdrop: backdrop, leave: leave}
	for _, action := range rebindables {
		r.menu.Items = append(r.menu.Items, ui.Item{Label: action.label, Choose: func() { r.listening = listenTicks }})
	}
	r.menu.Items = append(r.menu.Items, ui.Item{Label: "Reset all to the defaults", Choose: func() {
		g.settings.Bindings = device.Bindings{}
		g.saveSettings()
	}})
	return r
}

func (r *rebinder) Update() {
	if r.listening == 0 {
		if r.chose(back) {
			r.leave()
		} else {
			r.work(&r.menu)
		}
		return
	}
	r.listening--
	switch pressed, name := r.controls.Pressed(), rebindables[r.menu.Cursor].name; {
	case slices.Contains(pressed.Keys, ebiten.KeyEscape) && name != "pause":
		r.sound.Play(sound.Back)
	case len(pressed.Keys) > 0:
		rebind(r.game, name, pressed.Keys[0], func(b *device.Binding) *keys { return &b.Keys })
	case len(pressed.Pad) > 0:
		rebind(r.game, name, pressed.Pad[0], func(b *device.Binding) *pad { return &b.Pad })
	default:
		return
	}
	r.listening = 0
}

// rebind makes control the action's only one on its device. An action that had
// it loses it, and takes the old ones if it would be left with none.
func rebind[C comparable](g *game, action string, control C, list func(*device.Binding) *[]C) {
	own := g.bindings[action]
	freed := slices.DeleteFunc(slices.Clone(*list(&own)), func(c C) bool { return c == control })
	*list(&own) = []C{control}
	g.settings.Bindings[action] = own
	for _, other := range rebindables {
		b := g.bindings[other.name]
		if other.name == action || !slices.Contains(*list(&b), control) {
			continue
		}
		if *list(&b) = slices.DeleteFunc(slices.Clone(*list(&b)), func(c C) bool { return c == control }); len(*list(&b)) == 0 {
			*list(&b) = freed
		}
		g.settings.Bindings[other.name] = b
	}
	g.saveSettings()
	g.sound.Play(sound.Confirm)
}

func (r *rebinder) Draw(c canvas.Canvas) {
	r.backdrop(c)
	ui.Dim(c, 0xa0)
	panel := ui.Centred(1, 248, r.menu.Height()+18)
	ui.Panel(c, panel)
	area := panel.Inset(7).Add(image.Pt(0, 7))
	keysX, padX := area.Min.X+80, area.Min.X+172
	ui.Small.Draw(c, "controls", area.Min.X+11, panel.Min.Y+6, canvas.Brass)
	ui.Small.Draw(c, "keyboard", keysX, panel.Min.Y+6, canvas.Haze)
	ui.Small.Draw(c, "gamepad", padX, panel.Min.Y+6, canvas.Haze)
	r.menu.Draw(c, area, r.tick)
	for i, action := range rebindables {
		y := ui.Row(area, i).Min.Y + 2
		if r.listening > 0 && i == r.menu.Cursor {
			seconds := strconv.Itoa(r.listening/world.TicksPerSecond + 1)
			ui.Text.Draw(c, "Press a key or a button… "+seconds, keysX, y, canvas.Brass)
			continue
		}
		var keyCaps, padControls ui.Phrase
		for _, k := range r.bindings[action.name].Keys {
			keyCaps.Caps = append(keyCaps.Caps, r.keyCap(k))
		}
		for _, control := range r.bindings[action.name].Pad {
			padControls.Caps = append(padControls.Caps, padCaps[control])
		}
		ui.Line{Phrases: []ui.Phrase{keyCaps}, Font: ui.Small}.Draw(c, keysX, y, canvas.Mist)
		ui.Line{Phrases: []ui.Phrase{padControls}, Font: ui.Small}.Draw(c, padX, y, canvas.Mist)
	}
	if r.listening > 0 {
		ui.PromptBar(c, ui.Phrase{Words: "Wait to leave it as it is"})
	} else {
		ui.PromptBar(c, r.prompt("Move", up, down), r.prompt("Rebind", confirm), r.prompt("Back", back))
	}
}
