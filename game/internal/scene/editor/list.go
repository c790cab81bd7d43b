package editor

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/pointer"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
)

const (
	listTop, listRowsTop = 4, 22
	listRow              = ui.TouchRowHeight
)

var thumbnailSize = image.Pt(48, listRow-4)

// ListExits is where the list of the player's levels leads.
type ListExits struct {
	Title      scene.Change
	Edit, Play func(*profile.Work) scene.Change
	// ChooseFile asks the player for a file. It is nil where the game cannot.
	ChooseFile func()
}

// list is "My levels". Its first row makes a new one.
type list struct {
	workshop *Workshop
	in       *controls.Controls
	toasts   *ui.Toasts
	shipped  []world.Setup
	exits    ListExits

	stale      bool // the files have changed since they were listed
	entries    []profile.ShelfEntry
	thumbnails []*canvas.Sprite
	list       scene.List
	opened     scene.Change // where a level that has just been read leads
	jobs       *background.Group
}

// NewList returns the list of the player's levels. Any of shipped can be copied into it.
func NewList(workshop *Workshop, shipped []world.Setup, toasts *ui.Toasts, exits ListExits) scene.Scene {
	return &list{workshop: workshop, in: workshop.In, toasts: toasts, shipped: shipped, exits: exits}
}

// ListPlace is the list of the player's levels.
var ListPlace = scene.Place{Name: "My levels", Depth: scene.InList}

func (*list) Info() scene.Info {
	return scene.Info{Name: "my levels", Place: ListPlace, Making: true, Tune: scene.MenuTune}
}

// Resume implements scene.Resumer.
func (l *list) Resume() { l.stale, l.opened = true, nil }

func (l *list) Update(jobs *background.Group) scene.Change {
	l.jobs = jobs
	if l.stale {
		l.read()
	}
	rows := l.rows()
	clicked := l.list.Point(l.in, rows)
	switch move := l.in.Direction(controls.Up, controls.Down); {
	case l.opened != nil:
		return l.opened
	case l.in.Chose(controls.Back):
		return l.exits.Title
	case l.exits.ChooseFile != nil && l.in.Chose(controls.Share):
		l.exits.ChooseFile()
	case clicked || l.in.Pressed(controls.Confirm):
		l.in.Answer(sound.Confirm)
		return l.choose()
	case move != 0:
		l.list.MoveTo(scene.Wrap(l.list.Cursor+move, rows.Count), rows)
		l.in.Answer(sound.Move)
	}
	return nil
}

func (l *list) read() {
	l.stale = false
	listLevels := l.workshop.Shelf.Lister()
	l.jobs.Go(func(ctx context.Context) func() {
		entries := listLevels(ctx)
		thumbnails := make([]*canvas.Sprite, len(entries))
		for i := range entries {
			if entries[i].Err == nil {
				thumbnails[i] = render.Thumbnail(&entries[i].Level, thumbnailSize)
			}
		}
		return func() {
			cursor := l.cursorIn(entries)
			l.entries, l.thumbnails = entries, thumbnails
			l.list.MoveTo(cursor, l.rows())
		}
	})
}

// cursorIn returns the cursor's row in a new listing. It stays with its level, which an edit moves to the top.
func (l *list) cursorIn(entries []profile.ShelfEntry) int {
	if at := l.list.Cursor - firstEntry; at >= 0 {
		if i := slices.IndexFunc(entries, func(e profile.ShelfEntry) bool { return e.File == l.entries[at].File }); i >= 0 {
			return firstEntry + i
		}
	}
	return min(l.list.Cursor, firstEntry+len(entries)-1)
}

// The rows before the levels.
const newRow, shippedRow, firstEntry = 0, 1, 2

func (l *list) choose() scene.Change {
	switch l.list.Cursor {
	case newRow:
		return l.exits.Edit(l.workshop.Shelf.New(draft.Starter(l.freeName("Level"))))
	case shippedRow:
		d := scene.Dialog{Heading: "Edit a copy of"}
		for i, s := range l.shipped {
			edit := func() scene.Change { return l.exits.Edit(l.workshop.Shelf.New(s.Level)) }
			d.Items = append(d.Items, scene.Item{Label: fmt.Sprintf("%d  %s", i+1, s.Level.Name), Choose: edit})
		}
		return scene.Push(l.dialog(d))
	default:
		return scene.Push(l.dialog(l.choicesFor(l.entries[l.list.Cursor-firstEntry])))
	}
}

func (l *list) dialog(d scene.Dialog) scene.Scene {
	return scene.NewDialog(l.in, l.Draw, func() scene.Dialog { return d })
}

// freeName returns a name with the lowest number after it that no level has.
func (l *list) freeName(name string) string {
	for n := 1; ; n++ {
		numbered := fmt.Sprintf("%.190s %d", name, n)
		if !l.hasName(numbered) {
			return numbered
		}
	}
}

func (l *list) hasName(name string) bool {
	return slices.ContainsFunc(l.entries, func(e profile.ShelfEntry) bool { return strings.EqualFold(e.Name(), name) })
}

func (l *list) choicesFor(entry profile.ShelfEntry) scene.Dialog {
	remove := scene.Item{Label: "Delete…", Choose: func() scene.Change { return scene.Swap(l.confirmDelete(entry)) }}
	if entry.Err != nil {
		return scene.Dialog{Heading: entry.Name(), Remarks: ui.Text.Wrap(plain.Text(entry.Err.Error()), scene.DialogWidth, 6), Items: []scene.Item{remove}}
	}
	play := func(w *profile.Work) {
		w.TimeClears()
		l.opened = l.exits.Play(w)
	}
	return scene.Dialog{Heading: entry.Name(), Items: []scene.Item{
		scene.Choice("Edit", func() { l.open(entry, func(w *profile.Work) { l.opened = l.exits.Edit(w) }) }),
		scene.Choice("Play", func() { l.open(entry, play) }),
		{Label: "Rename…", Choose: func() scene.Change {
			return scene.Swap(scene.NewBox(l.workshop.Exporter.Typist.Ask(l.renameQuestion(entry)), l.Draw))
		}},
		scene.Choice("Copy", func() { l.open(entry, func(w *profile.Work) { w.SaveCopy(l.freeName(entry.Name() + ", copy")) }) }),
		remove,
	}}
}

