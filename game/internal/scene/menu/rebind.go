package menu

import (
	"image"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/settings"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/background"
)

// listenUpdates is how long the rebinder waits for a control. A pad cancels by
// waiting, since each of its buttons may be the one that is wanted.
const listenUpdates = 5 * world.TicksPerSecond

// rebinder lists the actions, and gives one the next key or pad control pressed.
type rebinder struct {
	in        *controls.Controls
	store     *settings.Store
	backdrop  scene.Backdrop
	menu      scene.Menu
	listening int // updates left
}

func newRebinder(in *controls.Controls, store *settings.Store, backdrop scene.Backdrop) *rebinder {
	r := &rebinder{in: in, store: store, backdrop: backdrop}
	for _, action := range controls.Rebindables {
		r.menu.Items = append(r.menu.Items, scene.Item{Label: action.Label, Choose: r.startListening})
	}
	r.menu.Items = append(r.menu.Items, scene.Item{Label: "Reset all to the defaults", Choose: r.reset})
	return r
}

func (r *rebinder) startListening() scene.Change {
	r.listening = listenUpdates
	return nil
}

func (r *rebinder) reset() scene.Change {
	r.store.Change(func(s *settings.Settings) { clear(s.Bindings) })
	return nil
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
		return r.menu.Update(r.in)
	}
}

func (r *rebinder) listen() {
	if !r.in.AnyPressed() {
		r.listening--
		return
	}
	r.listening = 0
	pressed, action := r.in.RawPresses(), controls.Rebindables[r.menu.Cursor].Name
	if slices.Contains(pressed.Keys, ebiten.KeyEscape) && action != "pause" {
		r.in.Answer(sound.Back)
		return
	}
	r.store.Change(func(s *settings.Settings) {
		if len(pressed.Keys) > 0 {
			controls.RebindKey(s.Bindings, action, pressed.Keys[0])
		} else {
			controls.RebindPad(s.Bindings, action, pressed.Pad[0])
		}
	})
	r.in.Answer(sound.Confirm)
}

func (r *rebinder) Draw(c canvas.Canvas, clock int) {
	r.backdrop(c, clock)
	ui.Dim(c, scene.BackdropDim)
	panel := ui.Centred(1, 248, r.menu.Height()+18)
	ui.Panel(c, panel)
	area := panel.Inset(7).Add(image.Pt(0, 7))
	keysX, padX := area.Min.X+80, area.Min.X+172
	ui.Small.Draw(c, "controls", area.Min.X+11, panel.Min.Y+6, canvas.Brass)
	ui.Small.Draw(c, "keyboard", keysX, panel.Min.Y+6, canvas.Haze)
	ui.Small.Draw(c, "gamepad", padX, panel.Min.Y+6, canvas.Haze)
	r.menu.Draw(c, area, clock)
	for i, action := range controls.Rebindables {
		y := ui.Row(area, i).Min.Y + 2
		if r.listening > 0 && i == r.menu.Cursor {
			seconds := strconv.Itoa(r.listening/world.TicksPerSecond + 1)
			ui.Text.Draw(c, "Press a key or a button… "+seconds, keysX, y, canvas.Brass)
			continue
		}
		onKeyboard, onPad := r.in.Caps(action.Name)
		ui.Line{Phrases: []ui.Phrase{{Caps: onKeyboard}}, Font: ui.Small}.Draw(c, keysX, y, canvas.Mist)
		ui.Line{Phrases: []ui.Phrase{{Caps: onPad}}, Font: ui.Small}.Draw(c, padX, y, canvas.Mist)
	}
	if r.listening > 0 {
		ui.PromptBar(c, ui.Phrase{Words: "Wait to leave it as it is"})
		return
	}
	ui.PromptBar(c, r.in.Prompt("Move", controls.Up, controls.Down), r.in.Prompt("Rebind", controls.Confirm), r.in.Prompt("Back", controls.Back))
}
