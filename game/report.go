package game

import (
	"errors"
	"fmt"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/store"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world"
)

// report handles the buttons that make a bug report of what a scene shows.
func (g *game) report(shown func() *world.Replay) {
	switch {
	case g.input.Pressed(export):
		g.export(shown())
	case g.input.Pressed(note) && g.exported:
		g.scene = newNote(g, g.scene)
	case g.input.Pressed(note):
		g.tell(canvas.Brass, "A note goes with an export", "", g.prompt("Export", export))
	case g.input.Pressed(share) && g.page != nil && !g.isPlaying():
		g.copyLink(shown())
	}
}

// isPlaying reports whether the player has control, and so may have any key bound to a move.
func (g *game) isPlaying() bool {
	_, playing := g.scene.(*play)
	return playing
}

func (g *game) reportPrompts() []ui.Phrase {
	list := []ui.Phrase{g.prompt("Export", export)}
	if g.page != nil {
		list = append(list, g.prompt("Copy link", share))
	}
	return list
}

// export writes r at once. The attempt stays as it is, so a failed export can be tried again.
func (g *game) export(r *world.Replay) {
	g.exported = true
	g.errands.Do(func() func() {
		e, err := g.store.Export(r)
		if g.lastExport = e.File; err != nil {
			return func() { g.fail("Not exported; try again once this is mended", err) }
		}
		err = g.deliver(e.File)
		return func() { g.announce(e, err) }
	})
}

// deliver hands a file to the browser, if that is where the game runs.
func (g *game) deliver(file store.File) error {
	if g.page == nil {
		return nil
	}
	data, err := file.Read()
	if err == nil {
		g.page.Download(file.Path(), data)
	}
	return err
}

func (g *game) announce(e store.Exported, undelivered error) {
	fmt.Fprintln(g.stdout, "Exported", plain.Text(e.Path()))
	if g.controls.UsingPad() { // A note needs a keyboard.
		g.tell(canvas.Mint, "Exported", e.Path())
	} else {
		g.tell(canvas.Mint, "Exported", e.Path(), g.prompt("Add a note", note))
	}
	g.sound.Play(sound.Export)
	if e.Detour != nil {
		g.fail("The replays folder would not take it", e.Detour)
	}
	if e.Inexact != nil {
		g.fail("The export is kept, but does not reproduce", e.Inexact)
	}
	if undelivered != nil {
		g.fail("Not downloaded", undelivered)
	}
}

// addNote adds text to the last export.
func (g *game) addNote(text string) {
	g.errands.Do(func() func() {
		file, err := g.lastExport, errors.New("the last export was not written: export again first")
		if file != (store.File{}) {
			if err = file.AddNote(text); err == nil {
				err = g.deliver(file)
			}
		}
		if err != nil {
			return func() { g.fail("The note was not added", fmt.Errorf("%w (it read: %s)", err, text)) }
		}
		return func() {
			fmt.Fprintln(g.stdout, "Added a note to", plain.Text(file.Path()))
			g.tell(canvas.Mint, "Note added", file.Path())
		}
	})
}

// recoverAttempts saves the attempts of games that were killed.
func (g *game) recoverAttempts() {
	g.errands.Do(func() func() {
		files, err := g.store.Recover()
		return func() {
			for _, f := range files {
				fmt.Fprintln(g.stdout, "Recovered", plain.Text(f.Path()))
				g.tell(canvas.Brass, "Recovered an attempt that was cut short", f.Path())
			}
			g.warn("An attempt was not recovered", err)
		}
	})
}
