package triage

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/oncemore/replay"
)

// Version is one version of a level, and the groups in it.
type Version struct {
	Level
	Deaths, Reports int
	Stretches       []*Stretch // The most deaths first.
	Others          []*Group   // Stops and wins.

	sharesName bool // Another version has the same name.
	picture    *Picture
}

// Title returns the level's name, cut to at most limit characters. It adds the version if the name is ambiguous.
func (v *Version) Title(limit int) string {
	if v.sharesName {
		return fmt.Sprintf("%.*s (version %x)", limit, v.Name, v.Digest[:3])
	}
	return fmt.Sprintf("%.*s", limit, v.Name)
}

// Stretch is the part of a level that begins at its start or at a checkpoint.
type Stretch struct {
	From   string // The checkpoint, or "" for the start.
	Deaths int
	Groups []*Group // The most urgent first.
}

// Summary gathers reports. It keeps one Member for each report, and one setup for each version of a level.
type Summary[S any, W replay.World[W]] struct {
	levels   Levels[S, W]
	files    [skipped + 1][]*Member
	versions []*Version
	byLevel  map[Level]*Version
	byName   map[string]*Version
	setups   map[*Version]S

	unrepeatable bool
}

// New returns an empty summary.
func New[S any, W replay.World[W]](levels Levels[S, W]) *Summary[S, W] {
	return &Summary[S, W]{levels: levels, byLevel: map[Level]*Version{}, byName: map[string]*Version{}, setups: map[*Version]S{}}
}

// Add takes in one file.
func (s *Summary[S, W]) Add(e Entry[S]) {
	member := e.Member // A pointer into e would keep its setup.
	if e.status == grouped {
		member.version = s.versionOf(e)
	}
	s.files[e.status], s.unrepeatable = append(s.files[e.status], &member), s.unrepeatable || e.unrepeatable
}

func (s *Summary[S, W]) versionOf(e Entry[S]) *Version {
	level := Level{Name: e.level.Name, Digest: e.level.Digest} // A copy of a shipped level is the same level.
	v := s.byLevel[level]
	if v != nil {
		return v
	}
	v = &Version{Level: level}
	if other := s.byName[level.Name]; other != nil {
		v.sharesName, other.sharesName = true, true
	}
	s.versions, s.byLevel[level], s.byName[level.Name], s.setups[v] = append(s.versions, v), v, v, e.setup
	return v
}

// Findings are the reports in order.
type Findings struct {
	// Groups has every group, the most urgent first.
	Groups []*Group
	Levels []*Version // The most deaths first.
	// Grouped counts the attempts in groups, and Copies the further files of any attempt.
	Grouped, Copies               int
	Diverged, Unreadable, Skipped []*Member
	// Unrepeatable is whether some report has shown that the game does not repeat itself.
	Unrepeatable bool
}

// CopiesInWords returns "1 copy" or "2 copies".
func (f *Findings) CopiesInWords() string {
	if f.Copies == 1 {
		return "1 copy"
	}
	return fmt.Sprint(f.Copies, " copies")
}

// Finish groups the files that have been added, judges the groups and draws the levels. Call it once.
func (s *Summary[S, W]) Finish(study Study[S, W]) (*Findings, error) {
	members := attempts(s.files[grouped])
	f := &Findings{
		Groups: groupsOf(members), Levels: s.versions, Grouped: len(members), Unrepeatable: s.unrepeatable,
		Diverged: attempts(s.files[diverged]), Unreadable: s.files[unreadable], Skipped: s.files[skipped],
	}
	f.Copies = len(s.files[grouped]) + len(s.files[diverged]) - f.Grouped - len(f.Diverged)
	for _, m := range members {
		m.version.Reports++
		if m.symptom.Kind == death {
			m.version.Deaths++
		}
	}
	slices.SortStableFunc(f.Levels, func(a, b *Version) int {
		return cmp.Or(cmp.Compare(b.Deaths, a.Deaths), cmp.Compare(b.Reports, a.Reports))
	})
	if err := s.drawLevels(f.Levels); err != nil {
		return nil, err
	}
	s.judge(study, f.Groups)
	f.rank()
	return f, nil
}

// rank orders the groups, and puts each in its level and its stretch.
func (f *Findings) rank() {
	slices.SortStableFunc(f.Groups, func(a, b *Group) int { return cmp.Compare(a.urgency(), b.urgency()) })
	for i, g := range f.Groups {
		g.Rank = i + 1
		switch v := g.Level; {
		case v == nil:
		case g.Kind == death:
			stretch := v.stretchFrom(commonest(g.Members, func(m *Member) string { return m.stretch }))
			stretch.Deaths, stretch.Groups = stretch.Deaths+len(g.Members), append(stretch.Groups, g)
		default:
			v.Others = append(v.Others, g)
		}
	}
	for _, v := range f.Levels {
		slices.SortStableFunc(v.Stretches, func(a, b *Stretch) int { return cmp.Compare(b.Deaths, a.Deaths) })
	}
}

func (v *Version) stretchFrom(checkpoint string) *Stretch {
	if i := slices.IndexFunc(v.Stretches, func(s *Stretch) bool { return s.From == checkpoint }); i >= 0 {
		return v.Stretches[i]
	}
	v.Stretches = append(v.Stretches, &Stretch{From: checkpoint})
	return v.Stretches[len(v.Stretches)-1]
}
