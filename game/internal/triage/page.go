package triage

import (
	"bytes"
	"cmp"
	_ "embed" // For the page.
	"encoding/base64"
	"fmt"
	"html/template"
	"image/png"
	"maps"
	"math"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/world"
)

//go:embed page.html
var pageSource string

// maxMapCells bounds the pictures in a page: four levels of the largest size,
// or some 200 of the usual one.
const maxMapCells = 4 * level.MaxColumns * level.MaxRows

// deathMap is a level, with a dot wherever reports ended.
type deathMap struct {
	Name          string
	Version       string // set if the page has another level of this name
	Count         int
	Picture       template.URL
	Width, Height int
	Dots          []dot
}

type dot struct {
	X, Y, Count int
	Radius      float64
	Group       *Group
	Labelled    bool // the group's largest dot on this map
}

// Page returns the summary as HTML that needs no other file. load opens a
// level's sample again: keeping every level would cost too much memory.
func (s *Summary) Page(title string, load func(path string) (*world.Replay, error)) ([]byte, error) {
	page, err := template.New("").Funcs(template.FuncMap{
		"text": plain.Text, "time": plain.Time, "count": plain.Count,
		"percent": func(n, of int) int { return max(1, 100*n/of) },
	}).Parse(pageSource)
	if err != nil {
		return nil, err
	}
	groups := s.Groups()
	deathMaps, err := s.deathMaps(load)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, struct {
		*Summary
		Title    string
		Ranked   []*Group
		Maps     []deathMap
		Unmapped int
	}{s, title, groups, deathMaps, len(s.levels) - len(deathMaps)})
	return out.Bytes(), err
}

func (s *Summary) deathMaps(load func(path string) (*world.Replay, error)) ([]deathMap, error) {
	levels := slices.SortedFunc(maps.Values(s.levels), func(a, b *levelReports) int {
		return cmp.Or(cmp.Compare(b.count, a.count), cmp.Compare(a.sample, b.sample))
	})
	versions := map[string]int{}
	for _, lr := range levels {
		versions[lr.id.name]++
	}
	var list []deathMap
	for cells := 0; len(list) < len(levels) && cells < maxMapCells; {
		lr := levels[len(list)]
		r, err := load(lr.sample)
		if err != nil {
			return nil, err
		}
		m, err := lr.draw(r)
		if err != nil {
			return nil, err
		}
		if versions[m.Name] > 1 {
			m.Version = fmt.Sprintf("%x", lr.id.digest[:3])
		}
		const least = 4096 // Even a tiny level counts as this many cells towards the limit.
		list = append(list, m)
		cells += max(least, m.Width*m.Height/(level.CellSize*level.CellSize))
	}
	return list, nil
}

func (lr *levelReports) draw(r *world.Replay) (deathMap, error) {
	w, err := world.New(r.Setup, r.Seed)
	if err != nil {
		return deathMap{}, err
	}
	picture := render.Map(w)
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		return deathMap{}, err
	}
	m := deathMap{
		Name: lr.id.name, Count: lr.count, Width: picture.Rect.Dx(), Height: picture.Rect.Dy(),
		Picture: template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(data.Bytes())),
	}
	for s, count := range lr.endPoints {
		const middle = level.CellSize / 2
		radius := math.Round(min(18, 3+2*math.Sqrt(float64(count)))*10) / 10
		m.Dots = append(m.Dots, dot{int(s.cell.X)*level.CellSize + middle, int(s.cell.Y)*level.CellSize + middle, count, radius, s.group, false})
	}
	// Large dots are drawn first, so that none hides a small one.
	slices.SortFunc(m.Dots, func(a, b dot) int {
		return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Group.Rank, b.Group.Rank), cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y))
	})
	m.label()
	return m, nil
}

// label names the largest groups at their largest dots, where there is room.
func (m *deathMap) label() {
	const maxLabels, labelWidth, labelHeight = 8, 48, 18
	var labels []dot
	for i, d := range m.Dots {
		crowded := slices.ContainsFunc(labels, func(l dot) bool {
			return l.Group == d.Group || max(l.X-d.X, d.X-l.X) < labelWidth && max(l.Y-d.Y, d.Y-l.Y) < labelHeight
		})
		if !crowded && len(labels) < maxLabels {
			labels, m.Dots[i].Labelled = append(labels, d), true
		}
	}
}
