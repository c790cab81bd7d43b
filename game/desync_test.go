package game

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/store"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// Each test here rules out one of the ways in which replays break. The list is
// in docs/architecture.md.

func mustMatch(t *testing.T, got, want *world.Replay) {
	t.Helper()
	if got.Hash() != want.Hash() || !slices.Equal(got.Frames, want.Frames) {
		t.Errorf("the attempt has hash %v after %d ticks, want %v after %d", got.Hash(), len(got.Frames), want.Hash(), len(want.Frames))
	}
}

func TestPausesAndMenusAtRandomTicksLeaveTheHashesUnchanged(t *testing.T) {
	demo, random := seededDemo(t), rand.New(rand.NewPCG(1, 1))
	r := inLevelOf(t, inMemory(), demo)
	for _, f := range demo.Frames {
		if random.IntN(40) == 0 {
			switch random.IntN(3) {
			case 0:
				r.press(pause)
			case 1:
				r.machine.unfocused = true
			default:
				r.machine.padLost = true
			}
			r.wait(1 + random.IntN(90))
			r.machine.unfocused = false
			sceneOf[*pauseMenu](r)
			r.tap(down, down, down, confirm, down, right, left, back, world.Jump, world.Dash)
			r.hold(f.WithButton(back, true), 1) // What the demo holds is down again in time.
			sceneOf[*play](r)
			if last := r.attempt.rec.World().Player; f.Held(world.Jump) && !last.JumpHeld || f.Held(world.Dash) && !last.DashHeld {
				r.press(pause) // A button that is down at the resume does not count, so resume without it.
				r.press(back)
			}
		}
		r.feed([]input.Frame{f})
	}
	mustMatch(t, r.exportNow(), demo)
}

func TestNoSettingChangesAnAttemptOrItsPlayback(t *testing.T) {
	demo := seededDemo(t)
	flipped := func() *store.Store {
		s := inMemory()
		settings, _ := s.LoadSettings()
		fields := reflect.ValueOf(settings).Elem()
		for i := range fields.NumField() {
			switch f := fields.Field(i); f.Kind() {
			case reflect.Bool:
				f.SetBool(!f.Bool())
			case reflect.Int:
				f.SetInt(50)
			default:
			}
		}
		settings.DeathReplay, settings.Bindings["jump"] = store.Off, rebindables[1].preset
		if err := s.SaveSettings(settings); err != nil {
			t.Fatal(err)
		}
		return s
	}
	r := inLevelOf(t, flipped(), demo)
	r.feed(demo.Frames)
	slowed := r.exportNow()
	if mustMatch(t, slowed, demo); !slices.Equal(slowed.Marks, []string{slowedMark}) || r.tick < 2*len(demo.Frames) {
		t.Errorf("half speed took %d updates for %d ticks, with marks %q", r.tick, len(demo.Frames), slowed.Marks)
	}

	r = start(t, flipped(), Options{Watch: demo})
	r.wait(len(demo.Frames))
	if w := sceneOf[*viewer](r).playback.World(); w.Fate != world.Won || int(w.Tick) != len(demo.Frames) {
		t.Errorf("the playback is at tick %d with fate %d", w.Tick, w.Fate)
	}
}

func TestDrawingAnyNumberOfTimesATickGivesTheSameHashes(t *testing.T) {
	demo := seededDemo(t)
	for _, draws := range []int{0, 1, 5} {
		r := inLevelOf(t, inMemory(), demo)
		for _, f := range demo.Frames {
			r.feed([]input.Frame{f})
			for range draws {
				r.draw(nowhere{})
			}
		}
		mustMatch(t, r.exportNow(), demo)
	}
}

func TestThe50thAttemptOfASittingVerifiesAlone(t *testing.T) {
	demo := seededDemo(t)
	r := inLevelOf(t, inMemory(), demo)
	for n := range uint64(49) {
		r.feed(worldtest.RandomRun(t, map[string]*world.Replay{"": demo}, 2*n).Frames)
		r.wait(int(n))
		r.press(retry)
	}
	r.feed(demo.Frames)
	if mustMatch(t, r.exportNow(), demo); r.attempt.attempts != 50 {
		t.Errorf("that was attempt %d", r.attempt.attempts)
	}
}

