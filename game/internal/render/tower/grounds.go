package tower

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

// This file paints what lies round the tower and beneath it.

// pond is the garden's water.
var pond = image.Rect(24, 152, 51, 159)

// groundAt returns the first row of earth in a column. The garden climbs to the tower in steps.
func groundAt(x int) int {
	switch {
	case x < pond.Min.X:
		return Stops[0].Y
	case x < pond.Max.X:
		return pond.Max.Y - max(0, art.Abs(2*x-pond.Min.X-pond.Max.X)-16)/2
	case x < 74:
		return Stops[2].Y
	case x < 98:
		return Stops[3].Y
	}
	return groundFloor
}

// upperGarden is the lawn behind the path, with the sundial and a cherry tree.
func (p painting) upperGarden() {
	grass, haze := ramp(level.Garden, "cap"), ramp(level.Garden, "layer")[2]
	p.shade(image.Rect(0, 110, 130, layout.Height), func(x, y int) color.NRGBA {
		depth := y - SundialStop.Y - max(0, x-66)*max(0, x-66)/160
		switch {
		case depth < 0:
			return art.Clear
		case depth < 1:
			return art.Mix(grass[2], haze, 15)
		case depth < 3+art.Hash(x, 0, 0)%2:
			return art.Mix(grass[1], haze, 15)
		case depth < 5+art.Noise(x, 4, 320, 7, 1):
			return art.Mix(grass[art.Hash(x/2, y/2, 0)%5/4], haze, 25)
		}
		return art.Mix(brick(x, y, ramp(level.Garden, "stone")[1:]), haze, 35)
	})
	p.put("tower.sundial", 0, SundialStop.X+11, SundialStop.Y)
	p.tree(image.Pt(86, Stops[3].Y))
	for _, at := range []image.Point{{112, 131}, {2, 150}, {318, 131}} {
		p.put("garden.bush", at.X%4/2, at.X, at.Y)
	}
}

// tree is bare in a ruin, and else in blossom.
func (p painting) tree(foot image.Point) {
	wood, fork := ramp(level.Garden, "wood"), foot.Add(image.Pt(-1, -15))
	crowns := []image.Point{{-9, -8}, {10, -8}, {-4, -14}, {5, -14}, {-13, -3}, {13, -2}, {0, -7}}
	for dx := -1; dx <= 1; dx++ {
		p.line(wood[max(0, -dx)], foot.Add(image.Pt(2*dx, 0)), foot.Add(image.Pt(dx+1, -6)), fork.Add(image.Pt(dx, 0)))
	}
	for _, c := range crowns {
		p.line(wood[1], fork, fork.Add(image.Pt(c.X/2, c.Y/3-1)), fork.Add(c), fork.Add(c).Add(image.Pt(c.X/4, -3)))
	}
	if !p.whole {
		return
	}
	rose := ramp(level.Garden, "air")
	petals := []color.NRGBA{rose[3], rose[4], art.Mix(rose[5], art.Shared().Colour("bloom"), 45), art.Mix(art.Shared().Colour("bloom"), canvas.Paper, 60)}
	for _, c := range crowns {
		art.Over(p.Sprite, art.Shade(art.Square(8), func(x, y int) color.NRGBA {
			rough := art.Hash((x+c.X+40)/2, y+c.Y, 0) % 4
			if !art.Within(x, y*5/4, 6+rough/2) {
				return art.Clear
			}
			return petals[art.Clamp((8-y-x/2+rough)/4-1, 0, 3)]
		}), fork.Add(c))
	}
}

