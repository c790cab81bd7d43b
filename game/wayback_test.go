package game

import (
	"slices"
	"testing"
	"testing/fstest"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/world/worldtest"
)

// These tests are of where Back leads, and of what the player finds there.

// withThreeReplays starts a game at its list of replays, which are of 10, 20 and 30 ticks from the top down.
func withThreeReplays(t *testing.T) *rig {
	f := inMemory()
	for name, script := range map[string]string{"3": "10 x=1", "2": "20 x=1", "1": "30 x=1"} {
		run := yardRun(t, script)
		run.Date = "2020-01-0" + name + "T00:00:00Z"
		putReplay(t, f, "2020010"+name+"-000000-000-yard-stopped-aaaaaa.json", fileOf(t, run))
	}
	r := start(t, f, Options{})
	r.choose(down, down, confirm)
	return r
}

// watches opens the row under the cursor, and fails the test unless its replay has so many ticks.
func (r *rig) watches(ticks int) {
	r.t.Helper()
	r.in("the list of replays")
	r.choose(confirm)
	if got := r.in("the viewer").Replay.Outcome.Tick; got != ticks {
		r.t.Errorf("the cursor is on a replay of %d ticks, want %d", got, ticks)
	}
}

func TestTheTitleKeepsItsCursor(t *testing.T) {
	r := start(t, inMemory(), Options{})
	r.choose(down, down, confirm)
	r.choose(back)
	r.choose(up, confirm)
	r.in("my levels")
	r.choose(back)
	r.wait(idle + 30)
	r.in("the demo")
	r.machine.pressed.Keys = r.machine.bindings["back"].Keys
	r.settle()
	r.in("the title")
	r.choose(confirm)
	r.in("my levels")
}

func TestEveryWayOutOfTheListOfReplaysLeadsBackToItsRow(t *testing.T) {
	for name, trip := range map[string]func(h hand){
		"the viewer": func(h hand) { h.choose(back) },
		"a take-over": func(h hand) {
			h.tap(takeOver)
			h.wait(countIn)
			h.script("5 x=-1")
			h.choose(pause)
			h.click("Replays")
			h.shows("3 of 4") // The new attempt is at the top.
		},
		"a race": func(h hand) {
			h.choose(controls.Ghost)
			h.script(overSpikes)
			h.wait(bell + 30)
			h.shows("Replays")
			h.choose(back)
		},
		"the editor": func(h hand) {
			h.choose(controls.Edit)
			h.choose(cancel)
			h.click("Replays")
		},
		"a dropped file": func(h hand) {
			h.drop(fstest.MapFS{"death.json": holding(fileOf(t, yardRun(t, intoSpikes)))})
			h.choose(back)
		},
		"the title": func(h hand) {
			h.choose(back)
			h.choose(back)
			h.choose(confirm)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := withThreeReplays(t)
			r.tap(down)
			r.watches(20)
			trip(r.handIn(desktop))
			r.watches(20)
		})
	}
}

func TestTheListOfReplaysKeepsItsOrderAndShowsANewAttempt(t *testing.T) {
	r := withThreeReplays(t)
	r.tap(left) // By time.
	r.watches(10)
	r.tap(takeOver)
	r.wait(countIn)
	r.script("40 x=-1")
	r.choose(pause)
	r.handIn(desktop).click("Replays")
	r.shows("time ▼", "1 of 4")
	r.watches(10)
}

func TestTheMapOpensOnTheNextOpenLevel(t *testing.T) {
	demos := worldtest.Kept(t, "demos")
	ordinary := slices.DeleteFunc(catalog.Names(), catalog.IsHard)
	for name, c := range map[string]struct {
		won  []string
		want string
	}{
		"after the furthest win":    {ordinary[:3], ordinary[3]},
		"one that was skipped":      {slices.Delete(slices.Clone(ordinary), 4, 5), ordinary[4]},
		"round again, with no cogs": {ordinary, ordinary[0]},
	} {
		t.Run(name, func(t *testing.T) {
			f := inMemory()
			r := start(t, f, Options{})
			for _, level := range c.won {
				run := demos[level+".json"]
				opened, err := r.Game.Open(run, nil)
				must(t, err)
				r.records.AddWin(run, opened.End())
			}
			r.records.MarkSeen(profile.Ending)
			r.records.MarkSeen(profile.Credits)
			r.close()
			r = start(t, f, Options{})
			r.choose(confirm)
			if cogs := r.records.Standings().Totals().Cogs; r.records.Standings().IsOpen(len(ordinary)) {
				t.Fatalf("the demos take %d cogs", cogs)
			}
			r.choose(confirm)
			r.in("live play")
			if r.lastLevel != c.want {
				t.Errorf("the cursor is on %s, want %s", r.lastLevel, c.want)
			}
		})
	}
}

