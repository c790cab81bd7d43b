package game

import (
	"cmp"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/store"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/replay"
)

const (
	libraryRows = 10
	readAtOnce  = 8 // files in one errand, so that the list fills while it is in use
)

// shelved is one stored replay, as the list shows it.
type shelved struct {
	file    store.File
	level   string
	outcome string
	kind    replay.Kind // "" for a file that does not open
	ticks   int
	date    time.Time
	marked  bool // slowed or taken over, so that its time is no true one
}

func shelve(file store.File) shelved {
	r, err := file.Load()
	if err != nil {
		return shelved{file: file, level: plain.Text(filepath.Base(file.Path())), outcome: "unreadable"}
	}
	date, _ := time.Parse(time.RFC3339, r.Date) // An undated file sorts last.
	return shelved{
		file, plain.Text(r.Setup.Level.Name), plain.Text(cmp.Or(r.Outcome.Cause, string(r.Outcome.Kind))),
		r.Outcome.Kind, r.Outcome.Tick, date,
		slices.Contains(r.Marks, slowedMark) || slices.Contains(r.Marks, takenOverMark),
	}
}

// columns are those that the list can be sorted by.
var columns = []struct {
	heading string
	x       int
	compare func(a, b shelved) int
}{
	{"level", 24, func(a, b shelved) int { return strings.Compare(a.level, b.level) }},
	{"outcome", 118, func(a, b shelved) int { return cmp.Or(cmp.Compare(b.kind, a.kind), cmp.Compare(a.outcome, b.outcome)) }},
	{"date", 210, func(shelved, shelved) int { return 0 }},
}

// library lists the exports and the recent attempts.
type library struct {
	*game
	entries []shelved
	unread  int
	order   int // an index into columns
	cursor  int
	closed  bool
}

func newLibrary(g *game) *library {
	g.music(titleTune, false)
	l := &library{game: g, order: len(columns) - 1, unread: 1}
	g.saves.Do(func() func() { // Behind any attempt that is still being written.
		files := g.store.Files()
		return func() { l.read(files) }
	})
	return l
}

func (l *library) read(files []store.File) {
	if l.unread = len(files); len(files) == 0 || l.closed {
		return
	}
	n := min(readAtOnce, len(files))
	l.errands.Do(func() func() {
		var batch []shelved
		for _, f := range files[:n] {
			batch = append(batch, shelve(f))
		}
		return func() {
			l.entries = append(l.entries, batch...)
			l.sort()
			l.read(files[n:])
		}
	})
}

func (l *library) sort() {
	slices.SortStableFunc(l.entries, func(a, b shelved) int { return cmp.Or(columns[l.order].compare(a, b), b.date.Compare(a.date)) })
}

func (l *library) Update() {
	move := l.step(up, down) + libraryRows*l.step(previousMark, nextMark)
	switch order := l.step(left, right); {
	case l.chose(back):
		l.closed = true
		l.toTitle()
	case l.page != nil && l.chose(share):
		l.page.Choose()
	case len(l.entries) == 0:
	case l.chose(confirm):
		file := l.entries[l.cursor].file
		l.open(file.Path(), file.Load, func() { l.wipeTo(l.reopen) })
	case order != 0:
		l.order, l.cursor = (l.order+order+len(columns))%len(columns), 0
		l.sort()
		l.sound.Play(sound.Move)
	case move != 0:
		l.cursor = max(0, min(len(l.entries)-1, l.cursor+move))
		l.sound.Play(sound.Move)
	}
}

func (l *library) reopen() scene {
	l.music(titleTune, false)
	return l
}

func (l *library) Draw(c canvas.Canvas) {
	render.Backdrop(c, level.Works, l.tick)
	panel := image.Rect(ui.Margin, 4, canvas.Width-ui.Margin, canvas.Height-ui.PromptHeight-4)
	ui.Panel(c, panel)
	ui.Text.Draw(c, "Replays", columns[0].x, panel.Min.Y+8, canvas.Brass)
	prompts := []ui.Phrase{l.prompt("Watch", confirm), l.prompt("Sort", left, right), l.prompt("Back", back)}
	if l.page != nil {
		prompts = slices.Insert(prompts, 2, l.prompt("Open a file", share))
	}
	ui.PromptBar(c, prompts...)
	if len(l.entries) == 0 {
		if l.unread == 0 {
			ui.Text.Centre(c, "Every attempt that you play turns up here.", ui.Centre, 70, canvas.Mist)
			ui.Text.Centre(c, "You can also drop a replay file on the window.", ui.Centre, 84, canvas.Haze)
		}
		return
	}
	ui.Small.Right(c, fmt.Sprintf("%d of %d", l.cursor+1, len(l.entries)+l.unread), panel.Max.X-10, panel.Min.Y+9, canvas.Haze)
	for i, column := range columns {
		if i == l.order {
			ui.Small.Draw(c, column.heading+" ▼", column.x, panel.Min.Y+23, canvas.Paper)
		} else {
			ui.Small.Draw(c, column.heading, column.x, panel.Min.Y+23, canvas.Haze)
		}
	}
	top := max(0, min(l.cursor-libraryRows/2, len(l.entries)-libraryRows))
	for i, e := range l.entries[top:min(top+libraryRows, len(l.entries))] {
		l.drawRow(c, ui.Row(panel.Inset(7).Add(image.Pt(0, 24)), i), e, top+i == l.cursor)
	}
}

func (l *library) drawRow(c canvas.Canvas, row image.Rectangle, e shelved, chosen bool) {
	y, ink, outcomeInk := row.Min.Y+2, canvas.Mist, canvas.Coral
	if chosen {
		ui.Highlight(c, row, l.tick)
		ink = canvas.Paper
	}
	switch e.kind {
	case replay.Goal:
		outcomeInk = canvas.Brass
	case replay.Stopped, "":
		outcomeInk = canvas.Haze
	default:
	}
	ui.Text.Draw(c, ui.Text.Fit(e.level, columns[1].x-columns[0].x-4), columns[0].x, y, ink)
	ui.Text.Draw(c, ui.Text.Fit(e.outcome, 50), columns[1].x, y, outcomeInk)
	if e.marked {
		ui.Text.Right(c, plain.Time(e.ticks)+"*", columns[2].x-4, y, canvas.Sky)
	} else if e.kind != "" {
		ui.Text.Right(c, plain.Time(e.ticks), columns[2].x-8, y, ink)
	}
	if !e.date.IsZero() {
		ui.Text.Draw(c, e.date.Local().Format("2 Jan 15:04"), columns[2].x, y, ink)
	}
	if !e.file.Recent() {
		ui.Tag(c, "export", row.Max.X-2-ui.TagWidth("export"), y, canvas.Mint)
	}
}
