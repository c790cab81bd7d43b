package profile

import "example.com/oncemore/game/internal/world"

// Profile is all that is kept for a player. Its methods are for the game's goroutine, unless they say that they block.
type Profile struct {
	Book     *Book
	Settings *SettingsStore
	Shelf    *Shelf
	Replays  *archive

	updates int
}

// retryUpdates is the number of updates between two tries of progress or settings that could not be saved.
const retryUpdates = 2 * world.TicksPerSecond

// Update now and then retries what could not be saved. Call it at each update.
func (p *Profile) Update() {
	p.Shelf.Update()
	p.updates++
	if p.updates%retryUpdates != 0 {
		return
	}
	if p.Book.unsaved && p.Book.waiting == 0 {
		p.Book.inBackground(func(f *progressFiles) saveResult { return f.save() }, nil)
	}
	if p.Settings.unsaved {
		p.Settings.unsaved = false // Until this try has come back.
		p.Settings.saves.Do(p.Settings.save)
	}
}

// Close tries once more to save everything, and writes again the files that have gone.
func (p *Profile) Close() {
	p.Book.Close()
	p.Settings.Close()
	p.Shelf.Close()
}

// Unsaved names the progress and the levels that could not be saved.
func (p *Profile) Unsaved() (names []string) {
	for _, w := range p.Shelf.Unsaved() {
		names = append(names, w.Name())
	}
	if p.Book.Unsaved() {
		names = append(names, "Your progress")
	}
	return names
}

// Gains returns how many wins and edits the player has made since the game started.
func (p *Profile) Gains() (wins, edits int) { return p.Book.newWins, p.Shelf.edits }
