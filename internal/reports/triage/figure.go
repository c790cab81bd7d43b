package triage

import (
	"fmt"
	"image"
	"slices"
)

// Limits on the paths that a page draws.
const pathsPerGroup, maxPathGroups = 12, 400

// Figure is an area of a picture, with the paths of some groups over it.
type Figure struct {
	Picture *Picture
	Area    image.Rectangle
	Groups  []*Group
	WayPast path
	Pins    []Pin
}

// Pin marks a group on a figure.
type Pin struct {
	*Group
	Left, Top string // In percent.
}

func (f *Figure) pin(groups []*Group) *Figure {
	percent := func(part, whole int) string {
		return fmt.Sprintf("%.1f", 100*float64(max(0, min(part, whole)))/float64(whole))
	}
	for _, g := range slices.Backward(groups) { // The most urgent comes last, and so lies on top.
		if g.IsDrawn() {
			at := g.sample[0].path.end().Sub(f.Area.Min)
			f.Groups, f.Pins = append(f.Groups, g), append(f.Pins, Pin{g, percent(at.X, f.Area.Dx()), percent(at.Y, f.Area.Dy())})
		}
	}
	return f
}

// Figure returns the whole level with its deaths, or nil if it is not drawn.
func (v *Version) Figure() *Figure {
	if v.picture == nil {
		return nil
	}
	var groups []*Group
	for _, s := range v.Stretches {
		groups = append(groups, s.Groups...)
	}
	slices.SortFunc(groups, func(a, b *Group) int { return a.Rank - b.Rank })
	return (&Figure{Picture: v.picture, Area: v.picture.Area}).pin(groups)
}

// Figure returns the part of the level that the stretch's paths cover, or nil if none is drawn.
func (s *Stretch) Figure() *Figure {
	var covered image.Rectangle
	for _, g := range s.Groups {
		for _, m := range g.Drawn() {
			covered = covered.Union(m.path.bounds())
		}
	}
	if covered.Empty() {
		return nil
	}
	level := s.Groups[0].Level.picture
	area := atLeast(covered.Inset(-2*pictureMargin), image.Pt(3*pictureWidth, pictureHeight), level.Area).Intersect(level.Area)
	return (&Figure{Picture: level, Area: area}).pin(s.Groups)
}

// Figure returns the group's picture, or nil.
func (g *Group) Figure() *Figure {
	if !g.IsDrawn() {
		return nil
	}
	f := &Figure{Picture: g.picture, Groups: []*Group{g}, WayPast: path(g.Path).simplified()}
	if f.Picture != nil {
		f.Area = f.Picture.Area
	} else {
		m := g.sample[0]
		f.Picture, f.Area = m.version.picture, areaAround(m, nil)
	}
	return f
}

// IsDrawn reports whether the page has the group's paths.
func (g *Group) IsDrawn() bool {
	return g.Rank <= maxPathGroups && g.sample[0].version.picture != nil
}

// Drawn returns the members whose paths the page has. Those of a crash are all from one level.
func (g *Group) Drawn() []*Member {
	if !g.IsDrawn() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(g.sample), func(m *Member) bool { return m.version != g.sample[0].version })
}

// Lines are the SVG data of a group's paths. Only a map shows the earlier parts, which would clutter a picture.
type Lines struct{ Earlier, Last, Ends string }

// Lines ends each path with a dot.
func (g *Group) Lines() (l Lines) {
	for _, m := range g.Drawn() {
		earlier, last := m.path.split(pictureWidth * 3 / 4)
		l = Lines{l.Earlier + earlier.String(), l.Last + last.String(), l.Ends + path{last.end(), last.end()}.String()}
	}
	return l
}