// ground is the earth, with its turf, the pond and what is buried.
func (p painting) ground() {
	stone, grass, water := ramp(level.Garden, "stone"), ramp(level.Garden, "cap"), ramp(level.Garden, "flag")
	p.shade(pond, func(_, y int) color.NRGBA {
		return band([]color.NRGBA{water[2], water[1], water[1], water[0], water[0]}, 0, y, pond.Min.Y, pond.Max.Y)
	})
	p.shade(image.Rect(0, groundFloor, layout.Width, layout.Height), func(x, y int) color.NRGBA {
		depth, paved := y-groundAt(x), art.Abs(x-axis) <= worksReach+2
		switch {
		case depth < 0:
			return art.Clear
		case paved && depth < 3:
			return ramp(level.Works, "cap")[3-depth]
		case !paved && (x < pond.Min.X || x >= pond.Max.X) && depth < 3+art.Hash(x/2, 0, 0)%3:
			return grass[max(0, 3-depth)]
		}
		// Stones are lit near the turf, and near the face of a step.
		depth = min(depth, 4+y-groundAt(max(0, x-3)), 8+y-groundAt(max(0, x-8)))
		return art.Mix(brick(x, y, stone[2:]), stone[0], art.Clamp((depth+art.Hash((x+y/4%2*3)/7, y/4, 2)%8)/3*16, 10, 96))
	})
	for i, at := range []image.Point{{74, 166}, {108, 152}, {288, 150}, {18, 172}, {304, 170}} {
		p.put("garden.buried", i%3, at.X, at.Y)
	}
	for i, x := range []int{3, 20, 55, 71, 78, 95, 101, 130, 250, 272, 284, 305, 315} {
		p.put("garden.tuft", i%5, x, groundAt(x))
		if p.whole {
			p.put("garden.flower", i%4, x, groundAt(x)+1)
		}
	}
	p.put("tower.well", 0, wellX, groundFloor)
}

// hollow is a cave with a lake, and a pillar of rock for each stop.
func (p painting) hollow() {
	const reach, lake = 64, 163
	rock, air, amethyst := ramp(level.Hollow, "stone"), ramp(level.Hollow, "air"), ramp(level.Hollow, "cap")
	open := func(x, y int) bool {
		across := art.Abs(x - axis)
		pinch := across * across * across / reach * across / reach * 17 / reach / reach
		top := groundFloor + 4 + pinch + art.Noise(x, 2, 320, 3, 0)*art.Noise(x, 5, 320, 2, 1)/2
		shaft := y > groundFloor+1 && y < hollowFloor && (art.Abs(x-wellX) < 3 || art.Abs(x-hoistX) < 3)
		return shaft || y >= top && y < 174-pinch*4/3-art.Noise(x, 4, 320, 2, 2)
	}
	p.shade(about(reach+3, groundFloor+2, layout.Height), func(x, y int) color.NRGBA {
		switch {
		case !open(x, y) && y > groundFloor+2 && (open(x, y+1) || open(x, y-1) || open(x+1, y) || open(x-1, y)):
			return rock[3]
		case !open(x, y):
			return art.Clear
		case y == lake || y > lake && y%2 == 1 && art.Hash(x/5, y, 0)%4 == 0:
			return art.Mix(air[5], art.SetOf(level.Hollow).Colour("light"), 70-5*(y-lake))
		case y > lake:
			return air[4]
		}
		return band(air[1:], x, y, groundFloor, lake-4)
	})
	for _, stop := range Stops[hollow:attic] {
		p.shade(image.Rect(stop.X-12, stop.Y, stop.X+12, lake+1), func(x, y int) color.NRGBA {
			down := y - stop.Y
			switch {
			case art.Abs(2*(x-stop.X)+1) > max(11, 24-2*down+art.Hash(x, y/2, 0)%3):
				return art.Clear
			case down < 2+art.Hash(x, 0, 0)%2:
				return amethyst[3-down]
			}
			return rock[art.Clamp(3-(x-stop.X+art.Hash(x/2, 0, 0)%4)/4, 1, 4)]
		})
	}
	// The hoist's chain hangs from the attic's eaves.
	iron := ramp(level.Works, "tin")
	p.ledge(image.Rect(axis+43, atticFloor, hoistX+2, atticFloor+2), ramp(level.Attic, "wood")[2], ramp(level.Attic, "wood")[1])
	p.shade(image.Rect(hoistX, atticFloor+2, hoistX+1, hollowFloor-4), func(_, y int) color.NRGBA { return iron[y%3/2] })
}
