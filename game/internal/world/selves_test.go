package world_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
	"example.com/oncemore/replay"
)

// after returns c and its mirror image, each with an earlier self for each script.
func (c trial) after(scripts ...string) []trial {
	ways := c.bothWays()
	for i := range ways {
		own := slices.Clone(scripts)
		for n := range own {
			own[n] = []*strings.Replacer{strings.NewReplacer(), strings.NewReplacer("x=1", "x=-1", "x=-1", "x=1")}[i].Replace(own[n])
		}
		ways[i].setup = worldtest.WithSelves(c.t, ways[i].setup, 1, own...)
	}
	return ways
}

// alone returns c with no earlier selves.
func (c trial) alone() trial {
	c.setup = c.setup.Before(0)
	return c
}

func TestABodyOnSpikesIsAPlaceToStand(t *testing.T) {
	setup := worldtest.WithSelves(t, worldtest.Setup(t, `
		....................
		....................
		....................
		....................
		....................
		.P...^^^^^^^^^^...G.
		####################`), 1, "10 x=1, 60 x=1 jump")
	const twoJumps = "10 x=1, 30 x=1 jump, 4 x=1, 4, 40 x=1 jump, 60 x=1"
	if got := worldtest.Record(t, setup, 1, worldtest.Frames(t, twoJumps)).Outcome; got.Kind != replay.Goal {
		t.Errorf("beside the earlier self: %+v", got)
	}
	if got := worldtest.Record(t, setup.Before(0), 1, worldtest.Frames(t, twoJumps)).Outcome; got.Cause != world.Spiked.Cause() {
		t.Errorf("alone: %+v", got)
	}
}

// crowdOfThree has three earlier selves, who lie side by side on a long bed of spikes.
func crowdOfThree(t testing.TB) world.Setup {
	return worldtest.WithSelves(t, worldtest.Setup(t, `
		....................
		....................
		....................
		....................
		....................
		.P...^^^^^^^^^^...G.
		####################`), 1, "10 x=1, 60 x=1 jump", "60 x=1", "10 x=1, 8 x=1 jump, 60 x=1")
}

func TestWhereABodyComesToLie(t *testing.T) {
	const air = "G........... ............ ............ ............ "
	for name, c := range map[string]struct {
		rows, entity, script string
		want                 player.Box // zero for one that is absent
	}{
		"on spikes":            {air + ".P...^^^.... ############", "", "60 x=1", player.Box{X: 31, Y: 34, W: 14, H: 6}},
		"on spikes in mid-air": {air + ".P.......... ###^^^^^^^^^ ............", "", "60 x=1", player.Box{X: 31, Y: 42, W: 14, H: 6}},
		"below ceiling spikes": {"Gv.......... ............ ............ ............ .P.......... ############", "", "30 jump", player.Box{X: 5, Y: 34, W: 14, H: 6}},
		"hooked on a wall":     {"G...<# ....<# ....<# ....<# ....<# .P..<# ######", "", "30 x=1 jump", player.Box{X: 23, Y: 24, W: 14, H: 6}},
		"on planks":            {air + ".P.......... ============ ............ ############", `{"kind":"saw","x":5,"y":4}`, "60 x=1", player.Box{X: 30, Y: 34, W: 14, H: 6}},
		"on a shut hatch":      {air + ".P.......... ###......### ############", `{"kind":"saw","x":5,"y":4},{"kind":"gate","x":3,"y":5,"width":6,"height":1}`, "60 x=1", player.Box{X: 30, Y: 34, W: 14, H: 6}},
		"below a platform":     {air + ".P.......... ###......### ############", `{"kind":"saw","x":5,"y":4},{"kind":"platform","x":3,"y":5,"width":6}`, "60 x=1", player.Box{X: 30, Y: 42, W: 14, H: 6}},
		"in the pit":           {air + ".P.......... ###.........", "", "90 x=1", player.Box{}},
		"killed over the pit":  {air + ".P.......... ###.........", `{"kind":"saw","x":5,"y":4}`, "90 x=1", player.Box{}},
	} {
		for i, way := range inline(t, c.rows, c.entity).playing("120").after(c.script) {
			w, want, phase := way.end(), c.want, world.SelfLying
			if columns, _ := w.Level().Size(); want == (player.Box{}) {
				phase = world.SelfAbsent
			} else if i == 1 {
				want.X = columns*level.CellSize - want.Right()
			}
			if got := w.Selves()[0]; got.Box != want || got.Phase != phase || !w.Settled() {
				t.Errorf("%s: it ends at %v in phase %d, want %v in phase %d", name, got.Box, got.Phase, want, phase)
			}
		}
	}
}

