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
)

// ticksWhen plays c under a version of the rules, and returns the ticks at which something holds.
func (c trial) ticksWhen(rules int, holds func(*world.World) bool) (ticks []int32) {
	w := worldtest.StartUnder(c.t, c.setup, 1, rules)
	for _, f := range c.frames {
		w.Step(f)
		if holds(w) {
			ticks = append(ticks, w.Tick)
		}
	}
	return ticks
}

func (c trial) ever(rules int, holds func(*world.World) bool) bool {
	return c.ticksWhen(rules, holds) != nil
}

func did(kind world.EventKind) func(*world.World) bool {
	return func(w *world.World) bool { return w.Did(kind) }
}

// listed returns the entity that is nth in the level's file, from 0.
func listed(w *world.World, n int) *world.Entity {
	for i := range w.Entities {
		if w.Spec(i) == &w.Level().Entities[n] {
			return &w.Entities[i]
		}
	}
	return nil
}

func TestEachFaultOfRules2IsKeptThereAndMendedInRules3(t *testing.T) {
	for name, fault := range map[string]world.EventKind{
		"beetle-through-gate": world.Died, "shot-through-gate": world.Died, "flag-through-hatch": world.Flagged, "crush-by-four": world.Died,
	} {
		for _, c := range movementCase(t, name).bothWays() {
			if old, now := c.ever(2, did(fault)), c.ever(3, did(fault)); !old || now {
				t.Errorf("%s: the event %q happens under rules 2: %v, and under rules 3: %v", name, fault, old, now)
			}
		}
	}
}

// shed has the player out of harm's way, on a plate of circuit 1 if there is one.
var shed = "G................#.." + strings.Repeat(" .................#..", 10) + " .................#P. ####################"

const shedPlate = `{"kind":"plate","x":18,"y":11}`

// blocks has each sort of entity that can be solid, one cell large. Circuit 1 is worked, and circuit 2 is not.
var blocks = []struct {
	name, keys    string
	solid, isGate bool
}{
	{"a shut gate", `"kind":"gate","height":1,"circuit":2`, true, true},
	{"a bridge", `"kind":"gate","height":1,"bridge":true`, true, true},
	{"a crumbling block", `"kind":"crumble"`, true, false},
	{"a platform", `"kind":"platform","width":1`, true, false},
	{"an open gate", `"kind":"gate","height":1`, false, true},
	{"a bridge that is out", `"kind":"gate","height":1,"bridge":true,"circuit":2`, false, true},
}

func placed(keys string, x, y int) string { return fmt.Sprintf(`{%s,"x":%d,"y":%d}`, keys, x, y) }

func TestWhichEntityStopsWhich(t *testing.T) {
	const prompt = `"min_wait":0,"max_wait":0,"warning":30`
	for _, mover := range []struct {
		keys         string
		x, y, dx, dy int
		hasPath      bool
	}{
		{`"kind":"beetle","speed":120`, 12, 11, -1, 0, false},
		{`"kind":"turret","speed":240,` + prompt, 12, 6, -1, 0, false},
		{`"kind":"turret","speed":240,"facing":"up",` + prompt, 8, 10, 0, -1, false},
		{`"kind":"turret","speed":240,"facing":"down",` + prompt, 8, 2, 0, 1, false},
		{`"kind":"rock",` + prompt, 8, 2, 0, 1, false},
		{`"kind":"saw","speed":240,"wait":5,"path":[[2,6]]`, 12, 6, -1, 0, true},
		{`"kind":"saw","speed":240,"wait":5,"path":[[8,0]]`, 8, 10, 0, -1, true},
		{`"kind":"saw","speed":240,"wait":5,"path":[[8,11]]`, 8, 2, 0, 1, true},
		{`"kind":"platform","width":1,"speed":240,"wait":5,"path":[[2,6]]`, 12, 6, -1, 0, true},
		{`"kind":"platform","width":1,"speed":240,"wait":5,"path":[[8,0]]`, 8, 10, 0, -1, true},
		{`"kind":"platform","width":1,"speed":240,"wait":5,"path":[[8,11]]`, 8, 2, 0, 1, true},
	} {
		for _, block := range blocks {
			for _, gap := range []int{1, 4} {
				if gap == 1 && block.name == "a bridge" && strings.Contains(mover.keys, "beetle") {
					continue // The beetle is there before the bridge is.
				}
				x, y := mover.x+gap*mover.dx, mover.y+gap*mover.dy
				beyond := placed(`"kind":"cog"`, x+2*mover.dx, y+2*mover.dy)
				gotPast := func(w *world.World) bool {
					return listed(w, 0).Phase == world.Active && listed(w, 0).Box.Overlaps(listed(w, 1).Box)
				}
				stops := block.solid && (block.isGate || !mover.hasPath)
				for _, c := range inline(t, shed, placed(mover.keys, mover.x, mover.y), beyond, placed(block.keys, x, y), shedPlate).playing("120").bothWays() {
					if old, now := c.ever(2, gotPast), c.ever(3, gotPast); !old || now == stops {
						t.Errorf("{%s} gets past %s, %d cells away, under rules 2: %v, and under rules 3: %v", mover.keys, block.name, gap, old, now)
					}
				}
			}
		}
	}
}

