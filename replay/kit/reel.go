package kit

import (
	"cmp"
	"slices"
	"time"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/viewer"
)

// The course of the death replay.
const (
	lingerTime = 5 * time.Second / 6 // for which the ending stands, before each showing
	deathTime  = 3 * time.Second

	// A turn-based game shows its last moves, each with a look at the board before it and after it.
	deathMoves           = 5
	beforeMove, moveTime = time.Second / 6, time.Second / 2
)

// clip is the ticks that are played in going from one tick to another.
type clip struct{ from, to int }

// reel is the clips that a death replay shows, in order. The last reaches the end of the attempt.
type reel []clip

// ticksAfter returns how many of the reel's ticks are still to come at a tick.
func (r reel) ticksAfter(tick int) (ticks int) {
	for _, c := range r {
		ticks += max(0, c.to-max(c.from, tick))
	}
	return ticks
}

// moves is the stretches of a turn-based attempt in which the game said that it was animating.
type moves []clip

func (m *moves) animate(tick int) {
	if last := len(*m) - 1; last >= 0 && (*m)[last].to == tick-1 {
		(*m)[last].to = tick
	} else {
		*m = append(*m, clip{tick - 1, tick})
	}
}

// lastMoves returns the reel of a turn-based attempt.
func lastMoves(frames []input.Frame, actions input.Actions, animations moves, tps int) (r reel) {
	before, after := ticksIn(beforeMove, tps), ticksIn(moveTime, tps)
	clips, start := []clip{{len(frames) - before, len(frames)}}, 0
	lanes, presses := actionLanes(actions), 0
	for tick := len(frames); tick > 0 && presses < deathMoves; tick-- {
		now, was := frames[tick-1], viewer.FrameAt(frames, tick-1)
		if now == was || !slices.ContainsFunc(lanes, func(l lane) bool { return l.Held(now) != l.Held(was) }) {
			continue
		}
		clips = append(clips, clip{tick - 1 - before, tick + after})
		if slices.ContainsFunc(lanes, func(l lane) bool { return l.Held(now) && !l.Held(was) }) {
			presses++
		}
		if presses == deathMoves {
			start = max(0, tick-1-before)
		}
	}
	for _, c := range animations {
		clips = append(clips, clip{c.from - before, c.to + before})
	}

	slices.SortFunc(clips, func(a, b clip) int { return cmp.Compare(a.from, b.from) })
	for _, c := range clips {
		c = clip{max(c.from, start), min(c.to, len(frames))}
		switch last := len(r) - 1; {
		case c.to < c.from:
		case last >= 0 && c.from <= r[last].to:
			r[last].to = max(r[last].to, c.to)
		default:
			r = append(r, c)
		}
	}
	return r
}

// startDeathReplay shows the ending for a moment first, unless its aftermath has just been seen.
func (v *replayScreen[S, W]) startDeathReplay(animations moves) {
	v.reel = reel{{max(0, v.Len()-ticksIn(deathTime, v.TPS())), v.Len()}}
	if v.app.TurnBased {
		v.reel = lastMoves(v.Opened.Replay.Frames, v.app.Game.Actions, animations, v.TPS())
	}
	first := v.Len()
	if v.Linger > 0 {
		first = v.reel[0].from
	}
	v.Linger += ticksIn(lingerTime, v.TPS())
	v.PlayFrom(first)
	v.Prepare(v.reel[0].from)
}

// playReel plays one update's worth of the death replay, which skips from clip to clip and starts again at its end.
func (v *replayScreen[S, W]) playReel() {
	v.Update()
	next := slices.IndexFunc(v.reel, func(c clip) bool { return c.to > v.Target() })
	if v.Finished() {
		v.PlayFrom(v.reel[0].from)
	} else if next >= 0 && v.reel[next].from > v.Target() {
		v.PlayFrom(v.reel[next].from)
	}
}
