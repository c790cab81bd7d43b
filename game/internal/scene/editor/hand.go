package editor

import (
	"fmt"
	"image"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/render/art"
)

// hand turns presses and drags on the level into edits. It works in cells.
type hand struct {
	history   *draft.History
	clipboard *draft.Clip
	say       func(words string)
	signCells func(level.Sign) image.Rectangle // the cells that a sign is drawn over

	handState
	// atPress is the state before the press that is under way.
	atPress handState

	// drag makes the edit that is under way, for the cell that the pointer has come to. It is nil between drags.
	drag func(to image.Point)
	at   image.Point
	box  image.Rectangle // the rectangle that is being dragged out
}

// handState is all that a press can change besides the level.
type handState struct {
	tool      tool
	piece     piece
	selection selection
	// pasting is set while the clipboard follows the pointer. pasted is where it lies, or nil until the pointer shows that.
	pasting bool
	pasted  *draft.Float
	// warning tells of what an edit has destroyed, or has done of its own accord.
	warning status
}

// target is what the pointer is on.
type target struct {
	cell  image.Point
	thing selection // an entity, a sign or nothing
}

// choose takes up a piece, and a tool that can put it down.
func (h *hand) choose(p piece) {
	h.cancel()
	if p.name == h.piece.name && p.tile != 0 && h.tool.builds() {
		p = h.piece.turned()
	}
	h.putDown()
	h.piece = p
	if !h.tool.builds() || !p.spreads() {
		h.tool = brush
	}
}

func (h *hand) take(t tool) {
	h.cancel()
	h.tool = t
	if t != panner && t != selector && t != reacher {
		h.putDown()
	}
	if (t == rectangle || t == bucket) && !h.piece.spreads() {
		h.piece = pieces()[0]
	}
}

// begin starts a drag, and makes its edit for the cell that it starts in.
func (h *hand) begin(at image.Point, drag func(to image.Point)) {
	h.drag, h.at = drag, at
	drag(at)
}

// moveTo carries a drag on.
func (h *hand) moveTo(cell image.Point) {
	cell = cell.Add(h.history.Kept().Shift).Sub(h.history.Shown().Shift) // A drag works on the level as it was before.
	if h.drag != nil && cell != h.at {
		h.drag(cell)
		h.at = cell
	}
}

// release ends a drag, as one step of the history.
func (h *hand) release() {
	if h.drag != nil {
		h.keep()
		h.drag, h.pasting, h.pasted, h.box = nil, false, nil, image.Rectangle{}
	}
}

// keep makes a step of the edit on show, and tells of what it destroys. All the moves of a float are one step, and
// destroy nothing until it is put down.
func (h *hand) keep() {
	if s := h.selection; s.float != nil {
		h.history.KeepAfter(s.liftedAt)
		return
	}
	h.announce("Deleted", draft.Lost(h.history.Kept(), h.history.Shown()))
	h.history.Keep()
}

// do makes a whole edit at once.
func (h *hand) do(d draft.Draft) {
	h.history.Show(d)
	h.keep()
}

// abandon takes back all that the press under way has done.
func (h *hand) abandon() {
	h.history.Drop()
	h.handState, h.drag, h.box = h.atPress, nil, image.Rectangle{}
	h.pasted = nil
}

// cancel takes back any drag or paste that is under way.
func (h *hand) cancel() {
	if h.drag != nil {
		h.abandon()
	}
	h.history.Drop()
	h.pasting, h.pasted, h.box = false, nil, image.Rectangle{}
}

// press does what the tool does. A sign needs typing, so the editor makes those.
func (h *hand) press(on target) {
	d := h.history.Kept()
	switch {
	case h.pasting:
		h.beginPaste(on.cell)
	case h.tool == selector:
		h.grab(on)
	case h.tool == eraser:
		h.erase(on)
	case h.tool == picker:
		h.pick(on)
	case h.tool == brush && h.holdsOneLike(on.thing):
		h.grab(on)
	case !on.cell.In(d.Bounds()):
		h.putDown()
		h.say("That is outside the level. Drag its edge to make room")
	case h.piece.entity != nil:
		h.place(on.cell)
	default:
		h.putDown()
		h.paint(on.cell)
	}
}

// holdsOneLike reports whether the piece is the same sort of thing as the one pressed. The press then selects, and
// does not build.
func (h *hand) holdsOneLike(thing selection) bool {
	return thing.kind == anEntity && h.piece.entity != nil || thing.kind == aSign && h.piece.isSign()
}

func (h *hand) paint(from image.Point) {
	d, tile := h.history.Kept(), h.piece.tile
	h.begin(from, func(to image.Point) {
		switch {
		case tile == level.Spawn:
			h.history.Show(d.WithSpawn(onTheGround(d, to)))
		case h.tool == rectangle:
			h.box = draft.Span(from, d.Nearest(to))
			h.history.Show(d.Boxed(h.box, tile))
		case h.tool == bucket:
			h.history.Show(d.Filled(from, tile))
		case tile == level.Goal:
			h.history.Show(d.WithBell(onTheGround(d, to)))
		default:
			h.history.Show(h.history.Shown().Painted(line(h.at, to), tile))
		}
	})
}

