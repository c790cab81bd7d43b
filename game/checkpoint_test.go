package game

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/internal/reports/recording"
)

const restartLevel, practise = controls.Restart, controls.Practise

// longYard is the yard with a walk before it, past a cog, to a checkpoint where the yard's spawn is.
func longYard(t testing.TB) world.Setup {
	setup := worldtest.Setup(t, `
		..............................
		..............................
		..............................
		..............................
		.........................G....
		.P................^^.....G....
		##############################`, `{"kind":"cog","x":5,"y":5}`, `{"kind":"checkpoint","x":11,"y":5}`)
	setup.Shipped, setup.Level.Name = "01-long-yard", "The long yard"
	setup.Level.Signs = []level.Sign{{X: 18, Y: 1, Text: "Mind the spikes"}}
	return setup
}

const (
	pastTheFlag = "100 x=1" // and into the spikes
	inOneRun    = "53 x=1, " + overSpikes
)

func inLongYard(t testing.TB, f storage.Folders) *rig {
	setup := longYard(t)
	return startOn(t, host{folders: f, levels: []world.Setup{setup}}, Options{Level: &setup, Seed: new(uint64(1))})
}

// startsAt fails the test unless the attempt in play began at a cell, or at the spawn for "".
func (r *rig) startsAt(want string) {
	r.t.Helper()
	r.script("1 y=1")
	got := ""
	if start := r.exportNow().Setup.Start; start != nil {
		got = start.Cell.String()
	}
	if got != want {
		r.t.Errorf("the attempt starts at %q, want %q", got, want)
	}
}

func TestAWinByWayOfACheckpointClearsTheLevelAndKeepsTheCogButSetsNoTime(t *testing.T) {
	f := inMemory()
	r := inLongYard(t, f)
	r.script(pastTheFlag)
	r.wait(burst + 30)
	r.shows("Mind the spikes")
	r.looksLike("death-past-checkpoint")
	r.press(retry)
	r.script("20")
	r.looksLike("play-from-checkpoint")
	r.script(overSpikes)
	r.wait(40)
	r.looksLike("results-cleared")
	if won := r.in("the results").Replay; won.Setup.Start == nil || won.Outcome.Kind != "goal" || won.Outcome.Tick > 110 {
		t.Errorf("the win is not a replay of the last stretch alone: %+v", won.Outcome)
	}
	r.choose(back)
	r.looksLike("map-cleared")
	r.close()

	r = inLongYard(t, f)
	if s := r.records.Standings()[0]; !s.Won() || !s.Cog || s.Best.Exists() || s.Deaths != 1 || len(r.records.BestRuns()) > 0 {
		t.Fatalf("after a restart: %+v, and the best runs %v", s.Best, r.records.BestRuns())
	}
	r.script(inOneRun)
	r.wait(bell + 30)
	r.shows("new best")
}

func TestRetryGoesToTheCheckpointUntilARestartOrAWin(t *testing.T) {
	r := inLongYard(t, inMemory())
	for name, back := range map[string]func(){
		"the key":            func() { r.press(restartLevel) },
		"the key, when dead": func() { r.script(pastTheFlag); r.press(restartLevel) },
		"the pause menu":     func() { r.tap(pause, down, down, confirm) },
		"a win":              func() { r.script(overSpikes); r.press(retry) },
	} {
		t.Log(name)
		r.script("60 x=1")
		r.press(retry)
		r.startsAt("11,5")
		back()
		r.startsAt("")
		r.tap(retry)
		r.startsAt("")
	}
}

func TestAWinFromACheckpointCountsEvenIfTheGameIsKilledAtOnce(t *testing.T) {
	setup, f := longYard(t), inMemory()
	setup.Start = &world.Start{Cell: level.Cell{X: 11, Y: 5}, Taken: []level.Cell{{X: 5, Y: 5}}}
	putReplay(t, f, "won.json", fileOf(t, worldtest.Record(t, setup, 1, worldtest.Frames(t, overSpikes))))
	r := inLongYard(t, f)
	r.records.AddRecovered([]storage.File{{Folder: f.Replays[0], Name: "won.json"}})
	r.wait(2)
	if s := r.records.Standings()[0]; !s.Won() || !s.Cog || s.Best.Exists() {
		t.Errorf("won %v, with the cog %v, in %v", s.Won(), s.Cog, s.Best)
	}
}

func TestSomeoneElsesReplayEarnsNoCheckpoint(t *testing.T) {
	setup := longYard(t)
	fromFlag := setup
	fromFlag.Start = &world.Start{Cell: level.Cell{X: 11, Y: 5}}
	for _, theirs := range []world.Setup{setup, fromFlag} {
		r := startOn(t, host{folders: inMemory(), levels: []world.Setup{setup}}, Options{Watch: worldtest.Record(t, theirs, 1, worldtest.Frames(t, "10 x=1"))})
		r.tap(last, takeOver)
		r.wait(countIn)
		r.script(pastTheFlag)
		r.press(retry)
		r.startsAt("")
	}
}

