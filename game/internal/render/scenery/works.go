package scenery

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

// girderGap is the distance between girders. All are upright, since a player could
// mistake a horizontal one for a floor.
const girderGap = 232

// works is a hall of tall windows, great gears and girders, lit from below.
func works(c colours) sky {
	far, mid := c.far, c.mid
	farLit, midLit := art.Mix(far, c.light, 14), art.Mix(mid, c.light, 20)
	back, front := image.Pt(400, 260), image.Pt(520, 340)
	return sky{
		base: gradient(c.air, layout.Height),
		layers: []layer{
			{fixed(tallWindow(c)), image.Pt(30, 14), image.Pt(112, 170), 8, 0},
			{turning(art.Gear{Radius: 44, Depth: 5, Teeth: 16, Spokes: 4, Rim: 6}, 1, far, farLit), image.Pt(118, 118), back, 16, 0},
			{turning(art.Gear{Radius: 24, Depth: 5, Teeth: 8, Spokes: 4, Rim: 3}, -1, far, farLit), image.Pt(172, 84), back, 16, 0},
			{turning(art.Gear{Radius: 34, Depth: 5, Teeth: 12, Spokes: 4, Rim: 5}, -1, far, farLit), image.Pt(340, 10), back, 16, 0},
			{turning(art.Gear{Radius: 70, Depth: 8, Teeth: 24, Spokes: 8, Rim: 7}, -1, mid, midLit), image.Pt(286, 130), front, 28, 0},
			{turning(art.Gear{Radius: 38, Depth: 8, Teeth: 12, Spokes: 4, Rim: 5}, 1, mid, midLit), image.Pt(366, 68), front, 28, 0},
			{turning(art.Gear{Radius: 50, Depth: 8, Teeth: 16, Spokes: 8, Rim: 5}, 1, mid, midLit), image.Pt(16, -4), front, 28, 0},
			{fixed(girder(c, girderGap)), image.Pt(60, 0), image.Pt(girderGap, girderGap), 42, 0},
			{fixed(furnaceLight(c)), image.Point{}, image.Pt(layout.Width, 0), 0, 0},
		},
		motes: motes{count: 26, colour: c.lamp, wind: image.Pt(8, -34), sway: 6, pulse: 90, halo: true},
	}
}

// tallWindow is a window of small panes, and the light that falls from it.
func tallWindow(c colours) *canvas.Sprite {
	const width, height, pane, beam = 36, 84, 9, 60
	s := image.NewNRGBA(image.Rect(-4, -4, width+beam, height+beam))
	for y := width / 2; y < height+beam; y++ {
		alpha := uint8(14 * (height + beam - y) / (height + beam/2))
		art.Box(s, art.Rect((y-width/2)*beam/(height+beam), y, width, 1), canvas.Fade(c.light, alpha+2))
	}
	glass := image.NewNRGBA(s.Rect)
	arch(s, image.Rect(-3, -3, width+3, height+3), c.far)
	arch(glass, image.Rect(0, 0, width, height), c.light)
	for y := range height {
		for x := range width {
			if glass.NRGBAAt(x, y).A > 0 && x%pane != 0 && y%(pane+3) != 0 {
				s.SetNRGBA(x, y, art.Mix(c.far, c.light, 17+y/(pane+3)*3+art.Hash(x/pane, y/(pane+3), 0)%9))
			}
		}
	}
	return s
}

// turning animates a gear like a clock's: it rests, and then quickly turns by half a tooth.
func turning(g art.Gear, direction int, body, lit color.NRGBA) func(int) *canvas.Sprite {
	const beat, framesPerTurn, frameTicks = 60, 4, 3
	frames := g.Teeth / g.Spokes * 2 * framesPerTurn
	picture := animated(frames, 1, func(frame int) *canvas.Sprite {
		angle := direction * frame * art.Turn / g.Spokes / frames
		return rimLit(art.Shade(art.Square(g.Radius), func(x, y int) color.NRGBA {
			if g.Covers(x, y, angle) {
				return body
			}
			return art.Clear
		}), image.Pt(0, 1), lit)
	})
	return func(tick int) *canvas.Sprite {
		return picture(art.Div(tick, beat)*framesPerTurn + min(framesPerTurn, art.Mod(tick, beat)/frameTicks))
	}
}

// girder is an upright lattice, which joins the next one end to end.
func girder(c colours, length int) *canvas.Sprite {
	const width, bays = 14, 16
	s := image.NewNRGBA(image.Rect(0, 0, width, length))
	for i := range bays {
		from, to := image.Pt(i%2*(width-2), i*length/bays), image.Pt((i+1)%2*(width-2), (i+1)*length/bays)
		art.Line(from, to, 1, func(p image.Point) { art.Box(s, art.Rect(p.X, p.Y, 2, 1), c.near) })
	}
	art.Box(s, art.Rect(0, 0, 2, length), c.near)
	art.Box(s, art.Rect(width-3, 0, 2, length), c.near)
	art.Box(s, art.Rect(width-1, 0, 1, length), c.far)
	return s
}

// furnaceLight is a haze over the foot of the view.
func furnaceLight(c colours) *canvas.Sprite {
	const top, band = 90, 9
	return art.Shade(image.Rect(0, top, layout.Width, layout.Height), func(x, y int) color.NRGBA {
		return canvas.Fade(c.light, uint8((y+(x+y)%2*2-top)/band*3))
	})
}
