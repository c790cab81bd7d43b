package scene

import (
	"fmt"
	"path"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
)

func (e *Exporter) copyLink(r *world.Replay, opens string) {
	e.CopyLink(replayLink(r), opens, e.in.Prompt("Export the file", controls.Export))
}

func replayLink(r *world.Replay) func(base string) (string, error) {
	return func(base string) (string, error) { return catalog.Link(base, r) }
}

func levelLink(l level.Level, run *world.Replay) func(base string) (string, error) {
	return func(base string) (string, error) { return catalog.LevelLink(base, l, run) }
}

// CopyLevelLink copies the link that plays a level, with a win on it or nil. It needs a browser.
func (e *Exporter) CopyLevelLink(l level.Level, run *world.Replay) {
	opens := "It plays this level."
	if run != nil {
		opens = "It plays this level, with " + plain.Time(run.Outcome.Tick) + " to beat."
	}
	e.CopyLink(levelLink(l, run), opens)
}

// WriteLevelLink is CopyLevelLink for a desktop.
func (e *Exporter) WriteLevelLink(l level.Level, run *world.Replay, file storage.File) {
	e.WriteLink(levelLink(l, run), file)
}

// SendBack makes the link that answers a race.
func (e *Exporter) SendBack(s *Subject) {
	r := s.Replay()
	if e.InBrowser() {
		e.copyLink(r, "Send it: it shows this run, and can be raced.")
		return
	}
	name := fmt.Sprintf("links/%s-%d-ticks.txt", storage.Slug(r.Setup.Level.Name), r.Outcome.Tick)
	e.WriteLink(replayLink(r), storage.File{Folder: e.links, Name: name})
}

// ExportLevel hands over a level's file, to send or to keep.
func (e *Exporter) ExportLevel(l level.Level, file storage.File) {
	if !e.InBrowser() {
		e.Queue.Do(func() func() { return e.WriteFile(file, l.File(""), "The level is in this file, ready to send") })
		return
	}
	e.Page.Download(path.Base(file.Name), l.File(""))
	e.Announce(path.Base(file.Name), "Downloaded")
}
