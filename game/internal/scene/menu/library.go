package menu

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/pointer"
	"example.com/oncemore/internal/shell/ui"
)

// The top of the panel, of its column headings, and of its rows.
const libraryTop, headingsTop, rowsTop = 4, 27, 35

// LibraryExits is where the list of replays leads.
type LibraryExits struct {
	Title scene.Change
	Watch func(trace.Source) scene.Change
	// ChooseFile asks the player for a file. It is nil where the game cannot.
	ChooseFile func()
	// Delete removes files before the next listing. It is nil for reports from outside.
	Delete func([]storage.File)
}

// library lists replays: the best runs, exports and recent attempts, or the reports that came together.
type library struct {
	in      *controls.Controls
	heading string
	exits   LibraryExits

	index    libraryIndex
	stale    bool // the files may have changed since they were listed
	entries  []*libraryEntry
	sortedBy int // an index into columns
	list     scene.List
	watched  bool // the player has opened an entry since they came from the title
}

// NewLibrary returns the list of replays. listFiles is called in the background.
func NewLibrary(heading string, listFiles func() []trace.Source, in *controls.Controls, exits LibraryExits) scene.Scene {
	l := &library{in: in, heading: heading, exits: exits, sortedBy: dateColumn}
	l.index = libraryIndex{listFiles: listFiles, changed: l.arrange}
	return l
}

func (l *library) Info() scene.Info {
	return scene.Info{Name: "the list of replays", Place: scene.Place{Name: l.heading, Depth: scene.InList}, Tune: scene.MenuTune}
}

// Resume implements scene.Resumer.
func (l *library) Resume() { l.stale = true }

func (l *library) Update(work *background.Group) scene.Change {
	if l.stale {
		l.stale = false
		l.index.refresh(work)
	}
	rows := l.rows()
	clicked := l.list.Point(l.in, rows)
	move := l.in.Direction(controls.Up, controls.Down) + rows.Shown()*l.in.Direction(controls.Previous, controls.Next)
	order := l.in.Direction(controls.Left, controls.Right)
	for i := range columns {
		if l.in.Pointer().Clicks(headingOf(i)) {
			order = i - l.sortedBy
		}
	}
	switch {
	case l.in.Chose(controls.Back):
		l.watched = false
		return l.exits.Title
	case l.exits.ChooseFile != nil && l.in.Chose(controls.Share):
		l.exits.ChooseFile()
	case len(l.entries) == 0:
	case clicked && l.exits.Delete != nil && l.in.Pointer().Clicks(crossOn(l.list.Row(rows, l.list.Cursor))):
		return l.askToDelete(l.entries[l.list.Cursor])
	case clicked || l.in.Pressed(controls.Confirm):
		l.watched = true
		l.in.Answer(sound.Confirm)
		return l.exits.Watch(l.entries[l.list.Cursor].source)
	case order != 0:
		l.sortedBy, l.list = scene.Wrap(l.sortedBy+order, len(columns)), scene.List{}
		l.entries = l.index.attempts(l.sortedBy)
		l.in.Answer(sound.Move)
	case move != 0:
		l.list.MoveTo(max(0, min(len(l.entries)-1, l.list.Cursor+move)), rows)
		l.in.Answer(sound.Move)
	case l.exits.Delete != nil && l.in.Pressed(l.deleteButton()):
		return l.askToDelete(l.entries[l.list.Cursor])
	}
	return nil
}

func (l *library) panel() image.Rectangle {
	return image.Rect(ui.Margin, libraryTop, layout.Width-ui.Margin, l.in.Above(l.Prompts()).Max.Y-3)
}

func (l *library) rows() pointer.Rows {
	area := l.panel().Inset(7)
	area.Min.Y = rowsTop
	area.Max.Y = rowsTop + (area.Dy()+2)/l.in.RowHeight()*l.in.RowHeight()
	return pointer.Rows{Area: area, Height: l.in.RowHeight(), Count: len(l.entries)}
}

// headingOf returns where a click sorts by a column.
func headingOf(column int) image.Rectangle {
	r := image.Rect(columns[column].x-4, rowsTop-ui.TouchRowHeight, layout.Width, rowsTop)
	if column+1 < len(columns) {
		r.Max.X = columns[column+1].x - 4
	}
	return r
}

