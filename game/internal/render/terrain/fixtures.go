package terrain

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/paint"
)

// The frames of a plank.
const plankLeft, plankMiddle, plankRight, plankAlone = 0, 1, 2, 3

// The dots that mark a platform's track.
const trackSpacing, trackAlpha = 4, 120

// paintFixture paints the spike or the plank of a cell, if it has one.
func (t *Terrain) paintFixture(s *canvas.Sprite, x, y int) {
	spike := func(d level.Direction) {
		paint.Over(s, t.style.spikes[d][0], image.Pt(x*cell+cell/2, y*cell+cell/2))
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
	paint.Over(s, plank, r.Min)
	switch {
	case left == level.Solid:
		paint.Over(s, t.style.leftBrace, r.Min)
	case right == level.Solid:
		paint.Over(s, t.style.rightBrace, image.Pt(r.Max.X, r.Min.Y))
	case frame != plankMiddle:
		paint.Over(s, t.style.plankEnd, r.Min)
	}
}

// paintTracks marks the paths: dots for a platform, and a groove for a saw.
func (t *Terrain) paintTracks(s *canvas.Sprite) {
	for i := range t.level.Entities {
		e := &t.level.Entities[i]
		stops := trackStops(e)
		for j := 1; j < len(stops); j++ {
			t.paintLeg(s, e.Kind, stops[j-1], stops[j])
		}
		for _, stop := range stops {
			paint.Over(s, t.style.stop, stop)
		}
	}
}

func (t *Terrain) paintLeg(s *canvas.Sprite, kind level.Kind, from, to image.Point) {
	dots := func(spacing int, colour color.NRGBA) {
		paint.LineIn(s.Rect.Inset(-1), from, to, spacing, func(p image.Point) { paint.Box(s, paint.Square(1).Add(p), colour) })
	}
	if kind == level.Saw {
		dots(1, canvas.Ink)
		dots(trackSpacing, t.style.groove)
	} else {
		dots(trackSpacing, canvas.Fade(canvas.Mist, trackAlpha))
	}
}

// trackStops returns the points that the middle of e passes through, if it moves.
func trackStops(e *level.Entity) []image.Point {
	if len(e.Path) == 0 {
		return nil
	}
	middle := image.Pt(int(max(1, e.Width)), int(max(1, e.Height))).Mul(cell / 2)
	stops := []image.Point{image.Pt(int(e.X), int(e.Y)).Mul(cell).Add(middle)}
	for _, c := range e.Path {
		stops = append(stops, image.Pt(int(c.X), int(c.Y)).Mul(cell).Add(middle))
	}
	if e.Loop {
		stops = append(stops, stops[0])
	}
	return stops
}