func (l *list) renameQuestion(entry profile.ShelfEntry) viewer.Question {
	q := nameQuestion(entry.Name(), func(name string) {
		l.open(entry, func(w *profile.Work) {
			w.Do(w.Kept().Renamed(strings.TrimSpace(name)))
			w.Save()
		})
	})
	q.Check = func(name string) string {
		name = strings.TrimSpace(name)
		if !strings.EqualFold(name, entry.Name()) && l.hasName(name) {
			return "Another of your levels has that name"
		}
		return checkName(name)
	}
	return q
}

func (l *list) confirmDelete(entry profile.ShelfEntry) scene.Scene {
	return scene.NewConfirm(l.in, l.Draw, "Delete "+entry.Name()+"?", "Keep it", "Delete it", func() {
		l.workshop.Shelf.Delete(entry)
		l.stale = true
	})
}

// open reads a level again in the background, since it may have changed, and hands it to use.
func (l *list) open(entry profile.ShelfEntry, use func(*profile.Work)) {
	l.jobs.Go(func(context.Context) func() {
		w, err := l.workshop.Shelf.Reopen(entry)
		return func() {
			l.stale = true
			if err != nil {
				l.toasts.Fail("Cannot open the level", err)
				return
			}
			use(w)
		}
	})
}

func (l *list) panel() image.Rectangle {
	return image.Rect(ui.Margin+24, listTop, layout.Width-ui.Margin-24, l.in.Above(l.Prompts()).Max.Y-3)
}

func (l *list) rows() pointer.Rows {
	area := l.panel().Inset(7)
	area.Min.Y = listRowsTop
	area.Max.Y = listRowsTop + (area.Dy()+2)/listRow*listRow
	return pointer.Rows{Area: area, Height: listRow, Count: firstEntry + len(l.entries)}
}

func (l *list) Prompts() []ui.Phrase {
	prompts := []ui.Phrase{controls.Indirect(l.in.Prompt("Choose", controls.Confirm)), controls.Indirect(l.in.Pair("Move", controls.Up, controls.Down))}
	if l.exits.ChooseFile != nil {
		prompts = append(prompts, l.in.Prompt("Open a file", controls.Share))
	}
	return append(prompts, l.in.Prompt("Back", controls.Back))
}

func (l *list) Draw(c canvas.Canvas, clock int) {
	render.Backdrop(c, level.Garden, clock)
	panel, rows := l.panel(), l.rows()
	ui.Panel(c, panel)
	ui.Text.Draw(c, "My levels", rows.Area.Min.X+11, panel.Min.Y+8, canvas.Brass)
	for i := range rows.Count {
		row, ink := l.list.Row(rows, i), canvas.Mist
		if row.Empty() {
			continue
		}
		if i == l.list.Cursor {
			ui.Highlight(c, row, clock)
			ink = canvas.Paper
		}
		l.drawRow(c, row, i, ink)
	}
	if len(l.entries) == 0 {
		ui.Text.Centre(c, "The levels that you make turn up here.", layout.Centre, 96, canvas.Haze)
		ui.Text.Centre(c, "You can also drop a level's file on the window.", layout.Centre, 110, canvas.Haze)
	}
	l.list.DrawBar(c, rows)
}

func (l *list) drawRow(c canvas.Canvas, row image.Rectangle, i int, ink color.NRGBA) {
	picture := image.Rectangle{Max: thumbnailSize}.Add(row.Min.Add(image.Pt(11, 2)))
	x := picture.Max.X + 6
	ui.Rounded(c, picture.Inset(-1), canvas.Ink)
	if i < firstEntry {
		c.Draw(render.ButtonIcon([...]string{newRow: "brush", shippedRow: "pick"}[i]), centreOf(picture).Sub(image.Pt(4, 4)))
		ui.Text.Draw(c, [...]string{newRow: "New level", shippedRow: "Start from one of the game's…"}[i], x, ui.TextIn(row), ink)
		return
	}
	entry, right := l.entries[i-firstEntry], row.Max.X-4
	remark, remarkInk := "cannot be opened", canvas.Coral
	if entry.Err == nil {
		c.Draw(l.thumbnails[i-firstEntry], picture.Min)
		columns, rows := entry.Level.Size()
		remark, remarkInk = fmt.Sprintf("%d × %d · %s", columns, rows, entry.Level.Area.Name()), canvas.Haze
		if entry.Unsaved() {
			remark, remarkInk = "not saved", canvas.Coral
		}
		right = drawBest(c, entry.Best, right, ui.TextIn(row)) - 4
	}
	ui.Text.Draw(c, ui.Text.Fit(plain.Text(entry.Name()), right-x), x, row.Min.Y+3, ink)
	ui.Small.Draw(c, remark, x, row.Min.Y+14, remarkInk)
}

// drawBest draws a best time that ends at right, and returns where it starts.
func drawBest(c canvas.Canvas, best profile.Record, right, y int) int {
	if !best.Exists() {
		return ui.Small.Right(c, "not cleared", right, y+1, canvas.Haze)
	}
	x := ui.Text.Right(c, best.String(), right, y, canvas.Brass) - 11
	c.Draw(render.IconClock.Sprite(), image.Pt(x, y-1))
	return x
}
