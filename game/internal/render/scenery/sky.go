// Package scenery paints the parts of the picture that the simulation never changes.
//
// The sky is layers that slide past at different speeds, with motes drifting in front. It has no state, so it depends
// only on the area, the camera and the tick. The terrain is the level's rock, planks, spikes, props and tracks.
package scenery

import (
	"image"
	"image/color"
	"math"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

// horizonClimb is how many pixels the camera must climb for a horizon to sink half of
// its full distance.
const horizonClimb = 300

// sky is one area's sky.
type sky struct {
	base   *canvas.Sprite // opaque, and too far away to move
	layers []layer        // from far to near
	motes  motes
	// pinnacles, if it is set, lets the nearest layer end at a summit. It is drawn on top of that layer's last row.
	pinnacles *canvas.Sprite
}

// layer is a picture that repeats across the sky. One with no vertical period is a
// horizon: it sinks as the camera climbs, but only by a bounded distance.
type layer struct {
	picture func(tick int) *canvas.Sprite
	at      image.Point
	period  image.Point
	speed   int // percent of the camera's speed
	drift   int // pixels in 1000 ticks
}

// colours is the part of the palette that a sky is painted in.
type colours struct {
	air                         []color.NRGBA // from the top down
	far, mid, near, light, lamp color.NRGBA
}

var skies = art.PerArea(func(area level.Area) sky {
	set := art.SetOf(area)
	layers := set.Ramp("layer")
	c := colours{set.Ramp("air"), layers[0], layers[1], layers[2], set.Colour("light"), set.Colour("lamp")}
	switch area {
	case level.Works:
		return works(c)
	case level.Belfry:
		return belfry(c)
	case level.Hollow:
		return hollow(c, set.Ramp("glass"))
	case level.Attic:
		return attic(c, set.Ramp("glass"))
	default:
		return garden(c)
	}
})

// DrawSky covers the view. travel is how far the camera is right of, and above, the level's bottom left.
func DrawSky(c canvas.Canvas, area level.Area, travel image.Point, tick int) {
	DrawSkyUpTo(c, area, travel, tick, NoSummit)
}

// NoSummit is the summit of a building that goes up for ever.
const NoSummit = math.MinInt

// DrawSkyUpTo is [DrawSky] for a level that ends on a roof. When the camera has climbed to summit, the building behind
// the level has sunk out of view.
func DrawSkyUpTo(c canvas.Canvas, area level.Area, travel image.Point, tick, summit int) {
	s := skies(area)
	s.draw(c, travel, tick, summit)
}

func (s *sky) draw(c canvas.Canvas, travel image.Point, tick, summit int) {
	c.Draw(s.base, image.Point{})
	for i := range s.layers {
		if l := &s.layers[i]; i == len(s.layers)-1 && s.pinnacles != nil && summit != NoSummit {
			l.drawEnding(c, travel, tick, s.pinnacles, summit)
		} else {
			l.draw(c, travel, tick)
		}
	}
	s.motes.draw(c, travel, tick)
}

func (l *layer) draw(c canvas.Canvas, travel image.Point, tick int) {
	s := l.picture(tick)
	if l.period.Y == 0 {
		climb := max(0, travel.Y)
		l.drawRow(c, s, travel, tick, l.at.Y+l.speed*horizonClimb*climb/(100*(climb+horizonClimb)))
		return
	}
	for y := first(l.at.Y+art.Div(travel.Y*l.speed, 100), s.Rect.Max.Y, l.period.Y); y+s.Rect.Min.Y < layout.Height; y += l.period.Y {
		l.drawRow(c, s, travel, tick, y)
	}
}

// drawEnding draws only the rows that are below the view from the summit, with top on the highest.
func (l *layer) drawEnding(c canvas.Canvas, travel image.Point, tick int, top *canvas.Sprite, summit int) {
	s, highest := l.picture(tick), layout.Height+art.Div((travel.Y-summit)*l.speed, 100)
	l.drawRow(c, top, travel, tick, highest)
	for y := max(highest, first(highest, s.Rect.Max.Y, l.period.Y)); y+s.Rect.Min.Y < layout.Height; y += l.period.Y {
		l.drawRow(c, s, travel, tick, y)
	}
}

func (l *layer) drawRow(c canvas.Canvas, s *canvas.Sprite, travel image.Point, tick, y int) {
	at := l.at.X + art.Div(-travel.X*l.speed*10-tick*l.drift, 1000)
	for x := first(at, s.Rect.Max.X, l.period.X); x+s.Rect.Min.X < layout.Width; x += l.period.X {
		c.Draw(s, image.Pt(x, y))
	}
}

// first returns where the first copy of a repeating picture goes that reaches into the view.
func first(at, reach, period int) int { return art.Mod(at+reach-1, period) - reach + 1 }

// fixed is the picture of a layer that is not animated.
func fixed(s *canvas.Sprite) func(int) *canvas.Sprite {
	return func(int) *canvas.Sprite { return s }
}
