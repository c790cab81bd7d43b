package world_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/replaytest"
)

const hour = 60 * 60 * world.TicksPerSecond

// BenchmarkStep times a step with its check, along each level's demo.
func BenchmarkStep(b *testing.B) {
	demos := worldtest.Kept(b, "demos")
	for _, setup := range worldtest.Shipped(b) {
		r := demos[setup.Shipped+".json"]
		b.Run(setup.Shipped, func(b *testing.B) {
			start := worldtest.StartOf(b, r)
			w, state := start.Clone(), &replay.State{}
			b.ReportAllocs()
			for b.Loop() {
				if int(w.Tick) == len(r.Frames) {
					w.CopyFrom(start)
				}
				w.Step(r.Frames[w.Tick])
				w.State(state)
			}
			b.ReportMetric(float64(len(w.Entities)), "entities")
		})
	}
}

// BenchmarkSearch times a step as a search takes them: random input from a copy of some tick of a demo, with no check.
func BenchmarkSearch(b *testing.B) {
	var starts []*world.World
	for _, setup := range worldtest.Shipped(b) {
		r := worldtest.Demo(b, setup.Shipped)
		w := worldtest.StartOf(b, r)
		for frames := range slices.Chunk(r.Frames, len(r.Frames)/50) {
			starts = append(starts, w.Clone())
			for _, f := range frames {
				w.Step(f)
			}
		}
	}
	const ticksPerCopy = 16
	frames, w := replaytest.RandomFrames(world.Actions(), 1, 10_007), new(world.World)
	b.ReportAllocs()
	for n := 0; b.Loop(); n++ {
		if n%ticksPerCopy == 0 || w.Fate != world.Alive {
			w.CopyFrom(starts[n/ticksPerCopy%len(starts)])
		}
		w.Step(frames[n%len(frames)])
	}
}

// room is closed, has nothing that kills, and has its goal walled off. Its
// entities are out of the player's reach.
func room(b *testing.B, entities int) world.Setup {
	rows := strings.Repeat("#"+strings.Repeat(".", 38)+"#..G ", 18) + "#...###......###.....P.###......###....#... " +
		strings.Repeat("#"+strings.Repeat(".", 38)+"#... ", 2) + strings.Repeat("#", 43)
	return worldtest.Setup(b, rows, slices.Repeat([]string{`{"kind":"platform","x":40,"y":1,"width":1,"path":[[40,20]]}`}, entities)...)
}

func randomReplay(b *testing.B, setup world.Setup, ticks int) *world.Replay {
	r := worldtest.Record(b, setup, 1, replaytest.RandomFrames(world.Actions(), 1, ticks))
	if r.Outcome.Tick != ticks {
		b.Fatalf("the run ends early: %+v", r.Outcome)
	}
	return r
}

// BenchmarkVerify times decoding and verifying, with input that changes about 12 times a second.
func BenchmarkVerify(b *testing.B) {
	for _, minutes := range []int{18, 180} {
		b.Run(fmt.Sprint(minutes, "min"), func(b *testing.B) {
			ticks := hour * minutes / 60
			data := encode(b, randomReplay(b, room(b, 0), ticks))
			for b.Loop() {
				r, err := world.Decode(bytes.NewReader(data))
				if err != nil {
					b.Fatal(err)
				}
				if result, err := world.Game().Verify(r); err != nil || result.Divergence != nil {
					b.Fatal(result, err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*ticks), "ns/tick")
		})
	}
}

// BenchmarkSeek times the costliest seeks in an hour's replay: those that land
// just before a keyframe.
func BenchmarkSeek(b *testing.B) {
	for _, entities := range []int{40, level.MaxEntities} {
		b.Run(fmt.Sprint(entities, "entities"), func(b *testing.B) {
			r := randomReplay(b, room(b, entities), hour)
			start, w := time.Now(), worldtest.StartOf(b, r)
			for _, f := range r.Frames {
				w.Step(f)
			}
			through := time.Since(start)
			before := heapInUse()
			p, err := world.Game().Play(nil, r)
			if err != nil {
				b.Fatal(err)
			}
			kept := heapInUse() - before
			random := rand.New(rand.NewPCG(1, 2))
			for b.Loop() {
				p.Seek(random.IntN(hour/128)*128 + 127)
			}
			b.ReportMetric(float64(through)*float64(b.N)/float64(b.Elapsed()), "seeks/playthrough")
			b.ReportMetric(kept/1e6, "MB")
		})
	}
}

func heapInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
