package scenery

import (
	"image"

	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

const (
	runWidth   = 96 // each row of stones is laid in runs this many pixels wide
	lightReach = 4  // how many cells deep the light reaches into rock
)

// The tones of an edge, as indexes into the stone ramp.
const undersideTone, shadedTone, litTone = 3, 4, 5

// paintRock paints the solid cells: a line of ink outside them, stones that
// darken with depth, and a bright edge exactly where the player collides.
func (t *Terrain) paintRock(s *canvas.Sprite) {
	rock := false
	eachCell(s.Rect, 1, func(x, y int) {
		if r := cellRect(x, y); t.solid(x, y) {
			rock = true
			art.Box(s, image.Rect(r.Min.X-1, r.Min.Y, r.Max.X+1, r.Max.Y), canvas.Ink)
			art.Box(s, art.Rect(r.Min.X, r.Min.Y-1, cell, 1), canvas.Ink)
			art.Box(s, art.Rect(r.Min.X, r.Max.Y, cell, 1), canvas.Ink)
		}
	})
	if !rock {
		return
	}
	height := t.style.stones[0][0].Rect.Dy()
	for course := art.Div(s.Rect.Min.Y, height); course*height < s.Rect.Max.Y; course++ {
		shift := art.Hash(0, course, 0) % runWidth / t.style.grain * t.style.grain
		for x := art.Div(s.Rect.Min.X-shift, runWidth)*runWidth + shift; x < s.Rect.Max.X; x += runWidth {
			t.layRun(s, art.Rect(x, course*height, runWidth, height))
		}
	}
	eachCell(s.Rect, 0, func(x, y int) { t.paintEdges(s, x, y) })
}

// layRun lays stones side by side along run, wherever there is rock.
func (t *Terrain) layRun(s *canvas.Sprite, run image.Rectangle) {
	for at := run.Min; at.X < run.Max.X; {
		hash := art.Hash(at.X, at.Y, 1)
		whole := pick(t.style.stones[0], hash).Rect.Add(at).Intersect(run)
		if seen := whole.Intersect(s.Rect); !seen.Empty() {
			stone := pick(t.style.stones[t.shade(whole, hash>>8)], hash)
			eachCell(seen, 0, func(x, y int) {
				if !t.solid(x, y) {
					return
				}
				part := cellRect(x, y).Intersect(seen)
				for row := part.Min.Y; row < part.Max.Y; row++ {
					from := stone.PixOffset(part.Min.X-at.X, row-at.Y)
					copy(s.Pix[s.PixOffset(part.Min.X, row):], stone.Pix[from:from+4*part.Dx()])
				}
			})
		}
		at.X = whole.Max.X
	}
}

// shade returns how dark a stone is, by its distance from the air. A whole stone has
// one shade, so the edge of the light follows the joints.
func (t *Terrain) shade(stone image.Rectangle, hash int) int {
	depth := lightReach * cell
	middle := stone.Min.Add(stone.Max).Div(2)
	core := image.Rect((stone.Min.X+middle.X)/2, middle.Y, (stone.Max.X+middle.X)/2+1, middle.Y+1)
	eachCell(core, lightReach, func(x, y int) {
		if air := cellRect(x, y); !t.solid(x, y) {
			dx := max(0, air.Min.X-core.Max.X, core.Min.X-air.Max.X)
			dy := max(0, air.Min.Y-core.Max.Y, core.Min.Y-air.Max.Y)
			depth = min(depth, max(dx, dy)+min(dx, dy)/2)
		}
	})
	depth += hash % 6
	switch {
	case depth < 10:
		return 0
	case depth < 17:
		return 1
	case depth < 26 || hash>>4%14 == 0:
		return 2
	case depth < 33 || hash>>4%3 == 0:
		return 3
	}
	return 4
}

func (t *Terrain) paintEdges(s *canvas.Sprite, x, y int) {
	if !t.solid(x, y) {
		return
	}
	r, tones := cellRect(x, y), t.style.tones
	if !t.solid(x, y+1) {
		art.Box(s, art.Rect(r.Min.X, r.Max.Y-1, cell, 1), tones[undersideTone])
	}
	for _, side := range [...]struct{ dx, column, tone int }{{-1, r.Min.X, shadedTone}, {1, r.Max.X - 1, litTone}} {
		open := !t.solid(x+side.dx, y)
		for row := r.Min.Y; open && row < r.Max.Y; row++ {
			tone := side.tone
			if s.NRGBAAt(side.column, row) == tones[1] || art.Hash(x, row/2, 2)%5 == 0 {
				tone-- // The edge dips at joints and chips.
			}
			s.SetNRGBA(side.column, row, tones[tone])
		}
		switch {
		case open && !t.solid(x, y+1): // An outer corner is rounded.
			s.SetNRGBA(side.column, r.Max.Y-1, canvas.Ink)
		case !open && t.solid(x, y+1) && !t.solid(x+side.dx, y+1): // At an inner one, two edges join.
			s.SetNRGBA(side.column, r.Max.Y-1, tones[undersideTone])
		}
	}
}

// paintCap lays grass, copper, snow, amethyst or carpet on a cell that is open above.
func (t *Terrain) paintCap(s *canvas.Sprite, x, y int) {
	if !t.solid(x, y) || t.solid(x, y-1) {
		return
	}
	r := cellRect(x, y)
	art.Over(s, pick(t.style.caps, art.Hash(x, y, 3)), r.Min)
	if !t.solid(x-1, y) {
		art.Over(s, t.style.leftCorner, r.Min)
	}
	if !t.solid(x+1, y) {
		art.Over(s, t.style.rightCorner, image.Pt(r.Max.X, r.Min.Y))
	}
}
