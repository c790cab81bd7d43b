package shelltest

import (
	"image"
	"image/color"

	"example.com/oncemore/internal/shell/canvas"
)

// Font is what HasText needs of a ui.Font.
type Font interface {
	Draw(c canvas.Canvas, text string, x, y int, colour color.NRGBA) int
}

// HasText reports whether text is written anywhere in a picture: its letters all
// in one colour, and the gaps in and between them in others.
func HasText(picture *image.RGBA, font Font, text string) bool {
	_, found := FindText(picture, font, text)
	return found
}

// FindText returns a point in the middle of the lowest place where HasText finds text.
func FindText(picture *image.RGBA, font Font, text string) (image.Point, bool) {
	ink, gaps := shapeOf(font, text)
	matches := func(at image.Point) bool {
		colour := picture.RGBAAt(at.X, at.Y)
		if picture.RGBAAt(at.X+gaps[0].X, at.Y+gaps[0].Y) == colour { // This rules out most places at once.
			return false
		}
		for _, p := range ink {
			if picture.RGBAAt(at.X+p.X, at.Y+p.Y) != colour {
				return false
			}
		}
		for _, p := range gaps {
			if picture.RGBAAt(at.X+p.X, at.Y+p.Y) == colour {
				return false
			}
		}
		return true
	}
	for y := picture.Rect.Dy() - 1; y >= 0; y-- {
		for x := range picture.Rect.Dx() {
			if matches(image.Pt(x, y)) {
				return image.Pt(x, y).Add(gaps[0].Add(gaps[len(gaps)-1]).Div(2)), true
			}
		}
	}
	return image.Point{}, false
}

// shapeOf returns the pixels of text and the others in its box, from its first pixel.
func shapeOf(font Font, text string) (ink, gaps []image.Point) {
	const width, height = 640, 48
	sample := canvas.NewImage(image.Rect(0, 0, width, height))
	font.Draw(sample, text, 0, height/2, canvas.Paper)
	var box image.Rectangle
	for i := range width * height {
		p := image.Pt(i%width, i/width)
		if sample.RGBAAt(p.X, p.Y).A != 0 {
			ink, box = append(ink, p), box.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
		}
	}
	first := ink[0]
	for i := range ink {
		ink[i] = ink[i].Sub(first)
	}
	for i := range box.Dx() * box.Dy() {
		p := box.Min.Add(image.Pt(i%box.Dx(), i/box.Dx()))
		if sample.RGBAAt(p.X, p.Y).A == 0 {
			gaps = append(gaps, p.Sub(first))
		}
	}
	return ink, gaps
}
