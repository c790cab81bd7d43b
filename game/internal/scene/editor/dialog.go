package editor

import (
	"image"
	"strings"
	"unicode"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
)

const dialogWidth = 220

// dialog is a menu over the editor or the list of levels.
type dialog struct {
	in       *controls.Controls
	backdrop scene.Backdrop
	// contents is asked at each update, since a choice may change it.
	contents func() contents

	shown contents
	menu  scene.Menu
}

type contents struct {
	heading string
	remarks []string // lines under the heading
	items   []scene.Item
}

func newDialog(in *controls.Controls, backdrop scene.Backdrop, contents func() contents) *dialog {
	d := &dialog{in: in, backdrop: backdrop, contents: contents}
	d.refresh()
	return d
}

func (d *dialog) refresh() {
	d.shown = d.contents()
	d.menu.Items, d.menu.Cursor = d.shown.items, min(d.menu.Cursor, len(d.shown.items)-1)
}

func (*dialog) Info() scene.Info { return scene.Info{Name: "a dialog of the editor", Overlay: true} }

func (d *dialog) Update(*background.Group) scene.Change {
	d.refresh()
	if d.in.Modified() { // Z alone chooses, but Ctrl+Z is meant for the editor.
		return nil
	}
	panel, rows := d.places()
	if p := d.in.Pointer(); d.in.Chose(controls.Back) || p.Released && !p.From.In(panel.Inset(-8)) && !p.Dragged() {
		return scene.Pop()
	}
	return d.menu.Update(d.in, rows)
}

func (d *dialog) places() (panel, rows image.Rectangle) {
	const border = 6
	room := d.in.Above(d.Prompts())
	top := 15 + len(d.shown.remarks)*ui.Text.Leading
	height := d.menu.Height(d.in, room.Dy()-top-2*border-2)
	panel = layout.Centred((room.Dy()-top-height)/2, dialogWidth, top+height)
	rows = panel
	rows.Min.Y += top
	return panel.Inset(-border), rows
}

func (d *dialog) Prompts() []ui.Phrase {
	return append(d.menu.Prompts(d.in, "Choose"), d.in.Prompt("Back", controls.Back))
}

func (d *dialog) Draw(c canvas.Canvas, clock int) {
	d.backdrop(c, clock)
	ui.Dim(c, ui.BackdropDim)
	panel, rows := d.places()
	ui.Panel(c, panel)
	ui.Text.Centre(c, ui.Text.Fit(plain.Text(d.shown.heading), dialogWidth-8), layout.Centre, panel.Min.Y+8, canvas.Brass)
	for i, remark := range d.shown.remarks {
		ui.Text.Centre(c, ui.Text.FitMiddle(plain.Text(remark), dialogWidth), layout.Centre, panel.Min.Y+19+i*ui.Text.Leading, canvas.Haze)
	}
	d.menu.Draw(c, d.in, rows, 0)
}

// choice returns a row that does something, and closes its dialog.
func choice(label string, act func()) scene.Item {
	return scene.Item{Label: label, Choose: func() scene.Change {
		act()
		return scene.Pop()
	}}
}

func nameQuestion(name string, answer func(string)) viewer.Question {
	return viewer.Question{Heading: "The level's name", Verb: "Done", Text: name, Most: level.MaxText, Selected: true, Check: checkName, Answer: answer}
}

func checkName(name string) (why string) {
	if !strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }) {
		return "A level needs a name"
	}
	return ""
}