// arrange makes the rows again. The cursor stays with its attempt, unless it has only rested on the first row.
func (l *library) arrange() {
	before, cursor := l.entries, l.list.Cursor
	l.entries = l.index.attempts(l.sortedBy)
	if cursor < len(before) && (cursor > 0 || l.watched) {
		if i := slices.IndexFunc(l.entries, func(e *libraryEntry) bool { return e.key == before[cursor].key }); i >= 0 {
			cursor = i
		}
	}
	rows := l.rows()
	l.list.Top = min(l.list.Top, rows.Hidden())
	l.list.MoveTo(max(0, min(cursor, len(l.entries)-1)), rows)
}

func (l *library) Draw(c canvas.Canvas, clock int) {
	render.Backdrop(c, level.Works, clock)
	panel := l.panel()
	ui.Panel(c, panel)
	headingEnd := ui.Text.Draw(c, l.heading, columns[levelColumn].x, panel.Min.Y+8, canvas.Brass)
	if len(l.entries) > 0 {
		l.drawPosition(c, headingEnd+8, panel)
		l.drawTable(c, clock)
	} else if l.index.listed && l.index.unread == 0 {
		ui.Text.Centre(c, "Every attempt that you play turns up here.", layout.Centre, 70, canvas.Mist)
		ui.Text.Centre(c, "You can also drop a replay file on the window.", layout.Centre, 84, canvas.Haze)
	}
}

func (l *library) Prompts() []ui.Phrase {
	var list []ui.Phrase
	if len(l.entries) > 0 {
		list = []ui.Phrase{controls.Indirect(l.in.Prompt("Watch", controls.Confirm)), l.in.Pair("Sort", controls.Left, controls.Right)}
	}
	if len(l.entries) > 0 && l.in.HasDeck() {
		list = append(list, l.in.Pair("Move", controls.Up, controls.Down))
	}
	if l.exits.Delete != nil && len(l.entries) > 0 && (!l.in.UsingTouch() || l.in.HasDeck()) { // A finger cannot move the cursor without a deck.
		list = slices.Insert(list, 1, controls.OfRow(l.in.Prompt("Delete", l.deleteButton()), "or its "+cross+" to delete"))
	}
	if l.exits.ChooseFile != nil {
		list = append(list, l.in.Prompt("Open a file", controls.Share))
	}
	return append(list, l.in.Prompt("Back", controls.Back))
}

// drawPosition says which entry the cursor is on. It also names a file from outside, or explains the star.
func (l *library) drawPosition(c canvas.Canvas, left int, panel image.Rectangle) {
	position := fmt.Sprintf("%d of %d", l.list.Cursor+1, len(l.entries)+l.index.unread)
	if l.index.skipped > 0 {
		position += fmt.Sprintf(", %d skipped", l.index.skipped)
	}
	right := ui.Small.Right(c, position, panel.Max.X-10, panel.Min.Y+9, canvas.Haze)
	var remark []string
	e := l.entries[l.list.Cursor]
	if !e.isStored() {
		remark = append(remark, e.fileName())
	}
	if slices.ContainsFunc(l.entries, func(e *libraryEntry) bool { return e.marked }) {
		remark = append(remark, "* slowed, or not one whole run")
	}
	ui.Text.Draw(c, ui.Text.Fit(strings.Join(remark, "   "), right-left-6), left, panel.Min.Y+8, canvas.Mist)
}

func (l *library) drawTable(c canvas.Canvas, clock int) {
	for i, column := range columns {
		switch {
		case i == l.sortedBy:
			ui.Small.Draw(c, column.heading+" ▼", column.x, headingsTop, canvas.Paper)
		case l.in.Hovers(headingOf(i)):
			ui.Small.Draw(c, column.heading, column.x, headingsTop, canvas.Brass)
		default:
			ui.Small.Draw(c, column.heading, column.x, headingsTop, canvas.Haze)
		}
	}
	rows := l.rows()
	for i, e := range l.entries {
		row, ink := l.list.Row(rows, i), canvas.Mist
		if row.Empty() {
			continue
		}
		if i == l.list.Cursor {
			ui.Highlight(c, row, clock)
			ink = canvas.Paper
		}
		e.draw(c, row, ink)
		l.drawCross(c, e, row)
	}
	l.list.DrawBar(c, rows)
}
