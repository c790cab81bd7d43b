package lifecycle

import (
	"fmt"
	"io"
	"slices"

	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/web"
	"example.com/oncemore/replay"
)

// The headings of what was not sent. Each goes away when a later try works.
const (
	notExported = "Not exported; try again once this is mended"
	notWritten  = "The file was not written"
	onlyPrinted = "The link is only in the game's terminal"
	noLink      = "No link was made"
	notCopied   = "The link was not copied"
)

// Sender sends an attempt as a bug report, as a file or as a link, and with a note in it.
// It does the writing on a queue, and tells the player what came of it.
type Sender[S any, W replay.World[W]] struct {
	Archive *recording.Archive[S, W]
	Queue   *background.Queue
	Toasts  *ui.Toasts
	Page    web.Page      // nil outside a browser
	Stdout  io.Writer     // gets each file's path
	Finder  report.Finder // knows how links are made
	// Site is where the web build is served, for the links that a desktop makes. It may be empty.
	Site string
	// Clipboard copies text on a desktop.
	Clipboard func(text string) error

	// NoteHint returns the prompt for adding a note to an export, if there is one.
	NoteHint func() []ui.Phrase
	// OnSent, if set, is told whether each file or link has gone, so that the game can make a sound.
	OnSent func(sent bool)
}

func (e *Sender[S, W]) finish(sent bool) {
	if sent {
		e.Toasts.Withdraw(notExported, notWritten, onlyPrinted, noLink, notCopied)
	}
	if e.OnSent != nil {
		e.OnSent(sent)
	}
}

// InBrowser reports whether an export is a download.
func (e *Sender[S, W]) InBrowser() bool { return e.Page != nil }

// Export writes the attempt. That stays as it is, so a failed export can be tried again.
func (e *Sender[S, W]) Export(s *Subject[S]) {
	r := s.Replay()
	e.Queue.Do(func() func() { return e.write(s, r) })
}

// write runs on the queue.
func (e *Sender[S, W]) write(s *Subject[S], r *replay.Replay[S]) (then func()) {
	saved, err := e.Archive.Export(r)
	if err != nil {
		return func() { e.Toasts.Fail(notExported, err) }
	}
	s.add(saved.File, r)
	err = e.Download(saved.File)
	return func() { e.announce(saved, r.Note != "", err) }
}

// Download hands a file to the browser, if that is where the game runs.
func (e *Sender[S, W]) Download(file storage.File) error {
	if e.Page == nil {
		return nil
	}
	data, err := file.Read()
	if err == nil {
		e.Page.Download(file.Path(), data)
	}
	return err
}

func (e *Sender[S, W]) announce(saved recording.Saved, hasNote bool, downloadErr error) {
	fmt.Fprintln(e.Stdout, "Exported", plain.Text(saved.Path()))
	if hasNote {
		e.Toasts.TellOfFile(canvas.Mint, "Exported, with the note", saved.Path())
	} else {
		e.Toasts.TellOfFile(canvas.Mint, "Exported", saved.Path(), e.NoteHint()...)
	}
	e.finish(true)
	if saved.Detour != nil && !e.InBrowser() { // There, the download is what counts.
		e.Toasts.Fail("The replays folder would not take it", saved.Detour)
	}
	if saved.Inexact != nil {
		e.Toasts.Fail("The export is kept, but does not reproduce", saved.Inexact)
	}
	if downloadErr != nil {
		e.Toasts.Fail("Not downloaded", downloadErr)
	}
}

// SetNote gives the attempt a note, and sees to it that there is a file to send with the note in it.
func (e *Sender[S, W]) SetNote(s *Subject[S], note string) {
	old := s.Note()
	s.attempt.SetNote(note)
	r := s.Replay()
	e.Queue.Do(func() func() {
		s.files = slices.DeleteFunc(s.files, func(file storage.File) bool { return e.Archive.ReplaceNote(file, old, note) != nil })
		// A download cannot be changed, and one of the same name would be saved under another.
		if e.Page != nil || !s.isExported(r) {
			return e.write(s, r)
		}
		path := s.lastExport.Path()
		return func() {
			fmt.Fprintln(e.Stdout, "Added a note to", plain.Text(path))
			e.Toasts.TellOfFile(canvas.Mint, "The note is in", path)
		}
	})
}
