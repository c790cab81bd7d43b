package device

import (
	"image"
	"math"
)

// stickLevels is how many values a stick has between its dead zone and its rim.
// Few levels keep a resting thumb from writing an input line on every tick.
const stickLevels = 4

// fullTilt is where a stick counts as fully pushed. Worn sticks reach little further.
const fullTilt = 0.7

// Sector returns the nearest of eight directions to x, y, each 45° wide, with a
// -1, 0 or 1 for each axis. A pad's sticks use it, and so can an on-screen stick.
func Sector(x, y float64) image.Point {
	const slope = math.Sqrt2 - 1 // The slope of the line at 22.5°.
	side := func(along, across float64) int {
		switch {
		case along > slope*math.Abs(across):
			return 1
		case -along > slope*math.Abs(across):
			return -1
		default:
			return 0
		}
	}
	return image.Pt(side(x, y), side(y, x))
}

// tilt returns how far a stick is from its centre. The left stick is 0, and the right one 1.
func (p *pad) tilt(stick int) float64 { return math.Hypot(p.axes[2*stick], p.axes[2*stick+1]) }

// analogNoise is the tilt, in hundredths, up to which an analog stick is at rest. A game adds its own dead zone.
const analogNoise = 4

// value returns how far c is pushed, from 0 to 100. The dead zone is a circle. An analog stick has neither that nor levels.
func (p *pad) value(c Control, deadZone float64, analog bool) int32 {
	if c < LeftStickLeft {
		if p.buttons[c] {
			return 100
		}
		return 0
	}
	stick, direction := int(c-LeftStickLeft)/4, (c-LeftStickLeft)%4
	if analog {
		along := p.axes[(c-LeftStickLeft)/2] * [...]float64{-100, 100}[direction%2]
		if along > analogNoise {
			return int32(math.Round(min(along, 100)))
		}
		return 0
	}
	sector, tilt := Sector(p.axes[2*stick], p.axes[2*stick+1]), p.tilt(stick)
	leans := [...]bool{sector.X < 0, sector.X > 0, sector.Y < 0, sector.Y > 0}[direction]
	if !leans || tilt <= deadZone { // An axis of NaN leans in no direction.
		return 0
	}
	travel := max(fullTilt-deadZone, 0.1)
	level := 1 + int32(min(tilt-deadZone, travel)/travel*(stickLevels-1))
	return level * 100 / stickLevels
}
