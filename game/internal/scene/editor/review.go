package editor

import (
	"context"
	"image/color"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/search/check"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
)

// quietUpdates is how long a level must stay as it is before it is checked.
const quietUpdates = 24

// review runs check on the level in the background, and keeps what it finds until the next edit.
type review struct {
	of     draft.Draft
	quiet  int
	cancel func() // set while the check runs
	// throttled makes the check alternate between work and rest, so that the editor stays smooth.
	throttled atomic.Bool
	// news has the latest answers of the check that is running, until an update takes them.
	news *atomic.Pointer[answers]

	answers
	shown *mark // the mark whose words are on show
}

// answers is what a check has found so far.
type answers struct {
	result check.Result
	marks  []mark
	final  bool
}

// update starts the check once the level has stayed the same for a moment. busy is whether the player is doing
// anything, or the timeline is playing.
func (r *review) update(jobs *background.Group, work *profile.Work, p *preview, busy bool) {
	if d := work.Shown(); !d.PlaysLike(r.of) || !slices.Equal(d.Signs, r.of.Signs) {
		r.stop()
		r.of, r.answers, r.shown = d, answers{}, nil
	}
	r.throttled.Store(busy || runtime.GOOS == "js") // A browser runs one goroutine at a time.
	r.quiet++
	switch {
	case r.cancel != nil:
		r.take(r.news.Swap(nil))
	case r.quiet >= quietUpdates && !r.final && p.problem == nil:
		start, _ := world.New(world.SetupOf(r.of.Level), work.Seed, world.Rules) // The level has no problem.
		news := new(atomic.Pointer[answers])
		r.news, r.cancel = news, jobs.Go(func(ctx context.Context) func() {
			last := r.checkUntil(ctx, start, news)
			return func() {
				r.cancel = nil
				r.take(last)
			}
		})
	}
}

// take shows newer answers, if there are any. The words that are on show stay.
func (r *review) take(newer *answers) {
	if newer == nil {
		return
	}
	was := r.shown
	r.answers, r.shown = *newer, nil
	for i := range r.marks {
		if m := &r.marks[i]; was != nil && m.words == was.words && (m.cell == nil || *m.cell == *was.cell) {
			r.shown = m
		}
	}
}

// stop calls off a check that is running. It starts again if it is still wanted.
func (r *review) stop() {
	if r.cancel != nil {
		r.cancel()
	}
	r.cancel, r.quiet = nil, 0
}

const workTime, restTime = 4 * time.Millisecond, 8 * time.Millisecond

// checkUntil runs in the background, and returns nil if ctx ends first.
func (r *review) checkUntil(ctx context.Context, start *world.World, news *atomic.Pointer[answers]) *answers {
	type cancelled struct{}
	defer func() {
		if value := recover(); value != nil && value != (cancelled{}) {
			panic(value)
		}
	}()
	rested, spell := time.Now(), 2*workTime
	rest := func() {
		if r.throttled.Load() && time.Since(rested) > spell { //replay:ignore A rest delays the answers, and changes none.
			time.Sleep(restTime) //replay:ignore As above.
			rested = time.Now()  //replay:ignore As above.
		}
	}
	result := check.Level(start, check.Watcher{
		Found: func(soFar check.Result) {
			news.Store(&answers{soFar, marksOf(start, soFar), false})
			if soFar.Winnable { // The rest is less urgent.
				spell = workTime
			}
		},
		Spent: func(int) {
			rest()
			if ctx.Err() != nil {
				panic(cancelled{}) // The only way out of a search.
			}
		},
	})
	return &answers{result, marksOf(start, result), true}
}

// verdict returns the check's result in a few words.
func (r *review) verdict() (words string, colour color.NRGBA) {
	switch found := &r.result; {
	case !found.Winnable && !r.final:
		return "Checking…", canvas.Ink
	case !found.Winnable:
		return "No win found", canvas.Coral
	case found.Has(check.Stuck):
		return "Trap found", canvas.Coral
	case found.Has(check.Shortcut):
		return "Shortcut found", canvas.Brass
	case !r.final:
		return "Winnable; checking…", canvas.Ink
	case len(found.Warnings) > 0:
		return plain.Count(len(found.Warnings), "warning"), canvas.Brass
	case r.of.Selves > 0:
		return "Winnable with " + [...]string{"no selves", "a self", "2 selves", "3 selves"}[len(found.Run(check.Win).Earlier)], canvas.Ink
	default:
		return "Winnable", canvas.Ink
	}
}

// showNext puts the words of each mark on show in turn.
func (r *review) showNext(c *camera) {
	next := 0
	for i := range r.marks {
		if r.shown == &r.marks[i] {
			next = i + 1
		}
	}
	r.shown = nil
	if next < len(r.marks) {
		r.shown = &r.marks[next]
	}
	if r.shown == nil || r.shown.cell == nil {
		return
	}
	pin := pixelOf(*r.shown.cell)
	if route := r.shown.route; route != nil { // The way round lies between the gate and where the route ends.
		c.centreOn(pin.Mul(2).Add(render.Middle(route.At(route.Last()))).Div(3))
		c.showMost(c.room)
	}
	c.keepInView(pin)
}
