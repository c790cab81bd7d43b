package cutscene

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// cloth returns the scarf's tones. They are grey while it hangs, as they are in a level while the dash is spent.
func cloth(lift int) metal {
	mint, fresh := art.Shared().Ramp("mint"), min(100, 2*lift)
	shadow := art.Mix(canvas.Dusk, mint[0], fresh)
	return metal{shadow, shadow, art.Mix(canvas.Haze, mint[1], fresh), art.Mix(canvas.Mist, mint[2], fresh)}
}

// drawScarf draws the tail, as a chain of links that a wave runs down.
func (t Toy) drawScarf(c canvas.Canvas, tick int) {
	const links, wavelength, period = 44, 34, 44
	var chain [links]image.Point
	at := t.joint(neckJoint.Add(image.Pt(-7, 2))).Mul(fine)
	for i := range chain {
		lift := art.Clamp(t.Lift*3/2-50*i/links, 0, 100) // The end is the last to rise.
		hanging := -min(95, 35+i*8) * degree
		flying := (30-i/2)*degree + art.Sin(i*art.Turn/wavelength-tick*art.Turn/period, (12+i)*degree*3/4)
		at = at.Add(rotated(image.Pt(-t.Size.of(fine), 0), hanging+(flying-hanging)*lift/100))
		if ground := (t.At.Y - t.Size.of(2)) * fine; at.Y > ground {
			at = image.Pt(at.X-(at.Y-ground), ground)
		}
		chain[i] = image.Pt(art.Div(at.X, fine), art.Div(at.Y, fine))
	}
	tones, width := cloth(t.Lift), t.Size.of(5)
	pass := func(from, to, width, raise int, colour color.NRGBA) {
		brush := disc(width)
		for _, p := range chain[from:to] {
			c.Stamp(brush, p.Sub(image.Pt(0, raise)), colour)
		}
	}
	pass(0, links, width+2, 0, canvas.Ink)
	pass(0, links, width, 0, tones[1])
	pass(0, links-8, width-2, 1, tones[2])
	pass(links-8, links-5, width-2, 1, tones[3]) // The stripe, which the logo's scarf has too.
	pass(links-5, links, width-2, 1, tones[2])
}

type collarLook struct {
	part
	tones metal
}

func (t Toy) drawCollar(c canvas.Canvas) {
	if !t.Self {
		const step = 10 // percent
		c.Draw(collar(collarLook{t.part(t.Lean), cloth(t.Lift / step * step)}), t.joint(neckJoint))
	}
}

var collar = kept(func(k collarLook) *canvas.Sprite {
	f := newFrame(k.angle, k.size)
	return bevel(art.Square(k.size.of(14)), k.tones, k.size.of(2), func(x, y int) bool { return f.at(x, y).from(0, 1).inBox(12, 4, 3) })
})
