package scene

import (
	"fmt"
	"path"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/internal/shell/viewer"
)

// Subject is the attempt that a report is about.
type Subject = lifecycle.Subject[world.Setup]

// Sender writes this game's reports.
type Sender = lifecycle.Sender[world.Setup, *world.World]

// Exporter sends what a scene shows, as a file or as a link. To the shell's attempts it adds levels and races.
type Exporter struct {
	*viewer.Exporter[world.Setup, *world.World]
	links storage.Folder
}

// NewExporter returns an exporter that gives sender its sounds. A desktop keeps the links that it makes in links.
func NewExporter(in *controls.Controls, sender *Sender, links storage.Folder) *Exporter {
	e := &Exporter{viewer.NewExporter(sender, in.Buttons, boxLayout{in}), links}
	sender.OnSent = func(sent bool) {
		if sent {
			in.Answer(sound.Export)
		} else {
			in.Answer(sound.Refuse)
		}
	}
	return e
}

// Update answers the export, note and link buttons for the scene on top, which shows s.
func (e *Exporter) Update(top Scene, s *Subject) Change { return PushBox(e.Answer(s), top) }

func levelLink(l level.Level, run *world.Replay) func(base string) (string, error) {
	return func(base string) (string, error) { return catalog.LevelLink(base, l, run) }
}

// CopyLevelLink copies the link that plays a level, with a win on it or nil. It needs a browser.
func (e *Exporter) CopyLevelLink(l level.Level, run *world.Replay) {
	opens := "It plays this level."
	if run != nil {
		opens = "It plays this level, with " + plain.Time(world.Time(run)) + " to beat."
	}
	e.CopyLink(levelLink(l, run), opens)
}

// WriteLevelLink is CopyLevelLink for a desktop.
func (e *Exporter) WriteLevelLink(l level.Level, run *world.Replay, file storage.File) {
	e.WriteLink(levelLink(l, run), file)
}

// SendBack makes the link that answers a race.
func (e *Exporter) SendBack(s *Subject) {
	if e.InBrowser() {
		e.CopyReplayLink(s, "Send it: it shows this run, and can be raced.")
		return
	}
	r := s.Replay()
	name := fmt.Sprintf("links/%s-%d-ticks.txt", storage.Slug(r.Setup.Level.Name), r.Outcome.Tick)
	e.WriteLink(e.LinkTo(r), storage.File{Folder: e.links, Name: name})
}

// ExportLevel hands over a level's file, to send or to keep.
func (e *Exporter) ExportLevel(l level.Level, file storage.File) {
	if !e.InBrowser() {
		e.WriteFile(file, l.File(""), "The level is in this file, ready to send", levelLink(l, nil))
		return
	}
	e.Page.Download(path.Base(file.Name), l.File(""))
	e.Announce(path.Base(file.Name), "Downloaded")
}
