package game

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/base/storage/storagetest"
)

func TestWorkSurvivesAKillWhileTheLevelCannotBePlayed(t *testing.T) {
	f := inMemory()
	r := start(t, f, Options{})
	m := newLevel(r, desktop)
	r.try(overTheGap)
	m.drag(m.cell(3, 18))
	r.tap(enter)
	r.in("the editor")
	r.shows("Place the start")
	r.levelFile("level-1.json")

	m = maker{start(t, f, Options{}).handIn(desktop)} // The first game has not been closed.
	m.settle()
	m.click("Make levels")
	m.shows("not cleared")
	m.click("Level 1", "Play")
	m.shows("Place the start")
	m.in("the editor")
}

func TestMyLevelsRenamesCopiesAndDeletesAndKeepsBestTimes(t *testing.T) {
	r := start(t, inMemory(), Options{})
	m := newLevel(r, desktop)
	r.try("10, " + overTheGap)
	r.tap(cancel)
	m.click("My levels")
	r.shows("2.85")
	m.click("Level 1", "Play")
	r.script(overTheGap)
	r.wait(30)
	r.shows("new best")
	m.click("My levels", "Level 1", "Rename…")
	r.machine.typed = "../<b>Gap</b>"
	r.wait(1)
	r.choose(enter)
	m.click("../<b>Gap</b>", "Copy")
	if !strings.Contains(r.levelFile("b-gap-b-copy-1.json"), `"name": "../<b>Gap</b>, copy 1"`) {
		t.Error("the copy has another name")
	}
	r.choose(confirm) // The cursor is still on the original.
	m.click("Delete…", "Delete it")
	r.shows("2.68", "copy 1")
	if got := slices.Concat(r.folders.Levels.List("."), r.folders.Levels.List("runs")); len(got) != 3 {
		t.Errorf("the files are %q", got)
	}
}

// editing opens a file of the user's, which has a new level in it as an editor on Windows would save it.
func editing(t *testing.T) (m maker, path, text string) {
	fresh := draft.Starter("Mine")
	path, text = filepath.Join(t.TempDir(), "mine.json"), strings.ReplaceAll(string(fresh.File("schema.json")), "\n", "\r\n")
	must(t, os.WriteFile(path, []byte("\ufeff"+text), 0o644))
	m = maker{start(t, inMemory(), Options{Edit: &Edit{File: path}}).handIn(desktop)}
	m.wait(scene.WipeUpdates)
	return m, path, text
}

func (m maker) onDisk(path string) string {
	m.wait(1)
	m.Flush()
	data, err := os.ReadFile(path)
	must(m.t, err)
	return string(data)
}

func TestAFileIsWrittenOnlyWhenItChangesAndThenOnlyTheLineThatDoes(t *testing.T) {
	m, path, text := editing(t)
	m.try("20 x=1")
	if m.onDisk(path) != "\ufeff"+text {
		t.Error("opening and trying have changed the file")
	}
	m.drag(m.cell(5, 18))
	if got := m.onDisk(path); got != strings.Replace(text, "...P..", "...P.#", 1) {
		t.Errorf("the file is\n%s", got)
	}
	if beside, _ := os.ReadDir(filepath.Dir(path)); len(beside) != 1 {
		t.Errorf("its folder has %v", beside)
	}
}

func TestAChangeFromOutsideIsReloadedAndCanBeUndone(t *testing.T) {
	m, path, text := editing(t)
	m.try(overTheGap)
	theirs := strings.Replace(text, "...P...", "...P..^", 1)
	must(t, os.WriteFile(path, []byte(theirs), 0o644))
	m.wait(32)
	m.shows("Reloaded", "Clear broken")
	if m.onDisk(path) != theirs {
		t.Error("their version was written over")
	}
	m.undo()
	if m.onDisk(path) != text {
		t.Error("undo does not go back")
	}
}

func TestAChangeFromOutsideIsNeverWrittenOver(t *testing.T) {
	for name, change := range map[string]struct {
		from, to string
		wait     int
	}{"at the same moment": {"Mine", "Theirs", 0}, "with a mistake": {`"Mine",`, `"Theirs"`, 32}} {
		t.Run(name, func(t *testing.T) {
			m, path, text := editing(t)
			theirs := strings.Replace(text, change.from, change.to, 1)
			must(t, os.WriteFile(path, []byte(theirs), 0o644))
			m.wait(change.wait)
			if change.wait > 0 {
				m.shows("the file was changed, and has a mistake: line 5")
			}
			m.drag(m.cell(5, 18))
			m.wait(2)
			m.complains("Your changes are in a copy, in My levels", "mine.json is left alone")
			m.drag(m.cell(6, 18))
			if m.onDisk(path) != theirs || !strings.Contains(m.levelFile("mine.json"), "...P.##") {
				t.Errorf("the file is\n%s\nand the copy\n%s", m.onDisk(path), m.levelFile("mine.json"))
			}
		})
	}
}

