package editor

import (
	"image"
	"math"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/internal/shell/canvas"
)

// The sides of a cell on screen, in pixels.
const farthest, nearest = 1, 16

// camera is the part of the level that is on show.
type camera struct {
	render.Lens
	room image.Rectangle // the part of the view that the bars leave free
	// The draft's size and shift, as last seen.
	cells, shift image.Point

	// The state of a pinch at the last update.
	pinching bool
	between  image.Point
	spread   int // the distance between the fingers when the zoom last changed
}

func centreOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// pixelOf returns the pixel in the middle of a cell.
func pixelOf(cell image.Point) image.Point {
	return cell.Mul(level.CellSize).Add(image.Pt(level.CellSize/2, level.CellSize/2))
}

// open shows the spawn, and as little as it can of what is outside the level.
func (c *camera) open(d draft.Draft) {
	at := centreOf(d.Bounds())
	if spawns := d.Find(level.Spawn); len(spawns) > 0 {
		at = draft.PointOf(spawns[0])
	}
	c.centreOn(pixelOf(at))
	c.cells = d.Bounds().Size()
	if c.cells.X*c.Zoom <= c.room.Dx() && c.cells.Y*c.Zoom <= c.room.Dy() {
		c.centreOn(c.cells.Mul(level.CellSize / 2))
	}
	c.showMost(c.room)
}

func (c *camera) pan(by image.Point) { c.Origin = c.Origin.Add(by) }

func (c *camera) centreOn(pixel image.Point) { c.pan(centreOf(c.room).Sub(c.ToView(pixel))) }

// bringIntoView leaves the camera alone if it shows the pixel already, or the level's edge that it has fallen past.
func (c *camera) bringIntoView(pixel image.Point) {
	pixel = pixel.Sub(beyond(pixel, image.Rectangle{Max: c.cells.Mul(level.CellSize)}))
	if !c.ToView(pixel).In(c.room) {
		c.centreOn(pixel)
		c.showMost(c.room)
	}
}

// keepInView pans only as far as it must to keep a pixel clear of the edges.
func (c *camera) keepInView(pixel image.Point) {
	const margin = 40
	c.pan(beyond(c.ToView(pixel), c.room.Inset(margin)).Mul(-1))
}

// beyond returns how far p is outside r.
func beyond(p image.Point, r image.Rectangle) image.Point {
	return p.Sub(image.Pt(max(r.Min.X, min(p.X, r.Max.X-1)), max(r.Min.Y, min(p.Y, r.Max.Y-1))))
}

// zoom goes in for a direction above 0, and out for one below. What is at the given point stays there.
func (c *camera) zoom(direction int, about image.Point) {
	before := c.Zoom
	if direction > 0 {
		c.Zoom = min(nearest, 2*before)
	} else if direction < 0 {
		c.Zoom = max(farthest, before/2)
	}
	c.Origin = about.Add(c.Origin.Sub(about).Mul(c.Zoom).Div(before))
	if c.Zoom < before {
		const margin = 12 // For the handles at the level's edges.
		c.showMost(c.room.Inset(margin))
	}
}

// showMost pans as little as it can, so that room shows no empty space while part of the level is out of view.
func (c *camera) showMost(room image.Rectangle) {
	ends := image.Rectangle{room.Min, room.Max.Sub(c.cells.Mul(c.Zoom))}.Canon()
	ends.Max = ends.Max.Add(image.Pt(1, 1))
	c.pan(beyond(c.Origin, ends).Mul(-1))
}

// pinch pans and zooms with two fingers.
func (c *camera) pinch(a, b image.Point) {
	between, spread := a.Add(b).Div(2), int(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
	if !c.pinching {
		c.pinching, c.between, c.spread = true, between, spread
	}
	c.pan(between.Sub(c.between))
	c.between = between
	if 2*spread > 3*c.spread || 3*spread < 2*c.spread {
		c.zoom(spread-c.spread, between)
		c.spread = spread
	}
}

// follow holds the picture still while the level grows at its top left, and never loses sight of the level.
func (c *camera) follow(d draft.Draft) {
	c.pan(c.shift.Sub(d.Shift).Mul(c.Zoom))
	c.cells, c.shift = d.Bounds().Size(), d.Shift
	c.pan(beyond(centreOf(c.room), c.Cells(d.Bounds()).Inset(-c.room.Dy()/4)))
}

// lensOf returns the lens for what was measured on a version of the level with another shift.
func (c *camera) lensOf(shift image.Point) render.Lens {
	lens := c.Lens
	lens.Origin = lens.Origin.Add(c.shift.Sub(shift).Mul(c.Zoom))
	return lens
}

// drawScrollBars shows how much of the level is out of view, along each side that it does not fit.
func (c *camera) drawScrollBars(to canvas.Canvas) {
	const thickness, shortest = 2, 4
	whole, room := c.Cells(image.Rectangle{Max: c.cells}), c.room
	seen := whole.Intersect(room).Sub(whole.Min)
	along := func(p image.Point) image.Point {
		return image.Pt(p.X*(room.Dx()-shortest)/whole.Dx(), p.Y*(room.Dy()-shortest)/whole.Dy()).Add(room.Min)
	}
	from, end := along(seen.Min), along(seen.Max).Add(image.Pt(shortest, shortest))
	if seen.Dx() < whole.Dx() {
		to.Fill(image.Rect(from.X, room.Max.Y-thickness, end.X, room.Max.Y), canvas.Fade(canvas.Mist, 0x90))
	}
	if seen.Dy() < whole.Dy() {
		to.Fill(image.Rect(room.Max.X-thickness, from.Y, room.Max.X, end.Y), canvas.Fade(canvas.Mist, 0x90))
	}
}
