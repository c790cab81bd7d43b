package game

import (
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/coach"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/replay"
)

// speeds are the viewer's, in percent.
var speeds = []int{10, 25, 50, 100, 200, 400, 800, 1600}

const (
	// A long report opens this many ticks before what it is about.
	leadIn = 5 * world.TicksPerSecond
	// farSeek is the jump, in ticks, beyond which the camera cuts and does not travel.
	farSeek = 30
)

// viewer shows any replay, at any tick and speed.
type viewer struct {
	*game
	*reel
	view     *render.View
	timeline *timeline
	advice   *advice
	visit    *visit // that the replay is from, or nil
	leave    func()

	playing   bool
	backwards bool
	speed     int // an index into speeds
	pace      pace
	after     int // ticks past the end, through which the coach's ghost runs on
	overlays  overlays
	dragging  bool
}

func (g *game) newViewer(r *reel, leave func()) *viewer {
	v := &viewer{game: g, reel: r, view: g.newView(r.playback.World()), leave: leave, speed: slices.Index(speeds, 100)}
	v.timeline = newTimeline(r)
	g.music(string(r.replay.Setup.Level.Area), true)
	return v
}

// openViewer shows an attempt that is over, paused at its end.
func (a *attempt) openViewer(advice *advice, leave func()) *viewer {
	r := &reel{a.final, a.rec.Playback(), replay.Result{Hash: a.final.Hash(), Outcome: a.final.Outcome}, a.track, a.moments, a.rec.World().Fate}
	v := a.newViewer(r, leave)
	if v.visit, v.advice = a.visit, advice; advice == nil {
		v.advice = a.newAdvice(v.playback, a.final.Frames, r.fate.Dead())
	}
	v.cut(v.playback.Len())
	return v
}

// watch plays a replay from a file.
func (g *game) watch(r *reel, leave func()) scene {
	g.abandon()
	v := g.newViewer(r, leave)
	v.advice, v.playing = g.newAdvice(r.playback, r.replay.Frames, r.fate.Dead()), true
	v.cut(r.opening())
	if r.replay.Note != "" {
		g.tell(canvas.Sky, "Note", r.replay.Note)
	}
	fmt.Fprintf(g.stdout, "Watching %s; hash %s\n", plain.Outcome(r.result.Outcome), r.result.Hash)
	return v
}

func (v *viewer) Update() {
	v.advice.update()
	v.advice.frame(v.view, v.playback.Tick()+v.after)
	switch {
	case v.chose(back):
		v.leave()
	case v.chose(takeOver):
		v.takeOver()
	case v.transport():
	case v.visit != nil && v.input.Pressed(retry):
		v.visit.again()
	default:
		v.report(func() *world.Replay { return v.replay })
	}
	if v.scene == v && v.playing && !v.dragging {
		v.run()
	}
}

// transport handles the controls that move through the replay, and reports whether one was used.
func (v *viewer) transport() bool {
	tick, end := v.playback.Tick(), v.playback.Len()
	switch speed, mark := v.step(down, up), v.step(previousMark, nextMark); {
	case v.scrubByMouse():
	case v.input.Pressed(confirm):
		v.play(!v.playing, false)
	case v.input.Pressed(reverse):
		v.play(!v.playing || !v.backwards, true)
	case speed != 0:
		v.speed = max(0, min(len(speeds)-1, v.speed+speed))
	case tick == end && v.advice.fix() != nil && (v.held[right] > 0 || v.held[left] > 0 && v.after > 0):
		// Past the death, the coach's ghost can be stepped on.
		v.playing, v.after = false, max(0, min(coach.Horizon, v.after+scrubRate(v.held[right], 0)-scrubRate(v.held[left], 0)))
		v.view.Follow(v.playback.World())
	case v.held[left] > 0:
		v.stopAt(tick - scrubRate(v.held[left], end))
	case v.held[right] > 0:
		v.stopAt(tick + scrubRate(v.held[right], end))
	case mark != 0:
		v.stopAt(v.timeline.markFrom(tick, mark))
	case v.input.Pressed(first):
		v.cut(0)
	case v.input.Pressed(last):
		v.stopAt(end)
	case v.input.Pressed(overlay):
		v.overlays = (v.overlays + 1) % overlayLevels
		v.cut(tick)
	default:
		return false
	}
	return true
}

// scrubRate returns the ticks to move for a direction held so many updates: one
// for a tap, and then ever more, up to the whole replay in two seconds.
func scrubRate(held, length int) int {
	const doubleEvery = 30
	switch {
	case held == 1:
		return 1
	case held <= repeatDelay:
		return 0
	default:
		return min(1<<min((held-repeatDelay)/doubleEvery, 16), max(4, length/120))
	}
}

func (v *viewer) scrubByMouse() bool {
	x, y, pressed := v.controls.Pointer()
	at := v.window.ToView(x, y)
	if v.dragging = pressed && (v.dragging || at.In(timelineArea.Inset(-3))); v.dragging {
		v.stopAt(v.timeline.tickAt(at.X))
	}
	return v.dragging
}

func (v *viewer) play(on, backwards bool) {
	v.playing, v.backwards = on, backwards
	if on && !backwards && v.playback.Tick() == v.playback.Len() && (v.after == 0 || v.after >= coach.Horizon) {
		v.cut(v.opening())
	}
}

// run plays one update's worth of ticks.
func (v *viewer) run() {
	p, ticks := v.playback, v.pace.due(speeds[v.speed])
	if v.backwards {
		v.seek(p.Tick() - ticks)
		v.playing = p.Tick() > 0
		return
	}
	for range ticks {
		switch {
		case p.Tick() == p.Len():
			v.after++
			v.view.Idle(p.World())
		case ticks <= 2:
			p.Seek(p.Tick() + 1)
			v.observe(v.view, p.World())
		default: // Too fast to hear.
			p.Seek(p.Tick() + 1)
			v.view.Observe(p.World())
		}
	}
	if v.after >= coach.Horizon {
		v.playing = false
		v.view.Follow(p.World())
	}
}

func (v *viewer) stopAt(tick int) {
	v.playing = false
	v.seek(tick)
}

func (v *viewer) seek(tick int) {
	from := v.playback.Tick()
	if max(tick-from, from-tick) > farSeek {
		v.cut(tick)
		return
	}
	v.playback.Seek(tick)
	for range max(1, v.playback.Tick()-from, from-v.playback.Tick()) {
		v.view.Follow(v.playback.World())
	}
	v.after = 0
}

func (v *viewer) cut(tick int) {
	covered := v.overlays.height(v.playback.World())
	if covered == 0 && v.advice != nil {
		covered = adviceHeight
	}
	v.view.Inset(ui.ReplayBarHeight, viewerBarHeight+covered)
	v.playback.Seek(tick)
	v.advice.frame(v.view, v.playback.Tick())
	v.view.Reset(v.playback.World())
	v.after = 0
}

func (v *viewer) showing() (*world.Replay, int) { return v.replay, v.playback.Tick() }
