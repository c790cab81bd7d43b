package coach

import (
	"slices"

	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/plain"
)

// The limits of a near miss.
const (
	missTicks  = 90 // ticks before the death
	nearTicks  = 12
	nearPixels = 5
)

// nearMisses lists an echo's part in the death, then the presses that did nothing, latest first, and then a ledge that
// was almost reached.
func (f *fatalRun) nearMisses() []Words {
	var misses []Words
	if miss := f.echoMiss(); miss != (Words{}) {
		misses = append(misses, miss)
	}
	landings := 0
	for i := len(f.frames) - 1; i >= max(0, len(f.frames)-missTicks) && landings < 2; i-- {
		if f.happened(i, world.Landed) {
			landings++
		}
		found := []Words{f.earlyJump(i)}
		if landings == 0 { // The rest matter only to the flight that ended in the death.
			found = append(found, f.lateJump(i), f.farWall(i), f.spentDash(i))
		}
		for _, miss := range found {
			if miss != (Words{}) && !slices.Contains(misses, miss) {
				misses = append(misses, miss)
			}
		}
	}
	if miss := f.shortOfLedge(); miss != (Words{}) {
		misses = append(misses, miss)
	}
	return misses
}

// wasted reports whether c is pressed at i, and the press expires from the input
// buffer without a jump or a dash.
func (f *fatalRun) wasted(c route.Controls, i int) bool {
	if !f.pressed(i, c) {
		return false
	}
	for n := range f.bufferTicks() + 1 {
		if f.happened(i+n, eventsOf(c)...) {
			return false
		}
	}
	return true
}

func (f *fatalRun) bufferTicks() int { return int(f.death().Tuning().BufferTicks) }

func (f *fatalRun) lateJump(i int) Words {
	if !f.wasted(route.Jump, i) {
		return Words{}
	}
	// Coyote is 1 just after the last tick on which a jump would have worked.
	for late := 1; late <= min(nearTicks, i+1); late++ {
		if f.worlds[i+1-late].Player.Coyote == 1 {
			return Words{"You jumped just after the edge", "Jump came " + plain.Count(late, "tick") + " too late for the ledge"}
		}
	}
	return Words{}
}

func (f *fatalRun) earlyJump(i int) Words {
	if !f.wasted(route.Jump, i) {
		return Words{}
	}
	for early := 1; early <= nearTicks; early++ {
		if landing := i + f.bufferTicks() + early - 1; f.happened(landing, world.Landed) && landing+1 < len(f.frames) {
			return Words{"You jumped just before you landed", "Jump came " + plain.Count(early, "tick") + " too early for the landing"}
		}
	}
	return Words{}
}

func (f *fatalRun) farWall(i int) Words {
	if !f.wasted(route.Jump, i) || f.lateJump(i) != (Words{}) {
		return Words{}
	}
	for far := int32(1); far <= nearPixels; far++ {
		for _, w := range f.worlds[i:min(i+f.bufferTicks()+1, len(f.frames))] {
			reach, box := w.Tuning().WallJumpPixels+1+far, w.Player.Box()
			if w.Solid(box.Moved(reach, 0)) || w.Solid(box.Moved(-reach, 0)) {
				return Words{"The wall was just out of reach", "The wall was " + plain.Count(int(far), "pixel") + " too far to jump from"}
			}
		}
	}
	return Words{}
}

func (f *fatalRun) spentDash(i int) Words {
	if f.wasted(route.Dash, i) && !f.worlds[i].Player.CanDash {
		return Words{"You had no dash left", "No dash left"}
	}
	return Words{}
}

// shortOfLedge says how close the player came to the top of a wall that they touched
// since they last jumped or stood.
func (f *fatalRun) shortOfLedge() Words {
	closest := int32(nearPixels + 1)
	for _, w := range slices.Backward(f.worlds) {
		if w.Player.Grounded || w.Did(world.WallJumped) {
			break
		}
		ahead := w.Player.Box().Moved(w.Player.Facing, 0)
		if !w.Solid(ahead) || w.Player.SpeedY < 0 {
			continue
		}
		for below := int32(1); below < closest; below++ {
			if !w.Solid(ahead.Moved(0, -below)) {
				closest = below
			}
		}
	}
	if last := len(f.frames); closest > nearPixels || !f.hasJumped(last) && f.lastBoost(last) == nil {
		return Words{}
	}
	return Words{"The ledge was only just too high", "The ledge was " + plain.Count(int(closest), "pixel") + " too high"}
}
