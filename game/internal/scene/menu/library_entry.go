package menu

import (
	"cmp"
	"image"
	"image/color"
	"path/filepath"
	"slices"
	"time"

	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/replay"
)

// libraryEntry is one replay, as the list shows it.
type libraryEntry struct {
	source  trace.Source
	copies  []storage.File // the attempt's other files
	key     attemptKey
	level   string
	outcome string
	kind    replay.Kind // "" for a file that does not open
	ticks   int
	date    time.Time
	hash    replay.Hash
	kept    keptAs
	marked  bool // slowed, taken over or from a checkpoint, so its time is not a fair one
}

// keptAs is why the game has a replay. An attempt with several files is tagged with the last that applies.
type keptAs int

const (
	recent keptAs = iota
	recovered
	exported
	best
)

var keptTags = map[keptAs]struct {
	text string
	ink  color.NRGBA
}{recovered: {"cut off", canvas.Haze}, exported: {"export", canvas.Mint}, best: {"best", canvas.Brass}}

func whyKept(file storage.File, marks []string) keptAs {
	switch {
	case file == storage.File{} || recording.IsRecent(file):
		return recent
	case recording.IsBest(file):
		return best
	case slices.Contains(marks, recording.Recovered):
		return recovered
	default:
		return exported
	}
}

// attemptKey is the same for all the files of one of the game's own attempts. Any other file has a key of its own.
type attemptKey struct {
	hash  replay.Hash
	kind  replay.Kind
	date  int64
	level string
	file  fileKey
}

func (e libraryEntry) keyAt(position int) attemptKey {
	if !e.isStored() || e.kind == "" {
		return attemptKey{file: keyOf(e.source, position)}
	}
	return attemptKey{hash: e.hash, kind: e.kind, date: e.date.Unix(), level: e.level}
}

// merge adds another file of the same attempt. An export is the one to watch, since it may have a later note.
func (e *libraryEntry) merge(other libraryEntry) {
	e.kept = max(e.kept, other.kept)
	if other.kept == exported && recording.IsRecent(e.source.File) {
		e.source, other.source = other.source, e.source
	}
	e.copies = append(e.copies, other.source.File)
}

func readEntry(source trace.Source) libraryEntry {
	r, err := source.Heading()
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
		ticks:   r.Ticks(),
		date:    date,
		hash:    r.Checks.Hash,
		kept:    whyKept(source.File, r.Marks),
		marked:  slices.Contains(r.Marks, recording.Slowed) || slices.Contains(r.Marks, recording.TakenOver) || r.Setup.Start != nil,
	}
}

func (e libraryEntry) isRead() bool { return e.outcome != "" }

func (e libraryEntry) isStored() bool { return e.source.File != storage.File{} }

func (e libraryEntry) fileName() string { return plain.Text(filepath.Base(e.source.Name)) }

// The columns that the list can be sorted by.
const (
	levelColumn = iota
	outcomeColumn
	timeColumn
	dateColumn
)

var columns = [...]struct {
	heading string
	x       int
	compare func(a, b *libraryEntry) int
}{
	levelColumn:   {"level", 24, byLevel},
	outcomeColumn: {"outcome", 103, byOutcome},
	timeColumn:    {"time", 156, byTime},
	dateColumn:    {"date", 195, newestFirst},
}

func byLevel(a, b *libraryEntry) int { return cmp.Compare(a.level, b.level) }

func byOutcome(a, b *libraryEntry) int {
	return cmp.Or(cmp.Compare(b.kind, a.kind), cmp.Compare(a.outcome, b.outcome))
}

func byTime(a, b *libraryEntry) int { return cmp.Compare(a.ticks, b.ticks) }

func newestFirst(a, b *libraryEntry) int { return b.date.Compare(a.date) }

func (e libraryEntry) draw(c canvas.Canvas, row image.Rectangle, ink color.NRGBA) {
	y := ui.TextIn(row)
	levelX, outcomeX, timeX, dateX := columns[levelColumn].x, columns[outcomeColumn].x, columns[timeColumn].x, columns[dateColumn].x
	ui.Text.Draw(c, ui.Text.Fit(e.level, outcomeX-levelX-4), levelX, y, ink)
	ui.Text.Draw(c, ui.Text.Fit(e.outcome, timeX-outcomeX-3), outcomeX, y, e.outcomeInk())
	if e.marked {
		ui.Text.Draw(c, ui.Text.Fit(plain.Time(e.ticks), dateX-timeX-9)+"*", timeX, y, canvas.Sky)
	} else if e.kind != "" {
		ui.Text.Draw(c, ui.Text.Fit(plain.Time(e.ticks), dateX-timeX-5), timeX, y, ink)
	}
	if !e.date.IsZero() {
		ui.Text.Draw(c, e.date.Local().Format("2 Jan 15:04"), dateX, y, ink)
	}
	if tag, tagged := keptTags[e.kept]; tagged {
		ui.Tag(c, tag.text, row.Max.X-crossWidth-ui.TagWidth(tag.text), y, tag.ink)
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
