package world_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

// trial is a level and a script that can be varied.
type trial struct {
	t      *testing.T
	setup  world.Setup
	frames []input.Frame
}

// movementCase reads one of the faults of older rules, from testdata/movement.
func movementCase(t *testing.T, name string) trial {
	t.Helper()
	setup, err := catalog.Load("testdata/movement/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	script, err := os.ReadFile("testdata/movement/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return trial{t, setup, worldtest.Frames(t, "%s", script)}
}

func inline(t *testing.T, rows string, entities ...string) trial {
	return trial{t: t, setup: worldtest.Setup(t, rows, entities...)}
}

func (c trial) playing(script string, args ...any) trial {
	c.frames = worldtest.Frames(c.t, script, args...)
	return c
}

// atSpeed gives the first entity another.
func (c trial) atSpeed(speed int32) trial {
	c.setup.Level.Entities = slices.Clone(c.setup.Level.Entities)
	c.setup.Level.Entities[0].Speed = speed
	return c
}

// bothWays returns c, and c with left and right swapped.
func (c trial) bothWays() []trial {
	m, l := c, c.setup.Level
	columns, _ := l.Size()
	m.setup.Level.Rows, m.setup.Level.Entities, m.frames = nil, nil, nil
	for _, row := range l.Rows {
		cells := []byte(strings.NewReplacer("<", ">", ">", "<").Replace(row))
		slices.Reverse(cells)
		m.setup.Level.Rows = append(m.setup.Level.Rows, string(cells))
	}
	for _, e := range l.Entities {
		last := columns - max(1, e.Width)
		e.X, e.Path = last-e.X, slices.Clone(e.Path)
		for i := range e.Path {
			e.Path[i].X = last - e.Path[i].X
		}
		if other, sideways := map[level.Direction]level.Direction{level.Left: level.Right, level.Right: level.Left}[e.Facing]; sideways {
			e.Facing = other
		}
		m.setup.Level.Entities = append(m.setup.Level.Entities, e)
	}
	for _, f := range c.frames {
		m.frames = append(m.frames, f.WithAxis(world.X, -f.Axis(world.X)))
	}
	return []trial{c, m}
}

func (c trial) under(rules, ticks int) *world.World {
	w := worldtest.StartUnder(c.t, c.setup, 1, rules)
	for _, f := range c.frames[:min(ticks, len(c.frames))] {
		w.Step(f)
	}
	return w
}

func (c trial) at(tick int) *world.World { return c.under(world.Rules, tick) }

func (c trial) end() *world.World { return c.at(len(c.frames)) }

func aboveTheLift(w *world.World) int32 { return w.Entities[0].Box.Y - w.Player.Box().Bottom() }

func TestEachFaultOfRules1IsKeptThereAndMendedInRules2(t *testing.T) {
	ending := func(w *world.World) string {
		return fmt.Sprintf("%q at tick %d, x %d", w.Fate.Words(), w.Tick, w.Player.X)
	}
	height := func(w *world.World) string { return fmt.Sprint(aboveTheLift(w)) }
	speed := func(w *world.World) string { return fmt.Sprint(w.Player.SpeedX) }
	const end = 1000
	for name, c := range map[string]struct {
		tick        int
		describe    func(*world.World) string
		old, mended string
	}{
		"rising-lift":   {32, height, "3", "21"},
		"sideways-lift": {end, ending, `"Fell into the pit" at tick 73, x 62`, `"" at tick 110, x 224`},
		"side-spring":   {25, speed, "7800", "17140"},
		"crush-graze":   {end, ending, `"Crushed" at tick 41, x 33`, `"" at tick 82, x 32`},
		"cage":          {end, ending, `"Crushed" at tick 2, x 24`, `"" at tick 100, x 90`},
		"tie":           {end, ending, `"Caught by a saw" at tick 25, x 42`, `"Rang the bell" at tick 25, x 42`},
		"ledge-drag":    {end, ending, `"" at tick 152, x 94`, `"" at tick 152, x 33`},
		"spike-tunnel":  {end, ending, `"" at tick 11, x 104`, `"Hit the spikes" at tick 5, x 40`},
	} {
		trial := movementCase(t, name)
		if old, mended := c.describe(trial.under(1, c.tick)), c.describe(trial.under(2, c.tick)); old != c.old || mended != c.mended {
			t.Errorf("%s: rules 1 gives %s and rules 2 %s, want %s and %s", name, old, mended, c.old, c.mended)
		}
	}
}

func TestAJumpFromARisingLiftOfAnySpeedIsAsHighAsFromTheGround(t *testing.T) {
	for speed := int32(1); speed <= 240; speed++ {
		c := movementCase(t, "rising-lift").atSpeed(speed).playing("5, 50 jump")
		if got := aboveTheLift(c.at(17)); got < 20 || got > 24 { // A fast lift moves first, and so gives one last push.
			t.Errorf("at %d pixels a second it is %d pixels up after 12 ticks, want about 21", speed, got)
		}
	}
}

func TestALiftThatCatchesUpWithAJumpIsGroundAtOnce(t *testing.T) {
	for speed := int32(60); speed <= 240; speed += 10 {
		c := movementCase(t, "rising-lift").atSpeed(speed).playing("2, 1 jump, 50")
		for tick := 5; tick < 50; tick++ {
			if w := c.at(tick); aboveTheLift(w) == 0 && aboveTheLift(c.at(tick-1)) == 0 && !w.Player.Grounded {
				t.Fatalf("at %d pixels a second the player is on the lift at tick %d, and cannot jump", speed, tick)
			}
		}
	}
}

func TestAStandingJumpLandsWhereItLeftAPlatformOfAnySpeedAndDirection(t *testing.T) {
	rows := strings.Repeat(strings.Repeat(".", 70)+" ", 29) + "G..P" + strings.Repeat(".", 66) + strings.Repeat(" "+strings.Repeat(".", 70), 40)
	for _, stop := range []string{"[69,30]", "[69,3]", "[69,50]"} {
		for speed := int32(1); speed <= 240; speed += 7 {
			for _, c := range inline(t, rows, `{"kind":"platform","x":3,"y":30,"width":1,"path":[`+stop+`]}`).atSpeed(speed).playing("9, 20 jump, 80").bothWays() {
				w := c.end()
				if off := w.Player.X - w.Entities[0].Box.X; !w.Player.Grounded || off < -2 || off > 2 {
					t.Fatalf("towards %s at %d pixels a second it ends %d pixels off, grounded %v", stop, speed, off, w.Player.Grounded)
				}
			}
		}
	}
}

func TestAJump10TicksAfterAPlatformStopsHasItsSpeedAnd11DoesNot(t *testing.T) {
	const arrival = 16
	for stop, want := range map[string][2]int32{"[5,9]": {120 * 60, -105 * 60}, "[1,5]": {0, -225 * 60}, "[1,13]": {0, -105 * 60}} {
		rows := strings.Repeat("................ ", 4) + gulf + " ................"
		c := inline(t, rows, `{"kind":"platform","x":1,"y":9,"speed":120,"wait":60,"offset":60,"path":[`+stop+`]}`)
		for late, want := range map[int][2]int32{0: want, 10: want, 11: {0, -105 * 60}} {
			p := c.playing("%d, 1 jump", arrival+late-1).end().Player
			if got := [2]int32{p.DriftX, p.SpeedY}; got != want {
				t.Errorf("towards %s, %d ticks late: the speed is %v, want %v", stop, late, got, want)
			}
		}
	}
}

func TestAKickOffAMovingPlatformHasItsSpeedUnlessThatDragsBack(t *testing.T) {
	const rows = "...........G ............ ............ ............ ............ .....P...... ............ ............ ............ ............"
	for stop, want := range map[string][2]int32{"[10,4]": {60 * 60, -105 * 60}, "[4,0]": {0, -165 * 60}, "[0,4]": {0, -105 * 60}} {
		for i, c := range inline(t, rows, `{"kind":"platform","x":4,"y":4,"width":1,"height":4,"speed":60,"path":[`+stop+`]}`).playing("1, 1 jump").bothWays() {
			w := c.end()
			if got := [2]int32{w.Player.DriftX * int32(1-2*i), w.Player.SpeedY}; got != want || !w.Did(world.WallJumped) {
				t.Errorf("towards %s: the speed is %v, want %v", stop, got, want)
			}
		}
	}
}

func TestAJumpAtAnyTickLeavesASpringsThrowAsLongAndAsHigh(t *testing.T) {
	const rows = "#..........G #........... #........... #........... #........... #........... #........... #........... #..P........ ############"
	for _, speed := range []int32{200, 290, 600} {
		for _, c := range inline(t, rows, `{"kind":"spring","x":1,"y":8}`).atSpeed(speed).playing("40 x=-1").bothWays() {
			thrown := 1
			for !c.at(thrown).Did(world.Sprung) {
				thrown++
			}
			want := c.at(thrown + 5).Player.Y
			for tick := thrown; tick <= thrown+5; tick++ {
				jumping := c
				jumping.frames = slices.Clone(c.frames)
				jumping.frames[tick-1] = c.frames[0].WithButton(world.Jump, true)
				if got := jumping.at(thrown + 5).Player.Y; got > want {
					t.Errorf("at %d pixels a second, a jump %d ticks after the spring leaves the player at %d, not %d", speed, tick-thrown, got, want)
				}
			}
		}
	}
}

// The player is in a corner of the platform's way, with room beside it. Rules 2 slips 2 pixels, and rules 3 slips 4.
func TestASqueezeFromAnySideSlipsAsFarAsTheRulesAllowAndAPixelMoreCrushes(t *testing.T) {
	const air = "...........G ............ ............ ............ ............ "
	for side, c := range map[string]struct {
		rows, platform string
		shift          func(overlap int32) (dx, dy int32)
	}{
		"above": {air + "............ ............ ............ ....P....... ############", `"x":5,"y":3,"height":2,"path":[[5,7]]`,
			func(n int32) (int32, int32) { return n, 0 }},
		"below": {air + ".....####### ............ ....P....... ............ ............", `"x":2,"y":8,"width":6,"path":[[2,5]]`,
			func(n int32) (int32, int32) { return n, 0 }},
		"the side, at the feet": {air + "...#........ ...#........ ...#P....... ...#........ ...#........", `"x":7,"y":8,"height":2,"path":[[4,8]]`,
			func(n int32) (int32, int32) { return 0, n }},
		"the side, at the head": {air + "...#........ ...#........ ...#P....... ...#........ ...#........", `"x":7,"y":4,"height":2,"path":[[4,4]]`,
			func(n int32) (int32, int32) { return 0, -5 - n }},
	} {
		for rules, slip := range map[int]int32{2: 2, 3: 4} {
			for speed := int32(40); speed <= 240; speed += 40 {
				for i, way := range inline(t, c.rows, `{"kind":"platform",`+c.platform+`}`).atSpeed(speed).bothWays() {
					for overlap := int32(1); overlap <= slip+1; overlap++ {
						dx, dy := c.shift(overlap)
						if crushed := crushedWhileHovering(t, way.setup, rules, dx*int32(1-2*i), dy); crushed != (overlap > slip) {
							t.Errorf("rules %d, from %s at %d pixels a second, by %d pixels: crushed %v", rules, side, speed, overlap, crushed)
						}
					}
				}
			}
		}
	}
}

// crushedWhileHovering leaves a player who is all but weightless near the spawn, until a platform has been by.
func crushedWhileHovering(t *testing.T, setup world.Setup, rules int, dx, dy int32) bool {
	setup.Tuning.Gravity = 1
	w := worldtest.StartUnder(t, setup, 1, rules)
	w.Player = player.New(w.Player.X+dx, w.Player.Y+dy, w)
	for range w.RoundTicks(0) / 2 {
		w.Step(input.Frame{})
	}
	return w.Fate == world.Crushed
}

func TestAPistonPushesThePlayerThroughAOneWayPlatformAtAnySpeed(t *testing.T) {
	for speed := int32(20); speed <= 240; speed += 20 {
		c := inline(t, "....G ..... ..... ..... ..P.. ===== ..... ..... ..... #####", `{"kind":"platform","x":1,"y":0,"path":[[1,4]]}`)
		if w := c.atSpeed(speed).playing("200").end(); w.Fate != world.Alive || w.Player.Box().Bottom() != 9*8 {
			t.Errorf("at %d pixels a second: fate %d, and the feet at %d", speed, w.Fate, w.Player.Box().Bottom())
		}
	}
}

func TestAPlatformCarriesOnlyAPlayerWhoIsMostlyOnIt(t *testing.T) {
	for _, ground := range []struct{ row, entity string }{
		{"#####...............", `{"kind":"cog","x":0,"y":0}`},
		{"=====...............", `{"kind":"cog","x":0,"y":0}`},
		{"....................", `{"kind":"crumble","x":0,"y":5,"width":5,"warning":600}`},
		{"....................", `{"kind":"platform","x":0,"y":5,"width":5}`},
	} {
		rows := "...................G" + strings.Repeat(" ....................", 3) + " ....P............... " + ground.row
		for i, c := range inline(t, rows, `{"kind":"platform","x":5,"y":5,"speed":120,"path":[[14,5]]}`, ground.entity).bothWays() {
			for on, want := range map[int32]bool{1: false, 3: false, 5: true, 7: true} {
				r := playFromOffset(t, c.setup, on*int32(1-2*i), 0, "20")
				if carried := r.Player.X != r.start.X; carried != want {
					t.Errorf("%d pixels on it, and the rest on %v: carried %v, want %v", on, ground, carried, want)
				}
			}
		}
	}
}

// Each hazard is timed, by its wait or its seed, to every tick around the one at which the goal is reached.
func TestTheGoalWinsATieWithEveryDeath(t *testing.T) {
	const rows = "............ ............ ......G..... .P....G..... ############"
	for _, entity := range []string{
		`{"kind":"saw","x":11,"y":3,"speed":240,"wait":%d,"path":[[0,3]]}`,
		`{"kind":"platform","x":3,"y":0,"width":5,"speed":240,"wait":%d,"path":[[3,3]]}`,
		`{"kind":"turret","x":11,"y":3,"speed":240,"warning":30,"min_wait":%[1]d,"max_wait":%[1]d}`,
		`{"kind":"rock","x":5,"y":0,"warning":30,"min_wait":%[1]d,"max_wait":%[1]d}`,
		`{"kind":"beetle","x":11,"y":3,"speed":%d}`,
	} {
		const win = 25 + 40
		ties := 0
		for n := 1; n < 80; n++ {
			for _, c := range inline(t, rows, fmt.Sprintf(entity, n)).playing("40, 60 x=1").bothWays() {
				if c.under(1, win).Fate.Dead() && !c.under(1, win-1).Fate.Dead() {
					ties++
					if w := c.end(); w.Fate != world.Won || w.Tick != win {
						t.Errorf("%s: %q at tick %d", fmt.Sprintf(entity, n), w.Fate.Words(), w.Tick)
					}
				}
			}
		}
		if ties == 0 {
			t.Errorf("%s never ties", entity)
		}
	}
}

func TestNoThrowOrFallGetsThroughSpikes(t *testing.T) {
	column := func(cells string) string { return "G" + strings.Join(strings.Split(cells, ""), " .") }
	for speed := int32(320); speed <= 600; speed++ {
		up := inline(t, column("....v......P#"), `{"kind":"spring","x":1,"y":11}`).atSpeed(speed).playing("30")
		down := inline(t, column("..P.......^........")).playing("60")
		down.setup.Tuning.FallSpeed, down.setup.Tuning.Gravity = speed, 36000
		for _, c := range append(movementCase(t, "spike-tunnel").atSpeed(speed).playing("1, 20 x=1").bothWays(), up, down) {
			if w := c.end(); w.Fate != world.Spiked {
				t.Fatalf("at %d pixels a second: %q at %v, in %q", speed, w.Fate.Words(), w.Player.Box(), c.setup.Level.Rows)
			}
		}
	}
}

func TestRunningBackwardsOnAPlatformIsNoWayThroughSpikes(t *testing.T) {
	const rows = "...................G .................... ........<........... ......P.<........... .................... ...................."
	for _, c := range inline(t, rows, `{"kind":"platform","x":0,"y":4,"width":8,"speed":200,"path":[[12,4]]}`).playing("20 x=-1").bothWays() {
		if old, now := c.under(1, 20).Fate, c.end().Fate; old != world.Alive || now != world.Spiked {
			t.Errorf("the fates are %d under rules 1, and %d today", old, now)
		}
	}
}

func TestTheFastestFallOntoABeetleIsABounce(t *testing.T) {
	setup := worldtest.Setup(t, hall, `{"kind":"beetle","x":7,"y":8,"speed":1}`)
	setup.Tuning.FallSpeed, setup.Tuning.Gravity = 600, 36000
	for height := int32(20); height < 40; height++ {
		if r := playFromOffset(t, setup, 0, -height, "10"); r.Fate != world.Alive || !r.did(world.Stomped) {
			t.Errorf("from %d pixels: %q", height, r.Fate.Words())
		}
	}
}

func TestAJumpFromOtherGroundTakesNothingFromAPlatformThatWasNear(t *testing.T) {
	const rows = "...................G .................... .................... .................... .................... ..P................. #####..............."
	for name, c := range map[string]trial{
		"brushed in mid-air": inline(t, rows, `{"kind":"platform","x":3,"y":4,"width":1,"speed":110,"wait":30,"path":[[18,4]]}`).playing("20, 1 jump, 15, 1 jump"),
		"stepped off":        inline(t, strings.Replace(rows, "..P...", ".....P", 1), `{"kind":"platform","x":5,"y":6,"speed":10,"path":[[15,6]]}`).playing("10 x=-1, 1 jump"),
		"left for one at rest": inline(t, strings.NewReplacer("..P...", ".....P", "#", ".").Replace(rows),
			`{"kind":"platform","x":5,"y":6,"speed":10,"path":[[15,6]]}`, `{"kind":"platform","x":0,"y":6,"width":5}`).playing("10 x=-1, 1 jump"),
	} {
		for _, c := range c.bothWays() {
			if w := c.end(); !w.Did(world.Jumped) || w.Player.DriftX != 0 {
				t.Errorf("%s: jumped %v, with a drift of %d", name, w.Did(world.Jumped), w.Player.DriftX)
			}
		}
	}
}

// lane is a level with nothing in it but a spawn at 3,6.
var lane = "G" + strings.Repeat(".", 79) + strings.Repeat(" "+strings.Repeat(".", 80), 5) + " ...P" + strings.Repeat(".", 76) + " " + strings.Repeat(".", 80)

func TestAJumpUpAStepOnAMovingDeckLandsOnTheStep(t *testing.T) {
	for speed := 20; speed <= 240; speed += 10 {
		deck := fmt.Sprintf(`{"kind":"platform","x":0,"y":7,"width":4,"speed":%d,"path":[[70,7]]}`, speed)
		step := fmt.Sprintf(`{"kind":"platform","x":4,"y":5,"width":6,"height":3,"speed":%d,"path":[[74,5]]}`, speed)
		for _, c := range inline(t, lane, deck, step).playing("10, 20 jump x=1, 6 x=1, 30").bothWays() {
			if w := c.end(); !w.Player.Grounded || w.Player.Box().Bottom() != 5*8 {
				t.Errorf("at %d pixels a second: %q at %v", speed, w.Fate.Words(), w.Player.Box())
			}
		}
	}
}

func TestARiderStaysOnPastAnotherPlatformOrATileThatIsFlushWithTheDeck(t *testing.T) {
	for speed := int32(40); speed <= 240; speed += 10 {
		const own = `{"kind":"platform","x":2,"y":7,"path":[[70,7]]}`
		tile := lane[:len(lane)-70] + "#" + lane[len(lane)-69:]
		for _, c := range []trial{inline(t, tile, own), inline(t, lane, own, `{"kind":"platform","x":15,"y":7,"path":[[0,7]]}`)} {
			for _, c := range c.atSpeed(speed).playing("130").bothWays() {
				start, end := c.at(0), c.end()
				if moved := max(end.Player.X-start.Player.X, start.Player.X-end.Player.X); moved < 130*speed/60-3 {
					t.Errorf("at %d pixels a second it is carried %d pixels", speed, moved)
				}
			}
		}
	}
}

func TestAnUpwardDashKeepsThePlatformsSpeed(t *testing.T) {
	for speed := int32(10); speed <= 240; speed += 10 {
		if got := aboveTheLift(movementCase(t, "rising-lift").atSpeed(speed).playing("5, 9 dash y=-1").end()); got < 34 || got > 38 {
			t.Errorf("at %d pixels a second it ends %d pixels above the lift, want about 36", speed, got)
		}
		w := inline(t, lane, `{"kind":"platform","x":2,"y":7,"path":[[70,7]]}`).atSpeed(speed).playing("5, 9 dash y=-1, 60").end()
		if !w.Player.Grounded {
			t.Errorf("at %d pixels a second the platform has left it behind", speed)
		}
	}
}

func TestAThrowMeetsAStrongerSpringButNotTheNextInARow(t *testing.T) {
	rows := "G.." + strings.Repeat(" ...", 28) + " .P. ###"
	for second, want := range map[string]int{`"x":1,"y":26,"speed":600`: 2, `"x":0,"y":29`: 1} {
		r := playFromOffset(t, worldtest.Setup(t, rows, `{"kind":"spring","x":1,"y":29}`, `{"kind":"spring",`+second+`}`), -4, 0, "15")
		if got := len(r.events[world.Sprung]); got != want {
			t.Errorf("with a second spring at %s: %d throws, want %d", second, got, want)
		}
	}
}
