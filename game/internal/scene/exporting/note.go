package exporting

import (
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/typing"
)

const maxNote = 500 // characters

// NewNote returns the box in which the note of s is typed, to stand over another scene.
func (e *Exporter) NewNote(under scene.Scene, s *Subject) scene.Scene {
	before := s.Replay().Note
	return typing.Typist{In: e.in, Page: e.page, Toasts: e.toasts}.Ask(typing.Question{
		Heading: "What went wrong?", Remark: "goes into the file and the link", Verb: "Save the note", Text: before, Most: maxNote,
		Answer: func(note string) {
			if note != before {
				e.setNote(s, note)
			}
		},
	}, under.Draw)
}
