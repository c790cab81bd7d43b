package game

import (
	"runtime"
	"testing"
	"time"

	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// BenchmarkLargestCrowd opens the largest replay with earlier selves, at 60 updates a second. It then plays the end and
// the beginning, and takes over there.
func BenchmarkLargestCrowd(b *testing.B) {
	largest := worldtest.LargestCrowd(b, replay.MaxTicks)
	var longest time.Duration
	var stats runtime.MemStats
	for b.Loop() {
		r := launch(b, host{folders: inMemory()}, Options{})
		r.scenes.Apply(scene.Start(func() scene.Scene { return r.watch(trace.Ready("the replay", largest)) }))
		r.lagging = true
		hold := func(f input.Frame, updates int) {
			for range updates {
				time.Sleep(time.Second / world.TicksPerSecond)
				before := time.Now()
				r.hold(f, 1)
				longest = max(longest, time.Since(before))
			}
		}
		hold(input.Frame{}, 1)
		for r.scenes.Info().Name != "the viewer" {
			r.in("the loading of a replay")
			hold(input.Frame{}, 1)
		}
		runtime.GC()
		runtime.ReadMemStats(&stats)
		for _, button := range []input.Button{last, first, takeOver} {
			hold(input.Frame{}, 60)
			hold(input.Frame{}.WithButton(button, true), 1)
		}
		hold(input.Frame{}, 3*countIn)
		r.in("live play")
		r.close()
		if r.err.Len() > 0 {
			b.Fatal(r.err.String())
		}
	}
	b.ReportMetric(longest.Seconds()*1000, "longest-update-ms")
	b.ReportMetric(float64(stats.HeapAlloc)/1e6, "MB")
}
