package menu

import (
	"image"
	"maps"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// listenUpdates is how long the rebinder waits for a control. A pad cancels by
// waiting, since each of its buttons may be the one that is wanted.
const listenUpdates = 5 * world.TicksPerSecond

// rebinder lists the actions, and gives one the next key, pad control or mouse button pressed.
type rebinder struct {
	in        *controls.Controls
	store     *profile.SettingsStore
	backdrop  scene.Backdrop
	menu      scene.Menu
	listening int    // updates left
	remark    string // on the last choice
}

func newRebinder(in *controls.Controls, store *profile.SettingsStore, backdrop scene.Backdrop) *rebinder {
	r := &rebinder{in: in, store: store, backdrop: backdrop}
	for _, action := range controls.Rebindables {
		r.menu.Items = append(r.menu.Items, scene.Item{Label: action.Label, Choose: r.startListening})
	}
	r.menu.Items = append(r.menu.Items, scene.Item{Label: "Reset all to the defaults…", Choose: r.reset})
	return r
}

func (r *rebinder) startListening() scene.Change {
	r.listening, r.remark = listenUpdates, ""
	r.in.LetGo() // The second click of a double-click is not the button that is wanted.
	return nil
}

func (r *rebinder) reset() scene.Change {
	r.remark = ""
	return scene.Push(scene.NewConfirm(r.in, r.Draw, "Reset every control?", "Keep mine", "Reset them", func() {
		r.store.Change(func(s *profile.Settings) { clear(s.Bindings) })
	}))
}

func (*rebinder) Info() scene.Info { return scene.Info{Name: "the controls menu", Overlay: true} }

func (r *rebinder) Update(*background.Group) scene.Change {
	switch {
	case r.listening > 0:
		r.listen()
		return nil
	case r.in.Chose(controls.Back):
		return scene.Pop()
	default:
		return r.menu.Update(r.in, r.menuArea())
	}
}

func (r *rebinder) listen() {
	pressed, action := r.in.RawPresses(), controls.Rebindables[r.menu.Cursor]
	switch {
	case r.in.PressingTarget():
	case r.in.Pointer().Pressed && !r.in.Pointer().At.In(r.menu.Row(r.menu.Rows(r.in, r.menuArea()), r.menu.Cursor)):
		r.listening = 0 // The left button is bound only by a click on the row itself.
		r.in.LetGo()
	case slices.Contains(pressed.Keys, ebiten.KeyEscape) && action.Name != "pause":
		r.listening = 0
		r.in.Answer(sound.Back)
	case len(pressed.Keys)+len(pressed.Pad)+len(pressed.Mouse) > 0:
		r.listening = 0
		r.in.LetGo()
		r.bind(action, pressed)
	case r.in.Chose(controls.Cancel):
		r.listening = 0
	default:
		r.listening--
	}
}

func (r *rebinder) bind(action controls.Rebindable, pressed device.Binding) {
	takenFrom, err := controls.Rebind(maps.Clone(r.store.Current.Bindings), action, pressed)
	if err != nil {
		r.remark = "Not changed: " + err.Error()
		r.in.Answer(sound.Refuse)
		return
	}
	// The change is applied again to what another game may have saved. If it fails there, it changes nothing.
	r.store.Change(func(s *profile.Settings) { _, _ = controls.Rebind(s.Bindings, action, pressed) })
	if takenFrom != "" {
		r.remark = takenFrom + " had that, and has changed too"
	}
	r.in.Answer(sound.Confirm)
}

func (r *rebinder) menuArea() image.Rectangle {
	const top, below = 14, 6
	return layout.Centred(top, 280, r.menu.Height(r.in, r.in.Above(r.Prompts()).Max.Y-top-below))
}

func (r *rebinder) Prompts() []ui.Phrase {
	if r.listening == 0 {
		return append(r.menu.Prompts(r.in, "Rebind"), r.in.Prompt("Back", controls.Back))
	}
	cancel := r.in.Prompt("Cancel", controls.Cancel)
	cancel.Caps = nil // Its controls may be the ones that are wanted.
	return []ui.Phrase{{Words: "Wait to leave it as it is"}, cancel}
}

func (r *rebinder) Draw(c canvas.Canvas, clock int) {
	r.backdrop(c, clock)
	ui.Dim(c, ui.BackdropDim)
	area := r.menuArea()
	ui.Panel(c, image.Rect(area.Min.X-7, 1, area.Max.X+7, area.Max.Y+5))
	keysX, padX := area.Min.X+80, area.Min.X+204
	const headingY = 7
	if r.remark != "" {
		ui.Small.Draw(c, r.remark, area.Min.X+11, headingY, canvas.Brass)
	} else {
		ui.Small.Draw(c, "controls", area.Min.X+11, headingY, canvas.Brass)
		ui.Small.Draw(c, "keyboard and mouse", keysX, headingY, canvas.Haze)
		ui.Small.Draw(c, "gamepad", padX, headingY, canvas.Haze)
	}
	r.menu.Draw(c, r.in, area, clock)
	for i, action := range controls.Rebindables {
		switch row := r.menu.Row(r.menu.Rows(r.in, area), i); {
		case row.Empty():
		case r.listening > 0 && i == r.menu.Cursor:
			seconds := strconv.Itoa(r.listening/world.TicksPerSecond + 1)
			ui.Text.Draw(c, "Press a key or a button… "+seconds, keysX, ui.TextIn(row), canvas.Brass)
		default:
			onKeyboard, onPad := r.in.Caps(action.Name)
			ui.Line{Phrases: []ui.Phrase{{Caps: onKeyboard}}, Font: ui.Small}.Draw(c, keysX, ui.TextIn(row), canvas.Mist)
			ui.Line{Phrases: []ui.Phrase{{Caps: onPad}}, Font: ui.Small}.Draw(c, padX, ui.TextIn(row), canvas.Mist)
		}
	}
}
