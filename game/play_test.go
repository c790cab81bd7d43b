package game

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/replay"
)

func TestTheDeathReplaySimulatesThreeSecondsAgainAndSlowsIntoTheSameDeath(t *testing.T) {
	r := inYard(t)
	r.script("300, " + intoSpikes)
	p := r.in("the death replay").Playback
	died := replay.Fields(p.World())
	r.wait(burst)
	if mode := r.controls.Manager().Mode(); p.Tick() != 336-180 || mode != input.Replaying || p.World().Fate != world.Alive {
		t.Fatalf("the replay starts at tick %d, in mode %d", p.Tick(), mode)
	}
	updates := 0
	for !p.AtEnd() {
		r.hold(input.Frame{}.WithAxis(world.X, -100), 1) // Live input must not reach it.
		updates++
	}
	if got := replay.Fields(p.World()); !slices.Equal(got, died) || updates < 200 || r.exportNow().Outcome.Tick != p.Tick() {
		t.Errorf("after %d updates the replayed death is %v, and the first one %v", updates, got, died)
	}
	r.wait(160)
	if p.AtEnd() {
		t.Error("the replay does not loop")
	}
	r.shows("Jump over the spikes")
}

func TestRetryGivesControlOnTheNextUpdateAtAnyMoment(t *testing.T) {
	for button, soonest := range map[input.Button]int{retry: 0, world.Jump: 14} {
		for delay := soonest; delay < 300; delay += 7 {
			r := inYard(t)
			r.script(intoSpikes)
			r.wait(delay)
			r.press(button)
			run := input.Frame{}.WithAxis(world.X, 100)
			r.hold(run.WithButton(button, true), 1)
			if !slices.Equal(r.recorded(), []input.Frame{run}) {
				t.Fatalf("button %d after %d updates: the new attempt has %v", button, delay, r.recorded())
			}
		}
	}
}

func TestAJumpHeldFromTheFatalLeapDoesNotSkipTheReplay(t *testing.T) {
	r := inYard(t)
	r.script("1 x=1, 99 x=1 jump")
	r.hold(input.Frame{}.WithButton(world.Jump, true), 100)
	r.in("the death replay")
	r.shows("Hit the spikes")
}

func TestAJumpThatComesJustTooLateDoesNotSkipTheReplay(t *testing.T) {
	r := inYard(t)
	r.script(intoSpikes)
	r.wait(13)
	r.tap(world.Jump)
	r.in("the death replay")
}

func TestAfterATakenOverDeathJumpTakesOverAgainAndRetryGoesToTheSpawn(t *testing.T) {
	r := inYard(t)
	r.script(intoSpikes)
	r.tap(view, left, left, left)
	for _, c := range []struct {
		button input.Button
		tick   int
	}{{takeOver, 33}, {world.Jump, 33}, {retry, 0}} {
		r.press(c.button)
		if len(r.recorded()) != c.tick {
			t.Fatalf("button %d starts at tick %d, want %d", c.button, len(r.recorded()), c.tick)
		}
		r.hold(input.Frame{}.WithAxis(world.X, 100), countIn+burst)
		r.in("the death replay")
	}
}

func TestTheDeathReplayCanWaitForARequestOrBeOff(t *testing.T) {
	r := inYard(t)
	r.settings.Change(func(s *profile.Settings) { s.DeathReplay, s.Coach = profile.OnRequest, false })
	r.script(intoSpikes)
	r.wait(100)
	waited := !r.reads("Hit the spikes")
	r.choose(view)
	if !waited || !r.reads("Hit the spikes") || r.reads("coach") {
		t.Errorf("on request: waited %v, then replaying %v, with coach %v", waited, r.reads("Hit the spikes"), r.reads("coach"))
	}
	r.settings.Change(func(s *profile.Settings) { s.DeathReplay = profile.Off })
	r.press(retry)
	r.script(intoSpikes)
	r.wait(burst)
	r.in("live play")
}

