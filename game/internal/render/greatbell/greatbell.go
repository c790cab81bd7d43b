// Package greatbell draws the great bell in its frame, and all that follows from ringing it.
//
// It has no state. A picture depends only on how long ago the bell was rung, so a level, a replay and the story's
// ending all show the same thing.
package greatbell

import (
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// The size of the whole, in pixels from the pivot.
const (
	Height    = 47 // up to the top of the weathervane
	Reach     = 68 // sideways, to the tip of the eaves
	PostReach = 52 // sideways, to the middle of a post
	Clapper   = 70 // down to where the rope is tied
)

// The ringing. Times are in ticks.
const (
	TollTicks = 48 // between two tolls, which is a swing from one side to the other
	Tolls     = 4
	// RingingTicks is how long it takes for the last toll's ring to leave the view.
	RingingTicks = (Tolls-1)*TollTicks + ringTicks

	restTicks = 10 * TollTicks // until it hangs still again
	maxTilt   = 24             // degrees
)

// Bell is the great bell at one moment.
type Bell struct {
	Area  level.Area  // whose stone the frame is made of
	Pivot image.Point // on the canvas
	Posts [2]int      // how far below the pivot the left and the right post end
	Tick  int         // for what moves while it waits
	// RungFor is the ticks since it was rung, or 0 if it has not been.
	RungFor int
}

// TollsAt reports whether the clapper strikes so many ticks after the bell is rung. The first toll is at 0.
func TollsAt(rungFor int) bool { return rungFor%TollTicks == 0 && rungFor < Tolls*TollTicks }

// Mouth returns where the sound comes from.
func (b Bell) Mouth() image.Point { return b.Pivot.Add(image.Pt(0, lip-16)) }

// Draw draws the frame, the bell, and the birds and the snow that it shakes off.
func (b Bell) Draw(c canvas.Canvas) {
	b.drawFrame(c)
	c.Draw(tilted[maxTilt+b.tilt()](), b.Pivot)
	b.drawSnow(c)
	b.drawBirds(c)
}

// tilt returns how many degrees the mouth has swung to the right. The bell is slow to start, and at the top of its
// swing on each toll.
func (b Bell) tilt() int {
	const period = 2 * TollTicks
	if b.RungFor < TollTicks {
		return maxTilt/2 - art.Wave(b.RungFor+period/4, period, maxTilt/2)
	}
	size := art.Clamp(maxTilt*(restTicks-b.RungFor)/(restTicks-Tolls*TollTicks), 0, maxTilt)
	return art.Wave(b.RungFor-period/4, period, size)
}

// eachToll visits the tolls so far, with the ticks since each.
func (b Bell) eachToll(visit func(toll, age int)) {
	for toll := 0; toll < Tolls && toll*TollTicks < b.RungFor; toll++ {
		visit(toll, b.RungFor-toll*TollTicks)
	}
}
