package scene

import (
	"image"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/pointer"
	"example.com/oncemore/internal/shell/ui"
)

// Item is a row of a menu.
type Item struct {
	Label string
	// Choose runs when the row is confirmed, and returns where to go.
	Choose func() Change
	// Value is shown on the right, and Adjust changes it in a direction of -1 or 1.
	Value  func() string
	Adjust func(direction int)
	// Slider, if set, says where the value lies in its range, and Slide puts it elsewhere. Both go from 0 to 100.
	Slider func() int
	Slide  func(place int)
}

// Exit returns a row that only leads somewhere.
func Exit(label string, to Change) Item {
	return Item{Label: label, Choose: func() Change { return to }}
}

// Menu is a column of items. Its scene says where it lies, since that depends on the device in use.
type Menu struct {
	Items []Item
	List
}

// Rows returns the shape of the menu in area.
func (m *Menu) Rows(in *controls.Controls, area image.Rectangle) pointer.Rows {
	return pointer.Rows{Area: area, Height: in.RowHeight(), Count: len(m.Items)}
}

// Height returns the height of as many rows as fit in room.
func (m *Menu) Height(in *controls.Controls, room int) int {
	return min(len(m.Items), room/in.RowHeight()) * in.RowHeight()
}

// Update answers this update's input.
func (m *Menu) Update(in *controls.Controls, area image.Rectangle) Change {
	rows := m.Rows(in, area)
	clicked := m.Point(in, rows)
	item := m.Items[m.Cursor]
	move, adjust := in.Direction(controls.Up, controls.Down), in.Direction(controls.Left, controls.Right)
	switch {
	case item.Choose != nil && (clicked || in.Pressed(controls.Confirm)):
		in.Answer(sound.Confirm)
		return item.Choose()
	case item.Adjust != nil && in.Chose(controls.Confirm):
		item.Adjust(1)
	case move != 0:
		m.MoveTo(Wrap(m.Cursor+move, len(m.Items)), rows)
		in.Answer(sound.Move)
	case item.Adjust != nil && adjust != 0:
		item.Adjust(adjust)
		in.Answer(sound.Move)
	case item.Adjust != nil:
		item.point(in, m.Row(rows, m.Cursor), clicked)
	}
	return nil
}

// point lets the pointer change the item's value.
func (item Item) point(in *controls.Controls, row image.Rectangle, clicked bool) {
	p, before, slider := in.Pointer(), item.Value(), ui.SliderIn(row)
	grip := image.Rect(slider.Min.X-6, row.Min.Y, slider.Max.X+3, row.Max.Y)
	switch {
	case item.Slide != nil && (p.Grabs(grip) && p.Drag.X != 0 || clicked && p.Clicks(grip)):
		item.Slide(max(0, min(100, (p.At.X-slider.Min.X)*100/slider.Dx())))
	case !clicked:
	case p.At.In(ui.LessArrow(row, item.Slide != nil)):
		item.Adjust(-1)
	case item.Slide == nil || p.At.X >= slider.Max.X:
		item.Adjust(1)
	}
	if item.Value() != before {
		in.Answer(sound.Move)
	}
}

// Prompts returns those that work the cursor. verb says what confirming does.
func (m *Menu) Prompts(in *controls.Controls, verb string) []ui.Phrase {
	act := in.Prompt(verb, controls.Confirm)
	if m.Items[m.Cursor].Adjust != nil {
		act = in.Pair("Change", controls.Left, controls.Right)
	}
	return []ui.Phrase{controls.Indirect(act), controls.Indirect(in.Pair("Move", controls.Up, controls.Down))}
}

// Wrap returns index as one of count, going round from either end to the other.
func Wrap(index, count int) int { return (index%count + count) % count }

// Draw puts the rows in area.
func (m *Menu) Draw(c canvas.Canvas, in *controls.Controls, area image.Rectangle, clock int) {
	rows := m.Rows(in, area)
	for i, item := range m.Items {
		row := m.Row(rows, i)
		if row.Empty() {
			continue
		}
		var value string
		if item.Value != nil {
			value = item.Value()
		}
		ui.MenuRow(c, row, item.Label, value, i == m.Cursor, clock)
		if item.Adjust != nil && i == m.Cursor {
			ui.Arrows(c, row, ui.LessArrow(row, item.Slide != nil))
		}
		if item.Slider != nil {
			ui.Slider(c, ui.SliderIn(row), item.Slider(), i == m.Cursor)
		}
	}
	m.DrawBar(c, rows)
}
