package game

import (
	"bytes"
	"image"
	"image/color"
	"io"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/storage/storagetest"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/replay"
)

// brokenCanvas panics when it is drawn on.
type brokenCanvas struct{ nowhere }

func (brokenCanvas) Fill(image.Rectangle, color.NRGBA) { panic("planted") }

// crash panics in the drawing, closes the game, and returns its error and its exports.
func (r *rig) crash() (message string, exports []storage.File) {
	r.Guard(replay.InDraw, func() { r.draw(brokenCanvas{}) })
	err := r.End(r.close, nil)
	if err == nil {
		r.t.Fatal("the game did not crash")
	}
	return err.Error(), slices.DeleteFunc(r.Archive.Files(), recording.IsRecent)
}

func TestAPanicWritesACrashReplayOfWhatWasOnShow(t *testing.T) {
	for _, c := range []struct {
		scene string
		reach func(r *rig)
		tick  int
	}{
		{"live play", func(r *rig) { r.script("10 x=1") }, 10},
		{"the pause menu", func(r *rig) { r.script("10 x=1"); r.tap(pause) }, 10},
		{"the death replay", func(r *rig) { r.script("300, " + intoSpikes) }, 336},
		{"the death replay", func(r *rig) { r.script("300, " + intoSpikes); r.wait(burst + 20) }, 176},
		{"the pause menu", func(r *rig) { r.script("300, " + intoSpikes); r.wait(burst + 20); r.tap(pause) }, 176},
		{"the viewer", func(r *rig) { r.script(intoSpikes); r.tap(view, left) }, 35},
		{"the count-in", func(r *rig) { r.script(intoSpikes); r.tap(view, left, left, takeOver) }, 34},
		{"the results", func(r *rig) { r.script(overSpikes); r.wait(bell + 12) }, 12},
	} {
		r := inYard(t)
		c.reach(r)
		message, exports := r.crash()
		if len(exports) != 1 || !strings.Contains(message, "crashed in "+c.scene) || !strings.HasSuffix(message, exports[0].Path()) {
			t.Fatalf("%s: the error is %q, with %d exports", c.scene, message, len(exports))
		}
		o := r.load(exports[0]).Outcome
		if o.Kind != replay.Crash || o.In != replay.InDraw || o.Tick != c.tick || !strings.Contains(o.Stack[0], "brokenCanvas.Fill") {
			t.Errorf("%s: the outcome is %+v, want tick %d", c.scene, o, c.tick)
		}
		if logs := r.folders.Replays[0].List("logs"); len(logs) > 0 {
			t.Errorf("%s: it left %q", c.scene, logs)
		}
	}
}

func TestAPanicOnTheTitleSaysSoAndBlamesNoAttempt(t *testing.T) {
	r := inYard(t)
	r.script(intoSpikes)
	r.choose(pause, up, confirm)
	message, exports := r.crash()
	if len(exports) != 0 || !strings.Contains(message, "crashed in the title; no attempt was in play or on show") {
		t.Errorf("the error is %q, with %d exports", message, len(exports))
	}
}

func TestAPanicWhileTheGameStartsIsCaught(t *testing.T) {
	var stderr bytes.Buffer
	g, m, f := newGame(Options{}, io.Discard, &stderr), &machine{}, inMemory()
	config := &storagetest.Faulty{}
	config.Fail(func(storagetest.Op, string) error { panic("planted") })
	f.Config = config
	g.Guard(replay.InUpdate, func() {
		g.Start(func() { g.start(host{device: m, window: m, sound: m, folders: f}, Options{}) })
	})
	err := g.End(func() { t.Error("a game that never started is closed") }, nil)
	if err == nil || !strings.Contains(err.Error(), "while starting") || !strings.HasPrefix(stderr.String(), "panic: planted") {
		t.Errorf("the error is %v, after %q", err, stderr.String())
	}
}

func TestAPanicWhileTheNextSceneIsMadeWritesACrashReplayOfTheAttempt(t *testing.T) {
	r := inYard(t)
	r.script("10 x=1")
	r.Guard(replay.InUpdate, func() { r.scenes.Apply(scene.Start(func() scene.Scene { panic("planted") })) })
	err := r.End(r.close, nil)
	exports := slices.DeleteFunc(r.Archive.Files(), recording.IsRecent)
	if len(exports) != 1 || !strings.HasSuffix(err.Error(), exports[0].Path()) {
		t.Fatalf("the error is %v, with %d exports", err, len(exports))
	}
	if o := r.load(exports[0]).Outcome; o.Kind != replay.Crash || o.Tick != 10 || o.Message != "planted" {
		t.Errorf("the outcome is %+v", o)
	}
}

const reportScene = "the report of the last run"

// restart starts another game on the same folders, and waits for what it shows first.
func restart(t testing.TB, f storage.Folders) *rig {
	r := start(t, f, Options{})
	r.settle()
	return r
}

func TestTheStartAfterACrashShowsTheReportOnceAndItCanBeWatchedAndNoted(t *testing.T) {
	f := inMemory()
	r := inYardWith(t, f)
	r.script("10 x=1")
	_, exports := r.crash()

	r = restart(t, f)
	r.shows("The game crashed last time", "planted", "send this file")
	r.choose(confirm)
	if got := r.in("the viewer").Replay.Outcome; got.Kind != replay.Crash || got.Tick != 10 {
		t.Errorf("it shows %+v", got)
	}
	r.choose(back)
	r.in(reportScene)
	r.tap(down, confirm)
	r.write("I only ran")
	if got := r.load(exports[0]).Note; got != "I only ran" {
		t.Errorf("the file to send has the note %q", got)
	}
	r.choose(back)
	r.in("the title")
	restart(t, f).in("the title")
}

func TestTheStartAfterAKillShowsTheRecoveredAttempt(t *testing.T) {
	f := inMemory()
	r, disk := killable(t, f)
	r.script("25 x=1")
	r.Flush()
	disk.Kill()
	r = restart(t, f)
	r.shows("The game was cut off last time")
	r.choose(confirm)
	if got := r.in("the viewer").Replay; len(got.Frames) != 20 {
		t.Errorf("it shows %+v", got.Outcome)
	}
}

func TestTheStartAfterACrashWithNoAttemptNamesTheTrace(t *testing.T) {
	f := inMemory()
	restart(t, f).crash()
	r := restart(t, f)
	r.shows("The game crashed last time", "Carry on")
	trace, err := storage.File{Folder: f.Replays[0], Name: f.Replays[0].List(".")[0]}.Read()
	if err != nil || !bytes.Contains(trace, []byte("brokenCanvas.Fill")) || r.reads("Watch it") {
		t.Errorf("the trace is %q, %v", trace, err)
	}
}

func TestAPlayerWhoStartsInALevelIsToldOfTheCrashAndPlaysOn(t *testing.T) {
	f := inMemory()
	r := inYardWith(t, f)
	r.script("10 x=1")
	r.crash()
	r = inYardWith(t, f)
	r.settle()
	r.in("live play")
	r.shows("The game crashed last time; watch it under Replays")
}
