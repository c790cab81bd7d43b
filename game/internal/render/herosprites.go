package render

import (
	"image"
	"image/color"
	"sync"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// Animation timings, in ticks: the length of one frame, and how often and how long the
// hero blinks.
const (
	runTicks, fallTicks, cheerTicks = 4, 6, 10
	breathTicks                     = 32
	blinkEvery, blinkTicks          = 200, 7
)

// heroFrame is one frame of the hero, facing one way.
type heroFrame struct {
	ready, spent *canvas.Sprite // with and without the dash
	ghost, shade *canvas.Sprite // a ghost's light and dark parts, key and scarf included
	neck         image.Point    // where the wind-up key and the scarf are attached
}

// heroSprites is every frame of the hero, facing one way.
type heroSprites struct {
	idle, run, rise, fall, slide, dash []heroFrame
	hurt, cheer, squash, stretch       []heroFrame
	key                                []*canvas.Sprite
	back                               int // -1 or 1: the way that the back faces
}

var heroArt = sync.OnceValue(func() [2]*heroSprites { return [2]*heroSprites{newHeroSprites(false), newHeroSprites(true)} })

func heroSpritesOf(f world.Figure) *heroSprites {
	if f.Left {
		return heroArt()[1]
	}
	return heroArt()[0]
}

func newHeroSprites(left bool) *heroSprites {
	set := art.Shared()
	mint, key := set.Ramp("mint"), set.Frames("hero.key")
	dull := map[color.NRGBA]color.NRGBA{mint[0]: canvas.Dusk, mint[1]: canvas.Haze, mint[2]: canvas.Mist}
	face, back := func(s *canvas.Sprite) *canvas.Sprite { return s }, -1
	if left {
		face, back = art.Mirror, 1
	}
	frames := func(name string) (frames []heroFrame) {
		for i, s := range set.Frames("hero." + name) {
			neck, _ := art.Find(s, mint[0])
			whole := image.NewNRGBA(s.Rect.Union(key[0].Rect.Add(neck)).Union(set.Sprite("hero.tail").Rect.Add(neck)))
			art.Over(whole, set.Sprite("hero.tail"), neck)
			art.Over(whole, loop(key, i, 1), neck)
			art.Over(whole, s, image.Point{})
			light, dark := splitTones(face(whole))
			frames = append(frames, heroFrame{face(s), face(art.Recolour(s, dull)), light, dark, image.Pt(-back*neck.X, neck.Y)})
		}
		return frames
	}
	return &heroSprites{
		frames("idle"), frames("run"), frames("rise"), frames("fall"), frames("slide"), frames("dash"),
		frames("hurt"), frames("cheer"), frames("squash"), frames("stretch"), art.Each(key, face), back,
	}
}

// splitTones returns the light and the dark parts of s as two shapes, so that a ghost
// stamped in flat colours still shows a face.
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

// frameFor returns the frame for a pose.
func (c *heroSprites) frameFor(pose world.Pose, tick int) *heroFrame {
	frame := func(frames []heroFrame, ticks int) *heroFrame { return &frames[art.Mod(tick/ticks, len(frames))] }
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
		if art.Mod(tick, blinkEvery) >= blinkEvery-blinkTicks {
			return &c.idle[blink]
		}
		return frame(c.idle[:blink], breathTicks)
	}
}