func TestATurretOrARockThatIsStoppedEarlyKeepsItsTiming(t *testing.T) {
	for event, keys := range map[world.EventKind]string{world.Charged: `"kind":"turret","facing":"down"`, world.Rumbled: `"kind":"rock"`} {
		c := inline(t, shed, placed(keys, 8, 0), placed(blocks[0].keys, 8, 3)).playing("900")
		if old, now := c.ticksWhen(2, did(event)), c.ticksWhen(3, did(event)); len(now) < 4 || !slices.Equal(old, now) {
			t.Errorf("{%s} warns at ticks %v, and with nothing in its way at %v", keys, now, old)
		}
	}
}

func TestATurretFiresOutOfASolidEntityAsOutOfAWall(t *testing.T) {
	for _, facing := range []string{"left", "right", "up", "down"} {
		for _, block := range blocks {
			c := inline(t, shed, placed(`"kind":"turret","speed":60,"facing":"`+facing+`"`, 8, 6), placed(block.keys, 8, 6), shedPlate).playing("300")
			if old, now := c.ticksWhen(2, did(world.ShotEnded)), c.ticksWhen(3, did(world.ShotEnded)); now == nil || !slices.Equal(old, now) {
				t.Errorf("facing %s in %s, its shots end at ticks %v, want %v", facing, block.name, now, old)
			}
		}
	}
}

func TestASawRunsAlongAGateAndDoesNotKeepABridgeOut(t *testing.T) {
	for _, bridge := range []string{`"circuit":2`, `"bridge":true`} {
		c := inline(t, shed, `{"kind":"saw","x":4,"y":5,"path":[[12,5]]}`, placed(`"kind":"gate","width":13,"height":1,`+bridge, 2, 6),
			placed(`"kind":"gate","width":3,"height":1,`+bridge, 8, 4), shedPlate).playing("100")
		for _, c := range c.bothWays() {
			if old, now := c.under(2, 100), c.under(3, 100); !slices.Equal(old.Entities, now.Entities) || !listed(now, 1).Solid {
				t.Errorf("%s: the entities are %v, want %v", bridge, now.Entities, old.Entities)
			}
		}
	}
}

func TestASawOrAPlatformGoesOnWhenItsGateOpens(t *testing.T) {
	for _, keys := range []string{`"kind":"saw"`, `"kind":"platform","width":1`} {
		for _, c := range inline(t, passage, placed(keys+`,"speed":60,"path":[[10,1]]`, 24, 1), firstPlate, tallGate).playing("100, 38 x=1, 60").bothWays() {
			opened := int(c.ticksWhen(3, did(world.Worked))[0])
			at := func(rules, tick int) player.Box { return listed(c.under(rules, tick), 0).Box }
			const arrival = 24 // It covers the three cells at a pixel a tick.
			if at(3, arrival) != at(2, arrival) || at(3, opened) != at(2, arrival) || at(3, opened+20) != at(2, arrival+20) {
				t.Errorf("{%s} is at %v as the gate opens, and 20 ticks later at %v", keys, at(3, opened), at(3, opened+20))
			}
		}
	}
}

func TestAJumpFromAPlatformThatWaitsAtAGateGoesStraightUp(t *testing.T) {
	for _, c := range inline(t, lane, `{"kind":"platform","x":2,"y":7,"speed":60,"path":[[70,7]]}`, `{"kind":"gate","x":8,"y":7,"height":1}`).playing("60, 1 jump").bothWays() {
		if old, now := c.under(2, 61).Player.DriftX, c.under(3, 61).Player.DriftX; old == 0 || now != 0 {
			t.Errorf("the jump drifts at %d under rules 2, and at %d under rules 3", old, now)
		}
	}
}

