package check_test

import (
	"bytes"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/check"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
)

// block is a rectangle of one tile.
type block struct {
	tile                byte
	x, y, width, height int
}

func (b block) holds(c level.Cell) bool {
	return b.x <= int(c.X) && int(c.X) < b.x+b.width && b.y <= int(c.Y) && int(c.Y) < b.y+b.height
}

// part is something to add to a level: a block, or an entity's JSON.
type part struct {
	block
	entity string
}

func tiles(tile byte, x, y, width, height int) part {
	return part{block: block{tile, x, y, width, height}}
}

func thing(entity string) part { return part{entity: "{" + entity + "}"} }

// meadow is 64 by 32 cells, and flat: the spawn is at 16,11, and the goal at column 46.
func meadow(t testing.TB, parts ...part) world.Setup {
	cells := make([][]byte, 32)
	for y := range cells {
		cells[y] = bytes.Repeat([]byte("."), 64)
	}
	var entities []string
	for _, p := range append([]part{tiles('#', 0, 12, 64, 20), tiles('P', 16, 11, 1, 1), tiles('G', 46, 10, 1, 2)}, parts...) {
		for y := range p.height {
			copy(cells[p.y+y][p.x:], strings.Repeat(string(p.tile), p.width))
		}
		if p.entity != "" {
			entities = append(entities, p.entity)
		}
	}
	return worldtest.Setup(t, string(bytes.Join(cells, []byte(" "))), entities...)
}

func checked(t testing.TB, setup world.Setup) (check.Result, *world.World) {
	start := worldtest.Start(t, setup, 1)
	return check.Level(start, check.Watcher{Spent: func(int) {}, Found: func(check.Result) {}}), start
}

// pit is too deep and too wide to climb.
var pit = tiles('.', 24, 12, 15, 17)

