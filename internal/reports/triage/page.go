package triage

import (
	"bytes"
	_ "embed" // For the page.
	"html/template"

	"example.com/oncemore/internal/reports/plain"
)

//go:embed page.html
var pageSource string

// Page returns the summary as HTML that needs no other file, and no script.
func (s *Summary[S, W]) Page(title string) ([]byte, error) {
	page, err := template.New("").Funcs(template.FuncMap{
		"text": plain.Text, "count": plain.Count,
		"percent": func(n, of int) int { return max(1, 100*n/of) },
	}).Parse(pageSource)
	if err != nil {
		return nil, err
	}
	groups := s.Groups()
	deathMaps, err := s.deathMaps()
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, struct {
		Contents
		Title    string
		Ranked   []*Group
		Maps     []deathMap
		Unmapped int
		HasMaps  bool
	}{s.Contents, title, groups, deathMaps, len(s.versions) - len(deathMaps), s.levels.Draw != nil})
	return out.Bytes(), err
}
