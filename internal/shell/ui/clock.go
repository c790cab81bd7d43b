package ui

import "cmp"

// UpdateRate is the updates in a second for which the shell's durations are written.
const UpdateRate = 60

// Clock keeps those durations true in a game that updates at another rate. The zero Clock is for one that does not.
type Clock struct {
	Rate  int // updates in a second
	spare int
}

// Update returns how many updates at UpdateRate pass during this one.
func (c *Clock) Update() (passed int) {
	rate := cmp.Or(c.Rate, UpdateRate)
	total := min(c.spare, rate-1) + UpdateRate // The rate may have dropped since.
	c.spare = total % rate
	return total / rate
}
