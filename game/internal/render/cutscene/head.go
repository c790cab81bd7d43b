package cutscene

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// Eyes is the look on a toy's face.
type Eyes uint8

// The looks.
const (
	Dark Eyes = iota // run down
	Shut
	Sleepy
	Open
	Wide
	Keen
	Straining
	Glad
)

// covers reports whether an eye covers s, which is measured from its middle with x towards the other eye.
func (e Eyes) covers(s spot) bool {
	switch e {
	case Dark, Shut:
		return s.from(0, 2).inBox(3, 1, 1)
	case Sleepy:
		return s.inBox(3, 4, 2) && s.y > -s.x/4
	case Open:
		return s.inBox(2, 4, 1)
	case Wide:
		return s.inBox(3, 5, 2)
	case Keen:
		return s.inBox(3, 4, 2) && s.y > s.x/3-2*fine
	case Straining:
		return s.inBox(3, 4, 0) && art.Abs(s.x+3*art.Abs(s.y)/2-2*fine) < 2*fine
	case Glad:
		return s.from(0, 2).inBox(4, 5, 4) && !s.from(0, 3).inBox(2, 4, 2) && s.y < 2*fine
	}
	return false
}

// headHeight is in units, from the neck.
const headHeight = 28

// headLook is all that the picture of a head depends on.
type headLook struct {
	part
	gaze image.Point
	eyes Eyes
}

// head is anchored at the neck.
var head = kept(func(h headLook) *canvas.Sprite {
	f, m := newFrame(h.angle, h.size), h.metal()
	at := func(x, y int) spot { return f.at(x, y).from(0, -headHeight/2) }
	middle := rotated(h.size.point(image.Pt(0, -headHeight/2)), h.angle)
	s := bevel(art.Square(h.size.of(21)).Add(middle), m, h.size.of(4), func(x, y int) bool { return at(x, y).inBox(18, headHeight/2, 10) })

	eye := art.Shared().Colour("eye")
	return art.Shade(s.Rect, func(x, y int) color.NRGBA {
		p := at(x, y)
		if !p.inBox(17, headHeight/2-1, 9) {
			return s.NRGBAAt(x, y)
		}
		visor := p.from(h.gaze.X, h.gaze.Y+1)
		fromEye := visor.from(h.gaze.X/3, h.gaze.Y/2)
		fromEye.x = 5*fine - art.Abs(fromEye.x)
		ear := spot{art.Abs(p.x-2*h.gaze.X*fine) - 21*fine, p.y - fine}
		switch lit := h.eyes.covers(fromEye); {
		case lit && h.eyes == Dark:
			return canvas.Dusk
		case lit && h.eyes < Straining && fromEye.y < -2*fine:
			return art.Mix(eye, canvas.Paper, 75)
		case lit:
			return eye
		case visor.inBox(12, 8, 5) && h.eyes > Shut && fromEye.inBox(4, 6, 3):
			return art.Mix(canvas.Night, eye, 16)
		case visor.inBox(12, 8, 5) && !visor.from(0, 2).inBox(13, 8, 6):
			return canvas.Ink
		case visor.inBox(12, 8, 5):
			return canvas.Night
		case visor.from(0, 1).inBox(12, 8, 5):
			return m[3]
		case visor.inBox(13, 9, 6), ear.inDisc(1):
			return m[1]
		case ear.inDisc(2):
			return m[3]
		case ear.inDisc(3):
			return m[0]
		}
		return s.NRGBAAt(x, y)
	})
})
