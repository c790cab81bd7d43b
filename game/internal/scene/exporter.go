package scene

import (
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/internal/shell/ui"
)

// Subject is the attempt that a report is about.
type Subject = lifecycle.Subject[world.Setup]

// Sender writes this game's reports.
type Sender = lifecycle.Sender[world.Setup, *world.World]

// Exporter answers the buttons that make a report, in any scene that has an attempt to show.
type Exporter struct {
	Sender
	in    *controls.Controls
	links storage.Folder
}

// NewExporter returns an exporter that gives sender its prompts and sounds. A desktop keeps the links that it makes in links.
func NewExporter(in *controls.Controls, sender Sender, links storage.Folder) *Exporter {
	sender.NoteHint = func() []ui.Phrase {
		if in.UsingPad() || in.UsingTouch() {
			return nil
		}
		return []ui.Phrase{in.Prompt("Add a note", controls.Note)}
	}
	sender.Answer = func(sent bool) {
		if sent {
			in.Answer(sound.Export)
		} else {
			in.Answer(sound.Refuse)
		}
	}
	return &Exporter{sender, in, links}
}

// Update answers the export, note and link buttons for the scene on top, which shows s.
func (e *Exporter) Update(top Scene, s *Subject) Change {
	switch {
	case e.in.Pressed(controls.Export):
		e.Export(s)
	case e.in.Pressed(controls.Note):
		return Push(e.NewNote(top, s))
	case e.in.Pressed(controls.Share) && e.InBrowser():
		e.copyLink(s.Replay(), lifecycle.OpensViewer)
	}
	return nil
}

// Prompts returns those of the buttons that Update answers.
func (e *Exporter) Prompts() []ui.Phrase {
	list := []ui.Phrase{e.in.Prompt("Export", controls.Export)}
	if !e.in.UsingPad() { // A note needs a keyboard.
		list = append(list, e.in.Prompt("Note", controls.Note))
	}
	if e.InBrowser() {
		list = append(list, e.in.Prompt("Link", controls.Share))
	}
	return list
}
