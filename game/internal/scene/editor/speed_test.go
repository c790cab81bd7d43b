package editor

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/replay"
)

// thirtySeconds returns as much of a demo as leaves the player safe, and then has them stand still.
func thirtySeconds(t testing.TB, demo *world.Replay) *trace.Run {
	const ticks = 30 * world.TicksPerSecond
	for n := min(len(demo.Frames), ticks); ; n -= 10 {
		frames := slices.Concat(demo.Frames[:n], make([]input.Frame, ticks-n))
		if worldtest.Record(t, demo.Setup, demo.Seed, frames).Outcome.Kind == replay.Stopped {
			return &trace.Run{Seed: demo.Seed, Frames: frames}
		}
	}
}

// stroke times one cell of a brush stroke: the update, and all the work of drawing but the graphics
// card's. blend-ms is what the processor would add, to do that too.
func stroke(b *testing.B, r *rig, whole bool) {
	picture, origin := canvas.NewImage(layout.Bounds()), r.camera.CellAt(image.Pt(60, 50))
	var times, blends []time.Duration
	for n := 0; b.Loop(); n++ {
		b.StopTimer()
		if n%20 == 0 { // A new stroke.
			r.desktop.buttons = nil
			r.update()
			r.key(ebiten.KeyZ, ebiten.KeyControlLeft)
			r.saves.Wait()
			r.Draw(picture, 0)
			r.desktop.buttons = []ebiten.MouseButton{ebiten.MouseButtonLeft}
		}
		before := r.work.Shown()
		r.desktop.mouse = r.at(origin.X+n%20, origin.Y)
		b.StartTimer()
		start := time.Now()
		r.update()
		r.Draw(&canvas.Digest{}, 0) // The game does that first, to see if the picture has changed.
		r.Draw(&canvas.Digest{}, 0)
		times = append(times, time.Since(start))
		b.StopTimer()
		start = time.Now()
		r.Draw(picture, 0)
		blends = append(blends, time.Since(start))
		b.StartTimer()
		if r.work.Shown().Equal(before) || whole && r.preview.trail.Len() != 30*world.TicksPerSecond {
			b.Fatalf("step %d made no edit, or the trail has only %d ticks", n, r.preview.trail.Len())
		}
	}
	slices.Sort(times)
	slices.Sort(blends)
	b.ReportMetric(blends[len(blends)/2].Seconds()*1000, "blend-ms")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}

// strokes times a stroke by itself, and with the reach following the brush.
func strokes(b *testing.B, l level.Level, run *trace.Run, whole bool) {
	for _, name := range []string{"plain", "reach"} {
		b.Run(name, func(b *testing.B) {
			r := newRig(b, l, run)
			if name == "reach" {
				r.key(ebiten.KeyJ)
			}
			r.click(b, "plank")
			stroke(b, r, whole)
		})
	}
}

// The fourth level has the most entities, the sixteenth has echoes of both sorts, and the eighteenth has the most cells.
func BenchmarkAnEditWithAThirtySecondTrail(b *testing.B) {
	for _, name := range []string{"04-spring-fever", "16-echo-chamber", "18-slingshot"} {
		b.Run(name, func(b *testing.B) {
			demo := worldtest.Demo(b, name)
			strokes(b, demo.Setup.Level, thirtySeconds(b, demo), true)
		})
	}
}

func BenchmarkAnEditWithThreeEarlierSelves(b *testing.B) {
	demo := worldtest.Demo(b, "26-all-together")
	strokes(b, demo.Setup.Level, trace.RunOf(demo), false)
}

func BenchmarkABrushStrokeOnTheLargestLevel(b *testing.B) {
	demo := worldtest.Demo(b, "04-spring-fever")
	d := draft.Draft{Level: demo.Setup.Level}.Resized(image.Rect(0, 0, level.MaxColumns, level.MaxRows))
	for i := len(d.Entities); i < level.MaxEntities; i++ {
		kind, _ := []level.Kind{level.Platform, level.Saw}[i%2].Info() // These never rest.
		e := kind.New(level.Cell{X: int32(300 + i), Y: 100})
		for stop := range level.MaxStops {
			e.Path = append(e.Path, level.Cell{X: e.X + int32(stop%2*5), Y: e.Y + int32(stop)})
		}
		d = d.WithEntity(i, e)
	}
	strokes(b, d.Level, thirtySeconds(b, demo), false)
}
