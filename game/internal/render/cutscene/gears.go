package cutscene

import (
	"image"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

const (
	toothDepth = 6 // pixels
	// ToothSteps is how many pictures a wheel takes to turn by one tooth.
	ToothSteps = 4
)

// Wheel is one gear of a train.
type Wheel struct {
	// Teeth sets its size. It is a multiple of 6, or of 4.
	Teeth int
	// Towards is its direction from the wheel before it, in degrees.
	Towards int
	Tin     bool

	at   image.Point
	rest int // the angle at which it meshes
}

// radius reaches to the middle of a tooth, where two wheels meet.
func (w Wheel) radius() int { return w.Teeth * 5 / 2 }

// Train is gears, each of which drives the next.
type Train []Wheel

// NewTrain sets the first wheel at a point, and meshes the others with it.
func NewTrain(at image.Point, wheels ...Wheel) Train {
	wheels[0].at = at
	for i := 1; i < len(wheels); i++ {
		last, w := wheels[i-1], &wheels[i]
		towards := w.Towards * art.Turn / 360
		w.at = last.at.Add(art.Polar(towards, last.radius()+w.radius()+1))
		w.rest = towards + art.Turn/2 - (art.Turn/2-(towards-last.rest)*last.Teeth)/w.Teeth
	}
	return wheels
}

// Mesh returns the point at which a wheel meets the one before it.
func (t Train) Mesh(i int) image.Point {
	return t[i].at.Sub(art.Polar(t[i].Towards*art.Turn/360, t[i].radius()))
}

// Draw draws each wheel turned by the number of steps that turned returns for it.
func (t Train) Draw(c canvas.Canvas, turned func(wheel int) int) {
	for i, w := range t {
		steps := turned(i) * (1 - i%2*2)
		s := gear(gearLook{w, art.Mod(steps, w.Teeth/w.spokes()*ToothSteps)})
		c.Stamp(s, w.at.Add(image.Pt(-3, 4)), faint(canvas.Ink, 40))
		c.Draw(s, w.at)
		c.Draw(boss(2+w.Teeth/6), w.at)
	}
}

func (w Wheel) spokes() int {
	if w.Teeth%6 == 0 {
		return 6
	}
	return 4
}

type gearLook struct {
	Wheel
	steps int
}

var gear = kept(func(g gearLook) *canvas.Sprite {
	shape, m := art.Gear{Radius: g.radius() + toothDepth/2, Depth: toothDepth, Teeth: g.Teeth}, brass()
	if g.Teeth > 8 {
		shape.Spokes, shape.Rim = g.spokes(), 3+g.Teeth/5
	}
	if g.Tin {
		m = metal{canvas.Dusk, tin()[0], tin()[1], tin()[2]}
	}
	angle := g.rest + g.steps*art.Turn/(g.Teeth*ToothSteps)
	return bevel(art.Square(shape.Radius), m, 2, func(x, y int) bool { return shape.Covers(x, y, angle) })
})

// boss is a round brass stud or weight, by its radius.
var boss = kept(func(radius int) *canvas.Sprite {
	round := func(radius int) *canvas.Sprite {
		return bevel(art.Square(radius), brass(), 2+radius/5, func(x, y int) bool { return art.Within(x, y, radius) })
	}
	s := round(radius)
	if radius > 8 {
		art.Over(s, art.Ring(radius*2/3, 1, brass()[1]), image.Point{})
		art.Over(s, round(radius/3), image.Point{})
	}
	return s
})

// Escapement draws a pendulum whose anchor rocks on the train's last wheel.
func (t Train) Escapement(c canvas.Canvas, angle int) {
	last := t[len(t)-1]
	r := last.radius()
	pivot := last.at.Sub(image.Pt(0, r+20))
	at := func(x, y int) image.Point { return pivot.Add(rotated(image.Pt(x, y), angle/2)) }
	stroke(c, 5, tin()[2], at(-r+6, 30), at(-r, 20), at(-r/2, 6), pivot, at(r/2, 6), at(r, 20), at(r-6, 30))
	pendulum(c, pivot, 4*r, 2*r/3, angle)
}

// pendulum draws a pendulum of some length, with a weight of some radius.
func pendulum(c canvas.Canvas, pivot image.Point, length, radius, angle int) {
	weight, half := pivot.Add(rotated(image.Pt(0, length), angle)), 1+radius/10
	art.Line(pivot, weight, 1, func(p image.Point) {
		c.Fill(art.Rect(p.X-half-1, p.Y, 2*half+2, 1), canvas.Ink)
		c.Fill(art.Rect(p.X-half, p.Y, 2*half, 1), brass()[1])
		c.Fill(art.Rect(p.X+half-1, p.Y, 1, 1), brass()[3])
	})
	c.Draw(boss(radius), weight)
	c.Draw(boss(2*half), pivot)
}
