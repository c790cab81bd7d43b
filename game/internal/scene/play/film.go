package play

import (
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/viewer"
)

// Once the winner is home, the others are hurried to their ends within
// hurryTicks, and the film is over after filmLinger.
const (
	hurryTicks = 90
	filmLinger = 180
)

// film plays a win as one run from its start to the bell, with all the visit's other attempts beside it, each ending
// where it did. Only the stretch on show is simulated, with its earlier selves: the others are tracks.
type film struct {
	viewport *scene.Viewport
	win      stretches
	on       int // the index of the stretch on show
	playback *viewer.Transport[*world.World]
	others   []racer
	longest  int    // ticks
	caption  string // for a winner who runs alone

	rivalAt func(tick int) []render.Ghost
	ghosts  []render.Ghost
	running int
}

// racer is another attempt, whose clock is so many ticks ahead of the film's.
type racer struct {
	*trace.Track
	ahead int
}

func newFilm(winner *attempt, barHeight int) *film {
	v := winner.visit
	f := &film{viewport: v.viewport, win: winner.whole(), caption: "At the first attempt"}
	switch {
	case winner.takenOver != nil:
		f.caption = "Taken over from a replay"
	case f.win[0].start != v.home:
		f.caption = "From the last checkpoint"
	case len(winner.selves) > 0:
		f.caption = "With " + scene.EarlierSelves(len(winner.selves))
	}
	whole := f.win.asOneRun()
	for _, other := range v.runs {
		isSelf := slices.ContainsFunc(winner.selves, func(s keptSelf) bool { return s.trace == other.Trace }) // The world shows those.
		ahead, met := other.aheadOf(whole)
		if i := slices.IndexFunc(f.win, func(s stretch) bool { return s.trace == other.Trace }); i >= 0 {
			ahead = -f.win[:i].ticks() // It is the hero until its stretch ends, and then falls away.
		}
		if met && other.Trace != winner.trace && !isSelf {
			f.others = append(f.others, racer{other.Track, ahead})
			f.longest = max(f.longest, other.Track.Last()-ahead)
		}
	}
	f.rivalAt = func(tick int) []render.Ghost { return v.rival.ghostAt(whole, tick) }
	f.viewport.Inset(render.ReplayBarHeight, barHeight)
	f.show(0)
	f.playback.Cut(0)
	f.placeGhosts()
	return f
}

// show goes to the start of a stretch. The camera is not told, so it glides over the join.
func (f *film) show(i int) {
	p := f.win[i].recorder.Playback()
	p.Seek(0)
	f.on, f.playback = i, viewer.NewTransport(p, f.viewport, filmLinger)
}

// replay returns the attempt that the stretch on show is from.
func (f *film) replay() *world.Replay { return f.win[f.on].replay() }

func (f *film) update() {
	if f.on < len(f.win)-1 && f.playback.Tick() == f.win[f.on].ticks {
		f.show(f.on + 1)
	}
	f.playback.Update()
	f.placeGhosts()
}

func (f *film) placeGhosts() {
	overrun, behind := f.playback.Overrun(), max(0, f.longest-f.win.ticks())
	tick := f.win[:f.on].ticks() + f.playback.Tick() + max(overrun, behind*overrun/hurryTicks)
	f.ghosts, f.running = append(f.ghosts[:0], f.rivalAt(tick)...), 1
	for _, t := range f.others {
		going := tick+t.ahead < t.Last()
		if going {
			f.running++
		}
		isHero := t.Track == f.win[f.on].trace.Track
		if begun := tick+t.ahead >= 0; begun && !isHero && (going || t.Died) { // One that gave up or won leaves no mark.
			f.ghosts = append(f.ghosts, scene.GhostAt(t.Track, tick+t.ahead, scene.RaceGhost))
		}
	}
}

func (f *film) draw(c canvas.Canvas) {
	f.viewport.Draw(c, f.playback.World(), f.ghosts...)
	caption := f.caption
	switch attempts := len(f.others) + 1; {
	case attempts == 1 || len(f.playback.World().Selves()) > 0:
	case f.running == 1 && f.playback.World().Fate == world.Won:
		caption = fmt.Sprintf("Rung after %d attempts", attempts)
	default:
		caption = fmt.Sprintf("%d of %d attempts still going", f.running, attempts)
	}
	render.ReplayCaption(c, "replay", caption)
}
