package scenery

import (
	"image"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// propReach is the most cells that a prop or its light extends from its own.
const propReach = 6

// Props keep away from spikes, so that nothing blurs a spike's outline.
var spikes = []level.Tile{level.SpikeUp, level.SpikeDown, level.SpikeLeft, level.SpikeRight}

// place is where a prop can go.
type place uint8

const (
	onFloor   place = iota // anchored at the middle of its foot
	onCeiling              // anchored at the middle of its top
	onFace                 // on rock near the air, anchored at its centre
	buried                 // deep in rock, anchored at its centre
)

// prop is a kind of decoration. It has no outline, and so never looks solid.
type prop struct {
	variants []*canvas.Sprite
	place    place
	oneIn    int // it is tried on one cell in this many
}

func (t *Terrain) scatter(s *canvas.Sprite, props []prop) {
	for salt, p := range props {
		eachCell(s.Rect, propReach, func(x, y int) {
			if !p.chosen(x, y, salt) {
				return
			}
			sprite := pick(p.variants, art.Hash(y, x, salt))
			at, fits := t.fit(sprite, p.place, x, y)
			if !fits || p.crowded(x, y, salt) {
				return
			}
			if flame, lit := art.Find(sprite, t.style.lamp); lit && p.place <= onCeiling {
				if t.touches(cellRect(x, y).Inset(-propReach*cell), level.Goal) { // No lamp may compete with the goal's glow.
					return
				}
				art.Over(s, t.style.glow, at.Add(flame).Add(image.Pt(1, 1)))
			}
			art.Over(s, sprite, at)
		})
	}
}

func (p *prop) chosen(x, y, salt int) bool {
	return art.Hash(x, y, 10*int(p.place)+salt+10)%p.oneIn == 0
}

// crowded reports whether another prop of this kind is chosen close by, above or to the left.
func (p *prop) crowded(x, y, salt int) bool {
	gap, rows := max((p.variants[0].Rect.Dx()-1)/cell, p.oneIn/4), 0
	if p.place == buried {
		gap, rows = 2, 2
	}
	for dy := -rows; dy <= 0; dy++ {
		for dx := -gap; dx <= gap && (dy < 0 || dx < 0); dx++ {
			if p.chosen(x+dx, y+dy, salt) {
				return true
			}
		}
	}
	return false
}

// fit returns where a prop on the cell x, y is anchored, and whether it has room and support.
func (t *Terrain) fit(sprite *canvas.Sprite, p place, x, y int) (image.Point, bool) {
	at := image.Pt(x*cell+cell/2, y*cell+cell/2)
	if !t.solid(x, y) {
		return at, false
	}
	switch p {
	case onFace:
		return at, !t.all(cellRect(x, y).Inset(-cell), level.Solid)
	case buried:
		return at, t.all(sprite.Rect.Add(at).Inset(-2*cell), level.Solid)
	case onFloor:
		at.Y -= cell / 2
	case onCeiling:
		at.Y += cell / 2
	}
	r := sprite.Rect.Add(at)
	return at, t.all(r, level.Empty) && !t.touches(r.Inset(-cell/2), spikes...) &&
		t.all(image.Rect(r.Min.X, y*cell, r.Max.X, y*cell+1), level.Solid)
}

// touches reports whether any cell under r holds one of tiles.
func (t *Terrain) touches(r image.Rectangle, tiles ...level.Tile) bool {
	found := false
	eachCell(r, 0, func(x, y int) { found = found || slices.Contains(tiles, t.Tile(x, y)) })
	return found
}

// all reports whether every cell that r touches holds tile.
func (t *Terrain) all(r image.Rectangle, tile level.Tile) bool {
	same := true
	eachCell(r, 0, func(x, y int) { same = same && t.Tile(x, y) == tile })
	return same
}
