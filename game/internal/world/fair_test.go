package world_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/player"
	"example.com/oncemore/replay/replaytest"
)

// These are the promises of rules 2, tried on random levels with random input.

const randomLevels = 1500

// A property judges one tick, from the world before it and the world after. tried is
// whether the tick put it to the test.
type property func(before, after *world.World) (tried bool, fault string)

// holdsFromRules2 checks that today's rules never break p. Rules 1 must, or the check could not fail.
func holdsFromRules2(t *testing.T, p property) {
	t.Parallel()
	var trials, oldFaults int
	for n := range uint64(randomLevels) {
		setup, frames := worldtest.RandomLevel(t, n), replaytest.RandomFrames(world.Actions(), n, 400)
		for _, rules := range []int{1, world.Rules} {
			w, before := worldtest.StartUnder(t, setup, n, rules), &world.World{}
			for _, f := range frames {
				before.CopyFrom(w)
				w.Step(f)
				switch tried, fault := p(before, w); {
				case fault != "" && rules == 1:
					oldFaults++
				case fault != "":
					t.Fatalf("level %d, tick %d, from %v to %v: %s", n, w.Tick, before.Player.Box(), w.Player.Box(), fault)
				case tried && rules != 1:
					trials++
				}
				if w.Fate != world.Alive {
					break
				}
			}
		}
	}
	t.Logf("tried on %d ticks; rules 1 has %d faults", trials, oldFaults)
	if trials < 100 || oldFaults == 0 {
		t.Error("that proves too little")
	}
}

// deepest returns how far two boxes get into each other, on both axes at once, as each moves evenly.
func deepest(a, aEnd, b, bEnd player.Box) (depth int32) {
	const parts = 32
	for n := range int32(parts + 1) {
		x := a.X - b.X + (aEnd.X-a.X-bEnd.X+b.X)*n/parts
		y := a.Y - b.Y + (aEnd.Y-a.Y-bEnd.Y+b.Y)*n/parts
		depth = max(depth, min(min(x+a.W, b.W)-max(x, 0), min(y+a.H, b.H)-max(y, 0)))
	}
	return depth
}

func TestNothingPassesThroughAHazard(t *testing.T) {
	const through = 4 // pixels: the whole thickness of a spike or a shot
	holdsFromRules2(t, func(before, after *world.World) (tried bool, fault string) {
		from, to := before.Player.HurtBox(), after.Player.HurtBox()
		if after.Fate != world.Alive {
			return after.Fate.Dead() && after.Fate != world.Crushed && after.Fate != world.Fell, ""
		}
		for i, e := range after.Entities {
			was := before.Entities[i].Box
			if before.Deadly(i) && after.Deadly(i) && !from.Overlaps(was) && deepest(from, to, was, e.Box) >= through {
				return true, fmt.Sprintf("alive after the %s at %v", after.Spec(i).Kind, e.Box)
			}
		}
		for y := to.Y/8 - 3; y <= to.Y/8+3; y++ {
			for x := to.X/8 - 3; x <= to.X/8+3; x++ {
				tile := after.Level().At(x, y)
				spike, isSpike := world.SpikeBox(tile, level.Cell{X: x, Y: y})
				if isSpike && !from.Overlaps(spike) && deepest(from, to, spike, spike) >= through && goesAgainst(tile, before, after) {
					return true, fmt.Sprintf("alive after the spike %c at %d,%d", tile, x, y)
				}
			}
		}
		return false, ""
	})
}

// goesAgainst reports whether the player has moved against a spike's point, and has not been thrown back.
func goesAgainst(spike level.Tile, before, after *world.World) bool {
	dx, dy := after.Player.X-before.Player.X, after.Player.Y-before.Player.Y
	against := map[level.Tile]int32{level.SpikeUp: dy, level.SpikeDown: -dy, level.SpikeLeft: dx, level.SpikeRight: -dx}[spike]
	return against > 0 && !after.Did(world.Sprung, world.Stomped)
}

