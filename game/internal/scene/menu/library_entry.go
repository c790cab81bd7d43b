package menu

import (
	"cmp"
	"image"
	"image/color"
	"path/filepath"
	"slices"
	"time"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/internal/plain"
	"example.com/oncemore/internal/recording"
	"example.com/oncemore/internal/storage"
	"example.com/oncemore/replay"
)

// libraryEntry is one replay, as the list shows it.
type libraryEntry struct {
	source  trace.Source
	level   string
	outcome string
	kind    replay.Kind // "" for a file that does not open
	ticks   int
	date    time.Time
	marked  bool // slowed or taken over, so its time is not a fair one
}

func readEntry(source trace.Source) libraryEntry {
	r, err := source.Read()
	if err != nil {
		e := libraryEntry{source: source, outcome: "unreadable"}
		e.level = e.fileName()
		if source.Skipped {
			e.outcome = "skipped"
		}
		return e
	}
	outcome := cmp.Or(r.Outcome.Cause, string(r.Outcome.Kind))
	if r.Outcome.Hung() {
		outcome = "hang"
	}
	date, _ := time.Parse(time.RFC3339, r.Date) // An undated file sorts last.
	return libraryEntry{
		source:  source,
		level:   plain.Text(r.Setup.Level.Name),
		outcome: plain.Text(outcome),
		kind:    r.Outcome.Kind,
		ticks:   r.Outcome.Tick,
		date:    date,
		marked:  slices.Contains(r.Marks, recording.Slowed) || slices.Contains(r.Marks, recording.TakenOver),
	}
}

func (e libraryEntry) isStored() bool { return e.source.File != storage.File{} }

func (e libraryEntry) fileName() string { return plain.Text(filepath.Base(e.source.Name)) }

// The columns that the list can be sorted by.
const (
	levelColumn = iota
	outcomeColumn
	dateColumn
)

var columns = [...]struct {
	heading string
	x       int
	compare func(a, b libraryEntry) int
}{
	levelColumn:   {"level", 24, byLevel},
	outcomeColumn: {"outcome", 118, byOutcome},
	dateColumn:    {"date", 210, newestFirst},
}

func byLevel(a, b libraryEntry) int { return cmp.Compare(a.level, b.level) }

func byOutcome(a, b libraryEntry) int {
	return cmp.Or(cmp.Compare(b.kind, a.kind), cmp.Compare(a.outcome, b.outcome))
}

func newestFirst(a, b libraryEntry) int { return b.date.Compare(a.date) }

func (e libraryEntry) draw(c canvas.Canvas, row image.Rectangle, ink color.NRGBA) {
	y := row.Min.Y + 2
	levelX, outcomeX, dateX := columns[levelColumn].x, columns[outcomeColumn].x, columns[dateColumn].x
	ui.Text.Draw(c, ui.Text.Fit(e.level, outcomeX-levelX-4), levelX, y, ink)
	ui.Text.Draw(c, ui.Text.Fit(e.outcome, 50), outcomeX, y, e.outcomeInk())
	if e.marked {
		ui.Text.Right(c, plain.Time(e.ticks)+"*", dateX-4, y, canvas.Sky)
	} else if e.kind != "" {
		ui.Text.Right(c, plain.Time(e.ticks), dateX-8, y, ink)
	}
	if !e.date.IsZero() {
		ui.Text.Draw(c, e.date.Local().Format("2 Jan 15:04"), dateX, y, ink)
	}
	if e.isStored() && !recording.IsRecent(e.source.File) {
		ui.Tag(c, "export", row.Max.X-2-ui.TagWidth("export"), y, canvas.Mint)
	}
}

func (e libraryEntry) outcomeInk() color.NRGBA {
	switch e.kind {
	case replay.Goal:
		return canvas.Brass
	case replay.Death, replay.Crash:
		return canvas.Coral
	default:
		return canvas.Haze
	}
}
