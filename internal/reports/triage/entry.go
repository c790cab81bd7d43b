// Package triage sorts many reports into groups, finds which of them to fix first, and writes that as one page.
package triage

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/replay"
)

// Limits on what a page shows of one file's text. The game's note box accepts far less.
const (
	maxNote = 2000
	maxText = 300
)

// Member is a report as the page lists it.
type Member struct {
	report.Report
	Note  string
	Link  string // A link to the web build, or "".
	Ticks int
	Time  string // The length by the clock, at the report's own tick rate.
	Now   string // Whether a crash still happens on this build.
	Why   string // The reason that the report is in no group.
	// Copies are the attempt's other files. One has a note only if this member's note does not include it.
	Copies []*Member

	identity
	symptom symptom
	version *Version
	stretch string      // The last checkpoint, or "" for the start.
	cell    image.Point // Reports are grouped with those of nearby cells.
	path    path
}

type status int

const (
	grouped status = iota
	diverged
	unreadable
	skipped
)

// Entry is the result of examining one report, for [Summary.Add].
type Entry[S any] struct {
	Member
	status       status
	unrepeatable bool
	setup        S
	level        Level
}

// Unreadable returns the entry for a file that did not open.
func Unreadable[S any](name string, err error) Entry[S] {
	return Entry[S]{Member: Member{Report: report.Report{Name: name}, Why: err.Error()}, status: unreadable}
}

// Skipped returns the entry for a file that is not a report.
func Skipped[S any](name, why string) Entry[S] {
	return Entry[S]{Member: Member{Report: report.Report{Name: name}, Why: why}, status: skipped}
}

// Examine simulates a replay, and finds where it ends and the way that it took. It can be called on any goroutine.
func (l Levels[S, W]) Examine(g *replay.Game[S, W], source report.Report, r *replay.Replay[S]) (Entry[S], *replay.Opened[S, W], error) {
	e := Entry[S]{setup: r.Setup, level: l.Of(r.Setup), Member: Member{
		Report: source, Note: shorten(strings.TrimSpace(r.Note), maxNote), stretch: l.StartOf(r.Setup),
		Ticks: r.Outcome.Tick, Time: plain.TimeAt(r.Outcome.Tick, r.Build.TicksPerSecond()),
	}}
	if l.Describe != nil {
		e.level.Name = cmp.Or(e.level.Name, "Unnamed level")
	}
	var last W
	opened, err := g.Open(r, func(w W) {
		l.follow(&e.Member, w)
		last = w
	})
	if err != nil {
		return e, nil, err
	}
	e.identity = identify(r, opened.Result, e.level, l.StartOf(r.Setup), l.EarlierOf(r.Setup))
	if result := opened.Result; !result.Exact() {
		e.status, e.Why, e.unrepeatable, e.path = diverged, plain.Divergence(r, result), result.Evidence.Unrepeatable, nil
		if result.Outcome.Kind == replay.Crash {
			e.Why += "; now " + plain.Outcome(result.Outcome)
		}
		return e, opened, nil
	}
	e.path, e.symptom = e.path[max(0, len(e.path)-pathTicks):].simplified(), symptomOf(r.Outcome)
	if e.symptom.Kind == death {
		e.symptom.Selves = len(l.EarlierOf(r.Setup))
		if l.Place != nil {
			e.symptom.Where = plain.Place(l.Place(last))
		}
	}
	if l.Locate != nil {
		e.placeInCell(l.CellSize)
	}
	return e, opened, nil
}

// follow adds a tick to a member's path, which begins again at each checkpoint.
func (l Levels[S, W]) follow(m *Member, w W) {
	if l.Flag != nil {
		if flag := l.Flag(w); flag != "" {
			m.stretch, m.path = flag, m.path[:0]
		}
	}
	if len(m.path) == 2*pathTicks {
		m.path = append(m.path[:0], m.path[pathTicks:]...)
	}
	if l.Locate != nil {
		m.path = append(m.path, l.Locate(w))
	}
}

// placeInCell gives a death the cell of its hazard, and a stop the player's cell, in place of words.
func (m *Member) placeInCell(cellSize int) {
	if cell, isCell := plain.Cell(strings.TrimPrefix(m.symptom.Where, "cell ")); isCell && m.symptom.Kind == death {
		m.cell, m.symptom.Where, m.symptom.inCells = cell, "", true
	} else if m.symptom.Kind == stop {
		m.cell, m.symptom.inCells = m.path.end().Div(cellSize), true
	}
}

// shorten cuts text to at most limit characters, and marks the cut.
func shorten(text string, limit int) string {
	if short := fmt.Sprintf("%.*s", limit, text); len(short) < len(text) {
		return short + "… (cut short)"
	}
	return text
}

// Kind is a replay.Kind, or "hang".
type Kind string

const (
	crash      = Kind(replay.Crash)
	hang  Kind = "hang"
	death      = Kind(replay.Death)
	stop       = Kind(replay.Stopped)
)

// symptom is what the reports of a group have in common, besides a level.
type symptom struct {
	Kind        Kind
	What, Where string
	Selves      int  // One place may be meant for the first death, and a slip for the next.
	inCells     bool // Where depends on the cells of the whole group.
}

func (s symptom) isCrash() bool { return s.Kind == crash || s.Kind == hang }

func symptomOf(o replay.Outcome) symptom {
	if o.Kind == replay.Death {
		return symptom{Kind: death, What: shorten(o.Cause, maxText), Where: shorten(plain.Place(o.Place), maxText)}
	}
	if o.Kind != replay.Crash {
		return symptom{Kind: Kind(o.Kind)}
	}
	where := "in the " + string(o.In)
	if len(o.Stack) > 0 {
		where = shorten(o.Stack[0], maxText)
	}
	if o.Hung() {
		function, _, _ := strings.Cut(where, " (") // Drop the line number, since a loop may be caught at any of its lines.
		return symptom{Kind: hang, Where: function}
	}
	return symptom{Kind: crash, What: shorten(o.Message, maxText), Where: where}
}
