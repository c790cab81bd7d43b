package world_test

import (
	"slices"
	"testing"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/player"
)

// run is a world after a script, with what happened on the way.
type run struct {
	*world.World
	events map[world.EventKind][]int32 // the ticks of each
	start  player.Player
	top    int32 // the highest that the player got, in pixels above the start
}

// play runs a script from the spawn.
func play(t *testing.T, setup world.Setup, script string, args ...any) run {
	t.Helper()
	return playFromOffset(t, setup, 0, 0, script, args...)
}

// playFromOffset is play with the player first moved by whole pixels.
func playFromOffset(t *testing.T, setup world.Setup, dx, dy int32, script string, args ...any) run {
	t.Helper()
	w := worldtest.Start(t, setup, 1)
	w.Player = player.New(w.Player.X+dx, w.Player.Y+dy, w)
	r := run{World: w, events: map[world.EventKind][]int32{}, start: w.Player}
	for _, f := range worldtest.Frames(t, script, args...) {
		w.Step(f)
		r.top = max(r.top, r.start.Y-w.Player.Y)
		for _, e := range w.Events() {
			r.events[e.Kind] = append(r.events[e.Kind], w.Tick)
		}
	}
	return r
}

func (r run) did(kind world.EventKind) bool { return len(r.events[kind]) > 0 }

const hall = `
	...................G
	....................
	....................
	....................
	....................
	....................
	....................
	....................
	.......P............
	####################`

func TestRunReaches90PixelsASecondInSixTicks(t *testing.T) {
	setup := worldtest.Setup(t, hall)
	for ticks, want := range map[int]int32{5: 5000, 6: 90 * 60, 30: 90 * 60} {
		if got := play(t, setup, "%d x=1", ticks).Player.SpeedX; got != want {
			t.Errorf("after %d ticks the speed is %d sub-pixels a tick, want %d", ticks, got, want)
		}
	}
	if got := play(t, setup, "30 x=-0.5").Player.SpeedX; got != -45*60 {
		t.Errorf("half tilt runs at %d, want %d", got, -45*60)
	}
	if got := play(t, setup, "1 jump, 2 jump x=1").Player.SpeedX; got != 2*650 {
		t.Errorf("two ticks in the air reach %d, want %d", got, 2*650)
	}
}

func TestATapJumpsAboutOneCellAndAHoldAboutThreeAndAHalf(t *testing.T) {
	setup := worldtest.Setup(t, hall)
	tap, hold := play(t, setup, "1 jump, 40"), play(t, setup, "90 jump")
	if tap.top != 7 || hold.top != 28 {
		t.Errorf("a tap rises %d pixels and a hold %d, want 7 and 28", tap.top, hold.top)
	}
	if n := len(hold.events[world.Jumped]); n != 1 || !hold.Player.Grounded {
		t.Errorf("one long hold gave %d jumps", n)
	}
}

func TestAJump6TicksAfterTheLedgeWorksAnd7DoesNot(t *testing.T) {
	setup := worldtest.Setup(t, `
		.........G
		..........
		.P........
		###.......
		###.......
		###.......`)
	ledge := 1 // the first tick that ends in the air
	for play(t, setup, "%d x=1", ledge).Player.Grounded {
		ledge++
	}
	for late, want := range map[int]bool{1: true, 6: true, 7: false} {
		if got := play(t, setup, "%d x=1, 1 x=1 jump", ledge+late-1).did(world.Jumped); got != want {
			t.Errorf("%d ticks after the ledge: jumped %v, want %v", late, got, want)
		}
	}
	if n := len(play(t, setup, "1 jump, 1, 1 jump").events[world.Jumped]); n != 1 {
		t.Errorf("a second press just after a jump gave %d jumps", n)
	}
}

func TestAJump5TicksEarlyIsKeptAnd6IsNot(t *testing.T) {
	setup := worldtest.Setup(t, `
		........G
		....P....
		.........
		.........
		#########`)
	first := play(t, setup, "40").events[world.Landed][0] + 1 // the first tick on which a jump is possible
	for early, want := range map[int32][]int32{0: {first}, 5: {first}, 6: nil} {
		if got := play(t, setup, "%d, 1 jump, 10", first-early-1).events[world.Jumped]; !slices.Equal(got, want) {
			t.Errorf("%d ticks early: jumped at %v, want %v", early, got, want)
		}
	}
}

func TestAJumpSlipsPast4PixelsOfCeilingAndNot5(t *testing.T) {
	setup := worldtest.Setup(t, `
		G......
		.......
		.......
		#.#...#
		.......
		.......
		...P...
		#######`)
	for _, c := range []struct{ dx, top int32 }{{-4, 28}, {-5, 13}, {20, 28}, {21, 13}} {
		if got := playFromOffset(t, setup, c.dx, 0, "30 jump").top; got != c.top {
			t.Errorf("from %+d pixels the jump rises %d, want %d", c.dx, got, c.top)
		}
	}
}

