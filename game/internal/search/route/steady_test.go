package route_test

import (
	"slices"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
)

func steady(t *testing.T, setup world.Setup, o route.Options) (frames []input.Frame, start *world.World) {
	t.Helper()
	start = worldtest.Start(t, setup, 1)
	frames = route.NewSurvey(start, o).Steady(2)
	if end := route.Play(start, frames); end.Fate != world.Won {
		t.Fatalf("the run of %d ticks does not win: %+v", len(frames), end.Ending())
	}
	return frames, start
}

func presses(frames []input.Frame, b input.Button) (count int) {
	for i := 1; i < len(frames); i++ {
		if frames[i].Held(b) && !frames[i-1].Held(b) {
			count++
		}
	}
	return count
}

func TestASteadyRunHasWideWindows(t *testing.T) {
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
			t.Parallel()
			frames, start := steady(t, inline(t, c.rows, c.entities), route.Options{})
			if moves := route.Measure(start, frames); len(moves) > 0 && moves[0].Window < 8 {
				t.Errorf("the tightest move is %v", moves[0])
			}
		})
	}
}

const oneGap = `
	.P.....................................G
	##################.......###############`

func TestASteadyRunJumpsOnceInTheMiddleOfItsWindow(t *testing.T) {
	frames, start := steady(t, inline(t, oneGap, ""), route.Options{})
	if jumps, dashes := presses(frames, world.Jump), presses(frames, world.Dash); jumps != 1 || dashes != 0 {
		t.Errorf("%d jumps and %d dashes, want one jump", jumps, dashes)
	}
	if m := route.Measure(start, frames)[0]; min(m.Early, m.Late) < m.Window/2-2 {
		t.Errorf("the jump is off centre: %v", m)
	}
}

func TestASteadyRunGoesBackForACog(t *testing.T) {
	frames, start := steady(t, inline(t, `
		..........P.....G
		####...##########`, `{"kind":"cog","x":1,"y":2}`), route.Options{Cogs: true})
	if taken, _ := route.Play(start, frames).Cogs(); taken != 1 {
		t.Error("the run leaves the cog")
	}
}

func TestAGapThatNeedsTheDashIsNotCrossedWithoutIt(t *testing.T) {
	setup := inline(t, `
		.P.......................G
		########............######`, "")
	steady(t, setup, route.Options{})
	if survey := route.NewSurvey(worldtest.Start(t, setup, 1), route.Options{NoDash: true}); survey.Win != nil || !survey.Settled {
		t.Errorf("without the dash: a win of %d ticks, settled %v", len(survey.Win), survey.Settled)
	}
}

// The coach trusts the distances to say which way is on. It measures the way to a plate by itself.
func TestTheDistancesFallAlongEachDemo(t *testing.T) {
	for name, demo := range worldtest.Kept(t, "demos") {
		if slices.ContainsFunc(demo.Setup.Level.Entities, func(e level.Entity) bool { return e.Kind == level.Plate }) {
			continue
		}
		w := worldtest.StartOf(t, demo)
		toGoal := route.MeasureDistances(w)
		least := route.Unreachable
		for _, f := range demo.Frames {
			w.Step(f)
			if at := route.Place(&w.Player); w.Player.Grounded {
				least = min(least, toGoal.Of(at))
				if toGoal.Of(at) > least+10*route.CellDistance {
					t.Errorf("%s: at %v the distance is %d, and it has been %d", name, at, toGoal.Of(at), least)
					break
				}
			}
		}
	}
}