func TestABodyOnWallSpikesIsALedgeThatAShorterJumpLandsOn(t *testing.T) {
	const jump = "30 x=1 jump"
	for _, c := range inline(t, "G...<# ....<# ....<# ....<# ....<# .P..<# ######").playing("11 x=1 jump, 40 jump").after(jump) {
		if w := c.end(); w.Fate != world.Alive || w.BodyUnder(w.Player.Box()) != 0 {
			t.Errorf("the player ends at %v, %q, and the body is at %v", w.Player.Box(), w.Fate.Words(), w.Selves()[0].Box)
		}
	}
}

func TestBodiesStack(t *testing.T) {
	const jump = "40, 30 jump"
	for _, c := range inline(t, "Gv... ..... ..... ..... .P... #####").playing("200").after(jump, jump, jump) {
		for i, s := range c.end().Selves() {
			if want := int32(5*level.CellSize - i*world.BodyHeight); s.Box.Bottom() != want {
				t.Errorf("body %d lies at a height of %d, want %d", i+1, s.Box.Bottom(), want)
			}
		}
	}
}

func TestABodyHoldsThePlayerUpOnlyFromAbove(t *testing.T) {
	for script, wantBody := range map[string]int{"30, 20 x=1, 30 x=-1": -1, "30, 2 jump, 40": 0} {
		for _, c := range inline(t, "G..v... ....... ....... ....... ...P... #######").playing("%s", script).after("30 jump") {
			if w := c.end(); w.BodyUnder(w.Player.Box()) != wantBody || wantBody < 0 && w.Player.Box() != c.alone().end().Player.Box() {
				t.Errorf("%s: the player ends at %v", script, w.Player.Box())
			}
		}
	}
}

func TestASelfPressesAPlateAsItRunsAndAsItLies(t *testing.T) {
	const saw = `{"kind":"saw","x":9,"y":2}`
	for script, staysOpen := range map[string]bool{"20, 38 x=1, 10, 30 jump": true, "20, 70 x=1, 30 x=-1 jump": false} {
		for _, c := range inline(t, passage, saw, `{"kind":"saw","x":12,"y":2}`, firstPlate, tallGate).playing("300").after(script) {
			if !c.ever(3, did(world.Worked)) || listed(c.end(), 3).Solid == staysOpen || c.alone().ever(3, did(world.Worked)) {
				t.Errorf("%s: the gate opens at ticks %v, and shuts at %v", script, c.ticksWhen(3, did(world.Worked)), c.ticksWhen(3, did(world.WentBack)))
			}
		}
	}
}

func TestABodyKeepsAGateFromShuttingAndABlockFromComingBack(t *testing.T) {
	gate := inline(t, passage, `{"kind":"gate","x":11,"y":3,"width":2,"wait":40}`, `{"kind":"saw","x":13,"y":5}`, firstPlate)
	for _, c := range gate.playing("300").after("100 x=1") {
		if w := c.end(); listed(w, 0).Solid || !listed(w, 0).Box.Overlaps(w.Selves()[0].Box) {
			t.Errorf("the gate is %+v, and the body at %v", listed(w, 0), w.Selves()[0].Box)
		}
	}
	// Both fall through the block. The self is shot where it was, and the player has stepped out by then.
	block := inline(t, "G......... .......... ...P...... .......... .......... ##########", `{"kind":"crumble","x":2,"y":4,"width":3,"warning":5,"respawn":200}`,
		`{"kind":"turret","x":9,"y":4,"min_wait":60,"max_wait":60}`)
	for _, c := range block.playing("30, 30 x=-1, 300").after("300") {
		if w := c.end(); w.Fate != world.Alive || listed(w, 0).Solid || !listed(w, 0).Box.Overlaps(w.Selves()[0].Box) {
			t.Errorf("the block is %+v, and the body at %v", listed(w, 0), w.Selves()[0].Box)
		}
	}
}

