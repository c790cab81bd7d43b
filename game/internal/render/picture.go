package render

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/paint"
	"example.com/oncemore/player"
)

const cell = level.CellSize

// picture is a canvas seen in world pixels, at one moment. It skips what is out of view.
type picture struct {
	canvas canvas.Canvas
	view   image.Rectangle
	tick   int
}

func (p picture) draw(s *canvas.Sprite, at image.Point) {
	if s.Rect.Add(at).Overlaps(p.view) {
		p.canvas.Draw(s, at.Sub(p.view.Min))
	}
}

func (p picture) stamp(s *canvas.Sprite, at image.Point, c color.NRGBA) {
	if s.Rect.Add(at).Overlaps(p.view) {
		p.canvas.Stamp(s, at.Sub(p.view.Min), c)
	}
}

func (p picture) fill(r image.Rectangle, c color.NRGBA) {
	r = r.Intersect(p.view)
	if !r.Empty() {
		p.canvas.Fill(r.Sub(p.view.Min), c)
	}
}

// cells returns the cells of r, counted from its own corner, that are in view or next to it.
func (p picture) cells(r image.Rectangle) image.Rectangle {
	seen := p.view.Inset(-2 * cell).Intersect(r)
	if seen.Empty() {
		return seen
	}
	return image.Rectangle{seen.Min.Sub(r.Min).Div(cell), seen.Max.Sub(r.Min).Div(cell)}
}

// loop returns the frame of an animation that repeats, with so many ticks to a frame.
func loop[T any](frames []T, tick, ticks int) T {
	return frames[paint.Mod(paint.Div(tick, ticks), len(frames))]
}

// once returns the frame of an animation that plays once over span ticks.
func once[T any](frames []T, age, span int) T {
	return frames[paint.Clamp(age*len(frames)/max(1, span), 0, len(frames)-1)]
}

func bounds(b player.Box) image.Rectangle { return paint.Rect(int(b.X), int(b.Y), int(b.W), int(b.H)) }

func centre(b player.Box) image.Point { return image.Pt(int(b.X+b.W/2), int(b.Y+b.H/2)) }

func foot(b player.Box) image.Point { return image.Pt(int(b.X+b.W/2), int(b.Bottom())) }

// home returns the middle of the cell that an entity starts in.
func home(spec *level.Entity) image.Point {
	return image.Pt(int(spec.X)*cell+cell/2, int(spec.Y)*cell+cell/2)
}

func unit(d level.Direction) image.Point {
	dx, dy := d.Unit()
	return image.Pt(int(dx), int(dy))
}
