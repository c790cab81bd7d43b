package lifecycle

import (
	"slices"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/replay"
)

// Subject is the attempt that a report is about. Every scene that shows the attempt
// has the same Subject, so that its note goes into each file, download and link.
type Subject[S any] struct {
	attempt noted[S]

	// Only jobs on the sender's queue may touch these.
	files      []storage.File // that hold the attempt, and get its note
	lastExport storage.File
	exportedAs replay.Outcome // of lastExport
}

// noted is an attempt that takes a note.
type noted[S any] interface {
	Replay() *replay.Replay[S]
	Note() string
	SetNote(note string)
}

// Played returns the subject of an attempt that this game is keeping.
func Played[S any, W replay.World[W]](a *recording.Attempt[S, W]) *Subject[S] {
	return &Subject[S]{attempt: a}
}

// Opened returns the subject of a replay that was read. A note is written back
// only to a file that a game made in this one's folders. file may be zero.
func Opened[S any](r *replay.Replay[S], file storage.File) *Subject[S] {
	s := &Subject[S]{attempt: &openedReplay[S]{r}}
	if recording.IsOwn(file) {
		s.add(file, r)
	}
	return s
}

// Replay returns the attempt so far, with its note.
func (s *Subject[S]) Replay() *replay.Replay[S] { return s.attempt.Replay() }

// Note returns the attempt's note.
func (s *Subject[S]) Note() string { return s.attempt.Note() }

// add takes in a file that holds r.
func (s *Subject[S]) add(file storage.File, r *replay.Replay[S]) {
	s.files = append(s.files, file)
	if !recording.IsRecent(file) {
		s.lastExport, s.exportedAs = file, r.Outcome
	}
}

// isExported reports whether the last export has the latest note, and goes as far as r does.
func (s *Subject[S]) isExported(r *replay.Replay[S]) bool {
	return slices.Contains(s.files, s.lastExport) && s.exportedAs.Kind == r.Outcome.Kind && s.exportedAs.Tick == r.Outcome.Tick
}

type openedReplay[S any] struct{ replay *replay.Replay[S] }

func (o *openedReplay[S]) Replay() *replay.Replay[S] { return o.replay }

func (o *openedReplay[S]) SetNote(note string) { o.replay = recording.WithNote(o.replay, note) }

func (o *openedReplay[S]) Note() string { return o.replay.Note }
