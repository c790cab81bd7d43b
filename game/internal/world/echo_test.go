package world_test

import (
	"slices"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/replay"
)

// The player starts in column 1, and runs a cell in just over five ticks.
const passage = `
	........................................
	........................................
	........................................
	........................................
	.......................................G
	.P.....................................G
	########################################`

const (
	friend     = `{"kind": "echo", "x": 3, "y": 5}`
	chaser     = `{"kind": "echo", "x": 3, "y": 5, "delay": 60, "chases": true}`
	firstPlate = `{"kind": "plate", "x": 8, "y": 5}`
	tallGate   = `{"kind": "gate", "x": 20, "y": 0, "height": 6}`
)

func entityOf(w *world.World, kind level.Kind) *world.Entity {
	for i := range w.Entities {
		if w.Spec(i).Kind == kind {
			return &w.Entities[i]
		}
	}
	return nil
}

func TestAnEchoIsWhereThePlayerWasFromItsDelayAfterTheyPassedItsMirror(t *testing.T) {
	w := worldtest.Start(t, worldtest.Setup(t, passage, friend), 1)
	boxes, woken, out := []world.Figure{w.Figure()}, 0, 0
	for _, f := range worldtest.Frames(t, "130, 20 x=1, 20 x=1 jump, 9 x=1 dash, 30 x=-1, 200") {
		w.Step(f)
		boxes = append(boxes, w.Figure())
		if w.Did(world.Woken) {
			woken = int(w.Tick)
		}
		e := entityOf(w, level.Echo)
		if e.Follows() {
			out++
			if was := boxes[w.Tick-120]; e.Box.X != was.X || e.Box.Y != was.Y || w.Past(120) != was {
				t.Fatalf("at tick %d it is at %v, and the player was at %v", w.Tick, e.Box, was)
			}
		}
	}
	if woken < 130 || out != int(w.Tick)-woken-119 || w.Fate != world.Alive {
		t.Errorf("woken at tick %d, it was out for %d of %d ticks, and the fate is %v", woken, out, w.Tick, w.Fate)
	}
}

func TestAChaserKillsOneWhoStopsOrTurnsBackAndAFlagEndsIt(t *testing.T) {
	for script, want := range map[string]string{
		"300":                                    "",
		"300 x=1":                                "goal",
		"30 x=1, 100":                            "echo",
		"80 x=1, 60 x=-1":                        "echo",
		"80 x=1, 14 x=-1, 26 x=-1 jump, 10 x=-1": "",
		"160 x=1, 300":                           "", // Past the flag.
	} {
		r := play(t, worldtest.Setup(t, passage, chaser, `{"kind": "checkpoint", "x": 28, "y": 5}`), "%s", script)
		if got := r.Fate.Cause(); got != want && (want != "goal" || r.Fate != world.Won) || want == "" && r.Fate != world.Alive {
			t.Errorf("%s: ends %+v, want %q", script, r.Ending(), want)
		}
	}
}

func TestAGateOpensForAnEchoOnItsPlateAndNotForAPlayerAlone(t *testing.T) {
	if r := play(t, worldtest.Setup(t, passage, firstPlate, tallGate), "600 x=1"); r.Fate != world.Alive || r.Player.Box().Right() != 20*8 {
		t.Errorf("alone, the player ends at %v", r.Player.Box())
	}
	r := play(t, worldtest.Setup(t, passage, friend, firstPlate, tallGate), "600 x=1")
	if worked := r.events[world.Worked]; r.Fate != world.Won || len(worked) != 2 || worked[1]-worked[0] != 119 {
		t.Errorf("with an echo it ends %+v, and the gate opens at %v", r.Ending(), worked)
	}
}

func TestAGateNeedsAllItsPlatesAtOnce(t *testing.T) {
	setup := worldtest.Setup(t, passage, friend, firstPlate, `{"kind": "plate", "x": 14, "y": 5}`, tallGate, `{"kind": "plate", "x": 30, "y": 5, "circuit": 2}`)
	if r := play(t, setup, "400 x=1"); r.did(world.Worked) {
		t.Error("one after the other opens it")
	}
	if r := play(t, setup, "70 x=1, 200"); !r.did(world.Worked) {
		t.Error("the player on one and the echo on the other do not open it")
	}
}

func TestNeitherAGateNorABridgeClosesRoundThePlayer(t *testing.T) {
	for _, gate := range []string{
		`{"kind": "gate", "x": 10, "y": 3, "width": 4}`,
		`{"kind": "gate", "x": 7, "y": 3, "width": 8, "bridge": true}`,
	} {
		w := worldtest.Start(t, worldtest.Setup(t, passage, friend, firstPlate, gate), 1)
		for _, f := range worldtest.Frames(t, "58 x=1, 300") {
			w.Step(f)
			if w.Solid(w.Player.Box()) {
				t.Fatalf("%s: at tick %d the player is inside it", gate, w.Tick)
			}
		}
		if !entityOf(w, level.Gate).Box.Overlaps(w.Player.Box()) {
			t.Errorf("%s: the player never got into its place", gate)
		}
	}
}

func TestABridgeHoldsForAsLongAsThePlayerStoodOnItsPlate(t *testing.T) {
	const chasm = `
		..............................
		.............................G
		.P...........................G
		##########..............######`
	setup := worldtest.Setup(t, chasm, `{"kind": "echo", "x": 3, "y": 2}`, `{"kind": "plate", "x": 8, "y": 2}`,
		`{"kind": "gate", "x": 10, "y": 3, "width": 14, "height": 1, "bridge": true}`)
	for script, want := range map[string]world.Fate{"200 x=1": world.Fell, "38 x=1, 60, 200 x=1": world.Fell, "38 x=1, 120, 200 x=1": world.Won} {
		if r := play(t, setup, "%s", script); r.Fate != want {
			t.Errorf("%s: ends %+v", script, r.Ending())
		}
	}
}

func TestThePastIsInTheStateAndInACloneButOnlyInALevelWithAnEcho(t *testing.T) {
	after := func(script string, entities ...string) *world.World {
		w := worldtest.Start(t, worldtest.Setup(t, passage, entities...), 1)
		for _, f := range worldtest.Frames(t, "%s", script) {
			w.Step(f)
		}
		return w
	}
	const early, late = "10 jump, 90", "20, 10 jump, 70" // They end alike.
	if !slices.Equal(replay.Fields(after(early)), replay.Fields(after(late))) || after(early).PastTicks() != 0 {
		t.Error("with no echo, the past counts")
	}
	w := after(early, friend)
	if slices.Equal(replay.Fields(w), replay.Fields(after(late, friend))) {
		t.Error("with an echo, the state lacks the past")
	}
	var copied world.World
	copied.CopyFrom(w)
	clone, before := w.Clone(), w.Past(95)
	for _, f := range worldtest.Frames(t, "130 x=1") {
		clone.Step(f)
		copied.Step(f)
	}
	if w.Past(95) != before {
		t.Error("a copy shares the past")
	}
}
