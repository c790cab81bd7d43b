package tower

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// This file paints the tower itself, a storey at a time.

// sandstone returns the shades of the outer walls, from the mortar to the lightest.
func sandstone() []color.NRGBA {
	stone := ramp(level.Garden, "stone")
	return []color.NRGBA{stone[2], stone[4], stone[5], art.Mix(stone[5], canvas.Paper, 45)}
}

// shaft is the storey that holds the clock, between two lancet windows.
func (p painting) shaft() {
	stone := sandstone()
	p.wall(about(shaftReach, atticFloor, belfryFloor), stone)
	for _, x := range []int{axis - shaftReach - 1, axis + shaftReach - 2} {
		p.wall(art.Rect(x, atticFloor, 3, belfryFloor-atticFloor), stone[1:])
	}
	for _, x := range []int{axis - 25, axis + 21} {
		p.arch(art.Rect(x, 63, 4, 13), stone[2], func(x, y int) color.NRGBA {
			if !p.whole || y%5 == 4 {
				return canvas.Night
			}
			return band(ramp(level.Garden, "brass")[1:], x, y, 62, 76)
		})
		p.ledge(art.Rect(x-1, 76, 6, 2), stone[3], stone[1])
	}
	p.ledge(about(shaftReach+3, clockFloor-2, clockFloor+1), stone[3], stone[1])
	art.Disc(p.Sprite, Dial.Add(image.Pt(1, 2)), DialRadius+1, stone[0]) // The dial's shadow.
	p.breach(axis+shaftReach+2, 64, 6, art.Clear)
	p.breach(axis-shaftReach-2, 82, 5, art.Clear)
}

// ivy climbs a wall from a point, in a strand that thins as it goes.
func (p painting) ivy(foot image.Point, height int) {
	leaves := ramp(level.Garden, "cap")
	p.shade(image.Rect(foot.X-7, foot.Y-height, foot.X+7, foot.Y), func(x, y int) color.NRGBA {
		h, up := art.Hash(x, y, 3), foot.Y-y
		if art.Abs(x-foot.X-art.Wave(up, 17, 2)) > h%3+(height-up)*3/height-1 {
			return art.Clear
		}
		return leaves[h/4%5/2]
	})
}

// belfry is three arches over a balcony with snow on it.
func (p painting) belfry() {
	stone, snow, air := sandstone(), ramp(level.Belfry, "cap"), ramp(level.Belfry, "stone")[1:5]
	for _, stop := range Stops[belfry:hollow] {
		p.arch(image.Rect(stop.X-7, clockFloor+4, stop.X+7, belfryFloor), stone[3], func(x, y int) color.NRGBA {
			return band(air, x, y, clockFloor+3, belfryFloor+2)
		})
	}
	p.breach(axis+10, 99, 3, air[0])
	p.ledge(about(shaftReach+9, belfryFloor, belfryFloor+3), snow[3], snow[1])
	p.ivy(image.Pt(axis-shaftReach, belfryFloor), 40)
}

// works is the wide storey at the foot, under copper eaves and a chimney.
func (p painting) works() {
	const ceiling = belfryFloor + 5
	copper, inside := ramp(level.Works, "cap"), ramp(level.Works, "air")
	p.wall(art.Rect(axis+40, 96, 6, 16), copper)
	p.ledge(art.Rect(axis+39, 94, 8, 2), copper[3], copper[1])
	p.wall(about(worksReach, ceiling, groundFloor), sandstone())
	p.shade(about(worksReach-4, ceiling, groundFloor), func(x, y int) color.NRGBA {
		return art.Mix(brick(x, y, inside[2:]), canvas.Ink, max(0, ceiling+8-y)*8)
	})
	for y := belfryFloor + 2; y < ceiling; y++ {
		p.shade(about(worksReach-3+2*(y-belfryFloor-1), y, y+1), func(x, y int) color.NRGBA {
			return copper[art.Clamp(ceiling-y-art.Mod(x, 4)/3+1, 0, 2)]
		})
	}
	p.ledge(image.Rect(axis-worksReach+4, ceiling+2, axis+worksReach-4, ceiling+3), copper[1], copper[1])
	p.arch(image.Rect(axis-worksReach-1, groundFloor-12, axis-worksReach+5, groundFloor), sandstone()[2], func(int, int) color.NRGBA { return inside[2] })
	p.breach(axis-worksReach, ceiling-1, 4, art.Clear)
	p.breach(axis+45, 95, 4, art.Clear)
	p.shade(image.Rect(ladderX-2, belfryFloor, ladderX+3, groundFloor), func(x, y int) color.NRGBA {
		if art.Abs(x-ladderX) == 2 || y%3 == 0 {
			return ramp(level.Works, "wood")[1+y%3/2]
		}
		return art.Clear
	})
}

