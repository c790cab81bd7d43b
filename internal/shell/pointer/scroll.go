package pointer

import (
	"image"

	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// Rows is the shape of a list on screen.
type Rows struct {
	Area   image.Rectangle
	Height int // of one
	Count  int
}

// Shown returns how many rows are in view.
func (r Rows) Shown() int { return min(r.Count, r.Area.Dy()/r.Height) }

// Hidden returns how many rows are out of view.
func (r Rows) Hidden() int { return r.Count - r.Shown() }

// grip is where the scroll bar can be taken hold of.
func (r Rows) grip() image.Rectangle {
	return image.Rect(r.Area.Max.X, r.Area.Min.Y, r.Area.Max.X+ui.TouchRowHeight, r.Area.Max.Y)
}

// Scroll is which rows are in view. It answers the wheel, a drag and the scroll bar.
type Scroll struct {
	Top int
	// Dragged is whether the present press has scrolled the rows, and so is no click.
	Dragged bool

	pressedAt int // Top when the pointer went down
}

// Update takes in this update's pointer.
func (s *Scroll) Update(p Pointer, rows Rows) {
	if p.Pressed {
		s.pressedAt, s.Dragged = s.Top, false
	}
	s.Top += p.Wheel
	switch {
	case rows.Hidden() == 0:
	case p.Grabs(rows.grip()):
		s.Top = (p.At.Y-rows.Area.Min.Y)*rows.Count/rows.Area.Dy() - rows.Shown()/2
	case p.Grabs(rows.Area) && p.Drag.Y != 0:
		pulled := p.From.Y - p.At.Y
		s.Top = s.pressedAt + (pulled+max(-rows.Height/2, min(rows.Height/2, pulled)))/rows.Height
		s.Dragged = s.Dragged || s.Top != s.pressedAt
	}
	s.Top = max(0, min(rows.Hidden(), s.Top))
}

// Row returns the place of row i, which is empty if it is out of view.
func (s *Scroll) Row(rows Rows, i int) image.Rectangle {
	if i < s.Top || i >= s.Top+rows.Shown() {
		return image.Rectangle{}
	}
	top := rows.Area.Min.Y + (i-s.Top)*rows.Height
	return image.Rect(rows.Area.Min.X, top, rows.Area.Max.X, top+rows.Height)
}

// DrawBar draws the scroll bar, if any row is out of view.
func (s *Scroll) DrawBar(c canvas.Canvas, rows Rows) {
	if rows.Hidden() > 0 {
		ui.ScrollBar(c, rows.Area, min(s.Top, rows.Hidden()), rows.Shown(), rows.Count)
	}
}
