package triage

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"

	"example.com/oncemore/replay"
)

// Group is the reports that are most likely one bug.
type Group struct {
	symptom
	Rank    int      // from 1, the largest
	Level   *Version // nil for a crash, which is the same crash on any level
	Members []Member // the shortest first, once ranked
}

type groupKey struct {
	symptom
	level *Version
}

// Version is one version of a level, and where its reports ended.
type Version struct {
	Level
	hasTwin bool // another version has the same name
	count   int
	dots    map[dotKey]*dot
}

// Title returns the level's name, cut to so many characters, with its version if the name is not enough.
func (v *Version) Title(most int) string {
	if v.hasTwin {
		return fmt.Sprintf("%.*s (version %x)", most, v.Name, v.Digest[:3])
	}
	return fmt.Sprintf("%.*s", most, v.Name)
}

// dotKey is a cell at which reports of one group ended.
type dotKey struct {
	cell  image.Point
	group *Group
}

// Contents is the count of the reports in groups, and all the other files.
type Contents struct {
	Grouped                       int
	Diverged, Unreadable, Skipped []Member
}

// Summary gathers reports. It keeps a line for each, and one setup for each version of a level.
type Summary[S any, W replay.World[W]] struct {
	Contents
	levels   Levels[S, W]
	groups   map[groupKey]*Group
	versions map[Level]*Version
	byName   map[string]*Version
	setups   map[*Version]S
}

// New returns an empty summary.
func New[S any, W replay.World[W]](levels Levels[S, W]) *Summary[S, W] {
	return &Summary[S, W]{
		levels: levels, groups: map[groupKey]*Group{},
		versions: map[Level]*Version{}, byName: map[string]*Version{}, setups: map[*Version]S{},
	}
}

// Add counts one report.
func (s *Summary[S, W]) Add(r Report[S]) {
	switch r.standing {
	case diverged:
		s.Diverged = append(s.Diverged, r.Member)
	case unreadable:
		s.Unreadable = append(s.Unreadable, r.Member)
	case skipped:
		s.Skipped = append(s.Skipped, r.Member)
	case grouped:
		s.group(r)
	}
}

func (s *Summary[S, W]) group(r Report[S]) {
	version := s.versionOf(r)
	key := groupKey{r.symptom(), version}
	if r.outcome.Kind == replay.Crash {
		key.level = nil
	}
	g := s.groups[key]
	if g == nil {
		g = &Group{symptom: key.symptom, Level: key.level}
		s.groups[key] = g
	}
	r.dot = version.dots[dotKey{r.end, g}]
	if r.dot == nil {
		r.dot = &dot{cell: r.end, Group: g}
		version.dots[dotKey{r.end, g}] = r.dot
	}
	r.dot.Count++
	version.count++
	s.Grouped++
	g.Members = append(g.Members, r.Member)
}

func (s *Summary[S, W]) versionOf(r Report[S]) *Version {
	level := Level{Name: r.level.Name, Digest: r.level.Digest} // A copy of a shipped level is the same level.
	v := s.versions[level]
	if v != nil {
		return v
	}
	v = &Version{Level: level, dots: map[dotKey]*dot{}}
	if twin := s.byName[level.Name]; twin != nil {
		v.hasTwin, twin.hasTwin = true, true
	}
	s.versions[level], s.byName[level.Name], s.setups[v] = v, v, r.setup
	return v
}

// Groups ranks the groups, the largest first.
func (s *Summary[S, W]) Groups() []*Group {
	for _, g := range s.groups {
		slices.SortStableFunc(g.Members, func(a, b Member) int { return cmp.Compare(a.Ticks, b.Ticks) })
	}
	groups := slices.SortedFunc(maps.Values(s.groups), func(a, b *Group) int {
		return cmp.Or(cmp.Compare(len(b.Members), len(a.Members)), cmp.Compare(a.Members[0].Name, b.Members[0].Name))
	})
	for i, g := range groups {
		g.Rank = i + 1
	}
	return groups
}
