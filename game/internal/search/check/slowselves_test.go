//go:build e2e

package check_test

import (
	"reflect"
	"runtime"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/search/check"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
)

// mustWin plays a finding as the command does, from a setup.
func mustWin(t *testing.T, setup world.Setup, run route.Lives) *world.World {
	t.Helper()
	setup.Earlier = run.Earlier
	end := route.Play(worldtest.Start(t, setup, 1), run.Frames)
	if end.Fate != world.Won {
		t.Fatalf("a run with %d earlier selves ends %+v", len(run.Earlier), end.Ending())
	}
	return end
}

func TestNoShippedLevelWithSelvesIsWonInOneLife(t *testing.T) {
	const patience = 20 // quiet periods, of 400,000 steps or more
	for _, setup := range worldtest.Shipped(t) {
		if setup.Level.Selves == 0 {
			continue
		}
		t.Run(setup.Level.Name, func(t *testing.T) {
			t.Parallel()
			demo := worldtest.Demo(t, setup.Shipped)
			along := route.Lives{Earlier: demo.Setup.Earlier, Frames: demo.Frames}.All()
			search := route.Options{AnyWin: true, Thorough: true, Patience: patience, From: along, Costs: route.SwiftCosts(100)}
			if win := route.NewSurvey(worldtest.Start(t, withSlack(setup, 4), 1), search).Win; win != nil {
				t.Errorf("there is a win of %d ticks", len(win))
			}
		})
	}
}

func TestTheWinOfAShippedLevelHasNoMoreSelvesThanItsDemo(t *testing.T) {
	t.Parallel()
	for name, demo := range worldtest.Kept(t, "demos") {
		if demo.Setup.Level.Selves == 0 {
			continue
		}
		alone := worldtest.Start(t, demo.Setup.Before(0), 1)
		if win := route.SearchCrowds(alone, route.Lives{}, route.Options{}).Best; !win.Wins(alone) || len(win.Earlier) > len(demo.Setup.Earlier) {
			t.Errorf("%s: it wins %v, with %d selves", name, win.Wins(alone), len(win.Earlier))
		}
	}
}

// The meadow's goal is at column 46.
var (
	thorns = tiles('^', 20, 11, 24, 1)
	// heldDoor shuts as soon as its plate comes up.
	heldDoor = []part{tiles('#', 40, 0, 1, 9), thing(`"kind":"gate","x":40,"y":9,"wait":1`)}
)

func TestEachUseOfASelfIsFound(t *testing.T) {
	for name, c := range map[string]struct {
		selves int
		parts  []part
	}{
		"a body on spikes":  {1, []part{thorns}},
		"two bodies":        {2, []part{tiles('^', 3, 11, 12, 1), tiles('.', 16, 11, 1, 1), tiles('P', 1, 11, 1, 1), tiles('^', 15, 11, 31, 1)}},
		"a body on a wall":  {1, []part{tiles('#', 30, 2, 34, 10), tiles('<', 29, 2, 1, 10), tiles('G', 46, 0, 1, 2)}},
		"a wait on a plate": {1, append([]part{plate, tiles('^', 2, 11, 1, 1)}, heldDoor...)},
		"two plates at once": {2, append([]part{
			plate, thing(`"kind":"plate","x":10,"y":11`), tiles('^', 2, 11, 1, 1),
		}, heldDoor...)},
		"a body in a line of fire": {1, []part{
			tiles('#', 20, 0, 44, 10), tiles('v', 20, 10, 24, 1), tiles('#', 50, 10, 14, 2), tiles('#', 17, 11, 1, 1),
			thing(`"kind":"turret","x":50,"y":11,"facing":"left","speed":240,"min_wait":0,"max_wait":0,"warning":30`),
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			setup := keeping(3, meadow(t, c.parts...))
			r, _ := checked(t, setup)
			if len(r.Findings) != 1 || len(r.Run(check.Win).Earlier) < c.selves {
				t.Fatalf("%d findings, and a win with %d selves; %v; warnings %q", len(r.Findings), len(r.Run(check.Win).Earlier), r.Tried, r.Warnings)
			}
			mustWin(t, setup, r.Run(check.Win))
		})
	}
}

