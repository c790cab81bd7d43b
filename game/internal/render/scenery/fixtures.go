package scenery

import (
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// The frames of a plank.
const plankLeft, plankMiddle, plankRight, plankAlone = 0, 1, 2, 3

// paintFixture paints the spike or the plank of a cell, if it has one.
func (t *Terrain) paintFixture(s *canvas.Sprite, x, y int) {
	spike := func(d level.Direction) {
		art.Over(s, t.style.spikes[d][0], image.Pt(x*cell+cell/2, y*cell+cell/2))
	}
	switch t.Tile(x, y) {
	case level.SpikeUp:
		spike(level.Up)
	case level.SpikeDown:
		spike(level.Down)
	case level.SpikeLeft:
		spike(level.Left)
	case level.SpikeRight:
		spike(level.Right)
	case level.OneWay:
		t.paintPlank(s, x, y)
	default:
	}
}

func (t *Terrain) paintPlank(s *canvas.Sprite, x, y int) {
	r, left, right := cellRect(x, y), t.Tile(x-1, y), t.Tile(x+1, y)
	free := func(tile level.Tile) bool { return !tile.IsFloor() }
	frame := plankMiddle
	switch {
	case free(left) && free(right):
		frame = plankAlone
	case free(left):
		frame = plankLeft
	case free(right):
		frame = plankRight
	}
	plank := t.style.planks[frame]
	if left == level.OneWay { // No outline between two planks.
		plank = plank.SubImage(image.Rectangle{image.Pt(0, plank.Rect.Min.Y), plank.Rect.Max}).(*canvas.Sprite)
	}
	art.Over(s, plank, r.Min)
	switch {
	case left == level.Solid:
		art.Over(s, t.style.leftBrace, r.Min)
	case right == level.Solid:
		art.Over(s, t.style.rightBrace, image.Pt(r.Max.X, r.Min.Y))
	case frame != plankMiddle:
		art.Over(s, t.style.plankEnd, r.Min)
	}
}
