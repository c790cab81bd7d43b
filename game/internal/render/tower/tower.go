// Package tower draws the clock tower and its grounds, cut away, for the map and for the story's wide shots.
//
// The whole place is painted twice, once as a ruin and once whole, and each painting is cut into a piece for every
// level. A picture takes each piece from one painting or the other, and adds the parts that move.
package tower

import (
	"image"

	"example.com/oncemore/game/internal/render/scenery"
	"example.com/oncemore/internal/shell/canvas"
)

// Levels is how many levels have a place in the tower, and a cog in its train.
const Levels = 26

// StoryLevels is how many of them lead up to the ending.
const StoryLevels = overwound

// State is how far the tower has been repaired. The zero State is the ruin that the story starts with.
type State struct {
	// Mended says, for each level in the order of play, whether its piece of the tower is whole.
	Mended [Levels]bool
	// Cogs is how many cogs are fitted into the train.
	Cogs int
	// Going is whether the clock goes, under a dawn sky.
	Going bool
}

// MendedUpTo returns the state in which only the first so many levels are mended.
func MendedUpTo(levels int) (s State) {
	for i := range s.Mended {
		s.Mended[i] = i < levels
	}
	return s
}

// Places in the view that a scene may want to point at.
var (
	// Dial is the middle of the clock's face, and DialRadius reaches to its rim.
	Dial = image.Pt(axis, 73)
	// GreatBell is the middle of the great bell.
	GreatBell = image.Pt(axis, 20)
)

// DialRadius is in pixels.
const DialRadius = 18

// Draw covers the view with the tower. The tick moves the clouds, and all that has been mended.
func Draw(c canvas.Canvas, s State, tick int) {
	scenery.DrawTowerSky(c, s.Going, tick)
	for i, p := range pieces() {
		if s.Mended[i] {
			c.Draw(p.whole, image.Point{})
		} else {
			c.Draw(p.ruined, image.Point{})
		}
	}
	drawTrain(c, s.Cogs, tick)
	for _, f := range fixtures() {
		f.draw(c, s.Mended[f.level], tick)
	}
	drawHands(c, s.Going, tick)
}
