package triage

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"html/template"
	"image"
	"image/png"
	"maps"
	"math"
	"slices"
)

// The pictures of a page are bounded: four levels of 8192×2048 pixels, or 256 small ones.
const (
	maxMapPixels = 4 * 8192 * 2048
	minMapPixels = maxMapPixels / 256
)

// deathMap is a level, with a dot wherever reports ended.
type deathMap struct {
	Title         string
	Count         int
	Picture       template.URL
	Width, Height int
	Dots          []*dot
}

type dot struct {
	cell  image.Point
	Group *Group
	Count int

	// These fields are set when the map is drawn.
	ID       string
	X, Y     int
	Radius   float64
	Labelled bool // The dot shows its group's rank.
}

// Dot returns the ID of the member's dot, or "" if its level is not drawn.
func (m Member) Dot() string {
	if m.dot == nil {
		return ""
	}
	return m.dot.ID
}

// deathMaps draws the levels with the most reports. The groups must have been ranked.
func (s *Summary[S, W]) deathMaps() (list []deathMap, err error) {
	versions := slices.SortedFunc(maps.Values(s.versions), func(a, b *Version) int {
		return cmp.Or(cmp.Compare(b.count, a.count), cmp.Compare(a.Name, b.Name), bytes.Compare(a.Digest[:], b.Digest[:]))
	})
	for pixels := 0; s.levels.Draw != nil && len(list) < len(versions) && pixels < maxMapPixels; {
		m, err := s.draw(versions[len(list)], len(list)+1)
		if err != nil {
			return nil, err
		}
		list = append(list, m)
		pixels += max(minMapPixels, m.Width*m.Height)
	}
	return list, nil
}

func (s *Summary[S, W]) draw(v *Version, number int) (deathMap, error) {
	picture, err := s.levels.Draw(s.setups[v])
	if err != nil {
		return deathMap{}, err
	}
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		return deathMap{}, err
	}
	m := deathMap{
		Title: v.Title(maxText), Count: v.count, Width: picture.Bounds().Dx(), Height: picture.Bounds().Dy(),
		Picture: template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(data.Bytes())),
	}
	// Large dots are drawn first, so that none hides a small one.
	m.Dots = slices.SortedFunc(maps.Values(v.dots), func(a, b *dot) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Group.Rank, b.Group.Rank), cmp.Compare(a.cell.X, b.cell.X), cmp.Compare(a.cell.Y, b.cell.Y))
	})
	side := s.levels.CellSize
	for i, d := range m.Dots {
		d.ID, d.X, d.Y = fmt.Sprintf("dot-%d-%d", number, i+1), d.cell.X*side+side/2, d.cell.Y*side+side/2
		d.Radius = math.Round(min(18, 3+2*math.Sqrt(float64(d.Count)))*10) / 10
	}
	m.label()
	return m, nil
}

// label names the largest groups at their largest dots, where there is room.
func (m *deathMap) label() {
	const maxLabels, labelWidth, labelHeight = 8, 48, 18
	var labels []*dot
	for _, d := range m.Dots {
		crowded := slices.ContainsFunc(labels, func(l *dot) bool {
			return l.Group == d.Group || max(l.X-d.X, d.X-l.X) < labelWidth && max(l.Y-d.Y, d.Y-l.Y) < labelHeight
		})
		if !crowded && len(labels) < maxLabels {
			labels, d.Labelled = append(labels, d), true
		}
	}
}
