package synth

import (
	"math/rand/v2"
	"slices"
)

// MaxVoices is how many layers a choir plays at once. It bounds the cost of a block.
const MaxVoices = 48

// A Choir plays recipes on a fixed number of voices.
type Choir struct {
	voices []voice
	random *rand.Rand
	bus    Bus
}

// NewChoir returns a silent choir. The same calls always give the same samples.
func NewChoir() *Choir {
	return &Choir{
		voices: make([]voice, 0, MaxVoices),
		random: rand.New(rand.NewPCG(1, 1)),
	}
}

// Play starts a recipe in the next block. When no voice is free, those nearest
// to their end make room.
func (c *Choir) Play(r *Recipe, n Note) {
	n.Pitch *= 1 + r.vary*(2*c.random.Float64()-1)
	n.Echo += r.echo
	for i := range r.layers {
		v := newVoice(&r.layers[i], n, c.random.Uint32())
		if len(c.voices) < MaxVoices {
			c.voices = append(c.voices, v)
		} else {
			*c.steal() = v
		}
	}
}

// steal frees the voice nearest to its end, by fading it out within the next block,
// and returns it.
func (c *Choir) steal() *voice {
	v := &c.voices[0]
	for i := range c.voices {
		if c.voices[i].remaining() < v.remaining() {
			v = &c.voices[i]
		}
	}
	v.end = v.age + 1
	v.render(&c.bus)
	return v
}

// Render replaces bus with the next block.
func (c *Choir) Render(bus *Bus) {
	for i := range c.voices {
		c.voices[i].render(&c.bus)
	}
	c.voices = slices.DeleteFunc(c.voices, func(v voice) bool { return v.remaining() <= 0 })
	*bus, c.bus = c.bus, Bus{}
}

// Voices returns the number of voices in use.
func (c *Choir) Voices() int { return len(c.voices) }

// Stop drops every voice at once. It clicks unless the output is faded out.
func (c *Choir) Stop() {
	c.voices, c.bus = c.voices[:0], Bus{}
}
