package viewer

// Pace turns updates into ticks. Speed changes how often a tick runs, and never
// what it does. The zero Pace is ready.
type Pace struct {
	spare int // hundredths of a tick, carried to the next update
}

// Due returns how many ticks fall in this update, at a speed in percent.
func (p *Pace) Due(percent int) int {
	total := p.spare + percent
	p.spare = total % 100
	return total / 100
}
