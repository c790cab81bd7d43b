package exporting

import (
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/recording"
	"example.com/oncemore/internal/storage"
	"example.com/oncemore/replay"
)

// Subject is the attempt that a report is about. Every scene that shows the attempt
// has the same Subject, so that its note goes into each file, download and link.
type Subject struct {
	attempt noted

	// Only jobs on the exporter's queue may touch these.
	files      []storage.File // that hold the attempt, and get its note
	lastExport storage.File
	exportedAs replay.Outcome // of lastExport
}

// noted is an attempt that takes a note.
type noted interface {
	Replay() *world.Replay
	SetNote(note string)
}

// Played returns the subject of an attempt that this game is keeping.
func Played(a *recording.Attempt[world.Setup, *world.World]) *Subject { return &Subject{attempt: a} }

// Opened returns the subject of a replay that was read. A note is written back
// only to a file that a game made in this one's folders. file may be zero.
func Opened(r *world.Replay, file storage.File) *Subject {
	s := &Subject{attempt: &openedReplay{r}}
	if recording.IsOwn(file) {
		s.add(file, r)
	}
	return s
}

// Replay returns the attempt so far, with its note.
func (s *Subject) Replay() *world.Replay { return s.attempt.Replay() }

// add takes in a file that holds r.
func (s *Subject) add(file storage.File, r *world.Replay) {
	s.files = append(s.files, file)
	if !recording.IsRecent(file) {
		s.lastExport, s.exportedAs = file, r.Outcome
	}
}

// isExported reports whether the last export goes as far as r does.
func (s *Subject) isExported(r *world.Replay) bool {
	return s.exportedAs.Kind == r.Outcome.Kind && s.exportedAs.Tick == r.Outcome.Tick
}

type openedReplay struct{ replay *world.Replay }

func (o *openedReplay) Replay() *world.Replay { return o.replay }

func (o *openedReplay) SetNote(note string) { o.replay = recording.WithNote(o.replay, note) }
