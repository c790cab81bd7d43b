// Package exporting is how a player sends what a scene shows: an attempt as a bug
// report, with a note in it, or a level. Either goes as a file or as a link.
package exporting

import (
	"errors"
	"fmt"
	"io"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/web"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/background"
	"example.com/oncemore/internal/plain"
	"example.com/oncemore/internal/recording"
	"example.com/oncemore/internal/storage"
)

// Exporter answers the buttons that make a report, in any scene that has an attempt to show.
type Exporter struct {
	// Site is where the web build is served, for the links that a desktop makes. It may be empty.
	Site string
	// Data is where it keeps those.
	Data storage.Folder

	in      *controls.Controls
	archive *recording.Archive[world.Setup, *world.World]
	toasts  *scene.Toasts
	page    web.Page // nil outside a browser
	stdout  io.Writer

	queue *background.Queue
}

// New returns an exporter that writes on queue, and prints each file's path to stdout.
func New(in *controls.Controls, archive *recording.Archive[world.Setup, *world.World], queue *background.Queue,
	toasts *scene.Toasts, page web.Page, stdout io.Writer,
) *Exporter {
	return &Exporter{in: in, archive: archive, queue: queue, toasts: toasts, page: page, stdout: stdout}
}

// Update answers the export, note and link buttons for the scene on top, which shows s.
func (e *Exporter) Update(top scene.Scene, s *Subject) scene.Change {
	switch {
	case e.in.Pressed(controls.Export):
		e.Export(s)
	case e.in.Pressed(controls.Note):
		return scene.Push(e.NewNote(top, s))
	case e.in.Pressed(controls.Share) && e.InBrowser():
		e.copyLink(s.Replay(), "It opens this attempt in the viewer.")
	}
	return nil
}

// Prompts returns those of the buttons that Update answers.
func (e *Exporter) Prompts() []ui.Phrase {
	list := []ui.Phrase{e.in.Prompt("Export", controls.Export)}
	if !e.in.UsingPad() { // A note needs a keyboard.
		list = append(list, e.in.Prompt("Note", controls.Note))
	}
	if e.InBrowser() {
		list = append(list, e.in.Prompt("Link", controls.Share))
	}
	return list
}

// InBrowser reports whether an export is a download.
func (e *Exporter) InBrowser() bool { return e.page != nil }

// Export writes the attempt. That stays as it is, so a failed export can be tried again.
func (e *Exporter) Export(s *Subject) {
	r := s.Replay()
	e.queue.Do(func() func() { return e.write(s, r) })
}

// write runs on the queue.
func (e *Exporter) write(s *Subject, r *world.Replay) (then func()) {
	saved, err := e.archive.Export(r)
	if err != nil {
		return func() { e.toasts.Fail("Not exported; try again once this is mended", err) }
	}
	s.add(saved.File, r)
	err = e.Download(saved.File)
	return func() { e.announce(saved, r.Note != "", err) }
}

// Download hands a file to the browser, if that is where the game runs.
func (e *Exporter) Download(file storage.File) error {
	if e.page == nil {
		return nil
	}
	data, err := file.Read()
	if err == nil {
		e.page.Download(file.Path(), data)
	}
	return err
}

func (e *Exporter) announce(saved recording.Saved, hasNote bool, downloadErr error) {
	fmt.Fprintln(e.stdout, "Exported", plain.Text(saved.Path()))
	switch {
	case hasNote:
		e.toasts.TellOfFile(canvas.Mint, "Exported, with the note", saved.Path())
	case e.in.UsingPad() || e.in.UsingTouch():
		e.toasts.TellOfFile(canvas.Mint, "Exported", saved.Path())
	default:
		e.toasts.TellOfFile(canvas.Mint, "Exported", saved.Path(), e.in.Prompt("Add a note", controls.Note))
	}
	e.in.Answer(sound.Export)
	if saved.Detour != nil && !e.InBrowser() { // There, the download is what counts.
		e.toasts.Fail("The replays folder would not take it", saved.Detour)
	}
	if saved.Inexact != nil {
		e.toasts.Fail("The export is kept, but does not reproduce", saved.Inexact)
	}
	if downloadErr != nil {
		e.toasts.Fail("Not downloaded", downloadErr)
	}
}

// setNote gives the attempt a note, and sees to it that there is a file to send with the note in it.
func (e *Exporter) setNote(s *Subject, note string) {
	s.attempt.SetNote(note)
	r := s.Replay()
	e.queue.Do(func() func() {
		var err error
		for _, file := range s.files {
			err = errors.Join(err, e.archive.SetNote(file, note))
		}
		// A download cannot be changed, and one of the same name would be saved under another.
		if err != nil || e.page != nil || !s.isExported(r) {
			return e.write(s, r)
		}
		path := s.lastExport.Path()
		return func() {
			fmt.Fprintln(e.stdout, "Added a note to", plain.Text(path))
			e.toasts.TellOfFile(canvas.Mint, "The note is in", path)
		}
	})
}