// The shot is at every height of the self, and they meet on every tick of its flight.
func TestASelfStopsTheShotOrTheRockThatKillsIt(t *testing.T) {
	const timing = `"min_wait":0,"max_wait":0,"warning":30`
	for _, c := range []struct{ rows, entity, script string }{
		{passage, `{"kind":"turret","x":20,"y":5,"speed":240,` + timing + `}`, "%d, 200 x=1"},
		{passage, `{"kind":"turret","x":20,"y":4,"speed":240,` + timing + `}`, "%d" + strings.Repeat(", 2 x=1 jump, 16 x=1", 9)},
		{passage, `{"kind":"turret","x":3,"y":0,"speed":240,"facing":"down",` + timing + `}`, "%d, 12 x=1, 90"},
		{passage, `{"kind":"rock","x":3,"y":0,` + timing + `}`, "%d, 12 x=1, 90"},
	} {
		killed := 0
		for wait := 1; wait < 20; wait++ {
			script := fmt.Sprintf(c.script, wait)
			base := inline(t, c.rows, c.entity)
			if !base.playing("%s", script).end().Fate.Dead() {
				continue
			}
			killed++
			for _, way := range base.playing("200").after(script) {
				if way.ever(3, func(w *world.World) bool { return w.Did(world.SelfDied) && w.Deadly(0) }) || !way.ever(3, did(world.SelfDied)) {
					t.Errorf("%s flies on through a self that waited %d ticks", c.entity, wait)
				}
			}
		}
		if killed < 5 {
			t.Errorf("%s kills only %d selves", c.entity, killed)
		}
	}
}

func TestABodySheltersThePlayerFromShotsAlongTheFloor(t *testing.T) {
	for _, c := range inline(t, passage, `{"kind":"turret","x":20,"y":5}`).playing("900").after("30 x=1, 300") {
		if with, alone := c.end().Fate, c.alone().end().Fate; with != world.Alive || alone.Cause() != "shot" {
			t.Errorf("behind the body: %q; alone: %q", with.Words(), alone.Words())
		}
	}
}

func TestASelfLeavesAloneAllThatOnlyThePlayerWorks(t *testing.T) {
	const rows = "G................... .................... .................... .................... .P................^. ###..###############"
	c := inline(t, rows, `{"kind":"crumble","x":3,"y":5,"width":2}`, `{"kind":"cog","x":6,"y":4}`, `{"kind":"echo","x":7,"y":4}`, `{"kind":"beetle","x":12,"y":4,"speed":1}`)
	const script = "36 x=1, 4 x=1 jump, 200 x=1"
	for _, event := range []world.EventKind{world.Cracked, world.Collected, world.Woken, world.Stomped} {
		if !c.playing(script).ever(3, did(event)) {
			t.Errorf("the attempt has no event %q", event)
		}
	}
	for _, c := range c.playing("200").after(script) {
		if with, alone := c.end(), c.alone().playing("230").end(); !slices.Equal(with.Entities, alone.Entities) {
			t.Errorf("the entities are %v, want %v", with.Entities, alone.Entities)
		}
	}
}

func TestASelfWhoseInputEndsWithoutADeathIsAbsent(t *testing.T) {
	for _, script := range []string{"", "38 x=1, 20", "400 x=1"} {
		setup := worldtest.WithSelves(t, worldtest.Setup(t, passage, firstPlate), 1).After(worldtest.Frames(t, "%s", script))
		r := play(t, setup, "400")
		if r.Selves()[0].Phase != world.SelfAbsent || r.did(world.SelfDied) || r.Entities[0].Phase != world.Resting || r.Fate != world.Alive {
			t.Errorf("%q: the self ends as %+v, and the plate as %+v", script, r.Selves()[0], r.Entities[0])
		}
	}
}

