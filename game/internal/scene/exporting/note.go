package exporting

import (
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/typing"
	"example.com/oncemore/internal/sending"
)

// NewNote returns the box in which the note of s is typed, to stand over another scene.
func (e *Exporter) NewNote(under scene.Scene, s *Subject) scene.Scene {
	before := s.Replay().Note
	return typing.Typist{In: e.in, Page: e.Page, Toasts: e.Toasts}.Ask(typing.Question{
		Heading: sending.NoteHeading, Remark: sending.NoteRemark, Verb: "Save the note", Text: before, Most: sending.MaxNote,
		Answer: func(note string) {
			if note != before {
				e.SetNote(s, note)
			}
		},
	}, under.Draw)
}
