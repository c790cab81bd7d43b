package play

import (
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// life is one of the attempts that a rival has kept as an earlier self. A race among earlier selves goes life by
// life: the player's first attempt runs against the rival's first, and so on.
type life struct {
	world  *world.World
	frames []input.Frame
	track  *trace.Track
}

func livesOf(r *world.Replay) (lives []*life) {
	for i, frames := range r.Setup.Earlier {
		w, _ := world.New(r.Setup.Before(i), r.Seed, r.Build.Rules) // It has started with more selves than these.
		lives = append(lives, &life{w, frames, trace.Follow(w, nil)})
	}
	return lives
}

// until returns the life's track, as far as a tick. It is simulated as the race goes, since a life may be long.
func (l *life) until(tick int) *trace.Track {
	for l.track.Last() < min(tick, len(l.frames)) && l.world.Fate == world.Alive {
		l.world.Step(l.frames[l.track.Last()])
		l.track.Add(l.world)
	}
	return l.track
}
