package greatbell

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// The frame's shape, in pixels from the pivot.
const (
	eaves, ridge = -11, -33
	beamEnd      = PostReach + 8
	spring       = 30 // where the arch leaves the posts
	snowDepth    = 3
)

// frame is the sprites of the frame. Like all scenery it has no outline, since the player passes in front of it.
type frame struct {
	glow, canopy, shaft, plinth *canvas.Sprite
	snow                        [snowDepth]*canvas.Sprite // from the deepest, since each toll shakes some off
}

var frames = art.PerArea(func(area level.Area) *frame {
	set := art.SetOf(area)
	f := &frame{
		glow:   art.Glow(74, canvas.Fade(art.Shared().Colour("glow"), 84)),
		canopy: paintCanopy(set), shaft: set.Sprite("great.shaft"), plinth: set.Sprite("great.plinth"),
	}
	for i := range f.snow {
		f.snow[i] = paintSnow(set.Ramp("cap"), snowDepth-i)
	}
	return f
})

func (b Bell) drawFrame(c canvas.Canvas) {
	f := frames(b.Area)
	c.Draw(f.glow, b.Mouth().Sub(image.Pt(0, 8)))
	for side, x := range [...]int{-PostReach, PostReach} {
		step, shown := f.shaft.Rect.Dy(), c.Bounds().Sub(b.Pivot)
		for y := max(spring, spring+(shown.Min.Y-spring)/step*step); y+step <= b.Posts[side] && y < shown.Max.Y; y += step {
			c.Draw(f.shaft, b.Pivot.Add(image.Pt(x, y)))
		}
		c.Draw(f.plinth, b.Pivot.Add(image.Pt(x, b.Posts[side])))
	}
	c.Draw(f.canopy, b.Pivot)
	c.Draw(f.snow[min((b.RungFor+TollTicks-1)/TollTicks, snowDepth-1)], b.Pivot)
}

// fromMiddle returns how many pixels lie between a column and the middle, so that both halves are alike.
func fromMiddle(x int) int { return max(x, -1-x) }

// roofAt returns the top of the roof in a column. It sweeps down from the ridge, and turns up at the tips.
func roofAt(x int) int {
	const low = Reach - 10
	left := low - fromMiddle(x)
	if left < 0 {
		return eaves - 3 - left*left/24
	}
	return eaves - 3 - (eaves-3-ridge)*left*(left+low/2)/(low*(low+low/2))
}

// paintCanopy paints all that is above the shafts of the posts.
func paintCanopy(set *art.Set) *canvas.Sprite {
	stone := set.Ramp("stone")
	s := art.Shade(image.Rect(-Reach, -Height, Reach, spring+8), func(x, y int) color.NRGBA {
		out := fromMiddle(x)
		switch {
		case y < roofAt(x):
			return art.Clear
		case y < eaves && y < roofAt(x)+3 && out >= beamEnd, y < eaves && out < beamEnd:
			return slate(stone, x, y)
		case y < eaves || out >= beamEnd:
			return art.Clear
		case y < -3:
			return cornice(stone, out, y-eaves)
		}
		return spandrel(stone, out, y)
	})
	for _, x := range [...]int{-PostReach, PostReach} {
		shaft := set.Sprite("great.shaft")
		for y := spring - shaft.Rect.Dy(); y > eaves; y -= shaft.Rect.Dy() {
			art.Over(s, shaft, image.Pt(x, y))
		}
		art.Over(s, set.Sprite("great.capital"), image.Pt(x, -3))
		art.Over(s, set.Sprite("great.capital"), image.Pt(x, spring))
	}
	lantern := set.Sprite("great.lantern")
	for _, x := range [...]int{-Reach + 4, Reach - 4} {
		art.Over(s, lantern, image.Pt(x, roofAt(x)+3))
	}
	art.Over(s, set.Sprite("great.dormer"), image.Pt(0, eaves))
	art.Over(s, set.Sprite("great.vane"), image.Pt(0, ridge+1))
	return s
}

// slate is the roof's rows of scales, which are lighter on the right, towards the moon.
func slate(stone []color.NRGBA, x, y int) color.NRGBA {
	row := art.Div(y-eaves, 3)
	across, down := art.Mod(x+row*2, 4), art.Mod(y-eaves, 3)
	shade := 2
	if x+art.Hash(art.Div(x+row*2, 4), row, 0)%40 > 20 {
		shade++
	}
	if down == 2 || across == 0 && down == 1 {
		shade--
	}
	return stone[shade]
}

// cornice is the beam under the roof, with its row of teeth.
func cornice(stone []color.NRGBA, out, down int) color.NRGBA {
	shades := "15432134"
	if out%4 < 2 {
		shades = "15444234"
	}
	return stone[shades[down]-'0']
}

// spandrel is the arch between the posts, and the pierced stone in its corners.
func spandrel(stone []color.NRGBA, out, y int) color.NRGBA {
	const inner, rib = PostReach - 5, 4
	const eyeX, eyeY, eye = inner - 6, 3, 4
	squashed := (y - spring) * inner / (spring + 1)
	switch {
	case out >= PostReach || y >= spring || art.Within(out, squashed, inner):
		return art.Clear
	case art.Within(out, squashed, inner+1):
		return stone[4]
	case art.Within(out, squashed, inner+rib):
		return stone[3]
	case art.Within(out-eyeX, y-eyeY, eye-1):
		return art.Clear
	case art.Within(out-eyeX, y-eyeY, eye):
		return stone[4]
	}
	return stone[2]
}

// paintSnow paints what lies on the roof. The thinner it is, the more slate shows through.
func paintSnow(tones []color.NRGBA, depth int) *canvas.Sprite {
	return art.Shade(image.Rect(-Reach, ridge-1, Reach, eaves), func(x, y int) color.NRGBA {
		down, lies := y-roofAt(x)+1, depth*3/2-1+art.Noise(x, 4, 4*Reach, 3, 1)
		if fromMiddle(x) >= beamEnd {
			lies = min(lies, 2)
		}
		switch {
		case down < 0 || down >= lies || fromMiddle(x) < 2:
			return art.Clear
		case down == lies-1:
			return tones[1]
		case down < 2:
			return tones[3]
		}
		return tones[2]
	})
}
