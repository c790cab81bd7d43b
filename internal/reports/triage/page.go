package triage

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/oncemore/internal/reports/plain"
)

//go:embed page.html page.css
var pageSources embed.FS

// How much the page shows before it folds the rest away.
const (
	leadGroups, leadCrashes = 6, 2
	openLevels              = 3
	rankedLevels            = 24
	openGroups              = 4
	openNotes               = 2
)

// page is what the template shows.
type page struct {
	*Findings
	Title            string
	Lead, Crashes    []*Group
	Deaths, Crashed  int
	Judged, Unjudged int // Groups of deaths.
	Pictures         []*Picture
	// HasLevels is false for a game that has none. Its one Version then has no name.
	HasLevels bool
}

// Page returns the findings as HTML that needs no other file, and no script.
func (f *Findings) Page(title string) ([]byte, error) {
	source, err := template.New("page.html").Funcs(template.FuncMap{
		"text": plain.Text, "count": plain.Count, "capital": capital,
		"lines":   func(text string) string { return strings.Join(plain.Lines(text), "\n") },
		"percent": func(n, of int) int { return max(1, 100*n/max(1, of)) },
	}).ParseFS(pageSources, "page.html", "page.css")
	if err != nil {
		return nil, err
	}
	p := page{Findings: f, Title: title}
	for _, v := range f.Levels {
		p.Deaths, p.HasLevels = p.Deaths+v.Deaths, v.Name != ""
		p.add(v.picture)
	}
	for _, g := range f.Groups {
		if g.isCrash() {
			p.Crashes, p.Crashed = append(p.Crashes, g), p.Crashed+len(g.Members)
		}
		if g.Verdict == Unjudged {
			p.Unjudged++
		} else if g.Verdict != "" {
			p.Judged++
		}
		p.add(g.picture)
	}
	p.Lead = p.lead()
	var out bytes.Buffer
	err = source.Execute(&out, p)
	return out.Bytes(), err
}

func (p *page) add(picture *Picture) {
	if picture != nil {
		picture.ID, p.Pictures = fmt.Sprint("picture-", len(p.Pictures)+1), append(p.Pictures, picture)
	}
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// lead returns the groups of the first screen. Crashes leave room there for the worst of the rest.
func (p *page) lead() []*Group {
	rest := slices.DeleteFunc(slices.Clone(p.Groups), func(g *Group) bool { return !g.isMishap() })
	rest = rest[:min(len(rest), leadGroups-min(len(p.Crashes), leadCrashes))]
	return slices.Concat(p.Crashes[:min(len(p.Crashes), leadGroups-len(rest))], rest)
}

// Ranking returns the levels of the chart, which is left out unless it has two to compare.
func (p page) Ranking() []*Version {
	levels := slices.DeleteFunc(slices.Clone(p.Levels), func(v *Version) bool { return v.Deaths == 0 })
	if len(levels) < 2 {
		return nil
	}
	return levels[:min(len(levels), rankedLevels)]
}

// IsOpen reports whether the level at an index is unfolded. A link from the first screen never leads into a fold.
func (p page) IsOpen(index int) bool {
	return index < openLevels || slices.ContainsFunc(p.Lead, func(g *Group) bool { return g.Level == p.Levels[index] })
}

// Folded is a list of groups, of which only the first are on show.
type Folded struct{ Shown, Rest []*Group }

// Notes counts the notes of the groups that are folded away.
func (f Folded) Notes() (n int) {
	for _, g := range f.Rest {
		notes := g.Notes()
		n += len(notes.Shown) + notes.More
	}
	return n
}

// Fold shows a few groups, and any that the level is to blame for or that is on the first screen.
func (p page) Fold(groups []*Group) Folded {
	n := min(len(groups), openGroups)
	if !p.HasLevels {
		n = min(len(groups), 3*openGroups)
	}
	for n < len(groups) && (groups[n].IsTooTight() || slices.Contains(p.Lead, groups[n])) {
		n++
	}
	return Folded{groups[:n], groups[n:]}
}

// IsTooTight reports whether any group in the level is.
func (v *Version) IsTooTight() bool {
	return slices.ContainsFunc(v.Stretches, func(s *Stretch) bool { return s.Groups[0].IsTooTight() })
}

// Label returns the words on the tag of a group.
func (g *Group) Label() string { return cmp.Or(string(g.Verdict), string(g.Kind)) }

// Class returns the CSS class that gives a group its colour.
func (g *Group) Class() string { return strings.ReplaceAll(g.Label(), " ", "-") }

// Size returns "3 deaths", or "3 reports".
func (g *Group) Size() string {
	if g.Kind == death {
		return plain.Count(len(g.Members), "death")
	}
	return plain.Count(len(g.Members), "report")
}

// Place returns where a group is, with a crash's call cut down to its package's name.
func (g *Group) Place() string {
	if !g.isCrash() {
		return g.Where
	}
	return g.Where[strings.LastIndexByte(g.Where, '/')+1:]
}

// Sample returns the file to look at first.
func (g *Group) Sample() *Member { return cmp.Or(g.Example, g.Members[0]) }

// Notes are a group's first few different notes, and the number of others that are in its list of files.
type Notes struct {
	Shown []string
	More  int
}

// Notes shows only the latest note of an attempt.
func (g *Group) Notes() (notes Notes) {
	seen := map[string]bool{"": true}
	for _, m := range g.Members {
		for _, file := range slices.Concat([]*Member{m}, m.Copies) {
			switch {
			case seen[file.Note]:
			case file == m && len(notes.Shown) < openNotes:
				notes.Shown = append(notes.Shown, file.Note)
			default:
				notes.More++
			}
			seen[file.Note] = true
		}
	}
	return notes
}

// Timeline is when a group's attempts ended, for a game that has no map to show where.
type Timeline struct {
	Bars                []int // In percent of the highest.
	First, Middle, Last *Member
}

// Timeline returns nil for a group that has a map, or too few members.
func (g *Group) Timeline() *Timeline {
	const bars = 24
	t := &Timeline{make([]int, bars), g.Members[0], g.Members[len(g.Members)/2], g.Members[len(g.Members)-1]}
	if g.sample[0].path != nil || len(g.Members) < 3 || t.First.Ticks == t.Last.Ticks {
		return nil
	}
	for _, m := range g.Members {
		t.Bars[(m.Ticks-t.First.Ticks)*(bars-1)/(t.Last.Ticks-t.First.Ticks)]++
	}
	highest := slices.Max(t.Bars)
	for i, n := range t.Bars {
		t.Bars[i] = (100*n + highest - 1) / highest
	}
	return t
}
