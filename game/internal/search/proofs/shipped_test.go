package proofs_test

import (
	"reflect"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/proofs"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
)

// These tests replay what the prove command stored, and search for nothing. For one level:
//
//	go test ./game/internal/search/proofs -run TestShippedLevel/NAME -v

func proofsOf(name string) proofs.Proofs { return proofs.Proofs{Root: "../../../..", Name: name} }

func shipped(t *testing.T, name string) world.Setup {
	t.Helper()
	setup, err := catalog.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func TestShippedLevel(t *testing.T) {
	for _, name := range catalog.Names() {
		t.Run(name, func(t *testing.T) {
			setup, stored := shipped(t, name), proofsOf(name)
			defer func() {
				if t.Failed() {
					t.Logf("to remake the proofs, run this at the top of the repository:\ngo run ./game/internal/search/proofs/prove %s", name)
				}
			}()
			demo, err := stored.Demo()
			if err != nil {
				t.Fatal(err)
			}
			runs, err := stored.Runs()
			if err != nil {
				t.Fatal(err)
			}
			if !reflect.DeepEqual(demo.Setup.Before(0), setup) || demo.Build.Rules != world.Rules {
				t.Fatal("the level, the tuning or the rules have changed under its demo")
			}
			checkDemo(t, demo)
			if setup.Level.Selves > 0 {
				checkSelves(t, demo)
			} else {
				checkCheckpoints(t, demo, runs.Checkpoints)
			}
			checkCog(t, demo, runs.Cog)
			checkEchoes(t, demo, runs.Heedless)
			t.Run("medals", func(t *testing.T) {
				if err := proofs.CheckMedals(setup, runs); err != nil || !reflect.DeepEqual(catalog.LadderOf(name), runs.Medals) {
					t.Fatalf("the game's own copy of them differs, or: %v", err)
				}
				t.Logf("in ticks: %d, %d and %d", runs.Medals.Ticks(catalog.Bronze), runs.Medals.Ticks(catalog.Silver), runs.Medals.Ticks(catalog.Gold))
			})
		})
	}
}

// The bounds of a demo's length, in seconds.
// A level with earlier selves may be one small room, and the time of all its lives counts.
const shortestDemo, shortestWithSelves, longestDemo = 15, 4, 45

// aloneIn returns a demo's world at tick 0, without its earlier selves.
func aloneIn(t *testing.T, demo *world.Replay) *world.World {
	t.Helper()
	return worldtest.Start(t, demo.Setup.Before(0), demo.Seed)
}

func livesOf(demo *world.Replay) route.Lives {
	return route.Lives{Earlier: demo.Setup.Earlier, Frames: demo.Frames}
}

// leastWindow returns the narrowest window that a level may ask for.
func leastWindow(setup world.Setup) int {
	switch {
	case catalog.IsHard(setup.Shipped):
		return 3
	case setup.Level.Area == level.Garden:
		return 8
	default:
		return 4
	}
}

func checkDemo(t *testing.T, demo *world.Replay) {
	if result, err := world.Game().Verify(demo); err != nil || result.Divergence != nil {
		t.Errorf("the demo does not replay exactly: %+v, %v", result.Divergence, err)
	}
	alone, run, shortest := aloneIn(t, demo), livesOf(demo), float64(shortestDemo)
	if demo.Setup.Level.Selves > 0 {
		shortest = shortestWithSelves
	}
	mustWin(t, "the demo", alone, run)
	seconds := float64(run.Ticks()) / world.TicksPerSecond
	if seconds < shortest || seconds > longestDemo {
		t.Errorf("the demo lasts %.1f s, not %.0f to %d", seconds, shortest, longestDemo)
	}
	window := run.Tightest(alone, route.MaxWindow)
	if least := leastWindow(demo.Setup); window < least {
		t.Errorf("it may have no window under %d ticks: %v", least, proofs.Describe(run.Measure(alone, route.MaxWindow)[0]))
	}
	t.Logf("%s, %.1f s, tightest window %d", demo.Setup.Level.Area, seconds, window)
}

// longestLife bounds what a slip costs in a level with earlier selves, which has no checkpoints.
const longestLife = 15 * world.TicksPerSecond

// checkSelves holds a level to its idea. That no search wins it in one life is among the slow tests of check.
func checkSelves(t *testing.T, demo *world.Replay) {
	earlier := demo.Setup.Earlier
	if len(earlier) == 0 {
		t.Error("the demo has no earlier self")
	}
	for i, frames := range livesOf(demo).All() {
		if len(frames) > longestLife {
			t.Errorf("life %d lasts more than %d ticks", i+1, longestLife)
		}
		t.Logf("life %d lasts %.1f s", i+1, float64(len(frames))/world.TicksPerSecond)
	}
	for i := range earlier {
		removed, dud := demo.Setup, demo.Setup
		removed.Earlier = slices.Delete(slices.Clone(earlier), i, i+1)
		dud.Earlier = livesOf(demo).With(i, worldtest.Frames(t, "1")).Earlier // It is absent at once, and all else keeps its timing.
		for how, setup := range map[string]world.Setup{"without": removed, "with a dud in place of": dud} {
			if route.Play(worldtest.Start(t, setup, demo.Seed), demo.Frames).Fate == world.Won {
				t.Errorf("the demo wins %s earlier self %d", how, i+1)
			}
		}
	}
}

// longestStretch is the most ticks of a demo between two checkpoints, and shortestStretch the least.
const shortestStretch, longestStretch = 3 * world.TicksPerSecond, 10 * world.TicksPerSecond

func checkCheckpoints(t *testing.T, demo *world.Replay, runs []route.Lives) {
	w, ends := worldtest.StartOf(t, demo), []int32{0}
	for _, f := range demo.Frames {
		w.Step(f)
		if slices.ContainsFunc(w.Events(), func(e world.Event) bool { return e.Kind == world.Flagged }) {
			ends = append(ends, w.Tick)
		}
	}
	ends = append(ends, w.Tick)
	for i, end := range ends[1:] {
		if ticks := end - ends[i]; ticks < shortestStretch || ticks > longestStretch {
			t.Errorf("stretch %d lasts %d ticks, not %d to %d", i+1, ticks, shortestStretch, longestStretch)
		}
	}
	t.Logf("its stretches end at ticks %v", ends[1:])
	checkpoints := proofs.Checkpoints(&demo.Setup.Level)
	if passed := len(ends) - 2; len(runs) != len(checkpoints) || passed != len(checkpoints) {
		t.Fatalf("of %d checkpoints the demo passes %d, and there are runs from %d", len(checkpoints), passed, len(runs))
	}
	for i, cell := range checkpoints {
		setup := demo.Setup
		setup.Start = &world.Start{Cell: cell}
		mustWin(t, "the run from "+cell.String(), worldtest.Start(t, setup, demo.Seed), runs[i])
		for seed := range uint64(proofs.Seeds) {
			start := worldtest.Start(t, setup, seed+1)
			if end := route.Play(start, make([]input.Frame, longestStretch)); end.Fate != world.Alive || end.Player.Box() != start.Player.Box() {
				t.Errorf("under seed %d, a player who waits at the checkpoint %v is not left in peace", seed+1, cell)
			}
		}
	}
}

func checkCog(t *testing.T, demo *world.Replay, run route.Lives) {
	alone := aloneIn(t, demo)
	if taken, all := mustWin(t, "the cog run", alone, run).Cogs(); taken != 1 || all != 1 {
		t.Errorf("the cog run takes %d of %d cogs, want 1 of 1", taken, all)
	}
	t.Logf("the cog run's tightest window is %d", run.Tightest(alone, route.MaxWindow))
}

// checkEchoes holds a level to its idea. That no search gets round a gate is among the slow tests of check.
func checkEchoes(t *testing.T, demo *world.Replay, heedless route.Lives) {
	openers := proofs.GateOpeners(demo.Setup)
	for _, i := range openers {
		if route.Play(worldtest.Start(t, proofs.Without(demo.Setup, i), demo.Seed), demo.Frames).Fate == world.Won {
			t.Errorf("the demo wins without what is at %v", demo.Setup.Level.Entities[i].Cell())
		}
	}
	tamed, chased := proofs.Tamed(demo.Setup.Before(0))
	if chased {
		mustWin(t, "with no chaser, the heedless run", worldtest.Start(t, tamed, demo.Seed), heedless)
		setup := demo.Setup
		setup.Earlier = heedless.Earlier
		if end := route.Play(worldtest.Start(t, setup, demo.Seed), heedless.Frames); end.Fate.Cause() != "echo" {
			t.Errorf("a run that ignores the chasers ends %+v", end.Ending())
		}
	}
	if demo.Setup.Level.Area == level.Hollow && openers == nil && !chased {
		t.Error("it is in the hollow, and has no echo")
	}
}

func TestTheSeedMattersOnFourLevels(t *testing.T) {
	var levels []string
	for _, name := range catalog.Names() {
		demo, err := proofsOf(name).Demo()
		if err != nil {
			t.Fatal(err)
		}
		others, err := proofs.OtherEndings(demo)
		if err != nil {
			t.Fatal(err)
		}
		if others > 0 {
			t.Logf("%s: %d of %d other seeds change the demo's ending", name, others, proofs.Seeds)
			levels = append(levels, name)
		}
	}
	if len(levels) < 4 {
		t.Errorf("the seed matters on %q, want four levels or more", levels)
	}
}

func TestEachAreaIsPlayedInOneGoAndTheDemosLastSevenMinutes(t *testing.T) {
	var areas []level.Area
	ticks := 0
	for _, name := range catalog.Names() {
		if !catalog.IsHard(name) && !catalog.IsFinale(name) { // The finale goes back to the belfry's roof.
			areas = append(areas, shipped(t, name).Level.Area)
		}
		ticks += world.Time(worldtest.Demo(t, name))
	}
	areas = slices.Compact(areas)
	if len(areas) < 4 || !slices.Equal(areas, level.Areas()[:min(len(areas), len(level.Areas()))]) {
		t.Errorf("the areas come in the order %q", areas)
	}
	t.Logf("the demos last %d s", ticks/world.TicksPerSecond)
	if ticks < 420*world.TicksPerSecond {
		t.Error("that is under 420 s")
	}
}

func mustWin(t *testing.T, title string, alone *world.World, run route.Lives) *world.World {
	t.Helper()
	cut, end := run.Play(alone)
	if end == nil || cut.Earlier.Ticks() != run.Earlier.Ticks() {
		t.Fatalf("%s has an earlier life that does not die at its last tick", title)
	}
	if end.Fate != world.Won {
		t.Fatalf("%s does not win: %+v at tick %d, cell %v", title, end.Ending(), end.Tick, route.Place(&end.Player))
	}
	return end
}
