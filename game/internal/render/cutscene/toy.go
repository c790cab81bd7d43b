package cutscene

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// Size is how many times as large a toy is as the hero in a level.
type Size int

// The sizes of a toy.
const (
	Tiny   Size = 1
	Small  Size = 2
	Medium Size = 4
	Large  Size = 6
	Huge   Size = 10
)

// of returns a length in units as pixels.
func (s Size) of(units int) int { return art.Div(units*int(s)+int(Medium)/2, int(Medium)) }

func (s Size) point(p image.Point) image.Point { return image.Pt(s.of(p.X), s.of(p.Y)) }

// Toy is the hero or an earlier self, as a puppet.
type Toy struct {
	Pose
	At   image.Point // on the ground
	Size Size
	Eyes Eyes
	// Self makes it an earlier self: brass, with no scarf.
	Self bool
	// Key is the angle by which the key has turned.
	Key int
	// Lift is how far the scarf has risen into the wind and gained its colour, in percent.
	Lift int
}

// The joints, in units from the hip.
var (
	neckJoint = image.Pt(0, -17)
	keyJoint  = image.Pt(-9, -7)
	shoulders = pair{{7, -10}, {-3, -10}}
	hips      = pair{{4, -1}, {-2, -1}}
)

// part is all that the picture of a rigid part depends on.
type part struct {
	size  Size
	angle int
	self  bool
}

func (p part) metal() metal {
	if p.self {
		return brass()
	}
	return tin()
}

func (t Toy) part(angle int) part { return part{t.Size, snapped(angle), t.Self} }

// joint returns the place on the canvas of a point of the body.
func (t Toy) joint(p image.Point) image.Point {
	return t.At.Add(t.Size.point(t.Hip)).Add(rotated(t.Size.point(p), t.Lean))
}

// Bow returns the middle of the key's handle.
func (t Toy) Bow() image.Point { return t.joint(keyJoint.Sub(image.Pt(keyLength, 0))) }

// Face returns the point between the eyes.
func (t Toy) Face() image.Point {
	return t.joint(neckJoint).Add(rotated(t.Size.point(t.Gaze.Add(image.Pt(0, -headHeight/2))), t.Nod))
}

// Draw draws the toy. tick moves the scarf.
func (t Toy) Draw(c canvas.Canvas, tick int) {
	if !t.Self {
		t.drawScarf(c, tick)
	}
	t.DrawKey(c)
	t.drawBody(c)
}

// DrawStill draws a toy in a crowd, which holds only a few poses: as one sprite that is kept, and with no key to clutter it.
func (t Toy) DrawStill(c canvas.Canvas) {
	at := t.At
	t.At = image.Point{}
	c.Draw(still(t), at)
}

var still = kept(func(t Toy) *canvas.Sprite {
	r := image.Rect(t.Size.of(-28), t.Size.of(-72), t.Size.of(28), t.Size.of(4))
	picture := canvas.NewImage(r)
	t.drawBody(picture)
	return &canvas.Sprite{Pix: picture.Pix, Stride: picture.Stride, Rect: r} // Every pixel is opaque or clear, so the two formats agree.
})

// DrawKey draws only the key, as for showing it in another light than the body.
func (t Toy) DrawKey(c canvas.Canvas) {
	turn := art.Mod(t.Key, art.Turn/2)
	turn -= art.Sin(2*turn, art.Turn/14) // It lingers where its loops show, since edge on it is only a stick.
	c.Draw(key(keyLook{t.Size, snapped(t.Lean), snapped(min(turn, art.Turn/2-turn))}), t.joint(keyJoint))
}

func (t Toy) drawBody(c canvas.Canvas) {
	neck := t.joint(neckJoint)
	t.drawArm(c, 0)
	t.drawLeg(c, 0)
	c.Draw(torso(t.part(t.Lean)), t.joint(image.Point{}))
	t.drawLeg(c, 1)
	t.drawCollar(c)
	t.drawAerial(c, neck)
	c.Draw(head(headLook{t.part(t.Nod), t.Gaze, t.Eyes}), neck)
	t.drawArm(c, 1)
}