func TestTheViewerOfATryLeadsBackToTheSameEditor(t *testing.T) {
	r := start(t, inMemory(), Options{})
	m := newLevel(r, desktop)
	m.drag(m.cell(5, 10))
	painted, before := r.levelFile("level-1.json"), r.scenes.Top()
	r.choose(enter)
	r.script(overTheGap)
	r.choose(view)
	r.choose(controls.Edit)
	if r.scenes.Top() != before {
		t.Fatalf("the scene is %s, and not the editor that was left", r.scenes.Info().Name)
	}
	r.shows("Clear")
	r.undo()
	if r.levelFile("level-1.json") == painted || len(r.folders.Levels.List(".")) != 1 {
		t.Errorf("undo is lost, or there is a second level in %q", r.folders.Levels.List("."))
	}
}

func TestTheViewerOfOnesOwnLevelEditsThatLevelAndNoCopy(t *testing.T) {
	r := start(t, inMemory(), Options{})
	m := newLevel(r, desktop)
	r.try(overTheGap)
	r.tap(cancel)
	m.click("My levels", "Level 1", "Play")
	r.script(overTheGap)
	r.choose(view)
	r.choose(controls.Edit)
	before := r.levelFile("level-1.json")
	m.drag(m.cell(5, 10))
	if r.levelFile("level-1.json") == before || len(r.folders.Levels.List(".")) != 1 {
		t.Errorf("the edit has gone elsewhere, among %q", r.folders.Levels.List("."))
	}
}

func TestAReplayThatIsDroppedOnTheEditorLeadsBackToIt(t *testing.T) {
	r := start(t, inMemory(), Options{})
	newLevel(r, desktop)
	before := r.scenes.Top()
	r.drop(fstest.MapFS{"death.json": holding(fileOf(t, yardRun(t, intoSpikes)))})
	r.choose(back)
	if r.scenes.Top() != before {
		t.Errorf("the scene is %s", r.scenes.Info().Name)
	}
}

// withTwoLevels starts a game at My levels, with the cursor on Level 1, under its copy.
func withTwoLevels(t *testing.T) maker {
	m := newLevel(start(t, inMemory(), Options{}), desktop)
	m.drag(m.cell(5, 10))
	m.tap(cancel)
	m.click("My levels", "Level 1", "Copy")
	return m
}

func TestTheCursorOfMyLevelsStaysWithItsLevel(t *testing.T) {
	m := withTwoLevels(t)
	m.choose(confirm)
	m.choose(confirm) // Edit.
	m.drag(m.cell(7, 10))
	m.tap(cancel)
	m.choose(up, confirm) // My levels, where the edit has put the level first.
	m.choose(confirm)
	m.choose(confirm)
	m.choose(cancel)
	m.shows("Level 1", "Size")
	if m.reads("copy") {
		t.Error("the cursor has gone to the copy")
	}
}

func TestMyLevelsRefusesANameThatIsEmptyOrTaken(t *testing.T) {
	for typed, why := range map[string]string{"  ": "A level needs a name", "level 1, COPY 1 ": "Another of your levels has that name"} {
		m := withTwoLevels(t)
		before := m.levelFile("level-1.json")
		m.choose(confirm)
		m.click("Rename…")
		m.machine.typed = typed
		m.wait(1)
		m.choose(enter)
		m.in("the text box")
		m.shows(why)
		if m.levelFile("level-1.json") != before {
			t.Errorf("the level is renamed to %q", typed)
		}
	}
}
