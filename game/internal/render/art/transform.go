package art

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/internal/shell/canvas"
)

// Each applies change to every frame, and returns the results.
func Each(frames []*canvas.Sprite, change func(*canvas.Sprite) *canvas.Sprite) []*canvas.Sprite {
	changed := make([]*canvas.Sprite, len(frames))
	for i, s := range frames {
		changed[i] = change(s)
	}
	return changed
}

// Mirror returns s with left and right swapped about its anchor.
func Mirror(s *canvas.Sprite) *canvas.Sprite {
	r := s.Rect
	return Shade(image.Rect(-r.Max.X, r.Min.Y, -r.Min.X, r.Max.Y), func(x, y int) color.NRGBA { return s.NRGBAAt(-1-x, y) })
}

// transpose returns s with x and y swapped, which keeps its light at the top left.
func transpose(s *canvas.Sprite) *canvas.Sprite {
	r := s.Rect
	return Shade(image.Rect(r.Min.Y, r.Min.X, r.Max.Y, r.Max.X), func(x, y int) color.NRGBA { return s.NRGBAAt(y, x) })
}

// Facings is one animation in all four directions.
type Facings map[level.Direction][]*canvas.Sprite

// FromRight makes all four directions from frames that face right.
func FromRight(right []*canvas.Sprite) Facings {
	left := Each(right, Mirror)
	return Facings{level.Right: right, level.Left: left, level.Down: Each(right, transpose), level.Up: Each(left, transpose)}
}

// FromUp makes all four directions from frames that face up.
func FromUp(up []*canvas.Sprite) Facings { return FromRight(Each(Each(up, transpose), Mirror)) }

// Tilt returns s turned a little about its anchor, by two shears: slope is in
// sixteenths, and swings what hangs below the anchor to the right.
func Tilt(s *canvas.Sprite, slope int) *canvas.Sprite {
	shear := func(n int) int { return Div((2*n+1)*slope+16, 32) }
	return Shade(s.Rect.Inset(-Abs(slope)), func(x, y int) color.NRGBA {
		y += shear(x)
		return s.NRGBAAt(x-shear(y), y)
	})
}

// Scale returns s scaled by the fraction times/over, about its anchor. Shrinking averages the pixels.
func Scale(s *canvas.Sprite, times, over int) *canvas.Sprite {
	r, side := s.Rect, max(1, over/times)
	scaled := image.Rect(Div(r.Min.X*times, over), Div(r.Min.Y*times, over), -Div(-r.Max.X*times, over), -Div(-r.Max.Y*times, over))
	return Shade(scaled, func(x, y int) color.NRGBA {
		x, y = Div(x*over, times), Div(y*over, times)
		if side == 1 {
			return s.NRGBAAt(x, y)
		}
		var red, green, blue, alpha int
		for i := range side * side {
			c := s.NRGBAAt(x+i%side, y+i/side)
			a := int(c.A)
			red, green, blue, alpha = red+int(c.R)*a, green+int(c.G)*a, blue+int(c.B)*a, alpha+a
		}
		if alpha == 0 {
			return Clear
		}
		return color.NRGBA{uint8(red / alpha), uint8(green / alpha), uint8(blue / alpha), uint8(alpha / (side * side))}
	})
}

// Outline returns s with a line of ink round it.
func Outline(s *canvas.Sprite) *canvas.Sprite {
	return Shade(s.Rect.Inset(-1), func(x, y int) color.NRGBA {
		if c := s.NRGBAAt(x, y); c.A > 0 {
			return c
		}
		if s.NRGBAAt(x-1, y).A|s.NRGBAAt(x+1, y).A|s.NRGBAAt(x, y-1).A|s.NRGBAAt(x, y+1).A > 0 {
			return canvas.Ink
		}
		return Clear
	})
}

// Recolour returns s with some colours swapped for others.
func Recolour(s *canvas.Sprite, swaps map[color.NRGBA]color.NRGBA) *canvas.Sprite {
	return Shade(s.Rect, func(x, y int) color.NRGBA {
		c := s.NRGBAAt(x, y)
		if to, ok := swaps[c]; ok {
			return to
		}
		return c
	})
}

// Find returns the first pixel of s, in reading order, that has the colour c.
func Find(s *canvas.Sprite, c color.NRGBA) (image.Point, bool) {
	for y := s.Rect.Min.Y; y < s.Rect.Max.Y; y++ {
		for x := s.Rect.Min.X; x < s.Rect.Max.X; x++ {
			if s.NRGBAAt(x, y) == c {
				return image.Pt(x, y), true
			}
		}
	}
	return image.Point{}, false
}