func TestASelfUsesItsOwnEchoAndThePlayerTheirs(t *testing.T) {
	const script = "600 x=1" // Its echo opens the gate, behind which is a saw.
	for _, c := range inline(t, passage, friend, firstPlate, tallGate, `{"kind":"saw","x":30,"y":5}`).playing(script).after(script) {
		w, own := c.end(), c.alone().end()
		if body, _ := own.Remains(); w.Selves()[0].Box != body || w.Tick != own.Tick || w.Past(100) != own.Past(100) {
			t.Errorf("the body is at %v, want %v; the player dies at tick %d, want %d", w.Selves()[0].Box, body, w.Tick, own.Tick)
		}
	}
}

func TestEverySelfSetsOffFromTheAttemptsStart(t *testing.T) {
	setup := worldtest.Setup(t, passage, `{"kind":"saw","x":30,"y":5}`)
	setup.Start = &world.Start{Cell: level.Cell{X: 20, Y: 5}}
	w := worldtest.Start(t, worldtest.WithSelves(t, setup, 1, "40, 90 x=1"), 1)
	if want := world.StandingIn(setup.Start.Cell); w.Selves()[0].Box != want || w.Player.Box() != want {
		t.Errorf("the self is at %v and the player at %v, want %v", w.Selves()[0].Box, w.Player.Box(), want)
	}
}

func TestTheSceneryKeepsTimeWithTheOldestSelf(t *testing.T) {
	setup := worldtest.Setup(t, strings.Replace(passage, ".P...", "^P...", 1), `{"kind":"turret","x":30,"y":1}`, `{"kind":"rock","x":20,"y":0}`,
		`{"kind":"platform","x":10,"y":2,"path":[[20,2]]}`, `{"kind":"saw","x":8,"y":0,"path":[[8,4]]}`, `{"kind":"beetle","x":39,"y":5,"speed":9}`)
	const seed, script = 7, "30 x=-1"
	crowd := worldtest.WithSelves(t, setup, seed, script, script, script)
	for n := range len(crowd.Earlier) + 1 {
		with, alone := worldtest.Start(t, crowd.Before(n), seed), worldtest.Start(t, setup, seed)
		for range n * world.HeadStart {
			alone.Step(input.Frame{})
		}
		for with.Tick < 400 {
			if !slices.Equal(with.Entities, alone.Entities) {
				t.Fatalf("with %d selves, tick %d is not tick %d of the first attempt", n, with.Tick, alone.Tick)
			}
			with.Step(input.Frame{})
			alone.Step(input.Frame{})
		}
	}
}

func TestTheTimeCountsTheAttemptsThatWereKept(t *testing.T) {
	setup := crowdOfThree(t)
	want := len(setup.Earlier[0]) + len(setup.Earlier[1]) + len(setup.Earlier[2]) + 25
	if stored, live := world.Time(worldtest.Record(t, setup, 1, worldtest.Frames(t, "25"))), play(t, setup, "25").Time(); stored != want || live != want {
		t.Errorf("the time is %d in a replay and %d in a world, want %d", stored, live, want)
	}
}

func TestACopyOfAWorldWithSelvesSharesNothingAndAllocatesOnlyOnce(t *testing.T) {
	setup := crowdOfThree(t)
	setup.Earlier = world.Earlier{worldtest.Frames(t, "100, 60 x=1"), worldtest.Frames(t, "90, 60 x=1 jump"), worldtest.Frames(t, "10, 60 x=1")}
	idle := func(w *world.World) (states [][]replay.Field) {
		for !w.Settled() {
			w.Step(input.Frame{})
			states = append(states, replay.Fields(w))
		}
		return states
	}
	start, settled, copied := worldtest.Start(t, setup, 1), worldtest.Start(t, setup, 1), new(world.World)
	want := idle(settled)
	copied.CopyFrom(start)
	for _, w := range []*world.World{start.Clone(), copied, start.Clone()} { // Each would move the next, if they shared a self.
		if !slices.EqualFunc(idle(w), want, slices.Equal) {
			t.Error("a copy plays differently")
		}
	}
	alone := worldtest.Start(t, setup.Before(0), 1)
	if n := testing.AllocsPerRun(1, func() {
		for _, from := range []*world.World{start, settled, alone, start} {
			copied.CopyFrom(from)
			for range want {
				copied.Step(input.Frame{})
			}
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
