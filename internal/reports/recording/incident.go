package recording

import (
	"errors"
	"io/fs"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/replay"
)

// Incident is a run of the game that ended badly. The next start shows it, since
// a game that was opened by a double click has no terminal to say it in.
type Incident[S any] struct {
	// Message is the panic's. It is empty for a hang and for a kill.
	Message string `json:"message,omitempty"`
	Hung    bool   `json:"hung,omitempty"`
	// Name and Path are those of the file to send, if one was written.
	Name string `json:"name,omitempty"`
	Path string `json:"path,omitempty"`

	// PageLeft is set if the kill was only a page being closed, as pages often are in the middle of an attempt.
	PageLeft bool `json:"-"`
	// TracePath is that of a second file to send: the stack trace of a fatal error, which no replay can hold.
	TracePath string `json:"-"`

	// File and Replay are set if that file is a replay which this game can open.
	File   storage.File      `json:"-"`
	Replay *replay.Replay[S] `json:"-"`
}

// Killed reports whether the game was stopped from outside, and did not crash.
func (i *Incident[S]) Killed() bool { return i.Message == "" && !i.Hung }

// Heading says in a few words what happened.
func (i *Incident[S]) Heading() string {
	switch {
	case i.Hung:
		return "The game froze last time"
	case i.Killed():
		return "The game was cut off last time"
	default:
		return "The game crashed last time"
	}
}

const incidentName = "last-crash.json"

// Remember leaves the incident in folder, for the next start.
func (i *Incident[S]) Remember(folder storage.Folder) error {
	data, err := textfile.Encode(i)
	if err != nil {
		return err
	}
	return folder.Write(incidentName, data)
}

// LastIncident returns the crash that is remembered in folder, and forgets it. If
// there is none, it returns the kill that left the newest of the recovered attempts, or nil.
func (a *Archive[S, W]) LastIncident(folder storage.Folder, recovered []storage.File) *Incident[S] {
	var i Incident[S]
	data, err := storage.File{Folder: folder, Name: incidentName}.Read()
	if !errors.Is(err, fs.ErrNotExist) {
		_ = folder.Remove(incidentName) // At worst it is shown again.
	}
	if err != nil || textfile.Decode(data, &i) != nil {
		if len(recovered) == 0 {
			return nil
		}
		newest := recovered[len(recovered)-1]
		i = Incident[S]{Name: newest.Name, Path: newest.Path()}
	}
	for _, folder := range a.Folders {
		file := storage.File{Folder: folder, Name: i.Name}
		if r, err := a.Load(file); err == nil {
			i.File, i.Replay = file, r
		}
	}
	return &i
}

// SaveTrace writes the stack trace of a crash that no replay goes with, beside the exports.
func (a *Archive[S, W]) SaveTrace(trace string) (Saved, error) {
	return a.write(newID().String()+"-crash.txt", []byte(trace))
}
