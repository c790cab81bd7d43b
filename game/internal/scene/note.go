package scene

import (
	"example.com/oncemore/internal/shell/lifecycle"
)

// NewNote returns the box in which the note of s is typed, to stand over another scene.
func (e *Exporter) NewNote(under Scene, s *Subject) Scene {
	before := s.Replay().Note
	return Typist{In: e.in, Page: e.Page, Toasts: e.Toasts}.Ask(Question{
		Heading: lifecycle.NoteHeading, Remark: lifecycle.NoteRemark, Verb: "Save the note", Text: before, Most: lifecycle.MaxNote,
		Answer: func(note string) {
			if note != before {
				e.SetNote(s, note)
			}
		},
	}, under.Draw)
}
