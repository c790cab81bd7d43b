package play

import (
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/viewer"
)

// Once the winner is home, the others are hurried to their ends within
// hurryTicks, and the race is over after raceLinger.
const (
	hurryTicks = 90
	raceLinger = 180
)

// ghostRace runs all of a visit's attempts at once, each ending where it did.
// Only the winner and its earlier selves are simulated: the others are tracks.
type ghostRace struct {
	viewport *scene.Viewport
	playback *viewer.Transport[*world.World]
	frames   []input.Frame // the winner's
	others   []racer
	longest  int    // ticks
	caption  string // for a winner who races alone

	rivalAt func(tick int) []render.Ghost
	ghosts  []render.Ghost
	running int
}

// racer is another attempt, whose clock is so many ticks ahead of the winner's.
type racer struct {
	*trace.Track
	ahead int
}

func newGhostRace(winner *attempt, barHeight int) *ghostRace {
	r := &ghostRace{viewport: winner.visit.viewport, frames: winner.replay().Frames, caption: "At the first attempt"}
	switch {
	case winner.takenOver != nil:
		r.caption = "Taken over from a replay"
	case winner.start != winner.visit.home:
		r.caption = "From the last checkpoint"
	case len(winner.selves) > 0:
		r.caption = "With " + scene.EarlierSelves(len(winner.selves))
	}
	for _, other := range winner.visit.runs {
		isSelf := slices.ContainsFunc(winner.selves, func(s keptSelf) bool { return s.trace == other.Trace }) // The world shows those.
		if ahead, met := other.aheadOf(winner.run); met && other.Trace != winner.trace && !isSelf {
			r.others = append(r.others, racer{other.Track, ahead})
			r.longest = max(r.longest, other.Track.Last()-ahead)
		}
	}
	r.rivalAt = func(tick int) []render.Ghost { return winner.visit.rival.ghostAt(winner.run, tick) }
	r.viewport.Inset(render.ReplayBarHeight, barHeight)
	r.playback = viewer.NewTransport(winner.recorder.Playback(), r.viewport, raceLinger)
	r.playback.Cut(0)
	r.placeGhosts()
	return r
}

func (r *ghostRace) update() {
	r.playback.Update()
	r.placeGhosts()
}

func (r *ghostRace) placeGhosts() {
	overrun, behind := r.playback.Overrun(), max(0, r.longest-r.playback.Len())
	tick := r.playback.Tick() + max(overrun, behind*overrun/hurryTicks)
	r.ghosts, r.running = append(r.ghosts[:0], r.rivalAt(tick)...), 1
	for _, t := range r.others {
		going := tick+t.ahead < t.Last()
		if going {
			r.running++
		}
		if begun := tick+t.ahead >= 0; begun && (going || t.Died) { // One that gave up or won leaves no mark.
			r.ghosts = append(r.ghosts, scene.GhostAt(t.Track, tick+t.ahead, scene.RaceGhost))
		}
	}
}

func (r *ghostRace) draw(c canvas.Canvas) {
	r.viewport.Draw(c, r.playback.World(), r.ghosts...)
	caption := r.caption
	if len(r.others) > 0 && len(r.playback.World().Selves()) == 0 {
		caption = fmt.Sprintf("%d of %d attempts still going", r.running, len(r.others)+1)
	}
	render.ReplayBar(c, "replay", caption, viewer.FrameAt(r.frames, r.playback.Tick()))
}
