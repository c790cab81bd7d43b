package menu

import (
	"image"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// A row ends with a cross that deletes it, in this much room. The font's × is too small to notice.
const (
	cross      = "X"
	crossWidth = 15
)

// crossOn returns where a click deletes a row. It is as wide as the row is high, for a finger.
func crossOn(row image.Rectangle) image.Rectangle {
	row.Min.X = row.Max.X - max(crossWidth, row.Dy())
	return row
}

// deleteButton is the one on the Delete key. On a pad that one also turns the page, so another stands in.
func (l *library) deleteButton() input.Button {
	if l.in.UsingPad() {
		return controls.Practise
	}
	return controls.Restart
}

// whyItStays returns the reason that an attempt cannot be deleted, or "".
func (e libraryEntry) whyItStays() string {
	switch {
	case e.kept == best:
		return "Your record and its ghost come from this run"
	case len(e.ownFiles()) == 0:
		return "The game removes only the files that it has named"
	default:
		return ""
	}
}

func (e libraryEntry) ownFiles() (own []storage.File) {
	for _, file := range append([]storage.File{e.source.File}, e.copies...) {
		if recording.IsDeletable(file) {
			own = append(own, file)
		}
	}
	return own
}

// askToDelete opens the dialog that deletes an attempt, or that says why it stays.
func (l *library) askToDelete(e *libraryEntry) scene.Change {
	if why := e.whyItStays(); why != "" {
		l.in.Answer(sound.Refuse)
		d := scene.Dialog{Heading: "This replay stays", Remarks: []string{why}, Items: []scene.Item{scene.Exit("Keep it", scene.Pop())}}
		return scene.Push(scene.NewDialog(l.in, l.Draw, func() scene.Dialog { return d }))
	}
	l.in.Answer(sound.Confirm)
	question := "Delete " + e.level + "?"
	if e.kind != "" {
		question = "Delete " + ui.Text.Fit(e.level, scene.DialogWidth/3) + ": " + e.outcome + ", " + plain.Time(e.ticks) + "?"
	}
	return scene.Push(scene.NewConfirm(l.in, l.Draw, question, "Keep it", "Delete it", func() {
		l.exits.Delete(e.ownFiles())
		l.stale = true
	}))
}

func (l *library) drawCross(c canvas.Canvas, e *libraryEntry, row image.Rectangle) {
	if l.exits.Delete == nil || e.whyItStays() != "" {
		return
	}
	ink := canvas.Mist
	if l.in.Hovers(crossOn(row)) {
		ink = canvas.Coral
	}
	ui.Text.Centre(c, cross, row.Max.X-crossWidth/2, ui.TextIn(row), ink)
}