// slate returns the colour of a tiled roof at a pixel, which is so far across the roof in percent.
func slate(x, y, across int) color.NRGBA {
	tiles := ramp(level.Attic, "cap")
	c := art.Mix(art.Mix(tiles[1], tiles[2], 60), tiles[0], art.Clamp(across+art.Hash((x+y/3*2)/4, y/3, 0)%3*8-8, 0, 100))
	if y%3 == 2 || (x+y/3*2)%4 == 0 && y%3 == 1 {
		return art.Mix(c, canvas.Night, 40)
	}
	return c
}

// roof paints tiles between two rows. It reaches narrow at the top, and flares out to wide.
func (p painting) roof(middle, top, bottom, narrow, wide int) {
	for y := top; y < bottom; y++ {
		down, height := y-top, bottom-top-1
		reach := narrow + (wide-narrow)*down*(down+height)/(2*height*height)
		p.shade(image.Rect(middle-reach, y, middle+reach, y+1), func(x, y int) color.NRGBA {
			if x == middle-reach {
				return ramp(level.Attic, "cap")[2]
			}
			return slate(x, y, (x-middle+reach)*50/reach)
		})
	}
}

// attic is a room of boards and rafters, cut out of the roof.
func (p painting) attic() {
	const ceiling = roofFloor + 6
	wood, boards := ramp(level.Attic, "wood"), ramp(level.Attic, "stone")
	p.roof(axis, roofFloor+1, atticFloor+1, 25, 42)
	for y := ceiling; y < atticFloor; y++ {
		reach := 23 + (y-ceiling)*2/3
		p.shade(about(reach, y, y+1), func(x, y int) color.NRGBA {
			switch {
			case y == ceiling || art.Abs(2*(x-axis)+1) > 2*reach-2:
				return wood[2]
			case y == ceiling+1 || x%5 == 0:
				return boards[2]
			}
			return band(boards[2:5], x, y, ceiling-2, atticFloor+2)
		})
	}
	p.ledge(about(41, atticFloor, atticFloor+3), wood[2], wood[1])
	for x := axis - 29; x < axis+30; x += 7 {
		p.box(art.Rect(x, atticFloor+3, 2, 2), wood[0])
	}
	p.turret(axis - 38)
	p.turret(axis + 38)
	p.breach(axis+37, 33, 9, art.Clear)
	p.breach(axis-29, 39, 4, art.Clear)
	p.breach(axis+13, 37, 4, canvas.Ink)
	p.breach(axis-14, 38, 3, canvas.Ink)
}

// cupola is the open turret in which the great bell hangs.
func (p painting) cupola() {
	const eaves = 10
	stone, snow := sandstone(), ramp(level.Belfry, "cap")
	for _, x := range []int{axis - 15, axis + 12} {
		p.box(image.Rect(x, eaves, x+3, roofFloor), stone[1])
		p.box(image.Rect(x, eaves, x+1, roofFloor), stone[3])
		p.box(image.Rect(x-1, roofFloor-2, x+4, roofFloor), stone[2])
		p.box(image.Rect(x-1, eaves, x+4, eaves+3), stone[2])
	}
	p.roof(axis, 0, eaves, 1, 18)
	p.ledge(about(19, eaves-1, eaves+1), ramp(level.Garden, "brass")[2], ramp(level.Garden, "brass")[0])
	p.ledge(about(27, roofFloor, roofFloor+2), snow[3], snow[1])
	p.breach(axis+14, 6, 5, art.Clear)
}

// turret is a pinnacle on a corner of the eaves.
func (p painting) turret(middle int) {
	const tip, eaves = 27, 45
	stone := sandstone()
	for y := eaves; y < atticFloor+10; y++ {
		reach := min(4, (atticFloor+11-y)/2)
		p.shade(image.Rect(middle-reach, y, middle+reach, y+1), func(x, y int) color.NRGBA {
			return art.Mix(stone[art.Clamp(3-(x-middle+reach+1)/3, 0, 3)], stone[0], y%4/3*40)
		})
	}
	pane := canvas.Night
	if p.whole {
		pane = canvas.Brass
	}
	p.box(art.Rect(middle-1, eaves+3, 2, 4), pane)
	p.ledge(art.Rect(middle-5, atticFloor, 10, 2), stone[3], stone[1])
	p.roof(middle, tip, eaves+1, 1, 6)
	p.box(art.Rect(middle-1, tip-3, 1, 4), canvas.Brass)
}
