package render

import (
	"image"
	"slices"

	"example.com/oncemore/game/internal/world"
)

// overhang is how far past its box a block may draw, in pixels.
const overhang = cell

// block is the look of a kind that has a size. Hundreds of those may lie over each other,
// so a block is drawn only where it is in view and no later one hides it.
type block interface {
	// opaque reports whether e hides all that is behind its box.
	opaque(e *world.Entity) bool
}

// occlusion finds the parts of each block that show. It keeps its slices from one picture to the next.
type occlusion struct {
	shown [][]image.Rectangle // for each entity that is a block
	open  []image.Rectangle   // the parts of the view that no block hides so far
	cut   []image.Rectangle   // those that the latest block touches
}

// find works from the front to the back. blocks has nil for each entity that is no block.
func (o *occlusion) find(view image.Rectangle, entities []world.Entity, blocks []block) {
	if len(o.shown) != len(entities) {
		o.shown = make([][]image.Rectangle, len(entities))
	}
	o.open = append(o.open[:0], view)
	for i := len(entities) - 1; i >= 0; i-- {
		o.shown[i] = o.shown[i][:0]
		box := bounds(entities[i].Box)
		reach := box.Inset(-overhang)
		if blocks[i] == nil || !reach.Overlaps(view) {
			continue
		}
		for _, part := range o.open {
			if part.Overlaps(reach) {
				o.shown[i] = append(o.shown[i], part.Intersect(reach))
			}
		}
		if blocks[i].opaque(&entities[i]) {
			o.hide(box)
		}
	}
}

// hide takes a box out of the open parts, which never overlap.
func (o *occlusion) hide(box image.Rectangle) {
	o.cut = o.cut[:0]
	o.open = slices.DeleteFunc(o.open, func(part image.Rectangle) bool {
		if part.Overlaps(box) {
			o.cut = append(o.cut, part)
		}
		return part.Overlaps(box)
	})
	for _, part := range o.cut {
		for _, rest := range around(part.Intersect(box), part) {
			if !rest.Empty() {
				o.reopen(rest)
			}
		}
	}
}

// reopen adds an open part. It joins that to a neighbour where they make a rectangle, since each part costs drawing calls.
func (o *occlusion) reopen(r image.Rectangle) {
	area := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	for i, part := range o.open {
		if both := part.Union(r); area(both) == area(part)+area(r) {
			o.open[i] = both
			return
		}
	}
	o.open = append(o.open, r)
}

// around returns the parts of whole above, below and to each side of a hole in it. Some may be empty.
func around(hole, whole image.Rectangle) [4]image.Rectangle {
	return [...]image.Rectangle{
		image.Rect(whole.Min.X, whole.Min.Y, whole.Max.X, hole.Min.Y), image.Rect(whole.Min.X, hole.Max.Y, whole.Max.X, whole.Max.Y),
		image.Rect(whole.Min.X, hole.Min.Y, hole.Min.X, hole.Max.Y), image.Rect(hole.Max.X, hole.Min.Y, whole.Max.X, hole.Max.Y),
	}
}
