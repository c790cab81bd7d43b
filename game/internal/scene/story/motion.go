package story

import (
	"image"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/sound"
)

// phase is how far a movement has got, from 0 to whole.
type phase int

const whole = 1000

// during returns the phase at t of a steady movement between two times.
func during(t, from, to int) phase { return phase(art.Clamp((t-from)*whole/(to-from), 0, whole)) }

// easeIn starts slowly, as a fall does.
func (p phase) easeIn() phase { return p * p / whole }

// easeOut ends slowly.
func (p phase) easeOut() phase { return whole - (whole - p).easeIn() }

// ease starts and ends slowly.
func (p phase) ease() phase { return p * p / whole * (3*whole - 2*p) / whole }

// spring goes a little too far, and comes back.
func (p phase) spring() phase {
	left := whole - p
	return whole - left*left/whole*(3*left-2*whole)/whole
}

// arc goes up and comes down again, as a hop does.
func (p phase) arc() phase { return 4 * p * (whole - p) / whole }

func (p phase) of(n int) int { return art.Div(n*int(p)+whole/2, whole) }

func (p phase) percent() int { return p.of(100) }

func (p phase) between(a, b image.Point) image.Point {
	return a.Add(image.Pt(p.of(b.X-a.X), p.of(b.Y-a.Y)))
}

// passed counts the times that have come by t.
func passed(t int, times ...int) (count int) {
	for _, at := range times {
		if t >= at {
			count++
		}
	}
	return count
}

// clickUpdates is how long a key takes to turn by one click.
const clickUpdates = 14

// wound returns the angle of a key that makes half a turn up to each click.
func wound(t int, clicks ...int) (angle int) {
	for _, at := range clicks {
		angle += during(t, at+2-clickUpdates, at+2).of(art.Turn / 2)
	}
	return angle
}

// jerk returns a phase that leaps at each of some times, and sinks back.
func jerk(t int, times ...int) (p phase) {
	for _, at := range times {
		if t >= at {
			p = (whole - during(t, at, at+clickUpdates)).easeIn()
		}
	}
	return p
}

// cuesAt returns one sound at each of some times.
func cuesAt(effect sound.Effect, times ...int) (cues []cue) {
	for _, at := range times {
		cues = append(cues, cue{at: at, effect: effect})
	}
	return cues
}
