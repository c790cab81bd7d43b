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
	for i := range m.levels {
		if m.isOpen(i) {
			tower.DrawWayTo(c, i)
		}
	}
	for i, at := range m.stops {
		var marker tower.Marker
		switch {
		case !m.isOpen(i):
			marker.Kind = tower.Shut
		case i >= len(m.levels):
			marker.Kind = tower.Aside
		case m.levels[i].Done():
			marker = tower.Marker{Kind: tower.Won, Medal: m.levels[i].Medal(), Cog: m.levels[i].Cog}
		default:
			marker.Kind = tower.Open
		}
		marker.Draw(c, at, clock)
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
