package game

import (
	"errors"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/store"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// nowhere is a canvas that draws nothing.
type nowhere struct{}

func (nowhere) Fill(image.Rectangle, color.NRGBA)              {}
func (nowhere) Draw(*canvas.Sprite, image.Point)               {}
func (nowhere) Stamp(*canvas.Sprite, image.Point, color.NRGBA) {}

func TestTheDeathReplaySimulatesThreeSecondsAgainAndSlowsIntoTheSameDeath(t *testing.T) {
	r := inYard(t)
	r.script("300, " + intoSpikes)
	d, live := sceneOf[*death](r), replay.Fields(r.attempt.rec.World())
	r.wait(burstTicks)
	if d.playback.Tick() != 336-180 || r.input.Mode() != input.Replaying || d.playback.World() == d.rec.World() {
		t.Fatalf("the replay starts at tick %d, in mode %d", d.playback.Tick(), r.input.Mode())
	}
	updates := 0
	for left := (input.Frame{}).WithAxis(world.X, -100); d.playback.Tick() < 336; updates++ {
		r.hold(left, 1) // Live input must not reach it.
	}
	if got := replay.Fields(d.playback.World()); !slices.Equal(got, live) || updates < 200 {
		t.Errorf("after %d updates the replayed death is %v, and the live one %v", updates, got, live)
	}
	if r.wait(2 * afterTicks); d.playback.Tick() == 336 || d.advice.Fix == nil {
		t.Errorf("the replay is at tick %d with fix %v, want it looping with one", d.playback.Tick(), d.advice.Fix)
	}
}

func TestRetryGivesControlOnTheNextUpdateAtAnyMoment(t *testing.T) {
	for _, button := range []input.Button{retry, world.Jump} {
		for delay := 0; delay < 300; delay += 7 {
			if button == world.Jump && delay < lateTicks {
				continue
			}
			r := inYard(t)
			r.script(intoSpikes)
			r.wait(delay)
			r.press(button)
			r.hold(input.Frame{}.WithAxis(world.X, 100).WithButton(button, true), 1)
			if w := sceneOf[*play](r).rec.World(); w.Tick != 1 || w.Player.SpeedX <= 0 || !w.Player.Grounded {
				t.Fatalf("%s after %d: tick %d, %+v", buttonNames[button], delay, w.Tick, w.Player)
			}
		}
	}
}

func TestAJumpHeldFromTheFatalLeapDoesNotSkipTheReplay(t *testing.T) {
	r := inYard(t)
	r.script("1 x=1, 99 x=1 jump")
	r.hold(input.Frame{}.WithButton(world.Jump, true), 100)
	if !sceneOf[*death](r).replaying {
		t.Error("the replay is not playing")
	}
}

func TestAJumpThatComesJustTooLateDoesNotSkipTheReplay(t *testing.T) {
	r := inYard(t)
	r.script(intoSpikes)
	r.wait(lateTicks - 1)
	r.tap(world.Jump)
	sceneOf[*death](r)
}

func TestAfterATakenOverDeathJumpTakesOverAgainAndRetryGoesToTheSpawn(t *testing.T) {
	r := inYard(t)
	r.script(intoSpikes)
	r.tap(view, left, left, left)
	for _, c := range []struct {
		button input.Button
		tick   int
	}{{takeOver, 33}, {world.Jump, 33}, {retry, 0}} {
		if r.press(c.button); r.attempt.rec.Ticks() != c.tick {
			t.Fatalf("%s starts at tick %d, want %d", buttonNames[c.button], r.attempt.rec.Ticks(), c.tick)
		}
		r.hold(input.Frame{}.WithAxis(world.X, 100), countInTicks+burstTicks)
		sceneOf[*death](r)
	}
}

func TestTheDeathReplayCanWaitForARequestOrBeOff(t *testing.T) {
	r := inYard(t)
	r.settings.DeathReplay, r.settings.Coach = store.OnRequest, false
	r.script(intoSpikes)
	r.wait(100)
	d := sceneOf[*death](r)
	waited := !d.replaying
	if r.tap(view); !waited || !d.replaying || d.advice != nil {
		t.Errorf("on request: waited %v, then replaying %v, with coach %v", waited, d.replaying, d.advice)
	}
	r.settings.DeathReplay = store.Off
	r.press(retry)
	r.script(intoSpikes)
	r.wait(burstTicks)
	sceneOf[*play](r)
}

func TestTheSeedHoldsAcrossRetriesAndIsDrawnAnewForEachVisit(t *testing.T) {
	setup := worldtest.Setup(t, yard)
	r := start(t, inMemory(), Options{Level: &setup})
	first := r.exportNow().Seed
	r.tap(retry)
	if again, other := r.exportNow().Seed, r.enter(setup, "").seed; again != first || other == first {
		t.Errorf("seeds %d, then %d on a retry and %d on another visit", first, again, other)
	}
}

func TestExportWorksInPlayAndANoteIsAddedToIt(t *testing.T) {
	r := inYard(t)
	r.script("10 x=1")
	if saved := r.exportNow(); saved.Outcome.Kind != replay.Stopped || saved.Date == "" || !strings.Contains(r.out.String(), r.lastExport.Path()) {
		t.Errorf("exported %+v, and printed %q", saved.Outcome, r.out.String())
	}
	r.tap(note)
	ticks := r.attempt.rec.Ticks()
	r.machine.typed = "r e\x1b<ü>x"
	r.tap(retry, export, erase) // The keys of those letters, which must only type.
	r.choose(enter)
	saved, err := r.lastExport.Load()
	if sceneOf[*pauseMenu](r); err != nil || saved.Note != "r e<ü>" || r.attempt.rec.Ticks() != ticks {
		t.Errorf("the note is %q (%v), and the attempt went on for %d ticks", saved.Note, err, r.attempt.rec.Ticks()-ticks)
	}
	r.mustBeExact(saved)
}

// faulty is a folder whose writes fail, or are damaged.
type faulty struct {
	store.Memory
	err    error
	damage *strings.Replacer
}

func (f *faulty) Write(name string, data []byte) error {
	if f.err != nil {
		return f.err
	}
	if f.damage != nil {
		data = []byte(f.damage.Replace(string(data)))
	}
	return f.Memory.Write(name, data)
}

func TestAFailedWriteSaysWhyAndKeepsTheAttempt(t *testing.T) {
	s, folder := inMemory(), &faulty{err: errors.New("no space left on device")}
	s.Replays = folder
	r := start(t, s, Options{Level: new(worldtest.Setup(t, yard))})
	r.script(intoSpikes)
	r.choose(export)
	r.says("Not exported; try again once this is mended no space left on device")
	r.says("Attempts are not being saved")
	folder.err = nil
	if saved := r.exportNow(); saved.Outcome.Cause != "spikes" {
		t.Errorf("the second export ends %+v", saved.Outcome)
	}
}

func TestAnExportThatDoesNotReproduceIsKeptAndSaidToBeSo(t *testing.T) {
	s := inMemory()
	s.Replays = &faulty{damage: strings.NewReplacer(`"36 x=1"`, `"36 x=-1"`)}
	r := start(t, s, Options{Level: new(worldtest.Setup(t, yard))})
	r.script(intoSpikes)
	r.choose(export)
	if r.says("does not reproduce it diverges at tick 1"); len(s.Replays.List(".")) != 1 {
		t.Errorf("the exports are %q", s.Replays.List("."))
	}
}

func TestALevelFileIsReadAgainOnEachRetry(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.json")
	write := func(text string) {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	write(`{"format":1,"rows":["....",".P.G","####"]}`)
	setup, err := catalog.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	r := start(t, inMemory(), Options{Level: &setup, LevelFile: path})
	write(`{"format":1,"rows":["....",".P?G","####"]}`)
	r.tap(retry)
	if shown := strings.Join(sceneOf[*brokenLevel](r).lines, " "); !strings.Contains(shown, "rows[1]: column 2") {
		t.Errorf("the screen says %q", shown)
	}
	write(`{"format":1,"rows":[".....",".P..G","#####"]}`)
	r.tap(retry)
	if rows := sceneOf[*play](r).rec.World().Level().Rows; rows[1] != ".P..G" {
		t.Errorf("the level is %q", rows)
	}
}

func TestAWinIsRecordedAndItsGhostIsRacedNextTime(t *testing.T) {
	demo, s := worldtest.Kept(t, "demos")["01-first-steps.json"], inMemory()
	r := inLevelOf(t, s, demo)
	r.script("600 x=1")
	r.press(retry)
	r.feed(demo.Frames)
	r.wait(graceTicks)
	r.choose(confirm)
	if next := sceneOf[*play](r).setup.Shipped; next != catalog.Names()[1] {
		t.Errorf("the next level is %s", next)
	}
	r.close()

	r = inLevelOf(t, s, demo)
	r.flush()
	want := store.Record{Deaths: 1, Best: len(demo.Frames)}
	if got := r.progress.Levels[demo.Setup.Shipped]; got != want || r.attempt.best == nil || r.attempt.best.Last() != want.Best {
		t.Errorf("the record is %+v, want %+v and its ghost", got, want)
	}
}

func TestTheParadeEndsWithOnlyTheWinnerLeft(t *testing.T) {
	r := inYard(t)
	for _, script := range []string{intoSpikes, "500, " + intoSpikes, "9 x=1"} {
		r.script(script)
		r.press(retry)
	}
	r.script(overSpikes)
	r.wait(bellTicks)
	p := sceneOf[*results](r).parade
	var running []int
	for range p.playback.Len() + hurryTicks + 1 {
		running = append(running, p.running)
		r.wait(1)
	}
	if got := slices.Compact(running); !slices.Equal(got, []int{4, 3, 2, 1}) || len(p.ghosts) != 2 {
		t.Errorf("the attempts running were %v, and %d left a mark", got, len(p.ghosts))
	}
	for _, g := range p.ghosts {
		if g.DeadFor == 0 || g.Figure != p.others[0].At(36) {
			t.Errorf("%+v is not dead at the spikes", g)
		}
	}
}

// broken is a canvas that panics.
type broken struct{ nowhere }

func (broken) Fill(image.Rectangle, color.NRGBA) { panic("planted") }

func TestAPanicInTheDrawingWritesACrashReplayOfWhatWasShown(t *testing.T) {
	playing, watching := inYard(t), start(t, inMemory(), Options{Watch: seededDemo(t)})
	playing.script("10 x=1")
	watching.wait(10)
	for _, r := range []*rig{playing, watching} {
		err := r.guard(replay.InDraw, func() { r.draw(broken{}) })
		r.close()
		files := r.store.Files()
		if err == nil || len(files) != 1 || !strings.Contains(err.Error(), files[0].Path()) {
			t.Fatalf("the error is %v, with %d files", err, len(files))
		}
		saved, err := files[0].Load()
		if err != nil {
			t.Fatal(err)
		}
		r.mustBeExact(saved)
		if o := saved.Outcome; o.Kind != replay.Crash || o.In != replay.InDraw || o.Tick != 10 || !strings.Contains(o.Stack[0], "broken.Fill") {
			t.Errorf("the outcome is %+v", o)
		}
	}
}

func TestClosingSavesTheAttemptUnlessNothingWasPressed(t *testing.T) {
	for script, want := range map[string]int{"10 x=1": 1, "10": 0} {
		r := inYard(t)
		r.script(script)
		if r.close(); len(r.store.Files()) != want {
			t.Errorf("after %q there are %d files, want %d", script, len(r.store.Files()), want)
		}
	}
}
