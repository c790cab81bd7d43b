package ui

import "image"

// KeyboardBar lays out prompts as one row of plates at the top of room, where a phone's keyboard does not cover them.
func KeyboardBar(phrases []Phrase, room image.Rectangle) Bar {
	b := Bar{font: Text}
	room.Max.Y = room.Min.Y + TouchRowHeight
	b.place(phrases, func(p Phrase) int { return Text.Width(p.Words) }, platePadding, room)
	return b
}
