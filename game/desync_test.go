package game

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/shell/viewer"
	"example.com/oncemore/replay"
)

// Each test here rules out one of the ways in which replays break. The list is
// in docs/contributing.md.

func mustMatch(t *testing.T, got, want *world.Replay) {
	t.Helper()
	if got.Hash() != want.Hash() || !slices.Equal(got.Frames, want.Frames) {
		t.Errorf("the attempt has hash %v after %d ticks, want %v after %d", got.Hash(), len(got.Frames), want.Hash(), len(want.Frames))
	}
}

func TestPausesAndMenusAtRandomTicksLeaveTheHashesUnchanged(t *testing.T) {
	demo, random := seededDemo(t), rand.New(rand.NewPCG(1, 1))
	r := inLevelOf(t, inMemory(), demo)
	var before input.Frame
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
			r.in("the pause menu")
			r.tap(up, up, up, confirm, down, right, left, back, world.Jump, world.Dash)
			r.hold(before.WithButton(back, true), 1) // What the demo holds is down again in time.
		}
		r.feed([]input.Frame{f})
		before = f
	}
	mustMatch(t, r.exportNow(), demo)
}

// withEverySettingChanged has jump on C, dash on Space, and a dead zone of 50.
func withEverySettingChanged(t *testing.T) storage.Folders {
	r := start(t, inMemory(), Options{})
	r.settings.Change(func(s *profile.Settings) {
		for field, value := range reflect.ValueOf(s).Elem().Fields() {
			switch {
			case value.Kind() == reflect.Bool:
				value.SetBool(!value.Bool())
			case value.Kind() == reflect.Int && field.Name != "Format":
				value.SetInt(50)
			}
		}
		s.DeathReplay = profile.Off
		s.Bindings = device.Bindings{"jump": {Keys: []ebiten.Key{ebiten.KeyC}}, "dash": {Keys: []ebiten.Key{ebiten.KeySpace}}}
	})
	r.close()
	return r.folders
}

func TestNoSettingChangesAnAttemptOrItsPlayback(t *testing.T) {
	demo := seededDemo(t)
	r := inLevelOf(t, withEverySettingChanged(t), demo)
	r.machine.stick = 40 // Outside the default dead zone, and inside this one.
	for _, f := range demo.Frames {
		r.machine.keys = []ebiten.Key{ebiten.KeyZ} // It is no longer bound.
		if f.Held(world.Jump) {
			r.machine.keys = append(r.machine.keys, ebiten.KeyC)
		}
		if f.Held(world.Dash) {
			r.machine.keys = append(r.machine.keys, ebiten.KeySpace)
		}
		r.feed([]input.Frame{f.WithButton(world.Jump, false).WithButton(world.Dash, false)})
	}
	slowed := r.exportNow()
	mustMatch(t, slowed, demo)
	if !slices.Equal(slowed.Marks, []string{recording.Slowed}) || r.updates < 2*len(demo.Frames) {
		t.Errorf("half speed took %d updates for %d ticks, with marks %q", r.updates, len(demo.Frames), slowed.Marks)
	}

	r = start(t, withEverySettingChanged(t), Options{Watch: demo})
	r.machine.stick = 100
	r.wait(len(demo.Frames))
	if w := r.in("the viewer").Playback.World(); w.Fate != world.Won || int(w.Tick) != len(demo.Frames) {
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
		r.press(restartLevel)
	}
	r.feed(demo.Frames)
	mustMatch(t, r.exportNow(), demo)
	if saved := r.folders.Replays[0].List("recent"); len(saved) != 50 {
		t.Errorf("that was attempt %d", len(saved))
	}
}

func TestEverySpeedOfTheViewerTakesOneFrameATick(t *testing.T) {
	demo := seededDemo(t)
	w := worldtest.StartOf(t, demo)
	want := [][]replay.Field{replay.Fields(w)}
	for _, f := range demo.Frames {
		w.Step(f)
		want = append(want, replay.Fields(w))
	}
	for faster, percent := range []int{10, 25, 50, 100, 200, 400, 800, 1600} {
		r := start(t, inMemory(), Options{Watch: demo})
		r.tap(confirm, first, down, down, down)
		r.tap(slices.Repeat([]input.Button{up}, faster)...)
		p := r.in("the viewer").Playback
		for update := 1; update <= 80; update++ {
			r.press(confirm) // Held, it starts the playback once.
			if tick := update * percent / 100; p.Tick() != tick || !slices.Equal(replay.Fields(p.World()), want[tick]) {
				t.Fatalf("at %d %%, update %d is at tick %d, want the state of tick %d", percent, update, p.Tick(), tick)
			}
		}
	}
}

func TestOneTapGivesOneJumpAtHalfSpeedLiveAndReplayed(t *testing.T) {
	for offset := range 2 { // On an update with a tick, and on one without.
		r := inYard(t)
		r.settings.Change(func(s *profile.Settings) { s.Speed = 50 })
		r.wait(10 + offset)
		r.press(world.Jump)
		r.wait(100)
		replayed, err := trace.Load(t.Context(), r.exportNow(), nil) // The export is exact, so live play did the same.
		must(t, err)
		if moments := replayed.Trace.Moments; len(moments) != 1 || moments[0].Kind != world.Jumped {
			t.Errorf("offset %d: the moments are %v", offset, moments)
		}
	}
}

func TestTakingOverAtAnyTickVerifiesFromTick0AndSetsNoRecord(t *testing.T) {
	demo := seededDemo(t)
	for tick := 0; tick < len(demo.Frames); tick += 127 {
		r := inLevelOf(t, inMemory(), demo)
		r.feed(demo.Frames)
		r.tap(view)
		r.in("the viewer").Playback.Cut(tick)
		// With the best run gone, any win that counted would put one there.
		must(t, r.folders.Data.Remove(r.folders.Data.List("best")[0]))
		r.press(takeOver)
		r.hold(viewer.FrameAt(demo.Frames, tick), countIn)
		r.feed(demo.Frames[tick:])
		taken := r.exportNow()
		mustMatch(t, taken, demo)
		if stored := r.folders.Data.List("best"); !slices.Equal(taken.Marks, []string{recording.TakenOver}) || len(stored) > 0 {
			t.Errorf("from tick %d: marks %q, and the best runs are %q", tick, taken.Marks, stored)
		}
	}
}

func contents(f storage.Folders) map[string]string {
	files := map[string]string{}
	for i, folder := range append([]storage.Folder{f.Config, f.Data}, f.Replays...) {
		for _, name := range slices.Concat(folder.List("."), folder.List("best"), folder.List("recent"), folder.List("logs")) {
			data, _ := storage.File{Folder: folder, Name: name}.Read()
			files[fmt.Sprint(i, name)] = string(data)
		}
	}
	return files
}

func TestWatchingLeavesEverySavedFileByteIdentical(t *testing.T) {
	demo, f := seededDemo(t), inMemory()
	r := inLevelOf(t, f, demo)
	r.script("600 x=1 dash")
	r.tap(pause, down, down, down, confirm, down, down, right)
	r.close()
	before := contents(f)

	r = start(t, f, Options{Watch: demo})
	r.wait(len(demo.Frames) + 100)
	r.choose(back)
	r.wait(idle + 2*scene.WipeUpdates)
	r.wait(r.in("the demo").Playback.Len() + 10)
	r.close()
	if len(before) < 2 || !maps.Equal(contents(f), before) {
		t.Errorf("the files were %q and are %q", slices.Sorted(maps.Keys(before)), slices.Sorted(maps.Keys(contents(f))))
	}
}
