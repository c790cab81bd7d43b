package replay

import "example.com/oncemore/input"

// This file lets a program stay responsive while it seeks in a world that cannot always be copied.

// Far reports whether a seek to tick may take long: it starts the world again, or takes more steps than lie
// between two keyframes. That happens only if the world cannot always be copied.
// To stay responsive, let a [Playback.Fork] approach the tick on another goroutine, and then [Playback.Swap] with it.
func (p *Playback[W]) Far(tick int) bool {
	tick = p.clamp(tick)
	from, _ := p.origin(tick)
	return from < 0 || tick-from > 2*keyframeInterval
}

// Fork returns another playback of the attempt, at tick 0. It may be used on another goroutine.
func (p *Playback[W]) Fork() *Playback[W] {
	return &Playback[W]{recorded: p.recorded, position: position[W]{err: errNoWorldYet}, input: input.NewManager(nil, input.Actions{})}
}

// Approach is a part of a seek: it takes a few steps, and reports whether the seek is over.
func (p *Playback[W]) Approach(tick int) (over bool) {
	const steps = 32
	tick = p.clamp(tick)
	p.seek(tick, steps)
	if p.tick != tick {
		p.err = nil // Only the last tick counts, as in a whole seek.
	}
	return p.tick == tick
}

// Swap exchanges the worlds and ticks of p and a fork of it.
func (p *Playback[W]) Swap(fork *Playback[W]) { p.position, fork.position = fork.position, p.position }
