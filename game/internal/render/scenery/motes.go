package scenery

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

// motes is the specks in an area's air: fireflies, embers, snow, spores or dust.
type motes struct {
	count  int
	colour color.NRGBA
	wind   image.Point // pixels in 100 ticks, for the nearest motes
	sway   int         // pixels
	pulse  int         // how far its opacity swings each way
	halo   bool
}

const (
	moteMargin = 8 // pixels past the view in which a mote wraps round
	moteAlpha  = 110
)

func (m *motes) draw(c canvas.Canvas, travel image.Point, tick int) {
	field := layout.Bounds().Inset(-moteMargin)
	for i := range m.count {
		near := 40 + 60*i/m.count // percent
		own := tick + art.Hash(i, 0, 0)%1000
		at := m.wind.Mul(tick).Div(100).Add(image.Pt(-travel.X, travel.Y)).Mul(near).Div(100)
		at.X += art.Hash(i, 1, 0)%field.Dx() + art.Wave(own, 200+7*i, m.sway)
		at.Y += art.Hash(i, 2, 0)%field.Dy() + art.Wave(own, 310+5*i, m.sway/2)
		at = at.Mod(field)
		alpha := uint8(moteAlpha + art.Wave(own, 150+3*i, m.pulse))
		if m.halo && i%3 == 0 {
			c.Fill(art.Rect(at.X-1, at.Y, 3, 1), canvas.Fade(m.colour, alpha/3))
			c.Fill(art.Rect(at.X, at.Y-1, 1, 3), canvas.Fade(m.colour, alpha/3))
		}
		size := 1
		if !m.halo && near > 90 {
			size = 2
		}
		c.Fill(art.Rect(at.X, at.Y, size, size), canvas.Fade(m.colour, alpha))
	}
}