// Each solid goes away and comes back while something slow is in its place.
func TestNoSolidClosesRoundWhatItWouldStop(t *testing.T) {
	const beetle, saw, platform = `"kind":"beetle","speed":20`, `"kind":"saw","speed":20,"path":[[2,5]]`, `"kind":"platform","width":1,"speed":20,"path":[[2,5]]`
	for _, solid := range []struct {
		rows, entity, script string
		movers               []string
	}{
		{strings.Replace(passage, ".P......", "......P.", 1), `{"kind":"gate","x":13,"y":3,"width":6}`, "12 x=1, 60, 20 x=-1, 60", []string{beetle, saw, platform}},
		{passage, `{"kind":"gate","x":13,"y":3,"width":6,"bridge":true}`, "60, 38 x=1, 60", []string{beetle, saw, platform}},
		{"G................... ..............P..... .................... .................... .................... .................... ####################",
			`{"kind":"crumble","x":12,"y":5,"width":7,"warning":1,"respawn":60}`, "30, 120 x=-1", []string{beetle}},
	} {
		for _, mover := range solid.movers {
			inside := func(w *world.World) bool { return listed(w, 0).Solid && listed(w, 0).Box.Overlaps(listed(w, 1).Box) }
			closesOrWaits := func(w *world.World) bool { return w.Tick > 90 && listed(w, 0).Box.Overlaps(listed(w, 1).Box) }
			x := min(20, len(strings.Fields(solid.rows)[0])-1)
			for _, c := range inline(t, solid.rows, solid.entity, placed(mover, x, 5), firstPlate).playing("%s", solid.script).bothWays() {
				if old, now := c.ever(2, inside), c.ever(3, inside); !old || now || !c.ever(3, closesOrWaits) {
					t.Errorf("{%s} is inside %s under rules 2: %v, and under rules 3: %v", mover, solid.entity, old, now)
				}
			}
		}
	}
}

func TestNoFlagOrMirrorIsReachedThroughASolidEntity(t *testing.T) {
	const rows = "...................G .................... .P.................. ########.########### ########.########### ########.########### ####################"
	for event, kind := range map[world.EventKind]string{world.Flagged: "checkpoint", world.Woken: "echo"} {
		for _, block := range blocks {
			c := inline(t, rows, placed(`"kind":"`+kind+`"`, 8, 5), placed(block.keys, 8, 3), `{"kind":"plate","x":1,"y":2}`)
			if block.isGate {
				c.setup.Level.Entities[1].Wait = 600
			}
			for _, script := range []string{"70 x=1", "24 x=1, 46 x=1 jump"} {
				for _, c := range c.playing("%s", script).bothWays() {
					if old, now := c.ever(2, did(event)), c.ever(3, did(event)); !old || now == block.solid {
						t.Errorf("%s: a %s under %s is reached under rules 2: %v, and under rules 3: %v", script, kind, block.name, old, now)
					}
				}
			}
		}
	}
}

func TestAnEchoKillsWhereThePlayerWasAndUnderRules2AtItsMirror(t *testing.T) {
	for i, c := range inline(t, passage, chaser).playing("140 x=1, 100").bothWays() {
		wantOld, wantNow := []level.Cell{{X: 3, Y: 5}, {X: 36, Y: 5}}[i], []level.Cell{{X: 24, Y: 5}, {X: 12, Y: 5}}[i]
		if old, now := c.under(2, 240), c.under(3, 240); old.Hazard != wantOld || now.Hazard != wantNow || now.Fate.Cause() != "echo" {
			t.Errorf("caught in %v, the place is %v under rules 2 and %v under rules 3", now.Cell(), old.Hazard, now.Hazard)
		}
	}
}

func TestABeetleWaitsUnderAPlatformThatHasComeOverIt(t *testing.T) {
	setup := worldtest.Setup(t, ".........G P#........ ##########", `{"kind":"platform","x":4,"y":1}`, `{"kind":"beetle","x":5,"y":1}`)
	for rules, waits := range map[int]bool{2: false, 3: true} {
		w := worldtest.StartUnder(t, setup, 1, rules)
		before := w.Entities[1].Box
		for range 30 {
			w.Step(input.Frame{})
		}
		if after := w.Entities[1].Box; (after == before) != waits {
			t.Errorf("under rules %d it goes from %v to %v", rules, before, after)
		}
	}
}
