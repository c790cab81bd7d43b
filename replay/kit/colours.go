package kit

import (
	"image"
	"image/color"
	"slices"

	"example.com/oncemore/internal/shell/canvas"
)

// Colours are those of the kit's bars, prompts and messages. One that is nil stays as it is.
type Colours struct {
	// The shades of panels and of dim text are mixed from these two.
	Background, Text color.Color
	// Accent is for what is selected. Alert is for the replay's tag, a death and an error.
	Accent, Alert color.Color
}

// shades are the shell's colours from its background to its text, each with its percentage of the text's colour.
var shades = map[color.NRGBA]int{canvas.Ink: 0, canvas.Night: 7, canvas.Dusk: 19, canvas.Haze: 50, canvas.Mist: 76, canvas.Paper: 100}

// palette is a canvas that draws in the game's colours whatever is drawn in the shell's.
type palette struct {
	canvas.Canvas
	own map[color.NRGBA]color.NRGBA
	// The only sprite with colours is the timeline, so one is cached.
	original, recoloured *canvas.Sprite
}

func newPalette(c Colours) *palette {
	p := &palette{own: map[color.NRGBA]color.NRGBA{}}
	for usual, own := range map[color.NRGBA]color.Color{canvas.Ink: c.Background, canvas.Paper: c.Text, canvas.Brass: c.Accent, canvas.Coral: c.Alert} {
		if own != nil {
			p.own[usual] = color.NRGBAModel.Convert(own).(color.NRGBA)
		}
	}
	if c.Background != nil || c.Text != nil {
		back, text := p.of(canvas.Ink), p.of(canvas.Paper)
		for usual, percent := range shades {
			mix := func(from, to uint8) uint8 { return uint8((int(from)*(100-percent) + int(to)*percent) / 100) }
			p.own[usual] = color.NRGBA{mix(back.R, text.R), mix(back.G, text.G), mix(back.B, text.B), 0xff}
		}
	}
	return p
}

// of returns the game's colour for one of the shell's, with the same opacity.
func (p *palette) of(c color.NRGBA) color.NRGBA {
	if own, found := p.own[canvas.Fade(c, 0xff)]; found {
		return canvas.Fade(own, c.A)
	}
	return c
}

// over returns the palette as a canvas that draws on c.
func (p *palette) over(c canvas.Canvas) canvas.Canvas {
	p.Canvas = c
	return p
}

func (p *palette) Fill(r image.Rectangle, c color.NRGBA) { p.Canvas.Fill(r, p.of(c)) }

func (p *palette) Stamp(s *canvas.Sprite, at image.Point, c color.NRGBA) {
	p.Canvas.Stamp(s, at, p.of(c))
}

func (p *palette) Draw(s *canvas.Sprite, at image.Point) {
	if s != p.original {
		p.original, p.recoloured = s, &canvas.Sprite{Pix: slices.Clone(s.Pix), Stride: s.Stride, Rect: s.Rect}
		for pixel := range slices.Chunk(p.recoloured.Pix, 4) {
			c := p.of(color.NRGBA{pixel[0], pixel[1], pixel[2], pixel[3]})
			pixel[0], pixel[1], pixel[2] = c.R, c.G, c.B
		}
	}
	p.Canvas.Draw(p.recoloured, at)
}