func TestACogMayNeedASelfThatTheWinDoesNot(t *testing.T) {
	setup := keeping(2, meadow(t, thorns, plate, tiles('#', 6, 0, 1, 9), thing(`"kind":"gate","x":6,"y":9,"wait":1`), thing(`"kind":"cog","x":4,"y":11`), tiles('^', 0, 11, 1, 1)))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	r, _ := checked(t, setup)
	if taken, _ := mustWin(t, setup, r.Run(check.Cog)).Cogs(); taken != 1 || len(r.Findings) != 2 {
		t.Errorf("it takes %d cogs, and there are %d findings", taken, len(r.Findings))
	}
	runtime.GOMAXPROCS(5)
	if five, _ := checked(t, setup); !reflect.DeepEqual(r, five) {
		t.Error("five cores give another report than one")
	}
}

func TestATrapAndAShortcutThatOnlyASelfLeadsToAreFound(t *testing.T) {
	setup := keeping(1, meadow(t, thorns, plate, thing(`"kind":"gate","x":45,"y":9,"wait":1`), tiles('.', 49, 12, 15, 17)))
	r, start := checked(t, setup)
	for _, kind := range []check.Kind{check.Stuck, check.Shortcut} {
		i := slices.IndexFunc(r.Findings, func(f check.Finding) bool { return f.Kind == kind })
		if i < 0 || r.Count(kind) != 1 {
			t.Fatalf("%d findings are a %s", r.Count(kind), kind)
		}
		f := r.Findings[i]
		if end := route.Play(f.Start(start), f.Frames); len(f.Earlier) != 1 || end.Cell().X < 45 || end.Fate.Dead() {
			t.Errorf("the %s has %d selves, and ends at %v", kind, len(f.Earlier), end.Cell())
		}
	}
}

func TestWithTooFewSelvesItSaysHowFarItLooked(t *testing.T) {
	r, start := checked(t, keeping(1, meadow(t, tiles('.', 16, 11, 1, 1), tiles('P', 1, 11, 1, 1), tiles('^', 3, 11, 43, 1))))
	if r.Winnable || r.Tried == nil || r.Tried.Selves != 1 || r.Tried.Falls < 5 || len(r.Findings) != 1 {
		t.Fatalf("got %+v, tried %+v", r, r.Tried)
	}
	if f := r.Findings[0]; len(f.Earlier) != 1 || route.Place(&route.Play(f.Start(start), f.Frames).Player) != f.Place || f.Place.X < 10 {
		t.Errorf("the nearest run has %d selves, and ends at %v", len(f.Earlier), f.Place)
	}
}

func TestAGateThatOnlyHoldsBackSceneryHasNoShortcut(t *testing.T) {
	gate := thing(`"kind":"gate","x":8,"y":9`)
	for name, parts := range map[string][]part{
		"beetle":   {gate, thing(`"kind":"beetle","x":4,"y":11`)},
		"saw":      {gate, thing(`"kind":"saw","x":4,"y":10,"path":[[12,10]]`)},
		"shot":     {gate, thing(`"kind":"turret","x":2,"y":9,"facing":"right"`)},
		"rock":     {thing(`"kind":"gate","x":30,"y":3,"height":1`), thing(`"kind":"rock","x":30,"y":0`)},
		"platform": {tiles('.', 21, 12, 24, 20), thing(`"kind":"gate","x":26,"y":15,"height":1`), thing(`"kind":"platform","x":21,"y":15,"path":[[42,15]],"wait":60`)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if r, _ := checked(t, meadow(t, append(parts, plate)...)); !r.Has(check.Win) || len(r.Findings) != 1 {
				t.Errorf("a win %v, a shortcut %v, a trap %v", r.Has(check.Win), r.Has(check.Shortcut), r.Has(check.Stuck))
			}
		})
	}
	if r, _ := checked(t, meadow(t, plate, thing(`"kind":"gate","x":30,"y":9,"wait":300`), thing(`"kind":"beetle","x":35,"y":11`))); !r.Has(check.Shortcut) {
		t.Error("a low gate in the player's way has no shortcut, since a beetle walks up to it")
	}
}

func TestAPitIsNoTrapIfItsLiftCanBeLetThroughTheGate(t *testing.T) {
	for plateAt, want := range map[string]int{`"x":25,"y":28`: 0, `"x":62,"y":30`: 1} { // The second is buried.
		for _, speed := range []string{"20", "90"} {
			r, _ := checked(t, meadow(t, pit, thing(`"kind":"plate",`+plateAt), thing(`"kind":"gate","x":36,"y":14,"width":3,"height":1,"wait":600`),
				thing(`"kind":"platform","x":36,"y":12,"path":[[36,28]],"wait":30,"speed":`+speed)))
			if got := r.Count(check.Stuck); got != want || !r.Winnable {
				t.Errorf("with the plate at %s and a speed of %s: %d traps, winnable %v", plateAt, speed, got, r.Winnable)
			}
		}
	}
}