const shaft = `
	#....G#
	#.....#
	#P....#
	#.....#
	#.....#
	#.....#
	#.....#
	#.....#
	#######`

func TestAWallJumpWorks2PixelsFromTheWallAndNot3(t *testing.T) {
	setup := worldtest.Setup(t, shaft)
	for gap, want := range map[int32]bool{0: true, 2: true, 3: false} {
		r := playFromOffset(t, setup, gap, 0, "2, 1 jump")
		if r.did(world.WallJumped) != want || want && r.Player.SpeedX != 130*60 {
			t.Errorf("a gap of %d: wall jump %v at speed %d, want %v", gap, r.did(world.WallJumped), r.Player.SpeedX, want)
		}
	}
}

func TestAWallJumpHoldsSteeringAwayFor10Ticks(t *testing.T) {
	setup := worldtest.Setup(t, shaft)
	for ticks, facing := range map[int]int32{10: 1, 11: -1} {
		if got := play(t, setup, "2 x=-1, 1 x=-1 jump, %d x=-1", ticks).Player.Facing; got != facing {
			t.Errorf("%d ticks after the jump the player faces %d, want %d", ticks, got, facing)
		}
	}
}

func TestAWallSlideStartsAt20PixelsASecondAndAFallEndsAt160(t *testing.T) {
	setup := worldtest.Setup(t, shaft)
	slide, fall := play(t, setup, "2 x=-1").Player, play(t, setup, "14").Player
	if want := int32(20*60 + 140*60/72); !slide.Sliding || slide.SpeedY != want || fall.SpeedY != 160*60 {
		t.Errorf("the slide is at %d and the fall at %d, want %d and %d", slide.SpeedY, fall.SpeedY, want, 160*60)
	}
}

func TestADashGoes36PixelsInEachOfEightDirections(t *testing.T) {
	setup := worldtest.Setup(t, hall)
	for x := int32(-1); x <= 1; x++ {
		for y := int32(-1); y <= 1; y++ {
			r := playFromOffset(t, setup, 0, -20-20*y, "9 dash x=%d y=%d", x, y)
			reach := [...]int32{36, 36, 25}[x*x+y*y]
			wantX, wantY := x*reach, y*reach
			if x == 0 && y == 0 {
				wantX = reach
			}
			if dx, dy := r.Player.X-r.start.X, r.Player.Y-r.start.Y; dx != wantX || dy != wantY {
				t.Errorf("aimed %d,%d the dash went %d,%d, want %d,%d", x, y, dx, dy, wantX, wantY)
			}
		}
	}
}

func TestADashCanBeAimed2TicksLateAndNot3(t *testing.T) {
	setup := worldtest.Setup(t, hall)
	for late, rises := range map[int]bool{2: true, 3: false} {
		if got := play(t, setup, "%d x=1 dash, 6 x=1 y=-1 dash", late).top > 0; got != rises {
			t.Errorf("up %d ticks late: rises %v, want %v", late, got, rises)
		}
	}
}

func TestADashRoundsALedgeClippedBy4PixelsAndNot5(t *testing.T) {
	setup := worldtest.Setup(t, `
		G.........
		..........
		.P........
		....######
		....######`)
	for clip, passes := range map[int32]bool{4: true, 5: false} {
		if got := playFromOffset(t, setup, 0, clip, "9 x=1 dash").Player.X > 24; got != passes {
			t.Errorf("clipping %d pixels: passed %v, want %v", clip, got, passes)
		}
	}
}

func TestTheDashComesBackOnlyOnTheGround(t *testing.T) {
	setup := worldtest.Setup(t, hall)
	if n := len(play(t, setup, "3 y=-1 dash, 10, 3 y=-1 dash, 3").events[world.Dashed]); n != 1 {
		t.Errorf("%d dashes in one flight", n)
	}
	if n := len(play(t, setup, "3 y=-1 dash, 70, 3 y=-1 dash").events[world.Dashed]); n != 2 {
		t.Errorf("%d dashes with a landing in between, want 2", n)
	}
}

func TestADashPressed5TicksBeforeItIsBackIsKeptAnd6IsNot(t *testing.T) {
	setup := worldtest.Setup(t, hall)
	first := play(t, setup, "1 y=-1 dash, 80").events[world.Landed][0] + 1
	for early, want := range map[int32]int{5: 2, 6: 1} {
		if got := len(play(t, setup, "1 y=-1 dash, %d, 1 dash, 10", first-early-2).events[world.Dashed]); got != want {
			t.Errorf("%d ticks early: %d dashes, want %d", early, got, want)
		}
	}
}
