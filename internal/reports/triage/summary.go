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
	Rank    int      // 1 for the largest group.
	Level   *Version // Nil for a crash, since crashes are grouped across levels.
	Members []Member // The shortest first, after [Summary.Groups].
}

type groupKey struct {
	symptom
	level *Version
}

// Version is one version of a level, and where its reports ended.
type Version struct {
	Level
	sharesName bool // Another version has the same name.
	count      int
	dots       map[dotKey]*dot
}

// Title returns the level's name, cut to at most limit characters. It adds the version if the name is ambiguous.
func (v *Version) Title(limit int) string {
	if v.sharesName {
		return fmt.Sprintf("%.*s (version %x)", limit, v.Name, v.Digest[:3])
	}
	return fmt.Sprintf("%.*s", limit, v.Name)
}

// dotKey is a cell at which reports of one group ended.
type dotKey struct {
	cell  image.Point
	group *Group
}

// Contents counts the reports that are in groups, and lists the other files.
type Contents struct {
	Grouped                       int
	Diverged, Unreadable, Skipped []Member
	// Unrepeatable is whether some report has shown that the game does not repeat itself.
	Unrepeatable bool
}

// Summary gathers reports. It keeps one Member for each report, and one setup for each version of a level.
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
func (s *Summary[S, W]) Add(e Entry[S]) {
	switch e.status {
	case diverged:
		s.Diverged, s.Unrepeatable = append(s.Diverged, e.Member), s.Unrepeatable || e.unrepeatable
	case unreadable:
		s.Unreadable = append(s.Unreadable, e.Member)
	case skipped:
		s.Skipped = append(s.Skipped, e.Member)
	case grouped:
		s.group(e)
	}
}

func (s *Summary[S, W]) group(e Entry[S]) {
	version := s.versionOf(e)
	key := groupKey{e.symptom(s.levels.Cell != nil), version}
	if e.outcome.Kind == replay.Crash {
		key.level = nil
	}
	g := s.groups[key]
	if g == nil {
		g = &Group{symptom: key.symptom, Level: key.level}
		s.groups[key] = g
	}
	e.dot = version.dots[dotKey{e.end, g}]
	if e.dot == nil {
		e.dot = &dot{cell: e.end, Group: g}
		version.dots[dotKey{e.end, g}] = e.dot
	}
	e.dot.Count++
	version.count++
	s.Grouped++
	g.Members = append(g.Members, e.Member)
}

func (s *Summary[S, W]) versionOf(e Entry[S]) *Version {
	level := Level{Name: e.level.Name, Digest: e.level.Digest} // A copy of a shipped level is the same level.
	v := s.versions[level]
	if v != nil {
		return v
	}
	v = &Version{Level: level, dots: map[dotKey]*dot{}}
	if other := s.byName[level.Name]; other != nil {
		v.sharesName, other.sharesName = true, true
	}
	s.versions[level], s.byName[level.Name], s.setups[v] = v, v, e.setup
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
