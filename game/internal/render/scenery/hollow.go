package scenery

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

const (
	cavePeriod = 480 // the width after which the cave repeats
	caveTop    = -90 // its roof starts above the view, since it sinks as the camera climbs
	// The rows at which the lake meets its far shore, and its islands.
	shoreLine, islandLine = 104, 120
)

// hollow is a lake in a cave, where a fallen bell lies among crystals. glass is their colours.
func hollow(c colours, glass []color.NRGBA) sky {
	base := gradient(c.air, shoreLine)
	stars(base, 150, 84, c.light) // Glow-worms.
	art.Over(base, art.Glow(76, canvas.Fade(c.light, 30)), image.Pt(200, 92))

	shore, isles := farShore(c, glass), islands(c, glass)
	across := image.Pt(cavePeriod, 0)
	return sky{
		base: base,
		layers: []layer{
			{fixed(lake(c)), image.Point{}, across, 6, 0},
			{reflection(shore, 170), image.Point{}, across, 6, 0},
			{fixed(shore), image.Point{}, across, 6, 0},
			{ripples(c.light, 0), image.Pt(128, 126), image.Pt(190, 0), 10, 0},
			{fixed(lightShaft(c)), image.Pt(204, 0), across, 13, 0},
			{reflection(isles, 150), image.Point{}, across, 13, 0},
			{fixed(isles), image.Point{}, across, 13, 0},
			{ripples(c.light, 110), image.Pt(60, 150), image.Pt(170, 0), 18, 0},
			{fixed(nearRoof(c)), image.Point{}, across, 20, 0},
		},
		motes: motes{count: 24, colour: c.lamp, wind: image.Pt(-3, -7), sway: 9, pulse: 100, halo: true},
	}
}

// dripstone paints a lumpy cone from root, downwards for a positive length. It repeats with the cave.
func dripstone(s *canvas.Sprite, root image.Point, half, length int, c color.NRGBA) {
	rows := art.Abs(length)
	for i := range rows {
		left := rows - i
		reach := half*left*(rows+2*left)/(3*rows*rows) + 1
		lump := art.Hash(root.X, i/5, 4) % 2 * min(1, reach/2)
		for x := root.X - reach - lump; x < root.X+reach-1; x++ {
			s.SetNRGBA(art.Mod(x, cavePeriod), root.Y+i*length/rows, c)
		}
	}
}

// caveRoof is rock down to about the row edge, with stalactites of up to the given length.
func caveRoof(edge, longest, salt int, body color.NRGBA) *canvas.Sprite {
	const spacing = 10
	s := image.NewNRGBA(image.Rect(0, caveTop, cavePeriod, edge+longest+24))
	for x := range cavePeriod {
		y := edge - 12 + art.Noise(x, 60, cavePeriod, 22, salt)
		art.Box(s, image.Rect(x, caveTop, x+1, y), body)
		if h := art.Hash(x, 0, salt); x%spacing == 0 {
			length := 10 + h%longest*(h/64%longest)/longest
			dripstone(s, image.Pt(x+h/4096%6, y-4), 4+length/6, length, body)
		}
	}
	return s
}

// nearRoof is two rows of stalactites, hung with glow-worms. The upper shows as the camera climbs.
func nearRoof(c colours) *canvas.Sprite {
	s := caveRoof(6, 44, 2, art.Mix(c.near, c.mid, 35))
	art.Over(s, caveRoof(-22, 40, 3, art.Mix(c.near, c.air[0], 70)), image.Point{})
	for i := range 150 {
		x, y := art.Hash(i, 0, 10)%cavePeriod, 20-art.Hash(i, 1, 10)%80
		if s.NRGBAAt(x, y).A == 0 {
			continue
		}
		for up := range i % 7 {
			art.Dot(s, x, y-1-up, canvas.Fade(c.light, 20))
		}
		art.Dot(s, x, y, canvas.Fade(c.light, uint8(40+i%5*20)))
	}
	return s
}

