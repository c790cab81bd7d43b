package editor

import (
	"image"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// handle is a grip on the level, which any tool can drag.
type handle struct {
	at    image.Point // in the view
	shape handleShape
	tip   string
	// edit returns the level with the handle dragged by some cells. It may be given no cells.
	edit func(by image.Point) draft.Draft
	// remove, if set, returns the level without what the handle holds.
	remove func() draft.Draft
}

type handleShape int

const (
	stopHandle handleShape = iota
	newStopHandle
	cornerHandle
	sideHandle // on the level's left or right edge
	endHandle  // on the level's top or bottom edge
)

// handlesOf returns the handles of the selected entity, and of the level's edges. The first is on top.
func handlesOf(d draft.Draft, s selection, c camera) (handles []handle) {
	if s.kind == anEntity {
		handles = entityHandles(d, s.index, c.Lens)
	}
	return append(handles, edgeHandles(d, c)...)
}

func entityHandles(d draft.Draft, i int, lens render.Lens) (handles []handle) {
	e := d.Entities[i]
	home, last, way := draft.Footprint(&e), e.Cell(), level.Right
	boxAt := func(stop level.Cell) image.Rectangle { return lens.Cells(home.Add(draft.PointOf(stop).Sub(home.Min))) }
	withPath := func(parts ...[]level.Cell) draft.Draft {
		moved := e
		// Dropping a stop on the one before it removes it.
		moved.Path = slices.Compact(slices.Concat([]level.Cell{e.Cell()}, slices.Concat(parts...)))[1:]
		return d.WithEntity(i, moved)
	}
	shifted := func(stop level.Cell, by image.Point) []level.Cell {
		return []level.Cell{draft.CellOf(d.Nearest(draft.PointOf(stop).Add(by)))}
	}
	for n, stop := range e.Path {
		handles = append(handles, handle{
			at: centreOf(boxAt(stop)), shape: stopHandle, tip: "Drag this stop. Drop it on the one before to remove it",
			edit:   func(by image.Point) draft.Draft { return withPath(e.Path[:n], shifted(stop, by), e.Path[n+1:]) },
			remove: func() draft.Draft { return withPath(e.Path[:n], e.Path[n+1:]) },
		})
		last, way = stop, facingOf(draft.PointOf(stop).Sub(draft.PointOf(last)))
	}
	if kindOf(&e).HasPath && len(e.Path) < level.MaxStops {
		box := boxAt(last)
		dx, dy := way.Unit()
		at := centreOf(box).Add(image.Pt(int(dx)*(box.Dx()/2+newStopGap), int(dy)*(box.Dy()/2+newStopGap)))
		offset := lens.CellAt(at).Sub(lens.CellAt(centreOf(box))) // So that the new stop is under the pointer.
		handles = append(handles, handle{
			at: at, shape: newStopHandle, tip: "Drag out a new stop",
			edit: func(by image.Point) draft.Draft { return withPath(e.Path, shifted(last, by.Add(offset))) },
		})
	}
	if e.Width > 0 {
		handles = append(handles, handle{at: lens.Cells(home).Max.Add(image.Pt(1, 1)), shape: cornerHandle, tip: "Drag to resize", edit: func(by image.Point) draft.Draft {
			resized := e
			resize(&resized, home.Size().Add(by))
			return d.WithEntity(i, resized)
		}})
	}
	return handles
}

// newStopGap is how far beyond the end of a path its handle for a new stop is, in pixels.
const newStopGap = 9

// edgeHandles lie just outside the level, in the middle of what can be seen of each edge. The top one
// is further right, clear of the chips.
func edgeHandles(d draft.Draft, c camera) (handles []handle) {
	const gap = 5
	whole := c.Cells(d.Bounds())
	middle := centreOf(whole.Intersect(c.room))
	for _, edge := range [...]struct {
		at    image.Point
		shape handleShape
		moves image.Rectangle // 1 for the side that follows the drag
	}{
		{image.Pt(whole.Min.X-gap, middle.Y), sideHandle, image.Rectangle{Min: image.Pt(1, 0)}},
		{image.Pt(whole.Max.X+gap-1, middle.Y), sideHandle, image.Rectangle{Max: image.Pt(1, 0)}},
		{image.Pt((middle.X+min(whole.Max.X, c.room.Max.X))/2, whole.Min.Y-gap), endHandle, image.Rectangle{Min: image.Pt(0, 1)}},
		{image.Pt(middle.X, whole.Max.Y+gap-1), endHandle, image.Rectangle{Max: image.Pt(0, 1)}},
	} {
		handles = append(handles, handle{at: edge.at, shape: edge.shape, tip: "Drag to resize the level", edit: func(by image.Point) draft.Draft {
			along := func(p image.Point) image.Point { return image.Pt(p.X*by.X, p.Y*by.Y) }
			return d.Resized(image.Rectangle{along(edge.moves.Min), d.Bounds().Max.Add(along(edge.moves.Max))})
		}})
	}
	return handles
}

// area returns where the handle is drawn.
func (h handle) area() image.Rectangle {
	reach := image.Pt(3, 3)
	switch h.shape {
	case sideHandle:
		reach = image.Pt(2, 10)
	case endHandle:
		reach = image.Pt(10, 2)
	case cornerHandle:
		reach = image.Pt(2, 2)
	default:
	}
	return image.Rectangle{h.at.Sub(reach), h.at.Add(reach).Add(image.Pt(1, 1))}
}

// handleAt returns the handle under a point, or nil. A finger gets a wider margin.
func handleAt(handles []handle, p image.Point, finger bool) *handle {
	margin := 1
	if finger {
		margin = 3
	}
	for i := range handles {
		if p.In(handles[i].area().Inset(-margin)) {
			return &handles[i]
		}
	}
	return nil
}

// pull drags a handle from the cell that the pointer is in.
func (h *hand) pull(grip *handle, from image.Point) {
	if grip.shape == sideHandle || grip.shape == endHandle {
		h.putDown()
	}
	h.begin(from, func(to image.Point) { h.history.Show(grip.edit(to.Sub(from))) })
}

func (h handle) draw(c canvas.Canvas, lit bool) {
	r, colour := h.area(), selectionColour
	if h.shape == sideHandle || h.shape == endHandle {
		colour = canvas.Mist
	}
	if lit {
		colour = canvas.Paper
	}
	ui.Rounded(c, r.Inset(-1), canvas.Ink)
	ui.Rounded(c, r, colour)
	switch h.shape {
	case stopHandle:
	case newStopHandle:
		ui.Rounded(c, r, canvas.Night)
		c.Fill(image.Rect(r.Min.X+1, h.at.Y, r.Max.X-1, h.at.Y+1), colour)
		c.Fill(image.Rect(h.at.X, r.Min.Y+1, h.at.X+1, r.Max.Y-1), colour)
	default:
		c.Fill(r.Inset(2), canvas.Dusk)
	}
}
