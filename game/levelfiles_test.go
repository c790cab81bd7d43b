package game

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/storage/storagetest"
)

// These tests are of the player's levels when their files go, are shared or cannot be written.

func (r *rig) hasLevels(want ...string) {
	r.t.Helper()
	if got := r.levelsAndClears(); !slices.Equal(got, want) {
		r.t.Errorf("the levels are %q, want %q", got, want)
	}
}

func editingLevel1(t *testing.T, f storage.Folders) maker {
	m := maker{restart(t, f).handIn(desktop)}
	m.click("Make levels", "Level 1", "Edit")
	m.in("the editor")
	return m
}

func TestALevelThatIsDeletedWhileItIsOpenComesBackWithItsClear(t *testing.T) {
	for name, then := range map[string]func(maker){
		"quit":  func(m maker) { m.close() },
		"paint": func(m maker) { m.drag(m.cell(5, 10)) },
		"wait":  func(m maker) { m.wait(64) },
		"leave": func(m maker) { m.tap(cancel); m.click("My levels") },
	} {
		t.Run(name, func(t *testing.T) {
			f := inMemory()
			m := newLevel(start(t, f, Options{}), desktop)
			m.try(overTheGap)
			other := restart(t, f)
			other.handIn(desktop).click("Make levels", "Level 1", "Delete…", "Delete it")
			other.hasLevels()
			then(m)
			m.Flush()
			other.hasLevels("Level 1: 2.68")
		})
	}
}

func TestTheSlowerOfTwoGamesClearsDoesNotReplaceTheFaster(t *testing.T) {
	f := inMemory()
	fast := newLevel(start(t, f, Options{}), desktop)
	fast.drag(fast.cell(5, 10))
	fast.Flush()
	slow := editingLevel1(t, f)
	fast.try(overTheGap)
	slow.try("30, " + overTheGap)
	slow.click("Share")
	slow.shows("Time to beat: 2.68")
	slow.close()
	restart(t, f).hasLevels("Level 1: 2.68")
}

func TestTwoGamesThatEditAtOnceKeepBothVersionsUnderTwoNames(t *testing.T) {
	f := inMemory()
	one := newLevel(start(t, f, Options{}), desktop)
	one.try(overTheGap)
	other := editingLevel1(t, f)
	one.drag(one.cell(5, 10))
	one.Flush()
	other.drag(other.cell(6, 10))
	other.wait(2)
	other.complains("Your changes are in a copy, in My levels", "changed outside")
	other.drag(other.cell(7, 10))
	other.hasLevels("Level 1: 2.68", "Level 2: 2.68")
}

// onAFullDisk has cleared a new level, and then painted a block that could not be saved.
func onAFullDisk(t *testing.T) (maker, *storagetest.Faulty) {
	f := inMemory()
	disk := faulty(&f.Levels)
	m := newLevel(start(t, f, Options{}), desktop)
	m.try(overTheGap)
	disk.Fail(storagetest.Full)
	m.drag(m.cell(5, 10))
	m.wait(2)
	m.Toasts.Clear()
	return m, disk
}

func TestALevelThatIsNotSavedReopensAsItWasLeftAndEndsInOneFile(t *testing.T) {
	m, disk := onAFullDisk(t)
	m.tap(cancel)
	m.click("My levels")
	m.shows("not saved", "2.68")
	m.click("Level 1", "Edit")
	m.shows("not saved:")
	m.drag(m.cell(6, 10))
	disk.Fail(nil)
	m.wait(32)
	if !strings.Contains(m.levelFile("level-1.json"), `".....##.`) {
		t.Error("an edit is lost")
	}
	m.hasLevels("Level 1: 2.68")
}

func TestDeletingALevelThatIsNotSavedIsFinal(t *testing.T) {
	m, disk := onAFullDisk(t)
	m.tap(cancel)
	m.click("My levels", "Level 1", "Delete…", "Delete it")
	disk.Fail(nil)
	m.wait(64)
	m.hasLevels()
}

func TestOnAFullDiskALinkGoesToTheClipboardOrElseTheTerminal(t *testing.T) {
	m, _ := onAFullDisk(t)
	var copied string
	m.Sender.Clipboard = func(text string) error { copied = text; return nil }
	m.click("Share", "Save the link")
	m.shows("Link copied")
	friend := start(t, inMemory(), Options{})
	friend.drop(fstest.MapFS{"link.txt": holding(copied)})
	friend.in("live play")

	m.Toasts.Clear()
	m.Sender.Clipboard = func(string) error { return errors.New("there is no clipboard") }
	m.click("Share", "Save the link")
	m.complains("The link is only in the game's terminal", "no space left")
}

func TestOnAFullDiskALevelsFileIsSentAsALink(t *testing.T) {
	m, _ := onAFullDisk(t)
	var copied string
	m.Sender.Clipboard = func(text string) error { copied = text; return nil }
	m.click("Share", "Save the level's file")
	if !strings.HasPrefix(copied, "#r2.") {
		t.Errorf("it copies %q", copied)
	}
}

func TestTheQuestionOnQuittingSaysWhenEverythingHasBeenSaved(t *testing.T) {
	m, disk := onAFullDisk(t)
	m.machine.closing = true
	m.settle()
	disk.Fail(nil)
	m.wait(32)
	m.shows("Everything is saved now")
}

