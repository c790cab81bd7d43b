package game

import (
	"fmt"

	"example.com/oncemore/game/internal/ghost"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/replay"
)

// moment is a tick that the timeline marks.
type moment struct {
	tick int
	kind world.EventKind
}

func appendMoments(moments []moment, w *world.World) []moment {
	for _, e := range w.Events() {
		if e.Kind <= world.Finished && e.Kind != world.Landed {
			moments = append(moments, moment{int(w.Tick), e.Kind})
		}
	}
	return moments
}

// reel is a replay, and what one pass over it shows.
type reel struct {
	replay   *world.Replay
	playback *world.Playback
	result   replay.Result
	track    *ghost.Track
	moments  []moment
	fate     world.Fate
}

// newReel simulates r. It shares nothing, and so can run off the game's tick.
func newReel(r *world.Replay) (*reel, error) {
	game := world.Game()
	result, err := game.Verify(r)
	if err != nil {
		return nil, err
	}
	p, err := game.Play(nil, r)
	if err != nil {
		return nil, err
	}
	reel := &reel{replay: r, playback: p, result: result, track: ghost.Follow(p.World(), nil)}
	for p.Tick() < p.Len() {
		p.Seek(p.Tick() + 1)
		reel.track.Add(p.World())
		reel.moments = appendMoments(reel.moments, p.World())
	}
	reel.fate = p.World().Fate
	return reel, nil
}

// opening returns the tick to play from: in a long report, shortly before what it is about.
func (r *reel) opening() int {
	about := r.playback.Len()
	if d := r.result.Divergence; d != nil {
		about = d.Tick
	} else if r.fate == world.Won {
		return 0
	}
	if about <= 2*leadIn {
		return 0
	}
	return about - leadIn
}

// open loads a replay in the background, and then shows it in the viewer. If
// that fails, it says why and the game goes on.
func (g *game) open(name string, load func() (*world.Replay, error), leave func()) {
	g.errands.Do(func() func() {
		var reel *reel
		r, err := load()
		if err == nil {
			reel, err = newReel(r)
		}
		if err != nil {
			return func() { g.fail("Cannot open the replay", fmt.Errorf("%s: %w", name, err)) }
		}
		return func() { g.wipeTo(func() scene { return g.watch(reel, leave) }) }
	})
}