func TestNobodyIsCrushedWithinTwoPixelsOfFreeSpace(t *testing.T) {
	holdsFromRules2(t, func(before, after *world.World) (tried bool, fault string) {
		if after.Fate == world.Alive && blockedBy(after, after.Player.Box()) {
			return true, "alive inside a solid"
		}
		if after.Fate != world.Crushed {
			return false, ""
		}
		room := after.Clone()
		for i, e := range before.Entities { // A block that crumbles in this tick does so after the platforms have moved.
			room.Entities[i].Solid = e.Solid
		}
		for _, b := range []player.Box{before.Player.Box(), after.Player.Box()} {
			for n := range int32(25) {
				if free := b.Moved(n%5-2, n/5-2); !blockedBy(room, free) {
					return true, fmt.Sprintf("crushed, though %v is free", free)
				}
			}
		}
		return true, ""
	})
}

// After each launch, this tries a jump on every tick for as long as the flight is faster than a jump.
func TestAJumpNeverWeakensALaunch(t *testing.T) {
	idle, jump := worldtest.Frames(t, "1")[0], worldtest.Frames(t, "1 jump")[0]
	holdsFromRules2(t, func(_, after *world.World) (tried bool, fault string) {
		if !after.Did(world.Sprung, world.Stomped) {
			return false, ""
		}
		flight, tuning := after.Clone(), after.Tuning()
		flight.Player.JumpBuffer, flight.Player.DashBuffer = 0, 0
		for flight.Fate == world.Alive && flight.Tick < after.Tick+60 {
			jumped := flight.Clone()
			jumped.Player.JumpHeld = false
			jumped.Step(jump)
			flight.Step(idle)
			p, j := flight.Player, jumped.Player
			up, across := -p.SpeedY > tuning.JumpSpeed*60, max(p.SpeedX, -p.SpeedX) > tuning.WallJumpSpeed*60
			if !up && !across || flight.Did(world.Sprung, world.Stomped) {
				break
			}
			slower := up && j.SpeedY > p.SpeedY || across && int64(j.SpeedX)*int64(p.SpeedX) < int64(p.SpeedX)*int64(p.SpeedX)
			if slower && jumped.Did(world.Jumped, world.WallJumped) && (jumped.Did(world.WallJumped) || j.SpeedX != 0) {
				return true, fmt.Sprintf("a jump at tick %d leaves a speed of %d,%d, and not %d,%d", flight.Tick, j.SpeedX, j.SpeedY, p.SpeedX, p.SpeedY)
			}
		}
		return true, ""
	})
}

func TestTheOrderOfPlatformsInTheFileChangesNothing(t *testing.T) {
	t.Parallel()
	oldFaults := 0
	for n := range uint64(randomLevels) {
		setup, frames := worldtest.RandomLevel(t, n), replaytest.RandomFrames(world.Actions(), n, 400)
		shuffled := setup
		shuffled.Level.Entities = slices.Clone(setup.Level.Entities)
		list := shuffled.Level.Entities
		rand.New(rand.NewPCG(n, 2)).Shuffle(len(list), func(i, j int) {
			if list[i].Kind == level.Platform && list[j].Kind == level.Platform {
				list[i], list[j] = list[j], list[i]
			}
		})
		if a, b := endingOf(worldtest.Record(t, setup, n, frames)), endingOf(worldtest.Record(t, shuffled, n, frames)); a != b {
			t.Fatalf("level %d ends as %s, and shuffled as %s", n, a, b)
		}
		a, b := worldtest.StartUnder(t, setup, n, 1), worldtest.StartUnder(t, shuffled, n, 1)
		for _, f := range frames {
			a.Step(f)
			b.Step(f)
		}
		if a.Player != b.Player {
			oldFaults++
		}
	}
	t.Logf("under rules 1 it changes %d of %d runs", oldFaults, randomLevels)
	if oldFaults == 0 {
		t.Error("that proves too little")
	}
}