func TestTheSeedHoldsAcrossRetriesAndIsDrawnAnewForEachVisit(t *testing.T) {
	r := start(t, inMemory(), Options{Level: &firstDemo(t).Setup})
	seed := r.exportNow().Seed
	r.tap(retry)
	retried := r.exportNow().Seed
	r.choose(pause, up, up, confirm)
	r.choose(confirm)
	if other := r.exportNow().Seed; retried != seed || other == seed {
		t.Errorf("seeds %d, then %d on a retry and %d on another visit", seed, retried, other)
	}
}

// damaging is a folder that changes what is written to it.
type damaging struct {
	storage.Memory
	damage *strings.Replacer
}

func (d *damaging) Write(name string, data []byte) error {
	return d.Memory.Write(name, []byte(d.damage.Replace(string(data))))
}

func TestAnExportThatDoesNotReproduceIsKeptAndSaidToBeSo(t *testing.T) {
	f := inMemory()
	f.Replays[0] = &damaging{damage: strings.NewReplacer(`"36 x=1"`, `"36 x=-1"`)}
	r := inYardWith(t, f)
	r.script(intoSpikes)
	r.choose(export)
	r.complains("The export is kept, but does not reproduce", "it diverges at tick 1")
	if exports := f.Replays[0].List("."); len(exports) != 1 {
		t.Errorf("the exports are %q", exports)
	}
}

func TestALevelFileIsReadAgainOnEachRetry(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.json")
	write := func(text string) { must(t, os.WriteFile(path, []byte(text), 0o644)) }
	write(`{"format":1,"rows":["....",".P.G","####"]}`)
	setup, err := catalog.Load(path)
	must(t, err)
	r := start(t, inMemory(), Options{Level: &setup, LevelFile: path})
	write(`{"format":1,"rows":["....",".P?G","####"]}`)
	r.tap(retry)
	r.in("the broken level")
	if !strings.Contains(r.err.String(), "rows[1] (line 1): column 2") {
		t.Errorf("it printed %q", r.err.String())
	}
	write(`{"format":1,"rows":[".....",".P..G","#####"]}`)
	r.tap(retry)
	if rows := r.exportNow().Setup.Level.Rows; rows[1] != ".P..G" {
		t.Errorf("the level is %q", rows)
	}
}

func TestTheFilmEndsWithOnlyTheWinnerLeft(t *testing.T) {
	r := inYard(t)
	for _, script := range []string{intoSpikes, "500, " + intoSpikes, "9 x=1"} {
		r.script(script)
		r.press(retry)
	}
	r.script(overSpikes)
	r.wait(bell)
	for _, c := range []struct{ updates, going int }{{8, 4}, {1, 3}, {26, 3}, {1, 2}, {60, 2}} {
		r.wait(c.updates)
		r.shows(fmt.Sprintf("%d of 4 attempts still going", c.going))
	}
	r.wait(80)
	r.shows("Rung after 4 attempts")
}

func TestTheMusicIsMuffledOnlyWhileAReplayOrAPauseShows(t *testing.T) {
	r := inYard(t)
	for _, c := range []struct {
		name    string
		do      func()
		tune    string
		muffled bool
	}{
		{"play", func() { r.wait(1) }, "garden", false},
		{"the settings, from a pause", func() { r.tap(pause, down, down, down, confirm) }, "garden", true},
		{"play again", func() { r.tap(back, back) }, "garden", false},
		{"the viewer, from the results", func() { r.script(overSpikes); r.tap(view) }, "garden", true},
		{"back at the results", func() { r.tap(back) }, "garden", false},
		{"the death replay", func() { r.press(retry); r.script(intoSpikes); r.wait(burst) }, "garden", true},
		{"the title", func() { r.choose(pause, up, confirm) }, "title", false},
	} {
		c.do()
		if m := r.machine; m.tune != c.tune || m.muffled != c.muffled {
			t.Errorf("%s: the tune is %q, muffled %v", c.name, m.tune, m.muffled)
		}
	}
}
