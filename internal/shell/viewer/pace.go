package viewer

import (
	"cmp"

	"example.com/oncemore/internal/shell/ui"
)

// Pace turns updates into ticks. Speed changes how often a tick runs, and never
// what it does. The zero Pace is ready, and has a tick for each update at full speed.
type Pace struct {
	tps   int // at full speed
	spare int // the part of a tick that is carried to the next update
}

// Due returns how many ticks fall in this update, at a speed in percent.
func (p *Pace) Due(percent int) int {
	const tick = 100 * ui.UpdateRate
	total := p.spare + percent*cmp.Or(p.tps, ui.UpdateRate)
	p.spare = total % tick
	return total / tick
}
