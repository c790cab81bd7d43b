package scene

import (
	"image"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/sound"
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

func (r Rows) hidden() int { return r.Count - r.Shown() }

// grip is where the scroll bar can be taken hold of.
func (r Rows) grip() image.Rectangle {
	return image.Rect(r.Area.Max.X, r.Area.Min.Y, r.Area.Max.X+ui.TouchRowHeight, r.Area.Max.Y)
}

// Scroll is which rows are in view. It answers the wheel, a drag and the scroll bar.
type Scroll struct {
	Top int

	pressedAt int  // Top when the pointer went down
	dragged   bool // by the present press
}

// Update gives it this update's pointer.
func (s *Scroll) Update(p controls.Pointer, rows Rows) {
	if p.Pressed {
		s.pressedAt, s.dragged = s.Top, false
	}
	s.Top += p.Wheel
	switch {
	case rows.hidden() == 0:
	case p.Grabs(rows.grip()):
		s.Top = (p.At.Y-rows.Area.Min.Y)*rows.Count/rows.Area.Dy() - rows.Shown()/2
	case p.Grabs(rows.Area) && p.Drag.Y != 0:
		pulled := p.From.Y - p.At.Y
		s.Top = s.pressedAt + (pulled+max(-rows.Height/2, min(rows.Height/2, pulled)))/rows.Height
		s.dragged = s.dragged || s.Top != s.pressedAt
	}
	s.Top = max(0, min(rows.hidden(), s.Top))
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
	if rows.hidden() > 0 {
		ui.ScrollBar(c, rows.Area, min(s.Top, rows.hidden()), rows.Shown(), rows.Count)
	}
}

// List is rows that scroll, with a cursor on one of them.
type List struct {
	Scroll
	Cursor int
}

// MoveTo puts the cursor on a row, and brings that into view.
func (l *List) MoveTo(cursor int, rows Rows) {
	l.Cursor = cursor
	l.Top = max(cursor-rows.Shown()+1, min(cursor, l.Top))
}

// Point gives it this update's pointer, and reports whether the row under the cursor was clicked.
func (l *List) Point(in *controls.Controls, rows Rows) (clicked bool) {
	p, before := in.Pointer(), l.Cursor
	l.Update(p, rows)
	if rows.hidden() == 0 {
		l.Cursor += p.Wheel
	}
	for i := l.Top; i < l.Top+rows.Shown(); i++ {
		if p.Points(l.Row(rows, i)) {
			l.Cursor = i
		}
	}
	l.Cursor = max(l.Top, min(l.Top+rows.Shown()-1, l.Cursor))
	if l.Cursor != before && !p.Down {
		in.Answer(sound.Move)
	}
	return !l.dragged && p.Clicks(l.Row(rows, l.Cursor))
}
