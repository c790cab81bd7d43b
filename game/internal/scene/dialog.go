package scene

import (
	"image"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// DialogWidth is the room for a line of a dialog.
const DialogWidth = 220

// dialog is a menu over another scene.
type dialog struct {
	in       *controls.Controls
	backdrop Backdrop
	// contents is asked at each update, since a choice may change it.
	contents func() Dialog

	shown Dialog
	menu  Menu
}

// Dialog is what a dialog shows.
type Dialog struct {
	Heading string
	Remarks []string // lines under the heading
	Items   []Item
}

// NewDialog returns a dialog, to be pushed over the scene that backdrop draws.
func NewDialog(in *controls.Controls, backdrop Backdrop, contents func() Dialog) Scene {
	d := &dialog{in: in, backdrop: backdrop, contents: contents}
	d.refresh()
	return d
}

func (d *dialog) refresh() {
	d.shown = d.contents()
	d.menu.Items, d.menu.Cursor = d.shown.Items, min(d.menu.Cursor, len(d.shown.Items)-1)
}

func (*dialog) Info() Info { return Info{Name: "a dialog", Overlay: true} }

func (d *dialog) Update(*background.Group) Change {
	d.refresh()
	if d.in.Modified() { // Z alone chooses, but Ctrl+Z is meant for the editor.
		return nil
	}
	panel, rows := d.places()
	if p := d.in.Pointer(); d.in.Chose(controls.Back) || p.Released && !p.From.In(panel.Inset(-8)) && !p.Dragged() {
		return Pop()
	}
	return d.menu.Update(d.in, rows)
}

func (d *dialog) places() (panel, rows image.Rectangle) {
	const border = 6
	room := d.in.Above(d.Prompts())
	top := 15 + len(d.shown.Remarks)*ui.Text.Leading
	height := d.menu.Height(d.in, room.Dy()-top-2*border-2)
	panel = layout.Centred((room.Dy()-top-height)/2, DialogWidth, top+height)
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
	ui.Text.Centre(c, ui.Text.Fit(plain.Text(d.shown.Heading), DialogWidth-8), layout.Centre, panel.Min.Y+8, canvas.Brass)
	for i, remark := range d.shown.Remarks {
		ui.Text.Centre(c, ui.Text.FitMiddle(plain.Text(remark), DialogWidth), layout.Centre, panel.Min.Y+19+i*ui.Text.Leading, canvas.Mist)
	}
	d.menu.Draw(c, d.in, rows, 0)
}

// Choice returns a row that does something, and closes its dialog.
func Choice(label string, act func()) Item {
	return Item{Label: label, Choose: func() Change {
		act()
		return Pop()
	}}
}

// NewConfirm returns a dialog that asks before act, which cannot be undone. Its cursor starts on keep.
func NewConfirm(in *controls.Controls, backdrop Backdrop, question, keep, proceed string, act func()) Scene {
	d := Dialog{question, []string{"This cannot be undone"}, []Item{Exit(keep, Pop()), Choice(proceed, act)}}
	return NewDialog(in, backdrop, func() Dialog { return d })
}
