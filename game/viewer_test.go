package game

import (
	"testing"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/replay"
)

func TestTheViewersControls(t *testing.T) {
	r := inYard(t)
	r.script("200, 5 jump, 40, 3 y=-1 dash, 116, " + intoSpikes)
	r.tap(view)
	p := r.in("the viewer").Playback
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
		{"holding scrubs ever faster", hold(left, buttons.RepeatDelay+59), 256 - 1 - 29 - 60},
		{"the end", tap(last), 400},
		{"on through the coach's run, and back", func() { r.wait(200); r.tap(right, right, left, left, left) }, 399},
		{"the start", tap(first), 0},
	} {
		c.do()
		if p.Tick() != c.tick || int(p.World().Tick) != c.tick {
			t.Fatalf("%s: at tick %d, want %d", c.name, p.Tick(), c.tick)
		}
	}
	r.tap(back)
	r.in("the death replay")
}

func yardRun(t *testing.T, script string) *world.Replay {
	return worldtest.Record(t, worldtest.Setup(t, yard), 1, worldtest.Frames(t, "%s", script))
}

func TestALongReportOpensFiveSecondsBeforeItsEnd(t *testing.T) {
	r := start(t, inMemory(), Options{Watch: yardRun(t, "5000, "+intoSpikes)})
	if p := r.in("the viewer").Playback; p.Tick() != 5036-300 || !p.Playing {
		t.Errorf("at tick %d, playing %v", p.Tick(), p.Playing)
	}
}

func TestTheListShowsEachAttemptOnceAndOpensIt(t *testing.T) {
	r := inYard(t)
	r.script(overSpikes)
	r.press(retry)
	r.script(intoSpikes)
	r.exportNow()
	putReplay(t, r.folders, junk, "{")
	r.choose(pause, up, confirm)
	r.choose(down, down, confirm)
	r.tap(left, left) // By outcome.
	r.Toasts.Clear()
	r.shows("1 of 3", "unreadable", "export")
	for _, want := range []replay.Kind{replay.Goal, replay.Death} {
		r.choose(confirm)
		if got := r.in("the viewer").Replay.Outcome.Kind; got != want {
			t.Errorf("the viewer shows a %s, want a %s", got, want)
		}
		r.choose(back)
		r.tap(down)
	}
	r.choose(confirm)
	r.complains("Cannot open the replay", "junk.json: the file is cut off")
}
