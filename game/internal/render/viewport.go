package render

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/player"
)

const cell = level.CellSize

// viewport draws on a canvas in world coordinates, and skips what is out of view. It
// also carries the tick that animations use.
type viewport struct {
	canvas canvas.Canvas
	view   image.Rectangle
	tick   int
}

func (vp viewport) draw(s *canvas.Sprite, at image.Point) {
	if s.Rect.Add(at).Overlaps(vp.view) {
		vp.canvas.Draw(s, at.Sub(vp.view.Min))
	}
}

func (vp viewport) stamp(s *canvas.Sprite, at image.Point, c color.NRGBA) {
	if s.Rect.Add(at).Overlaps(vp.view) {
		vp.canvas.Stamp(s, at.Sub(vp.view.Min), c)
	}
}

func (vp viewport) fill(r image.Rectangle, c color.NRGBA) {
	r = r.Intersect(vp.view)
	if !r.Empty() {
		vp.canvas.Fill(r.Sub(vp.view.Min), c)
	}
}

// cells returns the cells of r, counted from its own corner, that are in view or next to it.
func (vp viewport) cells(r image.Rectangle) image.Rectangle {
	seen := vp.view.Inset(-2 * cell).Intersect(r)
	if seen.Empty() {
		return seen
	}
	return image.Rectangle{seen.Min.Sub(r.Min).Div(cell), seen.Max.Sub(r.Min).Div(cell)}
}

// loop returns the current frame of a repeating animation, in which each frame lasts ticks.
func loop[T any](frames []T, tick, ticks int) T {
	return frames[art.Mod(art.Div(tick, ticks), len(frames))]
}

// once returns the frame of an animation that plays once over span ticks.
func once[T any](frames []T, age, span int) T {
	return frames[art.Clamp(age*len(frames)/max(1, span), 0, len(frames)-1)]
}

func bounds(b player.Box) image.Rectangle { return art.Rect(int(b.X), int(b.Y), int(b.W), int(b.H)) }

func centre(b player.Box) image.Point { return image.Pt(int(b.X+b.W/2), int(b.Y+b.H/2)) }

func foot(b player.Box) image.Point { return image.Pt(int(b.X+b.W/2), int(b.Bottom())) }

// startCentre returns the middle of the cell that an entity starts in.
func startCentre(spec *level.Entity) image.Point {
	return image.Pt(int(spec.X)*cell+cell/2, int(spec.Y)*cell+cell/2)
}

func unit(d level.Direction) image.Point {
	dx, dy := d.Unit()
	return image.Pt(int(dx), int(dy))
}
