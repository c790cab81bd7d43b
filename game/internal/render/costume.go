package render

import (
	"image"
	"image/color"
	"sync"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/paint"
	"example.com/oncemore/game/internal/world"
)

// Ticks to a frame, and the rhythm of standing still.
const (
	runTicks, fallTicks, cheerTicks = 4, 6, 10
	breathTicks                     = 32
	blinkEvery, blinkTicks          = 200, 7
)

// cel is one frame of the hero, facing one way.
type cel struct {
	ready, spent *canvas.Sprite // with and without the dash
	ghost, shade *canvas.Sprite // a ghost's light and dark parts, key and scarf included
	neck         image.Point    // where the key and the scarf are fixed
}

// costume is every frame of the hero, facing one way.
type costume struct {
	idle, run, rise, fall, slide, dash []cel
	hurt, cheer, squash, stretch       []cel
	key                                []*canvas.Sprite
	back                               int // -1 or 1: the way that the back faces
}

var costumes = sync.OnceValue(func() [2]*costume { return [2]*costume{newCostume(false), newCostume(true)} })

func costumeOf(f world.Figure) *costume {
	if f.Left {
		return costumes()[1]
	}
	return costumes()[0]
}

func newCostume(left bool) *costume {
	set := art.Shared()
	mint, key := set.Ramp("mint"), set.Frames("hero.key")
	dull := map[color.NRGBA]color.NRGBA{mint[0]: canvas.Dusk, mint[1]: canvas.Haze, mint[2]: canvas.Mist}
	face, back := func(s *canvas.Sprite) *canvas.Sprite { return s }, -1
	if left {
		face, back = paint.Mirror, 1
	}
	cels := func(name string) (cels []cel) {
		for i, s := range set.Frames("hero." + name) {
			neck, _ := paint.Find(s, mint[0])
			whole := image.NewNRGBA(s.Rect.Union(key[0].Rect.Add(neck)).Union(set.Sprite("hero.tail").Rect.Add(neck)))
			paint.Over(whole, set.Sprite("hero.tail"), neck)
			paint.Over(whole, loop(key, i, 1), neck)
			paint.Over(whole, s, image.Point{})
			light, dark := splitTones(face(whole))
			cels = append(cels, cel{face(s), face(paint.Recolour(s, dull)), light, dark, image.Pt(-back*neck.X, neck.Y)})
		}
		return cels
	}
	return &costume{
		cels("idle"), cels("run"), cels("rise"), cels("fall"), cels("slide"), cels("dash"),
		cels("hurt"), cels("cheer"), cels("squash"), cels("stretch"), paint.Each(key, face), back,
	}
}

// splitTones returns the light and the dark parts of s as two shapes, so that
// stamps of flat colour keep its face.
func splitTones(s *canvas.Sprite) (light, dark *canvas.Sprite) {
	const darkest = 0x40 // green stands for brightness
	light, dark = image.NewNRGBA(s.Rect), image.NewNRGBA(s.Rect)
	for i := 0; i < len(s.Pix); i += 4 {
		if green := s.Pix[i+1]; green < darkest {
			dark.Pix[i+3] = s.Pix[i+3]
		} else {
			light.Pix[i+3] = uint8(min(0xff, int(green)+darkest))
		}
	}
	return light, dark
}

// cel returns the frame for a pose.
func (c *costume) cel(pose world.Pose, tick int) *cel {
	frame := func(cels []cel, ticks int) *cel { return &cels[paint.Mod(tick/ticks, len(cels))] }
	switch pose {
	case world.Running:
		return frame(c.run, runTicks)
	case world.Rising:
		return frame(c.rise, fallTicks)
	case world.Falling:
		return frame(c.fall, fallTicks)
	case world.Sliding:
		return frame(c.slide, fallTicks)
	case world.Dashing:
		return frame(c.dash, runTicks)
	default:
		blink := len(c.idle) - 1
		if paint.Mod(tick, blinkEvery) >= blinkEvery-blinkTicks {
			return &c.idle[blink]
		}
		return frame(c.idle[:blink], breathTicks)
	}
}