func TestAnEditedLevelKeepsItsCheckpointUntilThatIsMoved(t *testing.T) {
	setup, path := longYard(t), filepath.Join(t.TempDir(), "mine.json")
	setup.Shipped = ""
	r := start(t, inMemory(), Options{Level: new(setup), LevelFile: path})
	r.script(pastTheFlag)
	for moved, want := range []string{"11,5", ""} {
		edited := setup.Level
		edited.Entities = slices.Clone(edited.Entities)
		edited.Entities[moved].X++
		data, err := textfile.Encode(edited)
		must(t, err)
		must(t, os.WriteFile(path, data, 0o644))
		r.tap(retry)
		r.startsAt(want)
	}
}

func TestPracticeBeginsARunUpBeforeTheDeathAndEarnsNothing(t *testing.T) {
	r := inLongYard(t, inMemory())
	r.script(pastTheFlag)
	died := r.in("the death replay").Replay.Outcome.Tick
	r.tap(practise)
	from := len(r.recorded())
	r.wait(400)
	r.looksLike("practice")
	if got := len(r.recorded()); got != from || died-from != 48 {
		t.Fatalf("after a death at tick %d, practice begins at %d and has gone on to %d", died, from, got)
	}
	r.script(pastTheFlag)
	r.wait(burst)
	r.tap(world.Jump)
	if got := len(r.recorded()); got != from {
		t.Fatalf("the second try begins at tick %d, not %d", got, from)
	}
	r.script("36 x=1, 20 x=1 jump, 40 x=1")
	r.wait(bell + 30)
	r.shows("practice: does not count")
	if won := r.exportNow(); !slices.Contains(won.Marks, recording.TakenOver) || r.records.Standings()[0].Won() {
		t.Errorf("the marks are %q, and the standing %+v", won.Marks, r.records.Standings().Totals())
	}
	r.press(retry)
	r.startsAt("11,5")
}

func TestPracticeSkipsFootingThatGivesWay(t *testing.T) {
	setup := worldtest.Setup(t, "...........G ............ .P.......... ####........ ............", `{"kind":"crumble","x":4,"y":3,"width":7,"warning":10}`)
	r := start(t, inMemory(), Options{Level: &setup})
	r.script("200 x=1")
	r.tap(practise)
	r.script("120")
	r.in("live play")
}

func TestPracticeSkipsALandingOnTheBrink(t *testing.T) {
	setup := worldtest.Setup(t, "...................G .................... .................... .................... .P.................. ########.....#......")
	r := start(t, inMemory(), Options{Level: &setup})
	r.script("26 x=1, 20 x=1 jump, 200 x=1")
	if fell := r.in("the death replay").Replay.Outcome.Place; fell != "14,5" {
		t.Fatalf("the player falls at %s, and not off the post", fell)
	}
	r.tap(practise)
	if from := len(r.recorded()); from > 26 {
		t.Errorf("practice begins at tick %d, after the jump", from)
	}
}

func TestTakingOverAnOldReplayGoesOnUnderItsRulesAndSaysSo(t *testing.T) {
	old := worldtest.Kept(t, "regressions/rules-1")["demo-08-line-of-fire.json"] // Under rules 2 its input dies.
	r := start(t, inMemory(), Options{Watch: old})
	r.tap(confirm, first, takeOver)
	r.wait(20)
	r.shows("under its rules 1")
	r.looksLike("count-in-old-rules")
	r.wait(countIn - 21)
	r.shows("old rules 1")
	r.feed(old.Frames[len(r.recorded()):])
	r.in("the results")
	if got := r.exportNow(); got.Build.Rules != 1 || got.Hash() != old.Hash() {
		t.Errorf("it is under rules %d, with the hash %s", got.Build.Rules, got.Hash())
	}
	r.press(retry)
	r.feed(old.Frames)
	if got := r.exportNow(); got.Build.Rules != 1 || r.records.Standings().Totals().Won > 0 {
		t.Errorf("a retry is under rules %d, and the totals are %+v", got.Build.Rules, r.records.Standings().Totals())
	}
}

func TestTheLevelCanBeRestartedWithTheMouseAloneAndWithTouchAlone(t *testing.T) {
	eachHand(t, func(t *testing.T, window layout.Window) {
		w := &walk{window: window, left: map[string]bool{}}
		w.begin(inLongYard(t, inMemory()))
		w.settle()
		w.play("60 x=1")
		w.pause()
		w.at("the pause menu")
		w.click("Restart level")
		w.startsAt("")
	})
}
