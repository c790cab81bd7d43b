// Package triage sorts many reports into groups, and writes them as one page.
package triage

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/textfile"
	"example.com/oncemore/replay"
)

const (
	maxNotes = 3 // kept for a group
	// stopGrid is the side, in cells, of the squares by which stopped attempts are grouped.
	stopGrid = 8
)

// Report is what triage keeps of one file. It is small, as there may be thousands.
type Report struct {
	path     string
	problem  string // why it is in no group
	diverged bool

	level   levelID
	outcome replay.Outcome
	fixed   bool // a crash in the step that no longer happens
	end     level.Cell
	note    string
}

// levelID tells two versions of one level apart.
type levelID struct {
	name   string
	digest [sha256.Size]byte
}

// Unreadable returns the report of a file that did not open.
func Unreadable(path string, err error) Report { return Report{path: path, problem: err.Error()} }

// Examine verifies r, and finds where it ends. It can run on any goroutine.
func Examine(path string, r *world.Replay) (Report, error) {
	game := world.Game()
	result, err := game.Verify(r)
	if err != nil {
		return Report{}, err
	}
	if !result.Exact() {
		return Report{path: path, diverged: true, problem: plain.Divergence(result)}, nil
	}
	last, err := world.End(r, result.Outcome)
	if err != nil {
		return Report{}, err
	}
	text, err := textfile.Compact(r.Setup.Level)
	if err != nil {
		return Report{}, err
	}
	return Report{
		path:    path,
		level:   levelID{cmp.Or(r.Setup.Level.Name, "Unnamed level"), sha256.Sum256(text)},
		outcome: r.Outcome,
		fixed:   r.Outcome.In == replay.InStep && result.Outcome.Kind != replay.Crash,
		end:     last.Cell(),
		note:    fmt.Sprintf("%.300s", r.Note),
	}, nil
}

// Group is the reports that are most likely one bug.
type Group struct {
	Rank   int // from 1, the largest
	Count  int
	Kind   replay.Kind
	Level  string // "" for a crash, which is the same crash on any level
	What   string
	Where  string
	Sample string // the shortest file
	Ticks  int    // of the sample
	Notes  []string
	Fixed  bool
}

type groupKey struct {
	level       levelID
	kind        replay.Kind
	what, where string
}

// Problem is a file that is in no group, and why.
type Problem struct{ Path, Why string }

// endPoint is a cell at which reports of one group ended.
type endPoint struct {
	cell  level.Cell
	group *Group
}

// levelReports is one version of a level, and where its reports ended.
type levelReports struct {
	id        levelID
	sample    string
	count     int
	endPoints map[endPoint]int
}

// Summary gathers reports. Its memory grows with the number of groups, not of files.
type Summary struct {
	Files                int
	Diverged, Unreadable []Problem

	groups map[groupKey]*Group
	levels map[levelID]*levelReports
}

// New returns an empty summary.
func New() *Summary {
	return &Summary{groups: map[groupKey]*Group{}, levels: map[levelID]*levelReports{}}
}

// Add counts one report.
func (s *Summary) Add(r Report) {
	s.Files++
	switch problem := (Problem{r.path, r.problem}); {
	case r.diverged:
		s.Diverged = append(s.Diverged, problem)
		return
	case r.problem != "":
		s.Unreadable = append(s.Unreadable, problem)
		return
	}
	key := r.key()
	g := s.groups[key]
	if g == nil {
		g = &Group{Kind: key.kind, Level: key.level.name, What: key.what, Where: key.where, Fixed: true}
		s.groups[key] = g
	}
	g.Count++
	if g.Count == 1 || r.outcome.Tick < g.Ticks {
		g.Sample, g.Ticks = r.path, r.outcome.Tick
	}
	g.Fixed = g.Fixed && r.fixed
	if r.note != "" && len(g.Notes) < maxNotes && !slices.Contains(g.Notes, r.note) {
		g.Notes = append(g.Notes, r.note)
	}
	lr := s.levels[r.level]
	if lr == nil {
		lr = &levelReports{id: r.level, sample: r.path, endPoints: map[endPoint]int{}}
		s.levels[r.level] = lr
	}
	lr.count++
	lr.endPoints[endPoint{r.end, g}]++
}

func (r Report) key() groupKey {
	switch o := r.outcome; o.Kind {
	case replay.Crash:
		where := "in the " + string(o.In)
		if len(o.Stack) > 0 {
			where = o.Stack[0]
		}
		return groupKey{kind: o.Kind, what: fmt.Sprintf("%.300s", o.Message), where: fmt.Sprintf("%.300s", where)}
	case replay.Death:
		return groupKey{r.level, o.Kind, o.Cause, "cell " + o.Place}
	case replay.Stopped:
		near := level.Cell{X: r.end.X/stopGrid*stopGrid + stopGrid/2, Y: r.end.Y/stopGrid*stopGrid + stopGrid/2}
		return groupKey{r.level, o.Kind, "", "near " + near.String()}
	default:
		return groupKey{level: r.level, kind: o.Kind}
	}
}

// Groups ranks the groups, the largest first.
func (s *Summary) Groups() []*Group {
	groups := slices.SortedFunc(maps.Values(s.groups), func(a, b *Group) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Sample, b.Sample))
	})
	for i, g := range groups {
		g.Rank = i + 1
	}
	return groups
}
