package editor

import (
	"fmt"
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
)

// selection is an entity, a sign or a region. The zero selection is nothing.
type selection struct {
	kind   selectionKind
	index  int
	region image.Rectangle
	// float is set once a region has been moved, flipped or pasted. liftedAt is the step of the history before that.
	float    *draft.Float
	liftedAt int
}

type selectionKind int

const (
	nothing selectionKind = iota
	anEntity
	aSign
	aRegion
)

// dropIfGone clears a selection that is no longer in the level.
func (s *selection) dropIfGone(d draft.Draft) {
	s.region = s.region.Intersect(d.Bounds())
	if s.kind == anEntity && s.index >= len(d.Entities) || s.kind == aSign && s.index >= len(d.Signs) || s.kind == aRegion && s.region.Empty() {
		*s = selection{}
	}
}

// cells returns the cells that the selection covers.
func (s selection) cells(d draft.Draft) image.Rectangle {
	switch s.kind {
	case anEntity:
		return draft.Footprint(&d.Entities[s.index])
	case aSign:
		at := draft.PointOf(d.Signs[s.index].Cell())
		return draft.Span(at, at)
	default:
		return s.region
	}
}

func (s selection) name(d draft.Draft) string {
	switch s.kind {
	case anEntity:
		return kindOf(&d.Entities[s.index]).Name
	case aSign:
		return "sign"
	default:
		return fmt.Sprintf("%d × %d cells", s.region.Dx(), s.region.Dy())
	}
}

// extent is cells, with the whole of any path.
func (s selection) extent(d draft.Draft) image.Rectangle {
	if s.kind == anEntity {
		return draft.Extent(&d.Entities[s.index])
	}
	return s.cells(d)
}

func (s selection) copyFrom(d draft.Draft) draft.Clip {
	switch s.kind {
	case anEntity:
		return draft.EntityClip(d.Entities[s.index])
	case aSign:
		return draft.SignClip(d.Signs[s.index])
	default:
		if s.float != nil {
			return s.float.Clip()
		}
		return d.Copy(s.region)
	}
}

func (s selection) removedFrom(d draft.Draft) draft.Draft {
	switch s.kind {
	case anEntity:
		return d.WithoutEntity(s.index)
	case aSign:
		return d.WithSign(s.index, image.Point{}, "")
	default:
		if s.float != nil {
			return s.float.Beneath
		}
		return d.Cleared(s.region)
	}
}

// showMoved shows a selection of the kept level some cells further on, as far as the level has room for it.
func (h *hand) showMoved(s selection, by image.Point) {
	switch d := h.history.Kept(); s.kind {
	case anEntity:
		h.history.Show(d.WithEntity(s.index, d.Slid(d.Entities[s.index], by)))
	case aSign:
		h.history.Show(d.WithSignMoved(s.index, by))
	default:
		s = h.lifted(s)
		s.float = s.float.Moved(by)
		s.region = s.float.Cells()
		h.history.Show(s.float.Landed)
	}
	h.selection = s
}

// lifted returns a region of the kept level as one that floats.
func (h *hand) lifted(s selection) selection {
	if s.float == nil {
		s.float, s.liftedAt = h.history.Kept().Lift(s.region), h.history.Step()
	}
	return s
}

// selectOnly puts down what was selected, and selects something else.
func (h *hand) selectOnly(s selection) {
	if f := h.selection.float; f != nil {
		h.announce("Replaced", f.Covered)
	}
	h.selection = s
}

// putDown selects nothing. What a float has covered is then gone from the level.
func (h *hand) putDown() { h.selectOnly(selection{}) }

// grab moves what is under the pointer, or else drags out a region.
func (h *hand) grab(on target) {
	d := h.history.Kept()
	switch tile := d.Tile(on.cell); {
	case h.selection.kind == aRegion && on.cell.In(h.selection.region):
	case on.thing.kind != nothing:
		h.selectOnly(on.thing)
	case tile == level.Spawn || tile == level.Goal:
		h.selectOnly(selection{kind: aRegion, region: d.Column(on.cell)})
	default:
		h.putDown()
		h.begin(on.cell, func(to image.Point) {
			if to != h.at {
				h.selection = selection{kind: aRegion, region: draft.Span(d.Nearest(on.cell), d.Nearest(to))}
			}
		})
		return
	}
	held := h.selection
	h.begin(on.cell, func(to image.Point) { h.showMoved(held, to.Sub(on.cell)) })
}

func (h *hand) nudge(by image.Point) {
	if h.selection.kind != nothing {
		h.showMoved(h.selection, by)
		h.keep()
	}
}

func (h *hand) selectAll() {
	h.take(selector)
	h.selectOnly(selection{kind: aRegion, region: h.history.Kept().Bounds()})
}

// remove deletes the selection. What a float has covered comes back.
func (h *hand) remove() {
	if s := h.selection; s.kind != nothing {
		h.selection = selection{}
		h.do(s.removedFrom(h.history.Kept()))
	}
}
