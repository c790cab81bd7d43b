package tower

import (
	"image"
	"image/color"
	"slices"
	"sync"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// This file has what only the map adds to the tower: the way, its stops, and the sparkle of a repair.

// MarkerKind is what a stop offers.
type MarkerKind int

// The kinds of stop. The first three are in the order of their frames.
const (
	Shut MarkerKind = iota
	Open
	Aside // open, and not a level
	Won
)

// Marker is a stop's plate. That of a level which is won shows its medal, and a grey cog until its own is found.
type Marker struct {
	Kind  MarkerKind
	Medal catalog.Medal
	Cog   bool
}

// MarkerHeight is how far a plate lifts whoever stands on it.
const MarkerHeight = 1

var openGlow = sync.OnceValue(func() *canvas.Sprite { return art.Glow(10, canvas.Paper) })

// Draw draws the marker on the floor at a stop.
func (m Marker) Draw(c canvas.Canvas, stop image.Point, tick int) {
	set := art.Shared()
	if m.Kind == Open {
		c.Stamp(openGlow(), stop, canvas.Fade(canvas.Paper, uint8(0x50+art.Wave(tick, 90, 0x28))))
	}
	if m.Kind == Won && !m.Cog {
		c.Draw(set.Sprite("tower.missing"), stop)
	}
	if m.Kind == Won {
		c.Draw(set.Frames("tower.won")[m.Medal], stop)
	} else {
		c.Draw(set.Frames("tower.stop")[m.Kind], stop)
	}
}

// DrawCursor draws the arrow that bobs over the hero's head at a stop.
func DrawCursor(c canvas.Canvas, stop image.Point, tick int) {
	c.Draw(art.Shared().Sprite("tower.cursor"), stop.Add(image.Pt(0, art.Wave(tick, 48, 1))))
}

// bends has the corners of each way that does not go straight from the stop before.
var bends = map[int][]image.Point{
	belfry: {{ladderX, groundFloor}, {ladderX, belfryFloor}},
	hollow: {{axis - 38, belfryFloor}, {wellX + 7, belfryFloor - 3}, {wellX + 2, belfryFloor + 2}, {wellX, belfryFloor + 10}, {wellX, hollowFloor}},
	attic:  {{hoistX, hollowFloor}, {hoistX, atticFloor}},
	roof:   {{axis - 34, atticFloor - 4}, {axis - 27, roofFloor + 2}},
}

// ways has the dots that lead to each level. Cogs open the hard levels, so no way leads to the first of those.
var ways = sync.OnceValue(func() (all [Levels][]image.Point) {
	const spacing, above, clearance = 4, 3, 5
	for i := 1; i < Levels; i++ {
		corners, walked := slices.Concat(Stops[i-1:i], bends[i], Stops[i:i+1]), 0
		for n := 1; n < len(corners) && i != overwound; n++ {
			art.Line(corners[n-1], corners[n], 1, func(p image.Point) {
				near := art.Square(clearance).Add(p)
				walked++
				if walked%spacing == 0 && !Stops[i-1].In(near) && !Stops[i].In(near) {
					all[i] = append(all[i], p.Sub(image.Pt(0, above)))
				}
			})
		}
	}
	return all
})

// DrawWayTo draws the dots that lead to a level from the one before it. They are bright only where there is a win to be had.
func DrawWayTo(c canvas.Canvas, level int, kind MarkerKind) {
	colour := [...]color.NRGBA{Shut: canvas.Haze, Open: canvas.Paper, Won: canvas.Fade(canvas.Paper, 0x70)}[kind]
	for _, p := range ways()[level] {
		c.Fill(art.Rect(p.X, p.Y, 1, 1), colour)
	}
}

// RepairPlace returns the middle of what a level's win mends.
func RepairPlace(level int) image.Point {
	f := fixtures()[slices.IndexFunc(fixtures(), func(f fixture) bool { return f.level == level })]
	r := f.frames[0].Rect.Add(f.at)
	return r.Min.Add(r.Size().Div(2))
}

// SparkleTicks is how long a sparkle lasts.
const SparkleTicks = 40

var sparkleRings = sync.OnceValue(func() (rings []*canvas.Sprite) {
	for _, radius := range []int{5, 9, 12, 15, 17, 18, 19} {
		rings = append(rings, art.Ring(radius, max(1, 4-len(rings)), canvas.Paper))
	}
	return rings
})

// DrawSparkle draws a ring that spreads from a repair, and sparks that fly out and sink.
func DrawSparkle(c canvas.Canvas, at image.Point, age int) {
	const sparks, ringTicks, reach = 12, 3, 22
	left := SparkleTicks - age
	c.Stamp(openGlow(), at, canvas.Fade(canvas.Paper, uint8(0xff*left*left/(SparkleTicks*SparkleTicks))))
	if rings := sparkleRings(); age/ringTicks < len(rings) {
		c.Stamp(rings[age/ringTicks], at, canvas.Fade(canvas.Brass, uint8(0xff-age*9)))
	}
	frames := art.Shared().Frames("spark")
	for i := range sparks {
		far := reach - i%3*6
		p := art.Polar(i*art.Turn/sparks+at.X*97, far-far*left*left*left/(SparkleTicks*SparkleTicks*SparkleTicks))
		p.Y += age * age / 300
		colour := canvas.Paper
		if i%2 == 0 {
			colour = canvas.Brass
		}
		c.Stamp(frames[min(len(frames)-1, i%2+age*len(frames)/SparkleTicks)], at.Add(p), colour)
	}
}
