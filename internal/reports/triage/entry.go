// Package triage sorts many reports into groups, and writes them as one page.
package triage

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"image"
	"strings"

	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/replay"
)

// Levels describes a game's levels to triage. Every field is optional.
type Levels[S any, W replay.World[W]] struct {
	Describe func(S) Level
	// Cell returns the column and the row that the player is in.
	Cell func(W) image.Point
	// Draw returns the picture of a whole level, with CellSize pixels to a cell. It needs Cell.
	Draw     func(S) (image.Image, error)
	CellSize int
}

// Level names the level of a setup.
type Level struct {
	Name    string
	Shipped string // The level's name in the game's catalog, if it came with the game.
	// Digest tells two versions of one level apart.
	Digest [sha256.Size]byte
}

// Of describes the level of a setup.
func (l Levels[S, W]) Of(setup S) Level {
	if l.Describe == nil {
		return Level{}
	}
	return l.Describe(setup)
}

// Limits on what a page shows of one file's text. The game's note box accepts far less.
const (
	maxNote = 2000
	maxText = 300
)

// stopGrid is the side, in cells, of the squares by which stopped attempts are grouped.
const stopGrid = 8

// Member is a report as the page lists it.
type Member struct {
	Name  string
	Note  string
	Link  string // A link to the web build, or "".
	Ticks int
	Time  string // The length by the clock, at the report's own tick rate.
	Now   string // Whether a crash still happens on this build.
	Why   string // The reason that the report is in no group.

	dot *dot // The report's place on its level's map.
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

	setup   S
	level   Level
	outcome replay.Outcome
	end     image.Point // The cell in which the player ends.
}

// Unreadable returns the entry for a file that did not open.
func Unreadable[S any](name string, err error) Entry[S] {
	return Entry[S]{Member: Member{Name: name, Why: err.Error()}, status: unreadable}
}

// Skipped returns the entry for a file that is not a report.
func Skipped[S any](name, why string) Entry[S] {
	return Entry[S]{Member: Member{Name: name, Why: why}, status: skipped}
}

// Examine finds where a replay ends. It can be called on any goroutine.
func (l Levels[S, W]) Examine(name, link string, opened *replay.Opened[S, W]) Entry[S] {
	r, result := opened.Replay, opened.Result
	entry := Entry[S]{Member: Member{Name: name, Link: link, Note: shorten(r.Note, maxNote), Ticks: r.Outcome.Tick}}
	entry.Time = plain.TimeAt(entry.Ticks, r.Build.TicksPerSecond())
	if !result.Exact() {
		entry.status, entry.Why, entry.unrepeatable = diverged, plain.Divergence(r, result), result.Evidence.Unrepeatable
		if result.Outcome.Kind == replay.Crash {
			entry.Why += "; now " + plain.Outcome(result.Outcome)
		}
		return entry
	}
	entry.setup, entry.level, entry.outcome = r.Setup, l.Of(r.Setup), r.Outcome
	if l.Describe != nil {
		entry.level.Name = cmp.Or(entry.level.Name, "Unnamed level")
	}
	if l.Cell != nil {
		entry.end = l.Cell(opened.End())
	}
	return entry
}

// shorten cuts text to at most limit characters, and marks the cut.
func shorten(text string, limit int) string {
	if short := fmt.Sprintf("%.*s", limit, text); len(short) < len(text) {
		return short + "… (cut short)"
	}
	return text
}

// symptom is what the reports of a group have in common, besides a level.
type symptom struct {
	// Kind is a replay.Kind, or "hang".
	Kind, What, Where string
}

func (e Entry[S]) symptom(hasCells bool) symptom {
	switch o := e.outcome; {
	case o.Kind == replay.Crash:
		where := "in the " + string(o.In)
		if len(o.Stack) > 0 {
			where = shorten(o.Stack[0], maxText)
		}
		if o.Hung() {
			function, _, _ := strings.Cut(where, " (") // Drop the line number, since a loop may be caught at any of its lines.
			return symptom{Kind: "hang", Where: function}
		}
		return symptom{string(o.Kind), shorten(o.Message, maxText), where}
	case o.Kind == replay.Death:
		return symptom{string(o.Kind), o.Cause, plain.Place(o.Place)}
	case o.Kind == replay.Stopped && hasCells:
		near := e.end.Div(stopGrid).Mul(stopGrid).Add(image.Pt(stopGrid/2, stopGrid/2))
		return symptom{Kind: string(o.Kind), Where: fmt.Sprintf("near %d,%d", near.X, near.Y)}
	default:
		return symptom{Kind: string(o.Kind)}
	}
}
