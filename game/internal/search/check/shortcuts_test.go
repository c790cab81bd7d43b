package check_test

import (
	"slices"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/check"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
)

var (
	plate = thing(`"kind":"plate","x":19,"y":11`)
	// door is a gate at 30,9, under a wall that reaches the top of the level.
	door = []part{plate, tiles('#', 30, 0, 2, 9), thing(`"kind":"gate","x":30,"y":9,"width":2,"wait":300`)}
	// window opens the top of that wall, out of reach.
	window = slices.Concat(door, []part{tiles('.', 30, 0, 2, 2), tiles('<', 29, 3, 1, 6)})
	// chasm is too wide to cross without its bridge at 21,12.
	chasm = []part{plate, tiles('.', 21, 12, 24, 20), thing(`"kind":"gate","x":21,"y":12,"width":24,"height":1,"wait":300,"bridge":true`)}
)

// Each twin is sound. With the flaw added, it has a way round the gate or bridge at place.
var plantedShortcuts = []struct {
	name       string
	twin, flaw []part
	place      string
}{
	{"a gate with no wall above it", door, []part{tiles('.', 30, 0, 2, 9)}, "30,9"},
	{"a bridge over a gap that a dash crosses", chasm, []part{tiles('#', 37, 13, 8, 19)}, "21,12"},
	{"a window that a ledge brings within reach", window,
		[]part{tiles('=', 22, 7, 2, 1)}, "30,9"},
	{"a tunnel under a crumbling block", append([]part{tiles('.', 26, 14, 10, 2), tiles('.', 34, 12, 2, 2)}, door...),
		[]part{tiles('.', 26, 12, 2, 2), thing(`"kind":"crumble","x":26,"y":12,"width":2`)}, "30,9"},
	{"a roof that a spring behind the spawn reaches", append([]part{tiles('#', 9, 2, 21, 1), tiles('<', 8, 2, 1, 1), tiles('>', 0, 0, 1, 12)}, window...),
		[]part{thing(`"kind":"spring","x":4,"y":11,"speed":420`)}, "30,9"},
	{"the second of two gates on a circuit", append([]part{tiles('#', 40, 0, 1, 9), thing(`"kind":"gate","x":40,"y":9,"wait":300`)}, door...),
		[]part{tiles('.', 40, 5, 1, 3)}, "40,9"},
	{"a hatch with a second shaft", []part{
		plate, tiles('#', 44, 0, 1, 12), tiles('.', 24, 12, 2, 4), tiles('.', 8, 14, 42, 2), tiles('.', 48, 12, 2, 2),
		thing(`"kind":"gate","x":24,"y":12,"width":2,"height":1,"wait":300`),
	}, []part{tiles('.', 8, 12, 1, 2)}, "24,12"},
	{"diamonds over the chasm", chasm, []part{thing(`"kind":"refill","x":29,"y":9`), thing(`"kind":"refill","x":37,"y":9`)}, "21,12"},
	{"a ferry under the bridge", chasm, []part{thing(`"kind":"platform","x":40,"y":15,"path":[[23,15]],"wait":60`)}, "21,12"},
	{"a beetle to bounce on", append([]part{tiles('#', 30, 15, 6, 17), tiles('^', 30, 14, 6, 1)}, chasm...),
		[]part{thing(`"kind":"beetle","x":32,"y":14,"speed":1`)}, "21,12"},
}

// The e2e tag adds the rest.
func TestAPlantedShortcutIsFoundAndNoneInItsTwin(t *testing.T) { checkShortcuts(t, 0, 1) }

func checkShortcuts(t *testing.T, from, to int) {
	for _, c := range plantedShortcuts[from:to] {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			if twin, _ := checked(t, meadow(t, c.twin...)); !twin.Winnable || twin.Has(check.Shortcut) || twin.OutOfBudget {
				t.Errorf("its twin has a win %v, a shortcut %v, out of budget %v", twin.Winnable, twin.Has(check.Shortcut), twin.OutOfBudget)
			}
			setup := meadow(t, slices.Concat(c.twin, c.flaw)...)
			r, start := checked(t, setup)
			found := r.Findings[len(r.Findings)-1]
			if r.Count(check.Shortcut) != 1 || found.Place.String() != c.place {
				t.Fatalf("%d shortcuts; the last finding is a %s at %v", r.Count(check.Shortcut), found.Kind, found.Place)
			}
			if route.Play(start, found.Frames).Fate != world.Won || found.Gates.UsedIn(start, found.Frames) {
				t.Error("its run does not win, or uses the gate")
			}
			end := route.Play(start, found.Frames[:found.Passing.Last])
			if from := route.Play(start, found.Frames[:found.Passing.First]); from.Cell().X >= found.Place.X || end.Cell().X <= found.Place.X {
				t.Errorf("the part that is drawn goes only from %v to %v", from.Cell(), end.Cell())
			}
			for i := range start.Entities {
				drawn := found.Frames[found.Passing.First:found.Passing.Last]
				if start.Spec(i).Kind == level.Gate && (route.Gates{i}).UsedIn(route.Play(start, found.Frames[:found.Passing.First]), drawn) {
					t.Errorf("the part that is drawn uses the gate at %v", start.Spec(i).Cell())
				}
			}
			if gate := start.Spec(found.Gates[0]); gate.Kind != level.Gate || found.Bridge != gate.Bridge {
				t.Errorf("it %s, but that is %+v", found.Skips(), gate)
			}
		})
	}
}

func TestAGateThatNoWinNeedsHasNoShortcutIf(t *testing.T) {
	for name, parts := range map[string][]part{
		"it guards the cog": {plate, tiles('#', 8, 0, 1, 9), thing(`"kind":"gate","x":8,"y":9,"wait":300`), thing(`"kind":"cog","x":4,"y":11`)},
		"it is one of two doors to the cog": {
			plate, tiles('.', 24, 12, 12, 3), tiles('#', 26, 12, 8, 1), thing(`"kind":"cog","x":30,"y":14`),
			thing(`"kind":"gate","x":26,"y":13,"height":2,"wait":300`), thing(`"kind":"gate","x":33,"y":13,"height":2,"wait":300`),
		},
		"it is the top half of a door": {
			plate, tiles('#', 30, 0, 1, 6), thing(`"kind":"gate","x":30,"y":6,"wait":300`), thing(`"kind":"gate","x":30,"y":9,"wait":300`),
		},
		"it is one stepping stone of several": {
			plate, tiles('.', 21, 12, 24, 20),
			thing(`"kind":"gate","x":28,"y":12,"width":2,"height":1,"wait":300,"bridge":true`),
			thing(`"kind":"gate","x":36,"y":12,"width":2,"height":1,"wait":300,"bridge":true`),
		},
		"it has no plate": {thing(`"kind":"gate","x":30,"y":9`)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if r, _ := checked(t, meadow(t, parts...)); !r.Winnable || r.Has(check.Shortcut) {
				t.Errorf("a win %v, a shortcut %v", r.Winnable, r.Has(check.Shortcut))
			}
		})
	}
}

func TestAWayRoundAGateIsNamedThoughTheCogLiesBeyondIt(t *testing.T) {
	r, _ := checked(t, meadow(t, plate, thing(`"kind":"gate","x":30,"y":9,"wait":300`), thing(`"kind":"cog","x":40,"y":11`)))
	if !r.Has(check.Cog) || r.Count(check.Shortcut) != 1 {
		t.Errorf("a cog %v, and %d shortcuts", r.Has(check.Cog), r.Count(check.Shortcut))
	}
}
