package scenery

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
)

// The dots that mark a platform's track.
const trackSpacing, trackAlpha = 4, 120

// trackReach is the most pixels that the mark of a stop extends from it.
const trackReach = cell

// paintTracks marks the paths: dots for a platform, and a groove for a saw.
func (t *Terrain) paintTracks(s *canvas.Sprite) {
	for i := range t.level.Entities {
		e := &t.level.Entities[i]
		if !t.tracks[i].Overlaps(s.Rect) {
			continue
		}
		stops := trackStops(e)
		for j := 1; j < len(stops); j++ {
			t.paintLeg(s, e.Kind, stops[j-1], stops[j])
		}
		for _, stop := range stops {
			art.Over(s, t.style.stop, stop)
		}
	}
}

// trackBounds returns the pixels around each entity's track. The rectangle is empty for an entity with no path.
func trackBounds(entities []level.Entity) []image.Rectangle {
	bounds := make([]image.Rectangle, len(entities))
	for i := range entities {
		e := &entities[i]
		if low, high := e.PathBounds(); len(e.Path) > 0 {
			bounds[i] = image.Rectangle{middleAt(e, low), middleAt(e, high)}.Inset(-trackReach)
		}
	}
	return bounds
}

// middleAt returns where the middle of e is, when it is at a stop.
func middleAt(e *level.Entity, stop level.Cell) image.Point {
	return image.Pt(int(2*stop.X+max(1, e.Width)), int(2*stop.Y+max(1, e.Height))).Mul(cell / 2)
}

func (t *Terrain) paintLeg(s *canvas.Sprite, kind level.Kind, from, to image.Point) {
	dots := func(spacing int, colour color.NRGBA) {
		art.LineIn(s.Rect.Inset(-1), from, to, spacing, func(p image.Point) { art.Box(s, art.Square(1).Add(p), colour) })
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
	stops := []image.Point{middleAt(e, e.Cell())}
	for _, c := range e.Path {
		stops = append(stops, middleAt(e, c))
	}
	if e.Loop {
		stops = append(stops, stops[0])
	}
	return stops
}
