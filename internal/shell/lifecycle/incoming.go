package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/replay"
)

// The headings for what does not open.
const (
	cannotOpenFile = "Cannot open the file"
	cannotOpenLink = "Cannot open the link"
	// CannotOpenReplay is for one that was found, and then could not be read or simulated.
	CannotOpenReplay = "Cannot open the replay"
)

// Arrival is what has come from outside in one drop, chosen file or link.
type Arrival struct {
	// Reports has at least one. Skipped is the other files that came with them.
	Reports, Skipped []report.Report

	fragment string // of the page's address, for a link
}

// ByLink reports whether it came in the page's address.
func (a Arrival) ByLink() bool { return a.fragment != "" }

// LinkEndsWith reports whether it came by a link with a suffix, which a game may add to say how the link opens.
func (a Arrival) LinkEndsWith(suffix string) bool { return strings.HasSuffix(a.fragment, suffix) }

// SkippedNames lists the files that are no reports.
func (a Arrival) SkippedNames() string {
	var names []string
	for _, r := range a.Skipped {
		names = append(names, r.Name)
	}
	return strings.Join(names, ", ")
}

// About puts the name of a report before its error. A link has no name.
func (a Arrival) About(r report.Report, err error) error {
	if a.ByLink() {
		return err
	}
	return fmt.Errorf("%s: %w", r.Name, err)
}

type incoming struct {
	jobs    background.Group
	reading bool
}

func (l *Lifecycle[S, W]) takeIncoming(dropped fs.FS) {
	if dropped != nil {
		l.receive("", func() ([]report.File, error) { return l.Finder.Dropped(dropped) })
	}
	if chosen := l.Status.Chosen; chosen != nil {
		l.receive("", func() ([]report.File, error) { return chosen, nil })
	}
	if fragment := l.Status.Fragment; fragment != nil {
		l.navigated(*fragment)
	}
	l.updateAddress()
}

// receive looks through files in the background, since even listing them blocks in a browser. They take
// the place of any that came before. If there is nothing to show, the game says why and goes on.
func (l *Lifecycle[S, W]) receive(fragment string, list func() ([]report.File, error)) {
	l.CancelIncoming()
	l.incoming.reading = true
	a := Arrival{fragment: fragment}
	l.incoming.jobs.Go(func(context.Context) func() {
		show, err := l.read(a, list)
		return func() {
			l.incoming.reading = false
			l.withdrawOpeningErrors()
			switch {
			case err == nil:
				show()
			case a.ByLink():
				l.Toasts.Fail(cannotOpenLink, err)
			default:
				l.Toasts.Fail(cannotOpenFile, err)
			}
		}
	})
}

func (l *Lifecycle[S, W]) read(a Arrival, list func() ([]report.File, error)) (show func(), err error) {
	files, err := list()
	a.Reports, a.Skipped = report.Gather(files)
	switch {
	case err != nil:
		return nil, err
	case len(files) == 0:
		return nil, errors.New("there is no file in what was dropped")
	case len(a.Reports) == 0:
		return nil, fmt.Errorf("there is no report in %s", a.SkippedNames())
	}
	return l.Receive(a)
}

// withdrawOpeningErrors takes away the messages of what did not open, which would seem to be about what has opened since.
func (l *Lifecycle[S, W]) withdrawOpeningErrors() {
	l.Toasts.Withdraw(cannotOpenFile, cannotOpenLink, CannotOpenReplay)
}

// Watching tells that a report has opened in the viewer.
func (l *Lifecycle[S, W]) Watching(result replay.Result) {
	l.withdrawOpeningErrors()
	fmt.Fprintf(l.Stdout, "Watching %s; hash %s\n", plain.Outcome(result.Outcome), result.Hash)
}

// Receiving reports whether something that has come is still being read.
func (l *Lifecycle[S, W]) Receiving() bool { return l.incoming.reading }

// CancelIncoming gives up on what is being read.
func (l *Lifecycle[S, W]) CancelIncoming() {
	l.incoming.jobs.Cancel()
	l.incoming.reading = false
}
