package tower

import (
	"image"
	"image/color"
	"sync"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// fixture is a thing that a level's win lights or sets moving.
type fixture struct {
	level  int
	at     image.Point
	broken *canvas.Sprite
	frames []*canvas.Sprite // once it is mended
	glow   *canvas.Sprite   // or nil
}

// fixtureTicks is the length of one frame of a fixture.
const fixtureTicks = 9

func (f *fixture) draw(c canvas.Canvas, mended bool, tick int) {
	if !mended {
		c.Draw(f.broken, f.at)
		return
	}
	if f.glow != nil {
		c.Draw(f.glow, f.at)
	}
	c.Draw(f.frames[art.Mod(tick/fixtureTicks+f.level, len(f.frames))], f.at)
}

// drawn returns a fixture from tower.txt, where the first frame is the broken one.
func drawn(mender int, area level.Area, name string, x, y int) fixture {
	frames := art.SetOf(area).Frames("tower." + name)
	return fixture{level: mender, at: image.Pt(x, y), broken: unlit(frames[0]), frames: frames[min(1, len(frames)-1):]}
}

// moving returns a fixture that stands at its first frame until it is mended.
func moving(mender int, frames []*canvas.Sprite, at image.Point) fixture {
	return fixture{level: mender, at: at, broken: unlit(frames[0]), frames: frames}
}

// swinging returns f with frames that swing about its anchor.
func (f fixture) swinging() fixture {
	still := f.frames[0]
	f.frames = nil
	for _, slope := range []int{0, 2, 3, 3, 2, 0, -2, -3, -3, -2} {
		f.frames = append(f.frames, art.Tilt(still, slope))
	}
	return f
}

// lit returns f with a pool of light round a point so far below its anchor.
func (f fixture) lit(c color.NRGBA, radius, below int) fixture {
	f.glow = art.Glow(radius, canvas.Fade(c, 0x68))
	f.glow.Rect = f.glow.Rect.Add(image.Pt(0, below))
	return f
}

// fixtures lists them from the back to the front.
var fixtures = sync.OnceValue(func() []fixture {
	warm, violet, teal := art.Shared().Colour("glow"), art.SetOf(level.Hollow).Colour("glow"), art.SetOf(level.Hollow).Colour("light")
	const g, w, b, h, a = level.Garden, level.Works, level.Belfry, level.Hollow, level.Attic
	return []fixture{
		drawn(garden, g, "lamp", 21, Stops[0].Y).lit(warm, 15, -14),
		drawn(garden, g, "mill", 12, SundialStop.Y),
		drawn(garden, g, "sails", 12, SundialStop.Y-12),
		drawn(garden+1, g, "bridge", Stops[1].X, Stops[1].Y),
		drawn(garden+2, g, "roses", Stops[2].X, Stops[2].Y),
		drawn(garden+3, g, "lantern", 97, 122).swinging().lit(warm, 11, 5),
		drawn(garden+4, g, "fountain", 122, groundFloor),

		moving(works, wheel(art.Gear{Radius: 9, Depth: 2, Teeth: 12, Spokes: 6, Rim: 1}, ramp(w, "brass"), 6), image.Pt(171, 122)),
		drawn(works, w, "lantern", 154, 114).lit(warm, 11, 5),
		drawn(works+1, w, "piston", 192, groundFloor).lit(warm, 11, -8),
		moving(works+2, wheel(art.Gear{Radius: 7, Depth: 2, Teeth: 8}, ramp(w, "tin"), 3), image.Pt(212, 123)).lit(warm, 11, 0),
		drawn(works+3, w, "furnace", 224, groundFloor).lit(warm, 14, -5),
		drawn(works+3, w, "smoke", axis+43, 94),

		drawn(belfry, b, "chime", Stops[belfry].X, 94).swinging().lit(warm, 10, 6),
		drawn(belfry+1, b, "chime", Stops[belfry+1].X, 94).swinging().lit(warm, 10, 6),
		drawn(belfry+2, b, "chime", Stops[belfry+2].X, 94).swinging().lit(warm, 10, 6),

		drawn(hollow, h, "crystal", 159, hollowFloor).lit(violet, 16, -5),
		drawn(hollow+1, h, "toadstools", 186, hollowFloor).lit(teal, 14, -4),
		drawn(hollow+2, h, "crystal", 215, hollowFloor).lit(violet, 16, -5),
		drawn(hollow+2, h, "worms", 198, 136),
		drawn(hollow+3, h, "toadstools", 227, hollowFloor).lit(teal, 14, -4),
		drawn(hollow, h, "worms", 166, 136),

		drawn(attic, a, "candle", 212, atticFloor).lit(warm, 10, -7),
		drawn(attic+1, a, "window", 203, 43).lit(warm, 9, 0),
		drawn(attic+2, a, "lantern", axis, 38).swinging().lit(warm, 12, 5),
		drawn(attic+3, a, "horse", 182, atticFloor-1).swinging(),
		drawn(attic+4, a, "candle", 172, atticFloor).lit(warm, 10, -7),

		moving(roof, []*canvas.Sprite{face()}, Dial).lit(warm, 30, 0),
		drawn(roof, b, "bell", GreatBell.X, GreatBell.Y-9).lit(warm, 24, 9),
		drawn(roof, b, "pennant", axis+23, roofFloor),

		drawn(overwound, w, "lamp", 249, groundFloor).lit(warm, 13, -14),
		drawn(overwound+1, w, "lantern", 287, 119).swinging().lit(warm, 11, 5),
		drawn(overwound+2, w, "lantern", 256, 99).swinging().lit(warm, 11, 5),
		drawn(overwound+3, w, "key", mainspring.X, mainspring.Y).lit(warm, 16, 0),
	}
})
