package route_test

import (
	"errors"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

func plan(t *testing.T, setup world.Setup, o route.Options) ([]input.Frame, error) {
	t.Helper()
	planner, err := route.NewPlanner(setup, o)
	if err != nil {
		t.Fatal(err)
	}
	return planner.Plan(1)
}

func win(t *testing.T, setup world.Setup, o route.Options) []input.Frame {
	t.Helper()
	frames, err := plan(t, setup, o)
	if err != nil {
		t.Fatal(err)
	}
	mustWin(t, "the plan", begin(t, setup, 1), frames)
	return frames
}

func presses(frames []input.Frame, b input.Button) (count int) {
	for i := 1; i < len(frames); i++ {
		if frames[i].Held(b) && !frames[i-1].Held(b) {
			count++
		}
	}
	return count
}

func TestThePlannerWinsWithWideWindows(t *testing.T) {
	for _, c := range []struct{ name, rows, entities string }{
		{"waiting for a platform", `
			.P...............................G
			#####........................#####`, `{"kind":"platform","x":26,"y":6,"path":[[5,6]],"speed":60,"wait":30}`},
		{"a refill over a chasm", `
			.P........................G
			#####.................#####`, `{"kind":"refill","x":13,"y":3}`},
		{"a shaft that starts away from the goal", `
			#...........G
			#....########
			#....########
			#....########
			#....########
			#....########
			#....########
			#....########
			#....########
			#....########
			#............
			#..........P.
			#############`, ""},
		{"waiting for a floor to crumble", `
			.P......
			###..###
			........
			........
			.......G
			########`, `{"kind":"crumble","x":3,"y":6,"width":2}`},
		{"rocks in a low passage", `
			....################....
			........................
			........................
			.P.....................G
			########################`, `{"kind":"rock","x":8,"y":6,"min_wait":0,"max_wait":9},{"kind":"rock","x":14,"y":6,"min_wait":0,"max_wait":9}`},
	} {
		t.Run(c.name, func(t *testing.T) {
			setup := inline(t, c.rows, c.entities)
			if moves := route.Measure(begin(t, setup, 1), win(t, setup, route.Options{})); route.Tightest(moves) < 8 {
				t.Errorf("the tightest move is %v", moves[0])
			}
		})
	}
}

const oneGap = `
	.P.....................................G
	##################.......###############`

func TestASteadyRunJumpsOnceInTheMiddleOfItsWindow(t *testing.T) {
	setup := inline(t, oneGap, "")
	frames := win(t, setup, route.Options{})
	if jumps, dashes := presses(frames, world.Jump), presses(frames, world.Dash); jumps != 1 || dashes != 0 {
		t.Errorf("%d jumps and %d dashes, want one jump:\n%s", jumps, dashes, route.Script(frames, "\n"))
	}
	if m := route.Measure(begin(t, setup, 1), frames)[0]; min(m.Early, m.Late) < m.Window/2-2 {
		t.Errorf("the jump is off centre: %v", m)
	}
	if !slices.Equal(frames, win(t, setup, route.Options{})) {
		t.Error("a second plan differs from the first")
	}
	if fast := win(t, setup, route.Options{Style: route.Fastest}); len(fast) > len(frames)*3/4 {
		t.Errorf("the fastest run takes %d ticks, and the steady one %d", len(fast), len(frames))
	}
}

func TestARunGoesBackForACog(t *testing.T) {
	setup := inline(t, `
		..........P.....G
		####...##########`, `{"kind":"cog","x":1,"y":2}`)
	frames := win(t, setup, route.Options{Via: route.Cogs(&setup.Level)})
	if taken, _ := route.Play(begin(t, setup, 1), frames).Cogs(); taken != 1 {
		t.Error("the run leaves the cog")
	}
}

func TestAStuckPlannerSaysHowFarItGot(t *testing.T) {
	setup := inline(t, `
		.P.......................G
		########............######`, "")
	_, err := plan(t, setup, route.Options{NoDash: true})
	if stuck, ok := errors.AsType[*route.Stuck](err); !ok || stuck.Cell.X < 6 || stuck.Cell.X > 8 {
		t.Errorf("got %v, want to be stuck at the edge in column 7", err)
	}
}

func TestAWaypointOutsideTheLevelIsRefused(t *testing.T) {
	via := []route.Waypoint{{Cell: level.Cell{X: 90, Y: 2}}}
	if _, err := route.NewPlanner(inline(t, oneGap, ""), route.Options{Via: via}); err == nil {
		t.Error("no error")
	}
}
