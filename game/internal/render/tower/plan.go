package tower

import "image"

// This file is the plan of the place: where its floors and stops are, and which piece each level mends.

// axis is the x of the tower's middle.
const axis = 192

// The floors, as the first row beneath a walker's feet.
const (
	roofFloor   = 31
	atticFloor  = 54
	clockFloor  = 89
	belfryFloor = 109
	groundFloor = 131
	hollowFloor = 153
)

// How far each storey reaches on either side of the axis.
const shaftReach, worksReach = 30, 46

// The way goes up to the belfry by a ladder, down into the hollow by a well, and up to the attic by a hoist.
const ladderX, wellX, hoistX = axis + 36, 137, 244

// The first level of each part, in the order of play.
const (
	garden    = 0
	works     = 5
	belfry    = 9
	hollow    = 12
	attic     = 16
	roof      = 21
	overwound = 22
)

// Stops has the place at which the hero stands for each level, in the order of play.
var Stops = [Levels]image.Point{
	{13, 150}, {37, 147}, {62, 144}, {86, 138}, {108, groundFloor},
	{160, groundFloor}, {181, groundFloor}, {202, groundFloor}, {223, groundFloor},
	{210, belfryFloor}, {axis, belfryFloor}, {174, belfryFloor},
	{150, hollowFloor}, {178, hollowFloor}, {206, hollowFloor}, {234, hollowFloor},
	{218, atticFloor}, {205, atticFloor}, {axis, atticFloor}, {179, atticFloor}, {166, atticFloor},
	{172, roofFloor},
	{256, groundFloor}, {280, 116}, {262, 96}, {279, 73},
}

// The places at which the hero stands that are not levels.
var (
	SundialStop = image.Pt(31, 123)
	DialStop    = image.Pt(axis, clockFloor+1)
)

// mainspring is the middle of the spring that the hard levels climb.
var mainspring = image.Pt(279, 100)

// parts lists the regions of the view, each with the levels that share it. The first that holds a pixel has it.
var parts = []struct {
	region   image.Rectangle
	from, to int
}{
	{image.Rect(0, 0, 248, roofFloor+2), roof, overwound},
	{about(shaftReach+3, atticFloor+5, belfryFloor), belfry, hollow},
	{image.Rect(134, 0, 247, atticFloor+11), attic, roof},
	{image.Rect(146, 0, axis+shaftReach+8, belfryFloor+2), belfry, hollow},
	{image.Rect(143, 84, 246, groundFloor+3), works, belfry},
	{image.Rect(124, groundFloor+3, 264, 180), hollow, attic},
	{image.Rect(0, 0, 150, 180), garden, works},
	{image.Rect(0, 0, 320, 180), overwound, Levels},
}

// menderOf returns the level that mends a pixel: the one in its region whose stop is nearest.
func menderOf(p image.Point) int {
	part := 0
	for !p.In(parts[part].region) {
		part++
	}
	// Alternate pixels lean opposite ways, which dithers the edge between two pieces.
	p.X += (p.X+p.Y)%2*2 - 1
	nearest, least := 0, 1<<30
	for i := parts[part].from; i < parts[part].to; i++ {
		d := Stops[i].Sub(p)
		if parts[part].from != overwound {
			d.Y = 0
		}
		if distance := d.X*d.X + d.Y*d.Y; distance < least {
			nearest, least = i, distance
		}
	}
	return nearest
}
