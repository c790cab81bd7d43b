package tower

import (
	"image"
	"image/color"
	"sync"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

// piece is the part of the painting that one level mends.
type piece struct{ ruined, whole *canvas.Sprite }

var pieces = sync.OnceValue(func() (all [Levels]piece) {
	ruined, whole := unlit(paint(false)), paint(true)
	var menders [layout.Height][layout.Width]uint8
	var bounds [Levels]image.Rectangle
	for y := range layout.Height {
		for x := range layout.Width {
			if ruined.NRGBAAt(x, y).A|whole.NRGBAAt(x, y).A != 0 {
				i := menderOf(image.Pt(x, y))
				menders[y][x], bounds[i] = uint8(i), bounds[i].Union(art.Rect(x, y, 1, 1))
			}
		}
	}
	for i := range all {
		cut := func(s *canvas.Sprite) *canvas.Sprite {
			return art.Shade(bounds[i], func(x, y int) color.NRGBA {
				if int(menders[y][x]) != i {
					return art.Clear
				}
				return s.NRGBAAt(x, y)
			})
		}
		all[i] = piece{cut(ruined), cut(whole)}
	}
	return all
})

// paint returns all that stands still, from the back to the front.
func paint(whole bool) *canvas.Sprite {
	p := painting{image.NewNRGBA(layout.Bounds()), whole}
	p.upperGarden()
	p.mainspring()
	p.shaft()
	p.belfry()
	p.works()
	p.attic()
	p.cupola()
	p.ground()
	p.hollow()
	return p.Sprite
}

// unlit returns s as it looks by the moon alone: darker, and nearly all blue.
func unlit(s *canvas.Sprite) *canvas.Sprite {
	return art.Shade(s.Rect, func(x, y int) color.NRGBA {
		c := s.NRGBAAt(x, y)
		grey := (3*int(c.R) + 5*int(c.G) + 2*int(c.B)) / 10
		moonlit := color.NRGBA{uint8(8 + grey*42/100), uint8(8 + grey*48/100), uint8(22 + grey*70/100), c.A}
		// What is nearly black stays as it is, so that the pieces leave no seams in the earth.
		return art.Mix(moonlit, c, art.Clamp((58-int(max(c.R, c.G, c.B)))*7, 16, 100))
	})
}
