package game

import (
	"fmt"
	"strings"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/reports/plain"
)

// This file keeps a player from leaving, unawares, what could not be saved.

// guardUnsaved has the window or the page ask before it closes, while that would lose something.
func (g *game) guardUnsaved() {
	atRisk := g.profile.Unsaved() != nil
	if g.page != nil {
		g.page.WarnOnLeaving(atRisk || g.controls.Typing)
	} else if g.window.AskedToClose(atRisk) {
		g.scenes.Apply(g.quit)
	}
}

// quit ends the game, but first asks if that would lose something. Quitting again while it asks is an answer.
func (g *game) quit(s *scene.Stack) {
	if g.profile.Unsaved() == nil || s.Top() == g.askingToQuit {
		s.Apply(scene.Quit())
		return
	}
	g.askingToQuit = scene.NewDialog(g.controls, s.Top().Draw, g.quitDialog)
	s.Apply(scene.Push(g.askingToQuit))
}

// quitDialog follows the saves, which go on behind it.
func (g *game) quitDialog() scene.Dialog {
	items := []scene.Item{scene.Exit("Stay", scene.Pop()), scene.Choice(saveABackup, g.saveBackup), scene.Exit("Quit anyway", scene.Quit())}
	names := g.profile.Unsaved()
	if names == nil {
		items[2].Label = "Quit"
		return scene.Dialog{Heading: "Everything is saved now", Remarks: []string{"", ""}, Items: items} // The blank lines keep the rows in place.
	}
	return scene.Dialog{
		Heading: "Quit, and lose what is not saved?",
		Remarks: []string{strings.Join(names, " · "), "The game keeps trying while it is open."},
		Items:   items,
	}
}

// printUnsaved is the game's last message. It has a link for each level, so that the terminal still holds the work.
func (g *game) printUnsaved() {
	for _, w := range g.workshop.Shelf.Unsaved() {
		link, err := catalog.LevelLink(g.Site, w.Level(), nil)
		if err != nil {
			link = err.Error()
		}
		fmt.Fprintf(g.Stderr, "%s was not saved. To get it back, put this link in a text file and drop that on the game while it shows My levels:\n%s\n", plain.Text(w.Name()), link)
	}
	if g.records.Unsaved() {
		fmt.Fprintln(g.Stderr, "Your latest progress was not saved.")
	}
}
