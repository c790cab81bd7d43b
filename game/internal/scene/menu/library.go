package menu

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"slices"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/internal/background"
)

const (
	libraryRows = 10
	readAtOnce  = 8 // files in one job, so that the list fills while it is in use
)

// LibraryExits is where the list of replays leads.
type LibraryExits struct {
	Title scene.Change
	Watch func(trace.Source) scene.Change
	// ChooseFile asks the player for a file. It is nil where the game cannot.
	ChooseFile func()
}

// library lists replays: the exports and recent attempts, or the reports that came together.
type library struct {
	in      *controls.Controls
	heading string
	exits   LibraryExits

	listFiles func() []trace.Source // nil once the listing has started
	listed    bool
	unread    int
	skipped   int
	entries   []libraryEntry
	sortedBy  int // an index into columns
	cursor    int
}

// NewLibrary returns the list of replays. listFiles is called in the background.
func NewLibrary(heading string, listFiles func() []trace.Source, in *controls.Controls, exits LibraryExits) scene.Scene {
	return &library{in: in, heading: heading, exits: exits, listFiles: listFiles, sortedBy: dateColumn}
}

func (*library) Info() scene.Info {
	return scene.Info{Name: "the list of replays", Tune: scene.MenuTune}
}

func (l *library) Update(work *background.Group) scene.Change {
	if l.listFiles != nil {
		l.startListing(work)
	}
	move := l.in.Direction(controls.Up, controls.Down) + libraryRows*l.in.Direction(controls.PreviousMark, controls.NextMark)
	order := l.in.Direction(controls.Left, controls.Right)
	switch {
	case l.in.Chose(controls.Back):
		return l.exits.Title
	case l.exits.ChooseFile != nil && l.in.Chose(controls.Share):
		l.exits.ChooseFile()
	case len(l.entries) == 0:
	case l.in.Chose(controls.Confirm):
		return l.exits.Watch(l.entries[l.cursor].source)
	case order != 0:
		l.sortedBy, l.cursor = scene.Wrap(l.sortedBy+order, len(columns)), 0
		l.sort()
		l.in.Answer(sound.Move)
	case move != 0:
		l.cursor = max(0, min(len(l.entries)-1, l.cursor+move))
		l.in.Answer(sound.Move)
	}
	return nil
}

func (l *library) startListing(work *background.Group) {
	listFiles := l.listFiles
	l.listFiles = nil
	work.Go(func(context.Context) func() {
		files := listFiles()
		return func() {
			l.listed = true
			for _, f := range files {
				if f.Skipped {
					l.skipped++
				}
			}
			l.read(work, files)
		}
	})
}

// read adds the first few files to the list, and then calls itself for the rest.
func (l *library) read(work *background.Group, files []trace.Source) {
	l.unread = len(files)
	if len(files) == 0 {
		return
	}
	n := min(readAtOnce, len(files))
	work.Go(func(context.Context) func() {
		var batch []libraryEntry
		for _, file := range files[:n] {
			batch = append(batch, readEntry(file))
		}
		return func() {
			l.entries = append(l.entries, batch...)
			l.sort()
			l.read(work, files[n:])
		}
	})
}

func (l *library) sort() {
	slices.SortStableFunc(l.entries, func(a, b libraryEntry) int {
		return cmp.Or(columns[l.sortedBy].compare(a, b), newestFirst(a, b))
	})
}

func (l *library) Draw(c canvas.Canvas, clock int) {
	render.Backdrop(c, level.Works, clock)
	panel := image.Rect(ui.Margin, 4, canvas.Width-ui.Margin, canvas.Height-ui.PromptHeight-4)
	ui.Panel(c, panel)
	headingEnd := ui.Text.Draw(c, l.heading, columns[levelColumn].x, panel.Min.Y+8, canvas.Brass)
	ui.PromptBar(c, l.prompts()...)
	if len(l.entries) > 0 {
		l.drawPosition(c, headingEnd+8, panel)
		l.drawTable(c, panel, clock)
	} else if l.listed && l.unread == 0 {
		ui.Text.Centre(c, "Every attempt that you play turns up here.", ui.Centre, 70, canvas.Mist)
		ui.Text.Centre(c, "You can also drop a replay file on the window.", ui.Centre, 84, canvas.Haze)
	}
}

func (l *library) prompts() []ui.Phrase {
	list := []ui.Phrase{l.in.Prompt("Watch", controls.Confirm), l.in.Prompt("Sort", controls.Left, controls.Right)}
	if l.exits.ChooseFile != nil {
		list = append(list, l.in.Prompt("Open a file", controls.Share))
	}
	return append(list, l.in.Prompt("Back", controls.Back))
}

// drawPosition says which entry the cursor is on and, for one from outside, what its file is called.
func (l *library) drawPosition(c canvas.Canvas, left int, panel image.Rectangle) {
	position := fmt.Sprintf("%d of %d", l.cursor+1, len(l.entries)+l.unread)
	if l.skipped > 0 {
		position += fmt.Sprintf(", %d skipped", l.skipped)
	}
	right := ui.Small.Right(c, position, panel.Max.X-10, panel.Min.Y+9, canvas.Haze)
	if e := l.entries[l.cursor]; !e.isStored() {
		ui.Text.Draw(c, ui.Text.Fit(e.fileName(), right-left-6), left, panel.Min.Y+8, canvas.Mist)
	}
}

func (l *library) drawTable(c canvas.Canvas, panel image.Rectangle, clock int) {
	for i, column := range columns {
		if i == l.sortedBy {
			ui.Small.Draw(c, column.heading+" ▼", column.x, panel.Min.Y+23, canvas.Paper)
		} else {
			ui.Small.Draw(c, column.heading, column.x, panel.Min.Y+23, canvas.Haze)
		}
	}
	top := max(0, min(l.cursor-libraryRows/2, len(l.entries)-libraryRows))
	for i, e := range l.entries[top:min(top+libraryRows, len(l.entries))] {
		row, ink := ui.Row(panel.Inset(7).Add(image.Pt(0, 24)), i), canvas.Mist
		if top+i == l.cursor {
			ui.Highlight(c, row, clock)
			ink = canvas.Paper
		}
		e.draw(c, row, ink)
	}
}
