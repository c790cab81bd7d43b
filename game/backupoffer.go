package game

import (
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/menu"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/replay"
)

const mayBeErased = "This browser may erase your game"

// How much a player who never sees a menu may gain before the offer comes to them.
const (
	winsAtStake  = 3
	editsAtStake = 20
)

// answerUpdates is how long a browser gets to promise lasting storage, before a backup is offered instead.
const answerUpdates = world.TicksPerSecond / 2

// backupOffer is the state of the offer, which a page makes at most once.
type backupOffer struct {
	// neverBackedUp is whether an earlier visit has left wins or levels, and no backup has been saved.
	neverBackedUp bool
	waited        int  // updates since the browser was asked
	over          bool // it has been made, or a backup has been saved without it
}

// backedUpMark exists once this browser has saved a backup.
func backedUpMark(f storage.Folders) storage.File {
	return storage.File{Folder: f.Data, Name: "backed-up.txt"}
}

// lookForEarlierGains finds out whether an earlier visit has left something that no backup has.
func (g *game) lookForEarlierGains() {
	hasWon, shelf := g.records.Standings().Totals().Won > 0, g.workshop.Shelf
	g.Exports.Do(func() func() {
		mark, _ := backedUpMark(g.folders).ReadIfThere() // A mark that cannot be read counts as none.
		atRisk := mark == nil && (hasWon || shelf.HasLevels())
		return func() { g.offer.neverBackedUp = atRisk }
	})
}

// offerBackup asks the browser for lasting storage once the player has something to lose. If that is not granted,
// it offers a backup. Neither breaks into play.
func (g *game) offerBackup(now scene.Info) {
	if g.Status.Lasting || now.Steering {
		g.Toasts.Withdraw(mayBeErased)
		return
	}
	wins, edits := g.profile.Gains()
	firstRepair := now.Place == menu.MapPlace && wins == 1 && g.records.Standings().Totals().Won == 1 // It is not to be covered.
	inMenu := now.Tune == scene.MenuTune && !now.Muffled && !firstRepair
	afterWin := now.Replay != nil && now.Replay.Outcome.Kind == replay.Goal
	due := inMenu && (wins+edits > 0 || g.offer.neverBackedUp) || afterWin && wins >= winsAtStake || now.Making && edits >= editsAtStake
	if !due || now.Overlay || g.offer.over {
		return
	}
	if g.offer.waited == 0 {
		g.page.AskToLast()
	}
	g.offer.waited++
	if g.offer.waited >= answerUpdates && !g.Toasts.Any() {
		g.offer.over = true
		g.Toasts.Offer(mayBeErased, "A backup keeps your progress and levels. You can also save one in Settings.", saveABackup, g.saveBackup)
	}
}
