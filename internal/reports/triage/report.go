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

// Levels is what a game can tell of its levels. Any of it may be left out.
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
	Shipped string // its name among those that came with the game, if it is one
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

// Limits on what a page shows of one file's text. A note that the game takes is far shorter.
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
	Link  string // to the web build, or ""
	Ticks int
	Now   string // whether a crash in the step happens on this build
	Why   string // it is in no group

	dot *dot // where it is on its level's map
}

type standing int

const (
	grouped standing = iota
	diverged
	unreadable
	skipped
)

// Report is what triage keeps of one file until it is added.
type Report[S any] struct {
	Member
	standing standing

	setup   S
	level   Level
	outcome replay.Outcome
	end     image.Point // a cell
}

// Unreadable returns the report of a file that did not open.
func Unreadable[S any](name string, err error) Report[S] {
	return Report[S]{Member: Member{Name: name, Why: err.Error()}, standing: unreadable}
}

// Skipped returns the report of a file that is none.
func Skipped[S any](name, why string) Report[S] {
	return Report[S]{Member: Member{Name: name, Why: why}, standing: skipped}
}

// Examine finds where a replay ends. triedHang is whether the tick of a recorded
// hang was run. It can be called on any goroutine.
func (l Levels[S, W]) Examine(name, link string, opened *replay.Opened[S, W], triedHang bool) Report[S] {
	r, result := opened.Replay, opened.Result
	found := Report[S]{Member: Member{Name: name, Link: link, Note: shorten(r.Note, maxNote), Ticks: r.Outcome.Tick}}
	if !result.Exact() {
		found.standing, found.Why = diverged, plain.Divergence(r, result)
		if result.Outcome.Kind == replay.Crash {
			found.Why += "; now " + plain.Outcome(result.Outcome)
		}
		return found
	}
	found.setup, found.level, found.outcome = r.Setup, l.Of(r.Setup), r.Outcome
	if l.Describe != nil {
		found.level.Name = cmp.Or(found.level.Name, "Unnamed level")
	}
	if r.Outcome.In == replay.InStep && (triedHang || !r.Outcome.Hung()) {
		found.Now = plain.Recurrence(r.Outcome, result.Outcome)
	}
	if l.Cell != nil {
		found.end = l.Cell(opened.End())
	}
	return found
}

// shorten cuts text to so many characters, and says so if it did.
func shorten(text string, most int) string {
	if short := fmt.Sprintf("%.*s", most, text); len(short) < len(text) {
		return short + "… (cut short)"
	}
	return text
}

// symptom is what the reports of a group have in common, besides a level.
type symptom struct {
	// Kind is a replay.Kind, or "hang".
	Kind, What, Where string
}

func (r Report[S]) symptom() symptom {
	switch o := r.outcome; o.Kind {
	case replay.Crash:
		where := "in the " + string(o.In)
		if len(o.Stack) > 0 {
			where = shorten(o.Stack[0], maxText)
		}
		if o.Hung() {
			function, _, _ := strings.Cut(where, " (") // A loop is caught at any of its lines.
			return symptom{Kind: "hang", Where: function}
		}
		return symptom{string(o.Kind), shorten(o.Message, maxText), where}
	case replay.Death:
		return symptom{string(o.Kind), o.Cause, plain.Place(o.Place)}
	case replay.Stopped:
		near := r.end.Div(stopGrid).Mul(stopGrid).Add(image.Pt(stopGrid/2, stopGrid/2))
		return symptom{Kind: string(o.Kind), Where: fmt.Sprintf("near %d,%d", near.X, near.Y)}
	default:
		return symptom{Kind: string(o.Kind)}
	}
}
