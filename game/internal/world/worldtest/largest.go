package worldtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// LargestCrowd returns a death after so many ticks, beside three earlier selves that last almost as long as they may
// and have the longest input line on every tick. Its level has the largest size, and the most entities, nearly all moving.
func LargestCrowd(t testing.TB, ticks int) *world.Replay {
	t.Helper()
	air := strings.Repeat(".", level.MaxColumns)
	cells := strings.Repeat(air+" ", level.MaxRows-2) + "P.....^^^^#" + air[12:] + "G " + strings.Repeat("#", level.MaxColumns)
	entities := []string{`{"kind":"gate","x":30,"y":250,"height":5}`, `{"kind":"plate","x":0,"y":254}`}
	for n := len(entities); n < level.MaxEntities; n++ {
		x := 20 + n
		path := `"path":[` + strings.Repeat(fmt.Sprintf(`[%d,240],[%d,250],`, x+400, x), 15) + `[1023,200],[1000,100]]`
		entities = append(entities, []string{
			fmt.Sprintf(`{"kind":"beetle","x":%d,"y":254,"speed":120}`, x),
			fmt.Sprintf(`{"kind":"turret","x":%d,"y":230,"facing":"down"}`, x),
			fmt.Sprintf(`{"kind":"platform","x":%d,"y":245,%s}`, x, path),
			fmt.Sprintf(`{"kind":"saw","x":%d,"y":235,%s}`, x, path),
		}[n%4])
	}
	life := func(ticks int) []input.Frame {
		const run = 36 // ticks, just enough to get from the wall to the spikes
		pushing := slices.Repeat(Frames(t, "1 x=-0.55 y=-0.55 jump dash, 1 x=-0.56 y=-0.55 jump dash"), ticks/2)
		return slices.Concat(pushing[:ticks-run], Frames(t, "%d x=1", run))
	}
	setup := Setup(t, cells, entities...)
	setup.Level.Selves, setup.Earlier = level.MaxSelves, slices.Repeat(world.Earlier{life(world.MaxEarlierTicks)}, level.MaxSelves)
	r := Record(t, setup, 1, life(ticks))
	if r.Outcome.Kind != replay.Death {
		t.Fatalf("the attempt ends as %+v", r.Outcome)
	}
	return r
}
