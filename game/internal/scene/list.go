package scene

import (
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/internal/shell/pointer"
)

// List is rows that scroll, with a cursor on one of them.
type List struct {
	pointer.Scroll
	Cursor int
}

// MoveTo puts the cursor on a row, and brings that into view.
func (l *List) MoveTo(cursor int, rows pointer.Rows) {
	l.Cursor = cursor
	l.Top = max(cursor-rows.Shown()+1, min(cursor, l.Top))
}

// Point takes in this update's pointer, and reports whether the row under the cursor was clicked.
func (l *List) Point(in *controls.Controls, rows pointer.Rows) (clicked bool) {
	p, before := in.Pointer(), l.Cursor
	l.Update(p, rows)
	if rows.Hidden() == 0 {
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
	return !l.Dragged && p.Clicks(l.Row(rows, l.Cursor))
}
