package world_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
)

func TestNoEntityLeavesItsTerritory(t *testing.T) {
	runs := worldtest.Kept(t, "demos")
	for n := range uint64(50) {
		runs[fmt.Sprint("random level ", n)] = worldtest.Record(t, worldtest.RandomGatedLevel(t, n), n, make([]input.Frame, 200))
	}
	for name, r := range runs {
		w := worldtest.StartOf(t, r)
		for _, f := range r.Frames {
			w.Step(f)
			for i := range w.Entities {
				if !w.IsIndexed(i) {
					t.Fatalf("%s: at tick %d the %s from %v is at %v", name, w.Tick, w.Spec(i).Kind, w.Spec(i).Cell(), w.Entities[i].Box)
				}
			}
		}
	}
}

// pile returns a level with half the limit of entities of each of two kinds, all as near to a player who stands still as
// they can be. Harmless kinds are on the spawn, solids are underfoot, and hazards are behind a wall.
func pile(b *testing.B, kinds ...level.Kind) world.Setup {
	places := map[level.Kind]string{
		level.Platform: `"x":0,"y":2,"width":1,"speed":60,"path":[[0,3]]`,
		level.Crumble:  `"x":0,"y":2`,
		level.Gate:     `"x":0,"y":1,"bridge":true,"circuit":2`,
		level.Echo:     `"x":0,"y":1,"delay":30`,
	}
	var entities []string
	for _, kind := range kinds {
		place := cmp.Or(places[kind], `"x":0,"y":1`)
		if info, _ := kind.Info(); info.Death.Fate != 0 && places[kind] == "" {
			place = `"x":3,"y":3`
		}
		entities = append(entities, slices.Repeat([]string{fmt.Sprintf(`{"kind":%q,%s}`, kind, place)}, level.MaxEntities/2)...)
	}
	return worldtest.Setup(b, ".#...G P#.... .#.... .#.... ######", entities...)
}

// BenchmarkCrowd finds the pair of kinds whose pile costs the most for each tick. If a cost grew with the product of two
// counts, that pair would stand far above the others.
func BenchmarkCrowd(b *testing.B) {
	const ticks = 300
	for rules := 1; rules <= world.Rules; rules++ {
		b.Run(fmt.Sprint("rules ", rules), func(b *testing.B) {
			kinds := slices.DeleteFunc(level.Kinds(), func(k level.KindInfo) bool { return k.Since > rules })
			starts, costs := map[string]*world.World{}, map[string]time.Duration{}
			for i, first := range kinds {
				for _, second := range kinds[i:] {
					starts[first.Name+" and "+second.Name] = worldtest.StartUnder(b, pile(b, first.Kind, second.Kind), 1, rules)
				}
			}
			for b.Loop() {
				for pair, start := range starts {
					w, began := start.Clone(), time.Now()
					for w.Tick < ticks && w.Fate == world.Alive {
						w.Step(input.Frame{})
					}
					cost := time.Since(began) / time.Duration(w.Tick)
					costs[pair] = min(cost, cmp.Or(costs[pair], cost))
				}
			}
			pairs := slices.SortedFunc(maps.Keys(costs), func(x, y string) int { return cmp.Compare(costs[y], costs[x]) })
			for _, pair := range append(pairs[:5], "beetle and beetle") {
				b.Logf("%v a tick: %s", costs[pair], pair)
			}
			b.ReportMetric(float64(costs[pairs[0]]), "worst-ns/tick")
		})
	}
}