func TestQuittingWithUnsavedWorkAsksFirstAndTheLastMessageHasTheLevel(t *testing.T) {
	m, _ := onAFullDisk(t)
	m.machine.closing = true
	m.settle()
	m.shows("Quit, and lose what is not saved?", "Level 1")
	m.looksLike("quit-unsaved")
	m.click("Stay")
	m.tap(cancel)
	m.click("My levels", "Back", "Quit")
	if m.scenes.Done() {
		t.Fatal("it has not asked")
	}
	m.machine.closing = true
	m.wait(1)
	if !m.scenes.Done() {
		t.Fatal("closing the window while it asks does not quit")
	}
	m.err.Reset()
	m.close()

	later := start(t, inMemory(), Options{Edit: &Edit{}})
	later.drop(fstest.MapFS{"terminal.txt": holding(m.err.String())})
	if !strings.Contains(later.levelFile("level-1.json"), `".....#.`) {
		t.Errorf("it printed %q", m.err.String())
	}
}

func TestABrowserAsksBeforeLeavingOnlyWhileSomethingIsUnsaved(t *testing.T) {
	f := inMemory()
	disk := faulty(&f.Levels)
	m := newLevel(startInBrowser(t, f, Options{}), desktop)
	disk.Fail(storagetest.Full)
	m.drag(m.cell(5, 10))
	m.wait(2)
	warned := m.browser().warnsOnLeaving
	disk.Fail(nil)
	m.wait(32)
	if !warned || m.browser().warnsOnLeaving {
		t.Errorf("it warns: %t, and then %t", warned, m.browser().warnsOnLeaving)
	}
}

func TestEachLevelGetsANameOfItsOwnAndAFileThatWindowsAllows(t *testing.T) {
	r := start(t, inMemory(), Options{})
	for _, name := range []string{"Con", "con", "aux", "LPT1", "★", "Take 2", "Take 2"} {
		r.workshop.Shelf.New(draft.Starter(name)).Save()
	}
	r.hasLevels("Con: 0.00", "LPT1: 0.00", "Take 2: 0.00", "Take 3: 0.00", "aux: 0.00", "con 2: 0.00", "★: 0.00")
	want := []string{"aux-level.json", "con-2.json", "con-level.json", "level.json", "lpt1-level.json", "take-2.json", "take-3.json"}
	if got := r.folders.Levels.List("."); !slices.Equal(got, want) {
		t.Errorf("the files are %q", got)
	}
}

func TestARenamedLevelDownloadsUnderItsNewName(t *testing.T) {
	m := newLevel(startInBrowser(t, inMemory(), Options{}), desktop)
	m.try(overTheGap)
	m.tap(cancel)
	m.click("My levels", "Level 1", "Rename…")
	*m.browser().field = "The Keep"
	m.wait(1)
	m.choose(enter)
	m.click("The Keep", "Edit", "Share", "Download the level's file")
	if m.browser().downloads["the-keep.json"] == nil {
		t.Errorf("it downloads %s", m.lastExportPath())
	}
}

func TestWhatKilledWritesLeaveIsClearedAtALaterStartWhereverItIs(t *testing.T) {
	f, outside := copyOfHome(t, "release-1.1"), t.TempDir()
	starter := draft.Starter("Mine")
	must(t, os.WriteFile(filepath.Join(outside, "mine.json"), starter.File(""), 0o644))
	var stale []storage.File
	for folder, dirs := range map[storage.Folder][]string{
		f.Config: {"."}, f.Data: {".", "best", "wins", "links", "backups"}, f.Levels: {".", "runs", "shared"},
		f.Replays[0]: {".", "recent", "logs"}, storage.Disk(outside): {"."},
	} {
		for _, dir := range dirs {
			file := storage.File{Folder: folder, Name: dir + "/.writing-1.tmp"}
			must(t, errors.Join(file.Write(nil), os.Chtimes(file.Path(), time.Time{}, time.Now().Add(-time.Hour))))
			stale = append(stale, file)
		}
	}
	inUse := storage.File{Folder: f.Levels, Name: ".writing-2.tmp"}
	must(t, inUse.Write(nil))

	start(t, f, Options{Edit: &Edit{File: filepath.Join(outside, "mine.json")}}).Flush()
	for _, file := range append(stale, inUse) {
		if _, err := file.Read(); (err == nil) != (file == inUse) {
			t.Errorf("%s: %v", file.Path(), err)
		}
	}
}

func TestWhatAFloatCoversStaysInTheFileUntilItIsPutDown(t *testing.T) {
	m := newLevel(start(t, inMemory(), Options{}), desktop)
	m.drag(m.cell(5, 18))
	m.drag(m.inView(7, 22)) // Select.
	m.drag(m.cell(6, 17), m.cell(5, 18))
	m.key(ebiten.KeyArrowLeft, ebiten.KeyShiftLeft)
	m.key(ebiten.KeyArrowLeft, ebiten.KeyShiftLeft)
	m.shows("replaces the start")
	if !strings.Contains(m.levelFile("level-1.json"), "...P#.") {
		t.Error("a closed tab would lose the start")
	}
	m.tap(cancel)
	if !strings.Contains(m.levelFile("level-1.json"), `"...#..`) {
		t.Error("it is not saved once it is put down")
	}
}

func TestAMessageLeavesTheEditorsToolbarInSight(t *testing.T) {
	eachHand(t, func(t *testing.T, w layout.Window) {
		m := newLevel(start(t, inMemory(), Options{}), w)
		m.Toasts.Offer("A heading", "Its words", "Act", func() {})
		m.wait(1)
		if top := m.Toasts.Targets()[0].Area.Min.Y; top < 16 {
			t.Errorf("it starts at %d", top)
		}
	})
}
