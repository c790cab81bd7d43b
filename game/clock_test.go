package game

import (
	"slices"
	"testing"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
)

// waits fails the test unless there is live play whose clock stays at 0 for two seconds.
func (r *rig) waits() {
	r.t.Helper()
	r.wait(2 * world.TicksPerSecond)
	r.in("live play")
	if ticks := len(r.recorded()); ticks > 0 {
		r.t.Errorf("the clock has run for %d ticks", ticks)
	}
}

func TestEveryAttemptWaitsForTheFirstMove(t *testing.T) {
	die := func(r *rig) { r.script(pastTheFlag); r.wait(burst) }
	win := func(r *rig) { r.script(inOneRun); r.wait(bell) }
	for name, begin := range map[string]func(*rig){
		"the first, after a pause": func(r *rig) { r.tap(pause, back) },
		"a retry in play":          func(r *rig) { r.script("9 x=1"); r.press(retry) },
		"a retry from the menu":    func(r *rig) { r.script("9 x=1"); r.tap(pause, down, confirm) },
		"a retry from the viewer":  func(r *rig) { die(r); r.tap(view, retry) },
		"once more, from a flag":   func(r *rig) { die(r); r.press(world.Jump) },
		"once more, after a win":   func(r *rig) { win(r); r.press(retry) },
		"a restart":                func(r *rig) { die(r); r.press(restartLevel) },
		"the death replay is off": func(r *rig) {
			r.settings.Change(func(s *profile.Settings) { s.DeathReplay = profile.Off })
			die(r)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := inLongYard(t, inMemory())
			begin(r)
			r.waits()
		})
	}
}

func TestARaceItsRetryAndTheNextLevelWaitForTheFirstMove(t *testing.T) {
	demo := firstDemo(t)
	r := inLevelOf(t, hadWon(t, "02-up-the-wall"), demo)
	for _, next := range []func(){func() { r.choose(controls.Ghost) }, func() { r.press(retry) }, func() { r.choose(confirm) }} {
		r.feed(demo.Frames)
		r.wait(bell)
		next()
		r.waits()
	}
}

func TestTheFirstMoveIsTheFirstFrame(t *testing.T) {
	for _, move := range []string{"1 x=1", "1 y=-1", "1 jump", "1 dash"} {
		r := inYard(t)
		r.script("9 x=1")
		r.press(retry)
		first := worldtest.Frames(t, "%s", move)
		r.hold(first[0], 1)
		if !slices.Equal(r.recorded(), first) {
			t.Errorf("%s: the attempt has %v", move, r.recorded())
		}
	}
}

func TestOfWhatIsStillHeldAtARetryOnlyRunningStartsTheClock(t *testing.T) {
	for line, ticks := range map[string]int{"1 x=1": 5, "1 y=-1": 0, "1 y=1": 0, "1 jump": 0, "1 dash": 0} {
		r := inYard(t)
		held := worldtest.Frames(t, "%s", line)[0]
		r.hold(held, 3)
		r.hold(held.WithButton(retry, true), 1)
		r.hold(held, 5)
		if got := len(r.recorded()); got != ticks {
			t.Errorf("%s: the clock has run for %d ticks, want %d", line, got, ticks)
		}
		r.wait(1)
		r.hold(held, 1)
		if len(r.recorded()) == 0 {
			t.Errorf("%s: a new press does not start the clock", line)
		}
	}
}

func TestThePressThatRetriesDoesNotStartTheClockWhileItStaysDown(t *testing.T) {
	eachHand(t, func(t *testing.T, window layout.Window) {
		h := inYard(t).handIn(window)
		h.play(intoSpikes)
		h.wait(burst + 30)
		h.put(0, h.inView(layout.Width-30, layout.Height/2))
		h.waits()
	})
}