func (t Toy) drawArm(c canvas.Canvas, side int) {
	shoulder := t.joint(shoulders[side])
	wrist := shoulder.Add(t.Size.point(t.Hands[side]))
	wrist.Y = min(wrist.Y, t.At.Y-t.Size.of(3))
	stroke(c, t.Size.of(3), t.part(0).metal()[side], shoulder, wrist)
	c.Draw(mitten(t.part(0)), wrist)
}

func (t Toy) drawLeg(c canvas.Canvas, side int) {
	ankle := t.At.Add(t.Size.point(t.Feet[side].Sub(image.Pt(0, 3))))
	stroke(c, t.Size.of(3), t.part(0).metal()[0], t.joint(hips[side]), ankle)
	c.Draw(boot(t.part(t.Toes)), ankle)
}

func (t Toy) drawAerial(c canvas.Canvas, neck image.Point) {
	var bends [4]image.Point
	bends[0] = neck.Add(rotated(t.Size.point(image.Pt(-2, -headHeight)), t.Nod))
	for i := 1; i < len(bends); i++ {
		bends[i] = bends[i-1].Add(rotated(t.Size.point(image.Pt(0, -3)), t.Nod+t.Droop*i/len(bends)))
	}
	stroke(c, max(1, t.Size.of(3)/2), t.part(0).metal()[1], bends[:]...)
	tip, bulb := bends[len(bends)-1], canvas.Mint
	switch {
	case t.Self:
		bulb = brass()[3]
	case t.Eyes == Dark:
		bulb = canvas.Haze
	}
	stroke(c, t.Size.of(5), bulb, tip, tip)
	c.Stamp(disc(t.Size.of(2)), tip.Add(t.Size.point(image.Pt(1, -1))), art.Mix(bulb, canvas.Paper, 70))
}

// torso is anchored at the hip. It has a dial on its chest.
var torso = kept(func(p part) *canvas.Sprite {
	f, m := newFrame(p.angle, p.size), p.metal()
	dim := metal{m[0], art.Mix(m[0], m[1], 50), m[1], m[2]}
	s := bevel(art.Square(p.size.of(20)), dim, p.size.of(3), func(x, y int) bool { return f.at(x, y).from(0, -8).inBox(10, 9, 5) })
	return art.Shade(s.Rect, func(x, y int) color.NRGBA {
		switch dial := f.at(x, y).from(4, -6); {
		case dial.inDisc(2) && p.self:
			return m[3]
		case dial.inDisc(2):
			return art.Shared().Colour("mint")
		case dial.inDisc(3):
			return m[0]
		}
		return s.NRGBAAt(x, y)
	})
})

// boot is anchored at the ankle.
var boot = kept(func(p part) *canvas.Sprite {
	f := newFrame(p.angle, p.size)
	return bevel(art.Square(p.size.of(9)), p.metal(), p.size.of(2), func(x, y int) bool {
		s := f.at(x, y)
		return s.from(2, 3).inBox(5, 5, 4) && s.y < 3*fine
	})
})

var mitten = kept(func(p part) *canvas.Sprite {
	radius := p.size.of(3)
	return bevel(art.Square(radius), p.metal(), p.size.of(2), func(x, y int) bool { return art.Within(x, y, radius) })
})

// keyLength is in units, from the back to the middle of the handle.
const keyLength = 17

type keyLook struct {
	size        Size
	angle, turn int
}

// key is anchored where it enters the back. It turns about its shaft, so its two loops flatten and open again.
var key = kept(func(k keyLook) *canvas.Sprite {
	const edgeOn = 45 // The percent of its height below which a loop shows no hole.
	f, open := newFrame(k.angle, k.size), max(22, art.Abs(art.Cos(k.turn, 100)))
	return bevel(art.Square(k.size.of(28)), brass(), k.size.of(2), func(x, y int) bool {
		s := f.at(x, y)
		loop := spot{s.x, art.Abs(s.y) * 100 / open}.from(-keyLength, 6)
		return s.from(-keyLength/2-1, 0).inBox(keyLength/2, 2, 1) || s.from(-3, 0).inBox(1, 3, 1) || loop.inDisc(6) && (open < edgeOn || !loop.from(0, 1).inDisc(2))
	})
})
