package menu

import (
	"image"

	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/tower"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/player"
)

// This file is what the map draws over the tower: the way, its stops and the hero.

func (m *towerMap) drawStops(c canvas.Canvas, clock int) {
	for i, at := range m.stops {
		marker := m.markerOf(i)
		if i < len(m.levels) {
			tower.DrawWayTo(c, i, marker.Kind)
		}
		marker.Draw(c, at, clock)
	}
}

func (m *towerMap) markerOf(stop int) tower.Marker {
	switch {
	case !m.isOpen(stop):
		return tower.Marker{Kind: tower.Shut}
	case stop >= len(m.levels):
		return tower.Marker{Kind: tower.Aside}
	case m.levels[stop].Done():
		return tower.Marker{Kind: tower.Won, Medal: m.levels[stop].Medal(), Cog: m.levels[stop].Cog}
	default:
		return tower.Marker{Kind: tower.Open}
	}
}

// hopUpdates is the length of a hop, however far it goes.
const hopUpdates = 10

// walker is the hero on the map, who hops after the cursor. Nothing waits for them.
type walker struct {
	from, to image.Point
	age      int // of the hop, in updates
	left     bool
}

func standingAt(stop image.Point) walker { return walker{from: stop, to: stop, age: hopUpdates} }

func (w *walker) hopTo(stop image.Point) {
	*w = walker{from: w.feet(), to: stop, left: stop.X < w.to.X}
}

func (w *walker) update() { w.age = min(w.age+1, hopUpdates) }

func (w *walker) hasLanded() bool { return w.age == hopUpdates }

func (w *walker) feet() image.Point {
	const height = 7
	at := w.from.Add(w.to.Sub(w.from).Mul(w.age).Div(hopUpdates))
	return at.Sub(image.Pt(0, art.Sin(w.age*art.Turn/2/hopUpdates, height)))
}

func (w *walker) draw(c canvas.Canvas, clock int) {
	corner := w.feet().Sub(image.Pt(player.Width/2, player.Height+tower.MarkerHeight))
	f := world.Figure{X: int32(corner.X), Y: int32(corner.Y), Pose: world.Idle, Left: w.left, CanDash: true}
	if w.age < hopUpdates/2 {
		f.Pose = world.Rising
	} else if !w.hasLanded() {
		f.Pose = world.Falling
	}
	tower.DrawCursor(c, w.to, clock)
	render.Hero(c, f, clock)
}
