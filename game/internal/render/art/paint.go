package art

import (
	"image"
	"image/color"

	"example.com/oncemore/internal/shell/canvas"
)

// Clear is the transparent colour.
var Clear color.NRGBA

// Shade returns a sprite that has the colour of f at each pixel of r.
func Shade(r image.Rectangle, f func(x, y int) color.NRGBA) *canvas.Sprite {
	s := image.NewNRGBA(r)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			s.SetNRGBA(x, y, f(x, y))
		}
	}
	return s
}

// Mix returns the colour that is percent of the way from a to b.
func Mix(a, b color.NRGBA, percent int) color.NRGBA {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*(100-percent) + int(b)*percent) / 100) }
	return color.NRGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

// Dot blends c over one pixel.
func Dot(s *canvas.Sprite, x, y int, c color.NRGBA) {
	if c.A == 0 {
		return
	}
	if c.A < 0xff {
		under := s.NRGBAAt(x, y)
		alpha := int(c.A) + int(under.A)*int(0xff-c.A)/0xff
		c = canvas.Fade(Mix(under, c, int(c.A)*100/alpha), uint8(alpha))
	}
	s.SetNRGBA(x, y, c)
}

// Box replaces the pixels of r with c.
func Box(s *canvas.Sprite, r image.Rectangle, c color.NRGBA) {
	r = r.Intersect(s.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			s.SetNRGBA(x, y, c)
		}
	}
}

// Rect returns the rectangle with a given corner and size.
func Rect(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// Square returns the square that reaches radius each way from 0,0.
func Square(radius int) image.Rectangle { return image.Rect(-radius, -radius, radius, radius) }

// Polar returns the point at an angle and a distance from 0,0.
func Polar(angle, distance int) image.Point {
	return image.Pt(Cos(angle, distance), Sin(angle, distance))
}

// Within reports whether the middle of the pixel x, y is within radius of 0,0.
func Within(x, y, radius int) bool {
	return (2*x+1)*(2*x+1)+(2*y+1)*(2*y+1) <= 4*radius*radius
}

// Disc replaces a round patch with c.
func Disc(s *canvas.Sprite, centre image.Point, radius int, c color.NRGBA) {
	for y := -radius; y < radius; y++ {
		for x := -radius; x < radius; x++ {
			if Within(x, y, radius) {
				s.SetNRGBA(centre.X+x, centre.Y+y, c)
			}
		}
	}
}

// Line calls visit at points on the line from a to b, spacing pixels apart.
func Line(a, b image.Point, spacing int, visit func(image.Point)) {
	LineIn(image.Rectangle{a, b}.Canon().Inset(-1), a, b, spacing, visit)
}

// LineIn is Line for only the points in r. It takes no longer for a long line than for a short one.
func LineIn(r image.Rectangle, a, b image.Point, spacing int, visit func(image.Point)) {
	d := b.Sub(a)
	length := max(Abs(d.X), Abs(d.Y), 1)
	at := func(i int) image.Point {
		return a.Add(image.Pt(Div(2*d.X*i+length, 2*length), Div(2*d.Y*i+length, 2*length)))
	}

	// Each step moves a pixel along the longer axis, so r's edges on that axis bound the steps.
	low, high, along := r.Min.X-a.X, r.Max.X-a.X, d.X
	if Abs(d.Y) > Abs(d.X) {
		low, high, along = r.Min.Y-a.Y, r.Max.Y-a.Y, d.Y
	}
	if along < 0 {
		low, high = -high, -low
	}
	first, last := max(0, low), min(length, high)
	if first > last || !(image.Rectangle{at(first), at(last)}).Canon().Inset(-1).Overlaps(r) {
		return
	}
	for i := (first + spacing - 1) / spacing * spacing; i <= last; i += spacing {
		if p := at(i); p.In(r) {
			visit(p)
		}
	}
}

// Over blends top over s, with top's anchor at the given point.
func Over(s, top *canvas.Sprite, at image.Point) {
	r := top.Rect.Add(at).Intersect(s.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			Dot(s, x, y, top.NRGBAAt(x-at.X, y-at.Y))
		}
	}
}

// Glow returns a pool of light in a few flat rings, which reaches c in the middle.
func Glow(radius int, c color.NRGBA) *canvas.Sprite {
	const rings = 4
	return Shade(Square(radius), func(x, y int) color.NRGBA {
		n := 0
		for n < rings && Within(x, y, radius-radius*n/(rings+1)) {
			n++
		}
		return canvas.Fade(c, uint8(int(c.A)*n*(n+1)/(rings*(rings+1))))
	})
}

// Ring returns a hoop of the given outer radius and thickness.
func Ring(radius, thickness int, c color.NRGBA) *canvas.Sprite {
	return Shade(Square(radius), func(x, y int) color.NRGBA {
		if Within(x, y, radius) && !Within(x, y, radius-thickness) {
			return c
		}
		return Clear
	})
}
