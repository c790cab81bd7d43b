package coach_test

import (
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"example.com/oncemore/game/internal/search/coach"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
)

// habit is how a novice goes wrong: what they hold in place of the demo's frame, given what they held as they slipped.
type habit struct {
	name string
	play func(demo, atSlip input.Frame) input.Frame
}

func holdingX(x int32) input.Frame { return input.Frame{}.WithAxis(world.X, x) }

var habits = []habit{
	{"lets go", func(_, _ input.Frame) input.Frame { return input.Frame{} }},
	{"keeps one direction", func(f, atSlip input.Frame) input.Frame { return f.WithAxis(world.X, atSlip.Axis(world.X)) }},
	{"only runs", func(_, atSlip input.Frame) input.Frame { return holdingX(atSlip.Axis(world.X)) }},
	{"never dashes", func(f, _ input.Frame) input.Frame { return f.WithButton(world.Dash, false) }},
	{"never jumps", func(f, _ input.Frame) input.Frame { return f.WithButton(world.Jump, false) }},
	{"turns back", func(_, atSlip input.Frame) input.Frame { return holdingX(-atSlip.Axis(world.X)) }},
}

// noviceDeath follows a demo up to a slip, and dies within five seconds of it.
type noviceDeath struct {
	*world.Replay
	habit string
	slip  int // the first tick whose input is not the demo's
	demo  *trace.Track
}

// oneLifeDemos leaves out the levels with earlier selves, in which the way on may be a death.
func oneLifeDemos(t testing.TB) map[string]*world.Replay {
	demos := worldtest.Kept(t, "demos")
	maps.DeleteFunc(demos, func(_ string, r *world.Replay) bool { return r.Setup.Level.Selves > 0 })
	return demos
}

// noviceDeaths makes up to so many different deaths for each level and habit.
func noviceDeaths(t testing.TB, each int) (deaths []noviceDeath) {
	demos, random := oneLifeDemos(t), rand.New(rand.NewPCG(1, 2))
	for _, name := range slices.Sorted(maps.Keys(demos)) {
		demo := demos[name]
		track := trace.Follow(worldtest.StartOf(t, demo), demo.Frames)
		for _, h := range habits {
			seen := map[int]bool{}
			for try := 0; try < 12*each && len(seen) < each; try++ {
				frames, slip := h.slipAt(demo.Frames, 1+random.IntN(len(demo.Frames)-1))
				if seen[slip] || !trace.Follow(worldtest.StartOf(t, demo), frames).Died {
					continue
				}
				seen[slip] = true
				deaths = append(deaths, noviceDeath{worldtest.Record(t, demo.Setup, demo.Seed, frames), h.name, slip, track})
			}
		}
	}
	return deaths
}

// slipAt returns the demo with the habit from a tick on, and the first tick that this changes.
func (h habit) slipAt(demo []input.Frame, from int) (frames []input.Frame, slip int) {
	frames = slices.Clone(demo)
	for i := from; i < len(frames); i++ {
		frames[i] = h.play(demo[i], demo[from-1])
	}
	for slip < len(demo) && frames[slip] == demo[slip] {
		slip++
	}
	return frames[:min(len(frames), slip+5*world.TicksPerSecond)], slip
}

// goesOn judges a fix from positions alone. The point of the demo that is nearest
// to its end must come after the slip, and be two cells or more from there.
func (d noviceDeath) goesOn(fix *coach.Fix) bool {
	apart := func(a, b world.Figure) int32 { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }
	end, nearest := fix.Ghost.At(fix.Ghost.Last()), 0
	for tick := range d.demo.Last() + 1 {
		if apart(d.demo.At(tick), end) < apart(d.demo.At(nearest), end) {
			nearest = tick
		}
	}
	return fix.Reach == coach.Goal || nearest > d.slip && apart(d.demo.At(nearest), d.demo.At(d.slip)) >= 16*16
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// BenchmarkExplain times whole searches, and the slices that the game cuts them into.
func BenchmarkExplain(b *testing.B) {
	deaths := noviceDeaths(b, 6)
	var searches, updates []time.Duration
	for b.Loop() {
		for _, d := range deaths {
			p := playback(b, d.Replay)
			s, began := coach.NewSearch(p, d.Replay), time.Now()
			for done := false; !done; {
				before := time.Now()
				done = s.Advance(coach.Share(p.World(), runtime.GOARCH == "wasm"))
				updates = append(updates, time.Since(before))
			}
			searches = append(searches, time.Since(began))
		}
	}
	slices.Sort(searches)
	slices.Sort(updates)
	b.ReportMetric(searches[len(searches)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(searches[len(searches)-1].Seconds()*1000, "longest-ms")
	b.ReportMetric(updates[len(updates)/2].Seconds()*1000, "median-update-ms")
	b.ReportMetric(updates[len(updates)*999/1000].Seconds()*1000, "99.9%-update-ms")
	b.ReportMetric(float64(len(updates))/float64(len(searches)), "updates/search")
}
