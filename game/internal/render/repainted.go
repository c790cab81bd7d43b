package render

import (
	"image"
	"image/color"
	"slices"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// repaintedHero is the hero's frames, repainted as a friend, a chaser or an earlier self.
type repaintedHero struct {
	byFrame    map[*canvas.Sprite]*canvas.Sprite // keyed by the hero's own sprite
	dissolving []*canvas.Sprite
}

func newRepaintedHero(set *art.Set, repaint func(*art.Set, heroFrame) *canvas.Sprite) repaintedHero {
	all := func(c *heroSprites) []heroFrame { return slices.Concat(c.idle, c.run, c.rise, c.fall, c.slide, c.dash) }
	figures, facingLeft := repaintedHero{byFrame: map[*canvas.Sprite]*canvas.Sprite{}}, all(heroArt()[1])
	for i, frame := range all(heroArt()[0]) {
		s := repaint(set, frame)
		figures.byFrame[frame.ready], figures.byFrame[facingLeft[i].ready] = s, art.Mirror(s)
	}
	figures.dissolving = dissolve(figures.of(world.Figure{}, 0))
	return figures
}

func (e *repaintedHero) of(f world.Figure, tick int) *canvas.Sprite {
	return e.byFrame[heroSpritesOf(f).frameFor(f.Pose, tick).ready]
}

// friendFigure is see-through like a ghost, but lilac even in its lines, and with bright eyes.
func friendFigure(set *art.Set, frame heroFrame) *canvas.Sprite {
	lilac := set.Ramp("lilac")
	return art.Shade(frame.ghost.Rect, func(x, y int) color.NRGBA {
		own, light := frame.ready.NRGBAAt(x, y), frame.ghost.NRGBAAt(x, y).A
		switch {
		case own == set.Colour("eye"):
			return canvas.Paper
		case own == canvas.Night: // The visor.
			return canvas.Fade(art.Mix(lilac[0], canvas.Night, 55), 220)
		case light > 0:
			return canvas.Fade(art.Mix(lilac[1], lilac[2], int(light)*100/0xff), light/7*6)
		case frame.shade.NRGBAAt(x, y).A > 0:
			return canvas.Fade(lilac[0], 190)
		}
		return art.Clear
	})
}

// chaserFigure is the hero's shadow, with a coral outline and spikes.
func chaserFigure(set *art.Set, frame heroFrame) *canvas.Sprite {
	coral, spikes := set.Ramp("coral"), set.Sprite("echo.spikes")
	eye, _ := art.Find(frame.ready, set.Colour("eye"))
	s := image.NewNRGBA(frame.ready.Rect.Union(spikes.Rect.Add(eye)))
	art.Over(s, spikes, eye)
	art.Over(s, art.Shade(frame.ready.Rect, func(x, y int) color.NRGBA {
		switch own := frame.ready.NRGBAAt(x, y); {
		case own.A == 0:
			return art.Clear
		case own == canvas.Ink:
			return canvas.Coral
		case own == set.Colour("eye"):
			return art.Mix(canvas.Coral, coral[3], 35)
		case own == canvas.Night:
			return canvas.Ink
		default:
			return art.Mix(canvas.Ink, coral[0], int(own.G)*60/0xff)
		}
	}), image.Point{})
	return s
}

// dissolve returns frames in which the pixels of s drift up and go out, one by one.
func dissolve(s *canvas.Sprite) []*canvas.Sprite {
	frames := make([]*canvas.Sprite, 8)
	for i := range frames {
		frames[i] = art.Shade(s.Rect.Inset(-i), func(x, y int) color.NRGBA {
			y += i * (art.Hash(x, 0, 0) % 3) / 2
			if art.Hash(x, y, 1)%(len(frames)+1) <= i {
				return art.Clear
			}
			return s.NRGBAAt(x, y)
		})
	}
	return frames
}
