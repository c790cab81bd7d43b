package editor

import (
	"fmt"
	"image"
	"math"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
)

// selection is an entity, a sign or a region. The zero selection is nothing.
type selection struct {
	kind   selectionKind
	index  int
	region image.Rectangle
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
	home := s.cells(d)
	all := home
	if s.kind == anEntity {
		for _, stop := range d.Entities[s.index].Path {
			all = all.Union(home.Add(draft.PointOf(stop).Sub(home.Min)))
		}
	}
	return all
}

func (s selection) copyFrom(d draft.Draft) draft.Clip {
	switch s.kind {
	case anEntity:
		return draft.EntityClip(d.Entities[s.index])
	case aSign:
		return draft.SignClip(d.Signs[s.index])
	default:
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
		return d.Cleared(s.region)
	}
}

// movedIn returns the level and the selection after a move, as far as the level has room for it.
func (s selection) movedIn(d draft.Draft, by image.Point) (draft.Draft, selection) {
	switch s.kind {
	case anEntity:
		return d.WithEntity(s.index, draft.Moved(d.Entities[s.index], by)), s
	case aSign:
		return d.WithSignMoved(s.index, by), s
	default:
		return d.Dragged(s.region, by), selection{kind: aRegion, region: s.region.Add(d.Reach(s.region, by))}
	}
}

// grab moves what is under the pointer, or else drags out a region.
func (h *hand) grab(on target) {
	d := h.history.Kept()
	switch tile := d.Tile(on.cell); {
	case h.selection.kind == aRegion && on.cell.In(h.selection.region):
	case on.thing.kind != nothing:
		h.selection = on.thing
	case tile == level.Spawn || tile == level.Goal:
		h.selection = selection{kind: aRegion, region: d.Column(on.cell)}
	default:
		h.selection = selection{}
		h.begin(on.cell, func(to image.Point) {
			if to != h.at {
				h.selection = selection{kind: aRegion, region: draft.Span(d.Nearest(on.cell), d.Nearest(to))}
			}
		})
		return
	}
	held := h.selection
	h.begin(on.cell, func(to image.Point) {
		moved, now := held.movedIn(d, to.Sub(on.cell))
		h.history.Show(moved)
		h.selection = now
	})
}

func (h *hand) nudge(by image.Point) {
	if h.selection.kind != nothing {
		moved, now := h.selection.movedIn(h.history.Kept(), by)
		h.history.Do(moved)
		h.selection = now
	}
}

func (h *hand) selectAll() {
	h.take(selector)
	h.selection = selection{kind: aRegion, region: h.history.Kept().Bounds()}
}

func (h *hand) copy() {
	if h.selection.kind != nothing {
		*h.clipboard = h.selection.copyFrom(h.history.Kept())
		h.say("Copied. Ctrl+V pastes it, here or in another level")
	}
}

func (h *hand) remove() {
	if h.selection.kind != nothing {
		h.history.Do(h.selection.removedFrom(h.history.Kept()))
		h.selection = selection{}
	}
}

// paste makes the clipboard follow the pointer.
func (h *hand) paste() {
	switch {
	case h.clipboard.Size() == image.Point{}:
		h.say("There is nothing to paste: select and copy first")
	case !h.history.Kept().HasRoomFor(*h.clipboard):
		h.say(fmt.Sprintf("A level has room for %d things and %d signs", level.MaxEntities, level.MaxSigns))
	default:
		h.pasting, h.selection, h.at = true, selection{}, image.Pt(math.MinInt32, 0)
		h.say("")
	}
}

// duplicate is copy and paste.
func (h *hand) duplicate() {
	if h.selection.kind != nothing {
		h.copy()
		h.paste()
	}
}

// hover shows the clipboard under the pointer, while it is being pasted.
func (h *hand) hover(cell image.Point) {
	if h.pasting && cell != h.at {
		h.at = cell
		h.showPaste(cell)
	}
}

func (h *hand) showPaste(middle image.Point) {
	d, size := h.history.Kept(), h.clipboard.Size()
	h.box = image.Rectangle{Max: size}.Add(d.Nearest(middle).Sub(size.Div(2)))
	if size.X <= d.Bounds().Dx() && size.Y <= d.Bounds().Dy() {
		h.box = h.box.Add(d.Reach(h.box, image.Point{}))
	}
	h.history.Show(d.Pasted(*h.clipboard, h.box.Min))
}

func (h *hand) beginPaste(at image.Point) {
	h.begin(at, func(to image.Point) {
		h.showPaste(to)
		switch before := len(h.history.Kept().Entities); {
		case h.clipboard.HasTiles():
			h.selection = selection{kind: aRegion, region: h.box}
		case len(h.history.Shown().Entities) > before:
			h.selection = selection{kind: anEntity, index: before}
		}
	})
}
