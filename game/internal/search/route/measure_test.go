package route_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// inline reads a level from its rows, with a sky of five more above them, and its entities' JSON.
func inline(t *testing.T, picture, entities string) world.Setup {
	t.Helper()
	rows := strings.Fields(picture)
	sky := strings.Repeat(strings.Repeat(".", len(rows[0]))+" ", 5)
	text, _ := json.Marshal(append(strings.Fields(sky), rows...))
	setup, err := catalog.Read(strings.NewReader(fmt.Sprintf(`{"format":1,"rows":%s,"entities":[%s]}`, text, entities)))
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func script(t *testing.T, format string, args ...any) []input.Frame {
	t.Helper()
	frames, err := world.Actions().ParseScript(strings.ReplaceAll(fmt.Sprintf(format, args...), ";", "\n"), replay.MaxTicks)
	if err != nil {
		t.Fatal(err)
	}
	return frames
}

func TestAWindowIsTheConsecutiveTicksOnWhichTheMoveWins(t *testing.T) {
	for _, c := range []struct {
		name, rows, entities string
		script               string // with the tick of one move left open
		least, most          int
	}{
		{"the longest jump", `
			.P...................G
			########.........#####`, "", "%d x=1; 150 x=1 jump", 4, 7},
		{"an easy gap", `
			.P...................G
			########...###########`, "", "%d x=1; 150 x=1 jump", 20, 20},
		{"the longest bed of spikes", `
			.P......^^^^^^^......G
			######################`, "", "%d x=1; 150 x=1 jump", 1, 3},
		{"a jump over saws that patrol one floor", `
			.P...................G
			######################`, `{"kind":"saw","x":14,"y":5,"path":[[4,5]],"speed":5},{"kind":"saw","x":17,"y":5,"path":[[4,5]],"speed":5}`, "%d x=1; 150 x=1 jump", 8, 19},
		{"a dash that ends a jump", `
			.P.......................G
			######...............#####`, "", "32 x=1; %d x=1 jump; 150 x=1 jump dash", 1, 19},
	} {
		t.Run(c.name, func(t *testing.T) {
			start := worldtest.Start(t, inline(t, c.rows, c.entities), 1)
			var wins [][]input.Frame
			for tick := 1; tick < 100; tick++ {
				if frames := script(t, c.script, tick); route.Play(start, frames).Fate == world.Won {
					wins = append(wins, frames)
				} else if len(wins) > 0 {
					break
				}
			}
			want := min(len(wins), route.MaxWindow)
			if want < c.least || want > c.most {
				t.Fatalf("%d ticks win, and the case is meant for %d to %d", want, c.least, c.most)
			}
			for i, frames := range wins {
				var last route.Timing
				for _, m := range route.Measure(start, frames) {
					if m.At >= last.At {
						last = m
					}
				}
				if last.Window != want {
					t.Errorf("from winning tick %d of %d: %v, want a window of %d", i+1, len(wins), last, want)
				}
			}
		})
	}
}

func TestAMoveThatCanBeDroppedIsNotRequired(t *testing.T) {
	start := worldtest.Start(t, inline(t, `
		.P...................G
		######################`, ""), 1)
	moves := route.Measure(start, script(t, "20 x=1; 10 x=1 jump; 100 x=1"))
	if len(moves) != 1 || moves[0].Tick() != 1 {
		t.Errorf("required moves are %v, want only the first, which sets off", moves)
	}
}

func TestAJumpForACogIsRequired(t *testing.T) {
	start := worldtest.Start(t, inline(t, `
		.P...................G
		######################`, `{"kind":"cog","x":8,"y":0}`), 1)
	frames := script(t, "20 x=1; 30 x=1 jump; 100 x=1")
	if taken, _ := route.Play(start, frames).Cogs(); taken != 1 {
		t.Fatal("the script misses the cog")
	}
	if moves := route.Measure(start, frames); len(moves) < 2 || !moves[0].To.Held(world.Jump) {
		t.Errorf("required moves are %v, want the jump to be the tightest", moves)
	}
}
