package viewer

import (
	"unicode/utf8"

	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/replay"
)

// maxNote is the length limit of a note that is typed, in characters.
const maxNote = 500

// Exporter answers the buttons that make a report, wherever a game shows an attempt.
type Exporter[S any, W replay.World[W]] struct {
	*lifecycle.Sender[S, W]
	Typist Typist
	in     *buttons.Buttons
}

// NewExporter returns an exporter that has sender offer a note with each export.
func NewExporter[S any, W replay.World[W]](sender *lifecycle.Sender[S, W], in *buttons.Buttons, boxes BoxLayout) *Exporter[S, W] {
	sender.NoteHint = func() []ui.Phrase {
		if in.UsingPad() {
			return nil
		}
		return []ui.Phrase{in.Prompt("Add a note", buttons.Note)}
	}
	return &Exporter[S, W]{sender, Typist{in, sender.Page, sender.Toasts, boxes}, in}
}

// Answer acts on the export, note and link buttons. It returns the note's box, if that opens.
func (e *Exporter[S, W]) Answer(s *lifecycle.Subject[S]) *TextBox {
	switch {
	case e.in.Pressed(buttons.Export):
		e.Export(s)
	case e.in.Pressed(buttons.Note):
		return e.WriteNote(s)
	case e.in.Pressed(buttons.Share) && e.InBrowser():
		e.CopyReplayLink(s, "It opens this attempt in the viewer.")
	}
	return nil
}

// Prompts returns those of the buttons that Answer acts on.
func (e *Exporter[S, W]) Prompts() []ui.Phrase {
	list := []ui.Phrase{e.in.Prompt("Export", buttons.Export)}
	if !e.in.UsingPad() { // A note needs a keyboard.
		list = append(list, e.in.Prompt("Note", buttons.Note))
	}
	if e.InBrowser() {
		list = append(list, e.in.Prompt("Link", buttons.Share))
	}
	return list
}

// CopyReplayLink copies the link to an attempt. opens says what the link does.
func (e *Exporter[S, W]) CopyReplayLink(s *lifecycle.Subject[S], opens string) {
	e.CopyLink(e.LinkTo(s.Replay()), opens, e.in.Prompt("Export the file", buttons.Export))
}

// WriteNote returns the box in which an attempt's note is typed.
func (e *Exporter[S, W]) WriteNote(s *lifecycle.Subject[S]) *TextBox {
	before := s.Note()
	return e.Typist.Ask(Question{
		Heading: "What went wrong?", Remark: "goes into the file and the link", Verb: "Save the note", Text: before, Most: maxNote,
		Answer: func(note string) {
			if note != before {
				e.SetNote(s, note)
			}
		},
	})
}

// ReadNote returns that box with the whole note on show. From there the note can be edited, unless it is too long.
func (e *Exporter[S, W]) ReadNote(s *lifecycle.Subject[S]) *TextBox {
	box := e.WriteNote(s)
	box.reader = &reader{editable: utf8.RuneCountInString(s.Note()) <= maxNote}
	e.in.Typing = false
	return box
}
