package scene

import (
	"image"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/ui"
)

// Item is a row of a menu.
type Item struct {
	Label string
	// Choose runs when the row is confirmed, and returns where to go.
	Choose func() Change
	// Value is shown on the right, and Adjust changes it in a direction of -1 or 1.
	Value  func() string
	Adjust func(direction int)
}

// Exit returns a row that only leads somewhere.
func Exit(label string, to Change) Item {
	return Item{Label: label, Choose: func() Change { return to }}
}

// Menu is a column of rows with a cursor.
type Menu struct {
	Items  []Item
	Cursor int
}

// Update gives the menu this update's input.
func (m *Menu) Update(in *controls.Controls) Change {
	item := m.Items[m.Cursor]
	move, adjust := in.Direction(controls.Up, controls.Down), in.Direction(controls.Left, controls.Right)
	switch {
	case item.Choose != nil && in.Chose(controls.Confirm):
		return item.Choose()
	case item.Adjust != nil && in.Chose(controls.Confirm):
		item.Adjust(1)
	case move != 0:
		m.Cursor = Wrap(m.Cursor+move, len(m.Items))
		in.Answer(sound.Move)
	case adjust != 0 && item.Adjust != nil:
		item.Adjust(adjust)
		in.Answer(sound.Move)
	}
	return nil
}

// Wrap returns index as one of count, going round from either end to the other.
func Wrap(index, count int) int { return (index%count + count) % count }

// Height returns the height of all the rows.
func (m *Menu) Height() int { return len(m.Items) * ui.RowHeight }

// Draw puts the rows in area, from its top.
func (m *Menu) Draw(c canvas.Canvas, area image.Rectangle, clock int) {
	for i, item := range m.Items {
		var value string
		if item.Value != nil {
			value = item.Value()
		}
		ui.MenuRow(c, ui.Row(area, i), item.Label, value, i == m.Cursor, clock)
	}
}