func TestEverySpeedOfTheViewerTakesOneFrameATick(t *testing.T) {
	demo := seededDemo(t)
	want := [][]replay.Field{}
	for w := worldtest.Start(t, demo.Setup, demo.Seed); len(want) <= len(demo.Frames); w.Step(demo.Frames[min(len(want), len(demo.Frames))-1]) {
		want = append(want, replay.Fields(w))
	}
	for speed, percent := range speeds {
		r := start(t, inMemory(), Options{Watch: demo})
		v := sceneOf[*viewer](r)
		v.speed = speed
		for update := 1; update <= 80; update++ {
			r.wait(1)
			if tick := update * percent / 100; v.playback.Tick() != tick || !slices.Equal(replay.Fields(v.playback.World()), want[tick]) {
				t.Fatalf("at %d %%, update %d is at tick %d, want the state of tick %d", percent, update, v.playback.Tick(), tick)
			}
		}
	}
}

func TestOneTapGivesOneJumpAtHalfSpeedLiveAndReplayed(t *testing.T) {
	for offset := range 2 { // On an update with a tick, and on one without.
		r := inYard(t)
		r.settings.Speed = 50
		r.wait(10 + offset)
		r.press(world.Jump)
		r.wait(100)
		replayed, err := newReel(r.exportNow())
		if live := r.attempt.moments; err != nil || len(live) != 1 || live[0].kind != world.Jumped || !slices.Equal(replayed.moments, live) {
			t.Errorf("offset %d: live %v, replayed %v (%v)", offset, live, replayed.moments, err)
		}
	}
}

func TestTakingOverAtAnyTickVerifiesFromTick0AndSetsNoRecord(t *testing.T) {
	demo := seededDemo(t)
	for tick := 0; tick < len(demo.Frames); tick += 127 {
		r := inLevelOf(t, inMemory(), demo)
		r.feed(demo.Frames)
		record := r.progress.Levels[demo.Setup.Shipped]
		record.Best++ // So that the same run again would beat it.
		r.progress.Levels[demo.Setup.Shipped] = record
		r.tap(view)
		sceneOf[*viewer](r).cut(tick)
		r.press(takeOver)
		var held input.Frame
		if tick > 0 {
			held = demo.Frames[tick-1]
		}
		r.hold(held, countInTicks+1)
		r.feed(demo.Frames[tick:])
		taken := r.exportNow()
		if mustMatch(t, taken, demo); !slices.Equal(taken.Marks, []string{takenOverMark}) || r.progress.Levels[demo.Setup.Shipped] != record {
			t.Errorf("from tick %d: marks %q, and the record is %+v", tick, taken.Marks, r.progress.Levels[demo.Setup.Shipped])
		}
	}
}

func contents(s *store.Store) map[string]string {
	files := map[string]string{}
	for i, folder := range []store.Folder{s.Config, s.Data, s.Replays} {
		for _, name := range slices.Concat(folder.List("."), folder.List("best"), folder.List("recent")) {
			data, _ := folder.Read(name)
			files[fmt.Sprint(i, name)] = string(data)
		}
	}
	return files
}

func TestWatchingLeavesEverySavedFileByteIdentical(t *testing.T) {
	demo, s := seededDemo(t), inMemory()
	r := inLevelOf(t, s, demo)
	r.script("600 x=1 dash")
	r.tap(pause, down, down, down, confirm, down, right)
	r.close()
	before := contents(s)

	r = start(t, s, Options{Watch: demo})
	r.wait(len(demo.Frames) + 100)
	r.choose(back)
	r.wait(idleTicks + 2*wipeTicks)
	r.wait(len(sceneOf[*attract](r).demo.Frames) + 10)
	if r.close(); len(before) < 2 || !maps.Equal(contents(s), before) {
		t.Errorf("the files were %q and are %q", slices.Sorted(maps.Keys(before)), slices.Sorted(maps.Keys(contents(s))))
	}
}