// line returns the cells from one to another, so that a fast stroke leaves no gap.
func line(from, to image.Point) (cells []image.Point) {
	art.Line(from, to, 1, func(p image.Point) { cells = append(cells, p) })
	return cells
}

// erase removes only the entity or sign that it starts on, if there is one. A drag removes all that it touches, along
// its stroke or, with the rectangle, in its box.
func (h *hand) erase(on target) {
	h.putDown()
	h.begin(on.cell, func(to image.Point) {
		d := h.history.Shown()
		switch {
		case to == h.at && on.thing.kind != nothing:
			d = on.thing.removedFrom(d)
		case h.tool == rectangle:
			h.box = draft.Span(on.cell, to).Intersect(d.Bounds())
			d = h.history.Kept().Erased([]image.Rectangle{h.box}, h.signCells)
		default:
			var stroke []image.Rectangle
			for _, cell := range line(h.at, to) {
				stroke = append(stroke, draft.Span(cell, cell))
			}
			d = d.Erased(stroke, h.signCells)
		}
		h.history.Show(d)
	})
}

func (h *hand) pick(on target) {
	d := h.history.Kept()
	switch tile := d.Tile(on.cell); {
	case on.thing.kind == anEntity:
		model := d.Entities[on.thing.index]
		h.piece = entityPiece(draft.Moved(model, draft.PointOf(model.Cell()).Mul(-1)))
		h.piece.picked = true
	case on.thing.kind == aSign:
		h.piece = pieces()[len(pieces())-1]
	case tile == level.Empty || !on.cell.In(d.Bounds()):
		return
	default:
		h.piece = tilePiece(tile)
	}
	h.take(brush)
}

// place adds an entity. A drag gives it a path, or else a size, or else a facing.
func (h *hand) place(at image.Point) {
	d, kind := h.history.Kept(), kindOf(h.piece.entity)
	model := draft.Moved(*h.piece.entity, at)
	if !kind.InWalls && (model.Width == 0 || model.Height > model.Width) { // The entity stands on the ground, and is not a floor itself.
		foot := onTheGround(d, at)
		model = draft.Moved(model, d.Nearest(foot.Sub(image.Pt(0, int(max(0, model.Height-1))))).Sub(at))
	}
	if len(d.Entities) == level.MaxEntities {
		h.say(fmt.Sprintf("A level has room for %d things", level.MaxEntities))
		return
	}
	if !h.piece.picked {
		model.Facing = openFacing(d, draft.PointOf(model.Cell()), kind.Facings)
	}
	h.selectOnly(selection{kind: anEntity, index: len(d.Entities)})
	h.begin(at, func(to image.Point) {
		e := model
		switch {
		case to == at:
			e = d.Slid(e, image.Point{}) // A picked entity brings its path.
		case kind.HasPath:
			e.Path = []level.Cell{draft.CellOf(to)}
		case e.Width > 0:
			span := draft.Span(at, d.Nearest(to))
			e.X = int32(span.Min.X)
			if e.Height > 0 {
				e.Y = int32(span.Min.Y)
			}
			resize(&e, span.Size())
		case slices.Contains(kind.Facings, facingOf(to.Sub(at))):
			e.Facing = facingOf(to.Sub(at))
		}
		h.history.Show(d.WithEntity(len(d.Entities), e))
	})
}

// onTheGround takes a click on a floor to mean the cell above it.
func onTheGround(d draft.Draft, at image.Point) image.Point {
	if above := at.Sub(image.Pt(0, 1)); d.Tile(at).IsFloor() && !d.Tile(above).IsFloor() {
		return above
	}
	return at
}

// overhead lifts a cell from just above a floor, to where a sign's words do not hide the player.
func overhead(d draft.Draft, at image.Point) image.Point {
	const clearance = 5 // cells
	for below := range clearance {
		if d.Tile(at.Add(image.Pt(0, below))).IsFloor() {
			return d.Nearest(at.Add(image.Pt(0, below-clearance)))
		}
	}
	return at
}

// openFacing returns the first facing that has rock behind it and none in front, or else the first with none in front.
func openFacing(d draft.Draft, at image.Point, facings []level.Direction) (best level.Direction) {
	bestScore := -1
	for _, facing := range facings {
		dx, dy := facing.Unit()
		ahead, score := image.Pt(int(dx), int(dy)), 0
		if d.Tile(at.Add(ahead)) != level.Solid {
			score += 2
		}
		if d.Tile(at.Sub(ahead)) == level.Solid {
			score++
		}
		if score > bestScore {
			best, bestScore = facing, score
		}
	}
	return best
}

func facingOf(way image.Point) level.Direction {
	switch sideways := art.Abs(way.X) >= art.Abs(way.Y); {
	case sideways && way.X < 0:
		return level.Left
	case sideways:
		return level.Right
	case way.Y < 0:
		return level.Up
	default:
		return level.Down
	}
}

// resize gives e as much of a size as its kind allows.
func resize(e *level.Entity, size image.Point) {
	for _, n := range kindOf(e).Numbers {
		switch n.In(e) {
		case &e.Width:
			n.Set(e, int32(size.X))
		case &e.Height:
			n.Set(e, int32(size.Y))
		}
	}
}
