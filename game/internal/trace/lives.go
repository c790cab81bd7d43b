package trace

import (
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

// Life is an earlier self of a run, from its start to its end. The run's own world cannot show all of that: the
// self sets off before tick 0, and may outlive the player. Like a trail, it is simulated a share at a time.
type Life struct {
	Track *Track
	// Lead is how many ticks before the run it sets off.
	Lead int
	// Body is where it lies in the end, if Lies is set. A self that falls out of the level or no longer dies leaves none.
	Body player.Box
	Lies bool

	frames []input.Frame
	end    *world.World // nil once it is done
}

// Selves returns how many earlier selves the trail is played with.
func (t *Trail) Selves() int { return len(t.setup.Earlier) }

// BeginLife returns an earlier self at its start, the oldest for 0.
func (t *Trail) BeginLife(i int) *Life { return beginLife(t.setup, i, t.Run.Seed, world.Rules) }

// LivesOf returns each earlier self of a replay at its start.
func LivesOf(r *world.Replay) (lives []*Life) {
	for i := range r.Setup.Earlier {
		lives = append(lives, beginLife(r.Setup, i, r.Seed, r.Build.Rules))
	}
	return lives
}

func beginLife(setup world.Setup, i int, seed uint64, rules int) *Life {
	w, _ := world.New(setup.Before(i), seed, rules) // The whole setup has started, and its head start began in the same way.
	return &Life{Track: Follow(w, nil), Lead: (len(setup.Earlier) - i) * world.HeadStart, frames: setup.Earlier[i], end: w}
}

// Until simulates the life as far as a tick, and returns its track.
func (l *Life) Until(tick int) *Track {
	for l.Track.Last() < tick && !l.Done() {
		l.Extend(1)
	}
	return l.Track
}

// Extend does up to so much more work, as [Trail.Extend] does.
func (l *Life) Extend(work int) (left int) {
	for work > 0 && !l.Done() {
		if w := l.end; w.Fate == world.Alive && int(w.Tick) < len(l.frames) {
			work -= w.TickWork()
			w.Step(l.frames[w.Tick])
			l.Track.Add(w)
			continue
		}
		l.Body, l.Lies = l.end.Remains()
		l.end = nil
	}
	return work
}

// Done reports whether the self has died, or its inputs have run out.
func (l *Life) Done() bool { return l.end == nil }