// The first part of each trap is where it is. Its twin has the cure added.
var plantedTraps = []struct {
	name       string
	trap, cure []part
}{
	{"a deep pit, or one that a dash gets out of", []part{pit}, []part{tiles('#', 24, 20, 15, 9)}},
	{"a pit with nothing to die on", []part{pit}, []part{tiles('^', 36, 28, 1, 1)}},
	{"a pit with no hole in its floor", []part{pit}, []part{tiles('.', 24, 29, 2, 3)}},
	{"a pit too wide for wall jumps", []part{pit}, []part{tiles('#', 30, 12, 9, 17)}},
	{"a pit behind the spawn", []part{tiles('.', 0, 12, 14, 18)}, []part{tiles('=', 8, 24, 3, 1), tiles('=', 8, 18, 3, 1)}},
	{"a pit beyond the goal", []part{tiles('.', 50, 12, 14, 19)}, []part{thing(`"kind":"saw","x":62,"y":28`)}},
	{"a pit with a weak spring", []part{pit, thing(`"kind":"spring","x":30,"y":28,"speed":150`)}, []part{thing(`"kind":"spring","x":25,"y":28,"speed":520`)}},
	{"a pit whose lift stops too high", []part{pit, thing(`"kind":"platform","x":29,"y":8,"path":[[29,11]]`)},
		[]part{thing(`"kind":"platform","x":24,"y":12,"path":[[24,26]]`)}},
	{"a pit with no lift, or one that comes once in two minutes", []part{pit}, []part{thing(`"kind":"platform","x":29,"y":12,"path":[[29,27]],"wait":3600`)}},
	{"a pit with one diamond too few", []part{tiles('.', 24, 12, 15, 19), thing(`"kind":"refill","x":30,"y":29`)},
		[]part{thing(`"kind":"refill","x":24,"y":23`), thing(`"kind":"refill","x":24,"y":18`)}},
	{"a pit whose rock lands on a shelf", []part{pit, tiles('#', 30, 8, 1, 1), thing(`"kind":"rock","x":30,"y":2`)},
		[]part{thing(`"kind":"rock","x":33,"y":16,"min_wait":900,"max_wait":900`)}},
	{"a pit whose turret aims too high", []part{pit, thing(`"kind":"turret","x":39,"y":13`)}, []part{thing(`"kind":"turret","x":39,"y":25`)}},
	{"a pit with no piston to be crushed by", []part{pit}, []part{thing(`"kind":"platform","x":40,"y":27,"height":2,"width":20,"path":[[24,27]],"speed":120`)}},
	{"a cellar under a block that comes back", []part{tiles('.', 24, 12, 4, 4), thing(`"kind":"crumble","x":24,"y":12,"width":4`)},
		[]part{tiles('.', 28, 14, 6, 2), tiles('.', 32, 12, 2, 2)}},
	{"a cellar under a block that takes a minute", []part{tiles('.', 30, 12, 3, 5), thing(`"kind":"crumble","x":30,"y":12,"width":3,"respawn":3600`)},
		[]part{thing(`"kind":"beetle","x":31,"y":16`)}},
	{"a spring under a lid, with no footing", []part{tiles('.', 26, 12, 1, 6), thing(`"kind":"crumble","x":26,"y":12,"warning":1`), thing(`"kind":"spring","x":26,"y":17,"speed":120`)},
		[]part{tiles('.', 27, 15, 5, 2), tiles('.', 30, 12, 2, 3)}},
	{"an attic with planks for a floor", []part{tiles('#', 24, 2, 10, 6), tiles('.', 25, 3, 8, 4), tiles('=', 27, 7, 3, 1)}, []part{tiles('.', 33, 5, 1, 2)}},
	{"a bottle with a narrow neck", []part{tiles('.', 20, 15, 22, 14), tiles('.', 30, 12, 2, 3)}, []part{tiles('#', 20, 21, 22, 8)}},
	{"a side cave off a shaft that can be climbed", []part{tiles('.', 30, 17, 14, 14), tiles('.', 24, 12, 4, 7), tiles('.', 28, 17, 2, 2)},
		[]part{tiles('#', 30, 24, 3, 7)}},
	{"a walled garden that only a spring reaches", []part{tiles('.', 0, 12, 12, 6), tiles('#', 12, 3, 1, 9), thing(`"kind":"spring","x":14,"y":11,"speed":420`)},
		[]part{tiles('.', 12, 10, 1, 2)}},
}

// The e2e tag adds the rest.
func TestAFewPlantedTrapsAreFoundAndTheirTwinsAreNot(t *testing.T) { checkPlanted(t, 13, 17) }

func checkPlanted(t *testing.T, from, to int) {
	for _, c := range plantedTraps[from:to] {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			report, start := checked(t, meadow(t, c.trap...))
			var stuck []check.Finding
			for _, f := range report.Findings {
				if f.Kind == check.Stuck {
					stuck = append(stuck, f)
				}
			}
			if len(stuck) != 1 || !report.Has(check.Win) || report.OutOfBudget {
				t.Fatalf("%d traps, a win %v, out of budget %v", len(stuck), report.Has(check.Win), report.OutOfBudget)
			}
			end := route.Play(start, stuck[0].Frames)
			if at := route.Place(&end.Player); end.Fate != world.Alive || !c.trap[0].holds(at) || !c.trap[0].holds(stuck[0].Place) {
				t.Errorf("the trap is at %v, and its run ends at %v", stuck[0].Place, at)
			}
			if seconds := len(stuck[0].Frames) / world.TicksPerSecond; seconds > 12 && !strings.Contains(c.name, "takes a minute") {
				t.Errorf("its run takes %d s", seconds)
			}
			twin, _ := checked(t, meadow(t, append(c.trap, c.cure...)...))
			if twin.Has(check.Stuck) || !twin.Has(check.Win) || twin.OutOfBudget {
				t.Errorf("its twin has a trap %v, a win %v, out of budget %v", twin.Has(check.Stuck), twin.Has(check.Win), twin.OutOfBudget)
			}
		})
	}
}
