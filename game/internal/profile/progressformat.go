package profile

import (
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/internal/base/storage"
)

// progressFormat is the version of the progress file's layout. Format 1 had no versions
// in its records, and format 2 had nothing of the story.
const progressFormat = 3

// firstVersions has the levels of release 1.0.0, the only one that wrote format 1.
// It never changes.
var firstVersions = map[string]Version{
	"01-first-steps":    "r1-7027d43f",
	"02-up-the-wall":    "r1-f22adac4",
	"03-second-wind":    "r1-2178040a",
	"04-spring-fever":   "r1-ffa44c0d",
	"05-moving-parts":   "r1-f52858d1",
	"06-short-notice":   "r1-ec071732",
	"07-saw-mill":       "r1-af0329dc",
	"08-line-of-fire":   "r1-02434ba2",
	"09-loose-stones":   "r1-9ed3b61a",
	"10-thin-air":       "r1-64c5e1a1",
	"11-the-long-drop":  "r1-09473efa",
	"12-the-great-bell": "r1-5c941248",
}

// contestOf names the best run of one version of a level. Release 1.0.0 named
// its runs by the level alone, and those files stay where they are.
func contestOf(level string, version Version) string {
	if version == firstVersions[level] {
		return level
	}
	return level + "-" + string(version)
}

func newProgressDocument(folder storage.Folder) *storage.Document[progress] {
	return &storage.Document[progress]{
		File:   storage.File{Folder: folder, Name: "progress.json"},
		Format: progressFormat,
		Default: func() *progress {
			return &progress{Format: progressFormat, Levels: map[string]levelProgress{}, Days: Days{}}
		},
		Prepare: func(p *progress) error {
			p.migrate()
			return p.validate()
		},
	}
}

func (p *progress) migrate() {
	if p.Levels == nil {
		p.Levels = map[string]levelProgress{}
	}
	if p.Days == nil {
		p.Days = Days{}
	}
	if p.Format == 1 {
		for name, h := range p.Levels {
			if h.Exists() {
				h.Version = firstVersions[name]
				p.Levels[name] = h
			}
		}
	}
	if p.Format < 3 && p.hadOpenedTheFinale() {
		p.edit(catalog.Finale, func(h *levelProgress) { h.Open = true })
	}
	p.Format = progressFormat
}

// hadOpenedTheFinale is for formats 1 and 2. The finale was then the twelfth of 16, and a win opened the next two.
func (p *progress) hadOpenedTheFinale() bool {
	for name, h := range p.Levels {
		if h.won() && "10" <= name && name < "17" {
			return true
		}
	}
	return false
}

func (p *progress) validate() error {
	for name, h := range p.Levels {
		if h.Deaths < 0 || h.Ticks < 0 || h.Stretches < 0 || slices.ContainsFunc(h.Earlier, func(r Record) bool { return r.Ticks < 0 }) {
			return fmt.Errorf("levels.%.40s: a number is below zero", name)
		}
	}
	return p.Days.validate()
}
