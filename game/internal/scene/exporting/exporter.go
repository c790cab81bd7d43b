// Package exporting is how a player makes a bug report of what a scene shows: a
// file, a note in it, or a link.
package exporting

import (
	"errors"
	"fmt"
	"io"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/link"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/background"
	"example.com/oncemore/internal/recording"
	"example.com/oncemore/internal/storage"
)

// Page is what an export needs of the web page around the game.
type Page interface {
	Download(name string, data []byte)
	// Address returns the page's URL.
	Address() string
	// Copy puts text on the clipboard.
	Copy(text string)
}

// Exporter answers the buttons that make a report, in any scene that has an attempt to show.
type Exporter struct {
	in      *controls.Controls
	archive *recording.Archive[world.Setup, *world.World]
	toasts  *scene.Toasts
	page    Page // nil outside a browser
	stdout  io.Writer

	queue    *background.Queue
	exported bool // the player has asked for an export, and so can add a note
	// Only jobs on the queue may touch this.
	last storage.File
}

// New returns an exporter that writes on queue, and prints each file's path to stdout.
func New(in *controls.Controls, archive *recording.Archive[world.Setup, *world.World], queue *background.Queue,
	toasts *scene.Toasts, page Page, stdout io.Writer,
) *Exporter {
	return &Exporter{in: in, archive: archive, queue: queue, toasts: toasts, page: page, stdout: stdout}
}

// Update answers the export, note and link buttons for the scene on top, which shows a replay.
func (e *Exporter) Update(top scene.Scene, shown func() *world.Replay) scene.Change {
	switch {
	case e.in.Pressed(controls.Export):
		e.Export(shown())
	case e.WantsNote():
		return scene.Push(e.NewNote(top))
	case e.in.Pressed(controls.Note):
		e.toasts.Tell(canvas.Brass, "A note goes with an export", "", e.in.Prompt("Export", controls.Export))
	case e.in.Pressed(controls.Share) && e.page != nil && !top.Info().Playing: // In play, its key may be bound to a move.
		e.copyLink(shown())
	}
	return nil
}

// WantsNote reports whether the player has just asked to add a note, and there is an export to take it.
func (e *Exporter) WantsNote() bool { return e.in.Pressed(controls.Note) && e.exported }

// Prompts returns those of the buttons that Update answers.
func (e *Exporter) Prompts() []ui.Phrase {
	list := []ui.Phrase{e.in.Prompt("Export", controls.Export)}
	if e.page != nil {
		list = append(list, e.in.Prompt("Copy link", controls.Share))
	}
	return list
}

// Export writes r. The attempt stays as it is, so a failed export can be tried again.
func (e *Exporter) Export(r *world.Replay) {
	e.exported = true
	e.queue.Do(func() func() {
		saved, err := e.archive.Export(r)
		e.last = saved.File
		if err != nil {
			return func() { e.toasts.Fail("Not exported; try again once this is mended", err) }
		}
		err = e.Download(saved.File)
		return func() { e.announce(saved, err) }
	})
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

func (e *Exporter) announce(saved recording.Saved, downloadErr error) {
	fmt.Fprintln(e.stdout, "Exported", plain.Text(saved.Path()))
	if e.in.UsingPad() { // A note needs a keyboard.
		e.toasts.Tell(canvas.Mint, "Exported", saved.Path())
	} else {
		e.toasts.Tell(canvas.Mint, "Exported", saved.Path(), e.in.Prompt("Add a note", controls.Note))
	}
	e.in.Answer(sound.Export)
	if saved.Detour != nil {
		e.toasts.Fail("The replays folder would not take it", saved.Detour)
	}
	if saved.Inexact != nil {
		e.toasts.Fail("The export is kept, but does not reproduce", saved.Inexact)
	}
	if downloadErr != nil {
		e.toasts.Fail("Not downloaded", downloadErr)
	}
}

// addNote adds text to the last export.
func (e *Exporter) addNote(text string) {
	e.queue.Do(func() func() {
		file := e.last
		if err := e.writeNote(file, text); err != nil {
			return func() { e.toasts.Fail("The note was not added", fmt.Errorf("%w (it read: %s)", err, text)) }
		}
		return func() {
			fmt.Fprintln(e.stdout, "Added a note to", plain.Text(file.Path()))
			e.toasts.Tell(canvas.Mint, "Note added", file.Path())
		}
	})
}

func (e *Exporter) writeNote(file storage.File, text string) error {
	if file == (storage.File{}) {
		return errors.New("the last export was not written: export again first")
	}
	if err := e.archive.AddNote(file, text); err != nil {
		return err
	}
	return e.Download(file)
}

func (e *Exporter) copyLink(r *world.Replay) {
	url, err := link.Make(e.page.Address(), r)
	if err != nil {
		e.toasts.Fail("No link was made", err)
		return
	}
	e.page.Copy(url)
	e.in.Answer(sound.Export)
	e.toasts.Tell(canvas.Mint, "Link copied", "It opens this attempt in the viewer.")
}