// farShore is the back of the cave: pillars where stalactites have met stalagmites.
func farShore(c colours, glass []color.NRGBA) *canvas.Sprite {
	s := image.NewNRGBA(image.Rect(0, caveTop, cavePeriod, shoreLine))
	art.Over(s, caveRoof(26, 36, 1, c.far), image.Point{})
	for _, pillar := range []struct{ x, half int }{{28, 20}, {112, 13}, {138, 7}, {296, 18}, {372, 9}, {420, 15}} {
		dripstone(s, image.Pt(pillar.x, 10), pillar.half+4, 78, c.far)
		dripstone(s, image.Pt(pillar.x, shoreLine), pillar.half, -70, c.far)
	}
	for x := 0; x < cavePeriod; x += 8 {
		h := art.Hash(x, 0, 5)
		dripstone(s, image.Pt(x+h%5, shoreLine), 5+h/8%4, -4-h/64%5*(h/512%6), c.far)
	}
	s = art.Shade(s.Rect, func(x, y int) color.NRGBA { // The light from the lake does not reach the roof.
		if s.NRGBAAt(x, y).A == 0 {
			return art.Clear
		}
		return art.Mix(c.air[1], c.far, art.Clamp((y+(x+y)%2*2)/10*14, 0, 100))
	})
	for _, x := range []int{70, 160, 258, 340, 452} {
		cluster(s, image.Pt(x, shoreLine), 12+art.Hash(x, 0, 6)%10, c.far, art.Mix(glass[3], c.air[4], 45), c.light)
	}
	return s
}

// islands is rocks that bear great crystals, and the bell that fell from the tower.
func islands(c colours, glass []color.NRGBA) *canvas.Sprite {
	s := image.NewNRGBA(image.Rect(0, islandLine-80, cavePeriod, islandLine))
	art.Over(s, fallenBell(c), image.Pt(204, islandLine-22))
	for _, isle := range []struct{ x, height int }{{62, 50}, {246, 20}, {336, 40}, {424, 26}} {
		foot := image.Pt(isle.x, islandLine)
		art.Over(s, art.Glow(isle.height*3/4, canvas.Fade(glass[3], 70)), foot.Sub(image.Pt(0, isle.height/2)))
		cluster(s, foot, isle.height, art.Mix(glass[0], c.mid, 30), art.Mix(glass[3], c.mid, 20), c.lamp)
		for x := -isle.height * 2 / 3; x <= isle.height*2/3; x += 5 {
			art.Disc(s, foot.Add(image.Pt(x, 2+art.Abs(x)/6)), 6+art.Hash(x, isle.x, 7)%3, c.mid)
		}
	}
	return s
}

// cluster paints crystals that fan out from foot, the tallest in front.
func cluster(s *canvas.Sprite, foot image.Point, height int, dark, bright, glint color.NRGBA) {
	for _, crystal := range []struct{ lean, percent int }{{-11, 42}, {12, 36}, {-5, 68}, {6, 76}, {0, 100}} {
		lean := crystal.lean + art.Hash(foot.X, crystal.lean, 8)%3 - 1 // sixteenths
		rows := height * crystal.percent / 100
		half := 1 + rows/9
		for up := range rows {
			reach, middle := min(half, (rows-up)*2/3), foot.X+lean*height/44+art.Div(up*lean, 16)
			for x := -reach; x <= reach; x++ {
				tone := art.Mix(dark, bright, 20+80*(up+x&1)/6*6/rows)
				switch {
				case x == -reach/3 && up > rows/2:
					tone = art.Mix(tone, glint, 20)
				case x > reach/3:
					tone = art.Mix(tone, dark, 65)
				case x < -reach/3:
					tone = art.Mix(tone, dark, 25)
				}
				s.SetNRGBA(middle+x, foot.Y-1-up, tone)
			}
		}
	}
}

// fallenBell is green with age and as dim as the rock, so that it is not taken for the goal.
func fallenBell(c colours) *canvas.Sprite {
	const crown, shoulder, lip, waist = -26, -10, 24, 16
	lit := art.Mix(c.mid, c.light, 20)
	return rimLit(art.Tilt(art.Shade(art.Square(40), func(x, y int) color.NRGBA {
		down := max(0, y-shoulder)
		half := waist + down/8 + down*down*down/4000
		switch {
		case y < crown+2 && art.Within(x, y-crown+3, 6) && !art.Within(x, y-crown+3, 3):
			return c.mid
		case y > lip, y < shoulder && !art.Within(x, y-shoulder, waist), x < -half, x >= half:
			return art.Clear
		case y == shoulder, y == shoulder+3, y == lip-10, y == lip-7:
			return c.near
		case x > -half*2/3 && x < -half/3:
			return art.Mix(c.mid, lit, 40)
		}
		return c.mid
	}), -4), image.Pt(-1, -1), lit)
}

// lightShaft is moonlight that falls from the tower's well on to the bell.
func lightShaft(c colours) *canvas.Sprite {
	return art.Shade(image.Rect(-80, caveTop, 40, islandLine), func(x, y int) color.NRGBA {
		off, half := art.Abs(x+(islandLine-y)/4), 8+(y-caveTop)/9
		bands := art.Clamp((half-off+(x+y)&1+5)/6, 0, 3)
		return canvas.Fade(c.light, uint8(6*bands))
	})
}
