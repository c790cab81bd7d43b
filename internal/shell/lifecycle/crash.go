// Package lifecycle is what any game needs around its loop.
package lifecycle

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"

	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

// Crash is a panic or a hang.
type Crash struct {
	// Value is the panic's, or a replay.Hang.
	Value any
	Trace string
}

// Guard runs one phase of a game's loop. If that panics or hangs, it calls report, and returns
// the error to end the game with. After a panic, report is called while the stack is still there.
func Guard(watch *simulate.Watch, run func(), report func(Crash) error) error {
	var crashed error
	stuck := watch.Run(func() {
		defer func() {
			value := recover()
			if value == nil {
				return
			}
			watch.Rest() // Saving a long attempt takes a while.
			stack := debug.Stack()
			if job, ok := value.(background.Panic); ok {
				stack = job.Stack
			}
			crashed = report(Crash{value, fmt.Sprintf("panic: %s\n\n%s\n", plain.Text(fmt.Sprint(value)), stack)})
		}()
		run()
	})
	if stuck != nil {
		return report(Crash{*stuck, "hang: stuck in\n\n" + strings.Join(stuck.Stack, "\n") + "\n\n"})
	}
	return crashed
}

// Reporter saves the file to send, and leaves word of it for the next start.
type Reporter[S any, W replay.World[W]] struct {
	Build  string // the game's name and version
	Stderr io.Writer
	// Sender and Data are nil until the game has started.
	Sender *Sender[S, W]
	Data   storage.Folder
}

// Report returns the error to end the game with. scene is what was on show, or "" if nothing was yet.
// save exports that as a crash, or returns recording.ErrNoAttempt.
func (r Reporter[S, W]) Report(c Crash, scene string, save func() (recording.Saved, error)) error {
	defer fmt.Fprint(r.Stderr, c.Trace) // Last, in case nobody is reading.
	incident, what := recording.Incident[S]{Message: fmt.Sprintf("%.300s", fmt.Sprint(c.Value))}, "the game crashed"
	if _, hung := c.Value.(replay.Hang); hung {
		incident, what = recording.Incident[S]{Hung: true}, "the game hung"
	}
	if scene == "" {
		what += " while starting"
	} else {
		what += " in " + scene
	}
	if r.Sender == nil {
		return fmt.Errorf("%s; please send the lines above with a report", what)
	}

	request := "please send this replay with a report"
	saved, err := save()
	if errors.Is(err, recording.ErrNoAttempt) {
		request = err.Error() + ", so please send the lines above with a report; they are in"
		saved, err = r.Sender.Archive.SaveTrace(fmt.Sprintf("%s: %s\n\n%s", r.Build, what, c.Trace))
	}
	if err == nil {
		incident.Name, incident.Path = saved.Name, saved.Path()
		err = r.Sender.Download(saved.File)
	}
	_ = incident.Remember(r.Data) // The report matters more than the word of it.
	if err != nil {
		return fmt.Errorf("%s, and its report was not saved: %w", what, err)
	}
	return fmt.Errorf("%s; %s: %s", what, request, saved.Path())
}
