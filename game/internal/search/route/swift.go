package route

import (
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// Swift returns a quick win, none of whose legs has a window under least ticks, or nil. It is Steady for a survey
// with a hurry. start may have another seed than the survey's, and each try is another search.
func (s *Survey) Swift(start *world.World, least, try int) []input.Frame {
	under := *s
	under.start = start
	p := under.newPass(uint64(try), swiftHaste[try%len(swiftHaste)])
	p.least = least
	return p.search().allFrames()
}

// With less haste a pass compares more runs, but may not reach the goal within its budget.
var swiftHaste = [...]int{25, 12, 50}
