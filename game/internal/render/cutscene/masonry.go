package cutscene

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// masonry is an area's stonework, seen from close by.
type masonry struct {
	tones []color.NRGBA // from dark to light
	block image.Point   // the size of a stone
}

// at returns the colour of a pixel of the wall, darkened by so many tones.
func (m masonry) at(x, y, shade int) color.NRGBA {
	row := art.Div(y, m.block.Y)
	x += art.Hash(0, row, 0)%(m.block.X/3) + row*m.block.X/2
	h := art.Hash(art.Div(x, m.block.X), row, 1)
	across, down := art.Mod(x, m.block.X), art.Mod(y, m.block.Y)
	side, end := min(across-1, m.block.X-1-across), min(down-1, m.block.Y-1-down)
	tone := 6 - h%7/3 // In half tones, so that stones differ only a little.
	switch {
	case side < 0 || end < 0 || side+end < 1+h/8%2:
		tone = 2
	case down == 1 || across == m.block.X-1:
		tone += 2
	case end == 0 || across == 1, art.Hash(x/3, y, 2)%29 == 0:
		tone--
	}
	tone = art.Clamp(tone-shade, 0, 2*len(m.tones)-2)
	return art.Mix(m.tones[tone/2], m.tones[(tone+1)/2], 50)
}

// ledge paints a course of dressed stones that stands out, with the shadow that it casts.
func (m masonry) ledge(s *canvas.Sprite, r image.Rectangle) {
	for y := r.Max.Y; y < r.Max.Y+4; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if s.NRGBAAt(x, y).A > 0 {
				art.Dot(s, x, y, faint(canvas.Ink, 45))
			}
		}
	}
	art.Over(s, bevel(r, metal(m.tones[2:]), 3, func(x, _ int) bool { return art.Mod(x, 27) != 0 }), image.Point{})
}

// heap paints grass or snow that lies along the top of r, in the tones of an area's cap.
func heap(s *canvas.Sprite, r image.Rectangle, tones []color.NRGBA) {
	const period = 960
	art.Over(s, bevel(r.Inset(-r.Dy()), metal(tones), 3, func(x, y int) bool {
		thin := max(0, 3-min(x-r.Min.X, r.Max.X-1-x))
		drip := max(0, art.Noise(x, 3, period, r.Dy(), 4)+art.Noise(x, 16, period, r.Dy(), 5)-r.Dy())
		return x >= r.Min.X && x < r.Max.X && y >= r.Min.Y+thin-art.Noise(x, 24, period, 2, 3) && y < r.Max.Y+drip-thin
	}), image.Point{})
}