func TestASaveThatFailsIsSaidAndTriedAgain(t *testing.T) {
	f := inMemory()
	disk := faulty(&f.Levels)
	m := newLevel(start(t, f, Options{}), desktop)
	disk.Fail(storagetest.Full)
	m.drag(m.cell(5, 18))
	m.wait(2)
	m.complains("The level is not saved; Share can still send it", "")
	m.shows("not saved:")
	disk.Fail(nil)
	m.wait(32)
	if !strings.Contains(m.levelFile("level-1.json"), "...P.#") || m.reads("not saved:") {
		t.Error("it has not been saved since")
	}
}

func TestAChangeFromOutsideWaitsForADragAndIsNotWrittenOverByIt(t *testing.T) {
	m, path, text := editing(t)
	m.put(0, m.cell(5, 20)) // In the ground, so nothing has changed yet.
	m.wait(1)
	theirs := strings.Replace(text, "Mine", "Theirs", 1)
	must(t, os.WriteFile(path, []byte(theirs), 0o644))
	m.wait(64)
	m.put(0, m.cell(5, 18))
	m.wait(1)
	m.lift(0)
	m.wait(2)
	if m.onDisk(path) != theirs || !strings.Contains(m.levelFile("mine.json"), "...P.#") {
		t.Errorf("the file is\n%s", m.onDisk(path))
	}
}

func TestAChangeFromOutsideMayComeAtAnyUpdateAroundATryOrASelection(t *testing.T) {
	for wait := 27; wait <= 32; wait++ {
		m, path, text := editing(t)
		m.addSaw()
		m.onDisk(path)
		must(t, os.WriteFile(path, []byte(strings.Replace(text, "P", ".", 1)), 0o644)) // With no saw and no start.
		m.wait(wait - (scene.WipeUpdates+10)%30)
		m.tap(enter)
		if m.scenes.Info().Playing {
			m.script("20 x=1")
			m.tap(pause)
		}
		m.wait(64)
		m.shows("Place the start")
	}
}

func TestAReadOnlyFileIsLeftAlone(t *testing.T) {
	m, path, text := editing(t)
	must(t, os.Chmod(path, 0o444))
	m.drag(m.cell(5, 18))
	m.wait(2)
	m.complains("Your changes are in a copy, in My levels", "read-only")
	if m.onDisk(path) != "\ufeff"+text {
		t.Error("it has been replaced")
	}
}

func TestAClearThatCannotBeSavedIsSavedLaterEvenAfterTheEditorIsLeft(t *testing.T) {
	f := inMemory()
	disk := faulty(&f.Levels)
	m := newLevel(start(t, f, Options{}), desktop)
	disk.Fail(storagetest.Full)
	m.try(overTheGap)
	m.tap(cancel)
	m.click("My levels")
	disk.Fail(nil)
	m.wait(32)
	m.levelFile("level-1.json")
	m.levelFile("runs/level-1-clear.json")
}

func TestUndoBringsBackTheClearThatAnExperimentReplaced(t *testing.T) {
	m := newLevel(start(t, inMemory(), Options{}), desktop)
	m.try(overTheGap)
	fast := m.levelFile("runs/level-1-clear.json")
	m.drag(m.cell(16, 19), m.cell(19, 19)) // A bridge, and a wall for the jump to hit.
	m.drag(m.cell(18, 13), m.cell(18, 16))
	m.addSaw()
	m.shows("Clear broken")
	m.try("30, 108 x=1, 24 x=1 jump, 90 x=1")
	m.shows("Cleared 3.")
	for range 3 {
		m.undo()
	}
	m.wait(4)
	m.shows("Cleared 2.68")
	if m.levelFile("runs/level-1-clear.json") != fast {
		t.Error("the first clear has not been saved again")
	}
}

func TestALevelThatHasBeenDeletedSinceItWasListedIsNotMadeAgain(t *testing.T) {
	m := newLevel(start(t, inMemory(), Options{}), desktop)
	m.drag(m.cell(5, 18))
	m.tap(cancel)
	m.click("My levels", "Level 1")
	must(t, m.folders.Levels.Remove("level-1.json"))
	m.click("Edit")
	m.complains("Cannot open the level", "")
}
