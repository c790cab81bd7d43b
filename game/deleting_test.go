package game

import (
	"io/fs"
	"testing"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/storage/storagetest"
)

// These tests are of what the list of replays does not keep.

// afterLeavingThePage starts a game in a new page, whose recovery is over by its first update.
func afterLeavingThePage(t *testing.T, f storage.Folders, fragment string) *rig {
	page := &browser{}
	page.status.LeftOnPurpose = true
	page.goTo(fragment)
	r := startOn(t, host{folders: f, page: page}, Options{})
	r.Saves.Wait()
	r.update()
	r.settle()
	return r
}

func TestAReloadKeepsAnAttemptOnlyIfSomethingWasPressed(t *testing.T) {
	for script, kept := range map[string]bool{"": false, "45": false, "25 x=1": true} {
		f := inMemory()
		r, disk := killable(t, f)
		r.script(script)
		r.Flush()
		disk.Kill()
		r = afterLeavingThePage(t, f, "")
		if files := r.Archive.Files(); (len(files) > 0) != kept || r.reads("Welcome back") != kept || len(f.Replays[0].List("logs")) > 0 {
			t.Errorf("after %q the files are %v, and the game prints:\n%s", script, files, r.out.String())
		}
	}
}

func TestAReplayIsDeletedAfterAQuestion(t *testing.T) {
	r := withThreeReplays(t)
	r.choose(down, controls.Restart)
	r.shows("This cannot be undone")
	r.choose(confirm) // Keep it.
	r.shows("2 of 3")
	r.choose(controls.Restart)
	r.choose(down, confirm)
	r.shows("2 of 2")
	r.watches(30)
	if files := r.Archive.Files(); len(files) != 2 {
		t.Errorf("the files are %v", files)
	}
}

func TestAnAttemptIsDeletedWithAllItsFilesByTheCrossOnItsRow(t *testing.T) {
	eachHand(t, func(t *testing.T, window layout.Window) {
		f := inMemory()
		r := inYardWith(t, f)
		r.script(intoSpikes)
		r.exportNow()
		r.close()
		h := start(t, f, Options{}).handIn(window)
		h.settle()
		h.click("Replays")
		h.shows("1 of 1")
		h.drag(h.inView(300, 40))
		h.settle()
		h.click("Delete it")
		h.shows("Every attempt that you play turns up here.")
		if files := h.Archive.Files(); len(files) > 0 {
			t.Errorf("the files are %v", files)
		}
	})
}

func TestABestRunAndAFileOfTheUsersAreNotDeleted(t *testing.T) {
	f := afterAFastWin(t)
	putReplay(t, f, "mine.json", fileOf(t, yardRun(t, intoSpikes)))
	r := start(t, f, Options{})
	r.choose(down, down, confirm)
	for _, why := range []string{"Your record and its ghost come from this run", "The game removes only the files that it has named"} {
		r.choose(controls.Restart)
		r.shows(why)
		r.choose(down, confirm, down)
	}
	r.shows("2 of 2")
}

func TestADeleteThatFailsSaysSo(t *testing.T) {
	f := inMemory()
	r := inYardWith(t, f)
	r.script(intoSpikes)
	r.close()
	faulty(&f.Replays[0]).Fail(func(op storagetest.Op, _ string) error {
		if op == storagetest.Remove {
			return fs.ErrPermission
		}
		return nil
	})
	r = start(t, f, Options{})
	r.choose(down, down, confirm)
	r.choose(controls.Restart)
	r.choose(down, confirm)
	r.complains("The replay was not deleted", "permission denied")
	r.watches(36)
}
