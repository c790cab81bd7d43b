package game

import (
	"image"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
)

func TestTheViewersControls(t *testing.T) {
	r := inYard(t)
	r.script("200, 5 jump, 40, 3 y=-1 dash, 116, " + intoSpikes)
	r.tap(view)
	v := sceneOf[*viewer](r)
	hold := func(b input.Button, updates int) func() {
		return func() { r.hold(input.Frame{}.WithButton(b, true), updates); r.wait(1) }
	}
	tap := func(buttons ...input.Button) func() { return func() { r.tap(buttons...) } }
	for _, c := range []struct {
		name string
		do   func()
		tick int
	}{
		{"it opens at the death", tap(), 400},
		{"a tick back, twice", tap(left, left), 398},
		{"a tick forward", tap(right), 399},
		{"the mark before", tap(previousMark), 246},
		{"and the one before that", tap(previousMark), 201},
		{"the next mark", tap(nextMark), 246},
		{"reverse, then pause", func() { r.tap(reverse); r.wait(8); r.tap(confirm) }, 236},
		{"play at 4×, then pause", func() { r.tap(up, up, confirm); r.wait(3); r.tap(confirm) }, 256},
		{"holding scrubs ever faster", hold(left, repeatDelay+59), 256 - 1 - 29 - 60},
		{"the mouse on the timeline", func() {
			r.machine.pointer, r.machine.clicking = image.Pt(timelineArea.Min.X+45, timelineArea.Min.Y+5), true
			r.wait(1)
			r.machine.pointer.Y = 0 // A drag may leave it.
			r.machine.pointer.X += 45
			r.wait(1)
			r.machine.clicking = false
		}, 160},
		{"the end", tap(last), 400},
		{"on through the coach's run, and back", func() { r.wait(200); r.tap(right, right, left, left, left) }, 399},
		{"the start", tap(first), 0},
	} {
		if c.do(); v.playback.Tick() != c.tick || int(v.playback.World().Tick) != c.tick {
			t.Fatalf("%s: at tick %d, want %d", c.name, v.playback.Tick(), c.tick)
		}
	}
	r.tap(back)
	sceneOf[*death](r)
}

func fileOf(t *testing.T, r *world.Replay) string {
	t.Helper()
	data, err := world.Game().Encode(r)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestADroppedFileOpensAndOneThatDivergesIsMarkedAndPlaysOn(t *testing.T) {
	file := fileOf(t, worldtest.Record(t, worldtest.Setup(t, yard), 1, worldtest.Frames(t, "50, 20 x=1")))
	r := inYard(t)
	r.script("5 x=1")
	r.machine.dropped = fstest.MapFS{"folder/bug.JSON": {Data: []byte(strings.Replace(file, `"50"`, `"29", "21 jump"`, 1))}}
	r.wait(1)
	r.settle()
	r.wait(100)
	v := sceneOf[*viewer](r)
	if d := v.result.Divergence; d == nil || d.Tick != 30 || !slices.Contains(v.timeline.marks, 30) || v.playback.Tick() != 70 {
		t.Errorf("divergence %+v, marks %v, at tick %d", d, v.timeline.marks, v.playback.Tick())
	}
	if n := len(r.store.Files()); n != 1 {
		t.Errorf("%d files were saved, want the attempt that was in play", n)
	}
}

func TestABadDropGivesAMessageAndTheGameGoesOn(t *testing.T) {
	for want, drop := range map[string]fstest.MapFS{
		"a.json: the file is cut off": {"a.json": {Data: []byte(`{"format": 1`)}},
		"there is no file":            {},
	} {
		r := inYard(t)
		r.machine.dropped = drop
		r.wait(1)
		r.settle()
		if r.says(want); sceneOf[*play](r).rec.Ticks() != r.tick {
			t.Errorf("the attempt has %d ticks after %d updates", r.attempt.rec.Ticks(), r.tick)
		}
	}
}

func TestALongReportOpensJustBeforeItsEnd(t *testing.T) {
	r := start(t, inMemory(), Options{Watch: worldtest.Record(t, worldtest.Setup(t, yard), 1, worldtest.Frames(t, "5000, "+intoSpikes))})
	if v := sceneOf[*viewer](r); v.playback.Tick() != 5036-leadIn || !v.playing {
		t.Errorf("at tick %d, playing %v", v.playback.Tick(), v.playing)
	}
}

func TestTheListShowsExportsAndRecentAttemptsAndOpensThem(t *testing.T) {
	r := inYard(t)
	r.script(overSpikes)
	r.press(retry)
	r.script(intoSpikes)
	r.exportNow()
	if err := r.store.Replays.Write(junk, []byte("{")); err != nil {
		t.Fatal(err)
	}
	r.choose(pause, up, confirm)
	r.choose(down, confirm)
	r.tap(left) // By outcome.
	var rows []string
	for _, e := range sceneOf[*library](r).entries {
		rows = append(rows, e.level+" "+e.outcome)
	}
	if want := []string{"Test goal", "Test spikes", "Test spikes", "junk.json unreadable"}; !slices.Equal(rows, want) {
		t.Errorf("the list is %q, want %q", rows, want)
	}
	r.choose(confirm)
	if v := sceneOf[*viewer](r); v.fate != world.Won {
		t.Errorf("the viewer shows fate %d", v.fate)
	}
	r.choose(back)
	r.choose(down, down, down, confirm)
	r.says("junk.json: the file is cut off")
}
