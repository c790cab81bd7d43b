package cutscene

import (
	"image"

	"example.com/oncemore/game/internal/render/art"
)

// Pose is how a toy that faces right holds itself. Lengths are in units, which are pixels at the size Medium, and
// angles are clockwise. Of each pair, the far limb is first.
type Pose struct {
	Hip       image.Point    // from the point on the ground
	Feet      [2]image.Point // likewise
	Toes      int            // the angle of the boots
	Hands     [2]image.Point // from the shoulders
	Lean, Nod int            // the angles of the body and of the head
	Gaze      image.Point    // of the face from the middle of the head
	Droop     int            // the angle through which the aerial bends
}

const degree = art.Turn / 360

type pair = [2]image.Point

// The poses that a toy can hold.
var (
	Slumped = Pose{
		Hip: image.Pt(0, -2), Feet: pair{{21, -5}, {16, -4}}, Toes: -60 * degree, Hands: pair{{6, 11}, {-1, 11}},
		Lean: 14 * degree, Nod: 30 * degree, Gaze: image.Pt(4, 3), Droop: 110 * degree,
	}
	Sitting = Pose{
		Hip: image.Pt(0, -2), Feet: pair{{20, -5}, {15, -4}}, Toes: -80 * degree, Hands: pair{{5, 9}, {-3, 10}},
		Gaze: image.Pt(3, 0),
	}
	Standing = Pose{
		Hip: image.Pt(0, -9), Feet: pair{{6, 0}, {-5, 0}}, Hands: pair{{5, 8}, {-3, 8}}, Gaze: image.Pt(4, 0),
	}
	Crouching = Pose{
		Hip: image.Pt(-4, -5), Feet: pair{{7, 0}, {-8, 0}}, Hands: pair{{9, 2}, {-10, 1}},
		Lean: 16 * degree, Nod: 6 * degree, Gaze: image.Pt(4, 0), Droop: 25 * degree,
	}
	// Reaching has both hands on the key of a toy in front.
	Reaching = Pose{
		Hip: image.Pt(1, -8), Feet: pair{{7, 0}, {-7, 0}}, Hands: pair{{14, -2}, {19, 4}},
		Lean: 8 * degree, Nod: -4 * degree, Gaze: image.Pt(4, 1),
	}
	// Heaving pulls on that key.
	Heaving = Pose{
		Hip: image.Pt(-2, -8), Feet: pair{{9, 0}, {-7, 0}}, Hands: pair{{18, -1}, {23, 7}},
		Lean: -4 * degree, Nod: -14 * degree, Gaze: image.Pt(4, 1), Droop: -50 * degree,
	}
	Cheering = Pose{
		Hip: image.Pt(0, -10), Feet: pair{{6, 0}, {-5, 0}}, Hands: pair{{15, -9}, {-15, -8}}, Nod: -4 * degree, Gaze: image.Pt(3, -1),
	}
)

// Striding returns a moment of a walk or a run. phase is an angle that turns once in two steps, and vigour is 100
// for a run.
func Striding(phase, vigour int) Pose {
	p := Standing
	for i := range p.Feet {
		own := phase + i*art.Turn/2
		p.Feet[i] = image.Pt(art.Cos(own, 5+vigour/14), min(0, art.Sin(own, 3+vigour/20)))
		p.Hands[i] = image.Pt(art.Cos(own, -4-vigour/20), 8-vigour/25)
	}
	p.Hip.Y -= art.Abs(art.Sin(phase, 1+vigour/40))
	p.Lean, p.Nod, p.Droop = vigour*degree/6, vigour*degree/16, art.Sin(2*phase, 15*degree)-vigour*degree/2
	return p
}

// Looking returns p with the head at another angle, and the face turned to gaze.
func (p Pose) Looking(degrees int, gaze image.Point) Pose {
	p.Nod, p.Gaze = degrees*degree, gaze
	return p
}

// Towards returns the pose that is percent of the way to another. Beyond 100, it overshoots.
func (p Pose) Towards(to Pose, percent int) Pose {
	mix := func(a, b int) int { return a + art.Div((b-a)*percent+50, 100) }
	point := func(a, b image.Point) image.Point { return image.Pt(mix(a.X, b.X), mix(a.Y, b.Y)) }
	both := func(a, b pair) pair { return pair{point(a[0], b[0]), point(a[1], b[1])} }
	return Pose{
		point(p.Hip, to.Hip), both(p.Feet, to.Feet), mix(p.Toes, to.Toes), both(p.Hands, to.Hands),
		mix(p.Lean, to.Lean), mix(p.Nod, to.Nod), point(p.Gaze, to.Gaze), mix(p.Droop, to.Droop),
	}
}
