package ui

import (
	"image"
	"slices"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/canvas"
)

// PromptHeight is the height of a bar with one line of prompts.
const PromptHeight = 15

// Target is a place on the screen that presses a button.
type Target struct {
	Area   image.Rectangle
	Button input.Button
	// Holds is whether it is down for as long as it is touched. Any other acts when it is let go.
	Holds bool
}

// Bar is a scene's prompts, each in its place. The zero Bar has none.
type Bar struct {
	// Height is how much of the view it covers, from the bottom.
	Height int
	// Floats is whether the picture shows between the prompts, in place of a band.
	Floats bool
	slots  []slot
	font   *Font // of the plates, or nil for prompts with caps
}

type slot struct {
	Phrase
	area image.Rectangle
}

// CapBar lays out prompts with their caps, at the bottom of a view of the given size.
func CapBar(phrases []Phrase, view image.Point) Bar {
	const leading, padding, leastPadding = 11, 9, 4
	lines := breakIntoLines(phrases, capWidth, leastPadding, view.X)
	var b Bar
	for i, line := range lines {
		b.Height = PromptHeight + i*leading
		top := view.Y - (len(lines)-i)*leading - 2
		b.place(line, capWidth, padding, image.Rect(0, top, view.X, top+leading))
	}
	return b
}

// PlateBar lays out prompts as plates for a finger, at the bottom of room.
func PlateBar(phrases []Phrase, room image.Rectangle) Bar {
	lines := breakIntoLines(slices.DeleteFunc(slices.Clone(phrases), func(p Phrase) bool { return p.Indirect }), plateWidth, leastPlatePadding, room.Dx())
	b := Bar{Height: len(lines) * TouchRowHeight, font: Small}
	for i, line := range lines {
		top := room.Max.Y - b.Height + i*TouchRowHeight
		b.place(line, plateWidth, platePadding, image.Rect(room.Min.X, top, room.Max.X, top+TouchRowHeight))
	}
	return b
}

const platePadding, leastPlatePadding = 28, 8

func capWidth(p Phrase) int { return capLine(p).Width() }

func plateWidth(p Phrase) int {
	return max(Small.Width(p.Words)+14*(len(p.Buttons)/2), len(p.Buttons)*TouchRowHeight-leastPlatePadding)
}

// FlowBar lays out prompts at the foot of any room, on as many lines as they need: as
// plates for a finger, or else with their caps. It draws no band, and returns its top.
func FlowBar(phrases []Phrase, room image.Rectangle, plates bool) (b Bar, top int) {
	width, padding, leading := capWidth, 12, 12
	if plates {
		width, padding, leading, b.font = plateWidth, platePadding, TouchRowHeight, Small
	}
	lines := fillLines(phrases, width, room.Dx())
	for narrower := room.Dx(); len(lines) > 1 && narrower > 0; narrower -= 8 { // Evens the lines out.
		if even := fillLines(phrases, width, narrower); len(even) == len(lines) {
			lines = even
		}
	}
	top = room.Max.Y - len(lines)*leading
	for i, line := range lines {
		b.place(line, width, padding, image.Rect(room.Min.X, top+i*leading, room.Max.X, top+(i+1)*leading))
	}
	return b, top
}

func fillLines(phrases []Phrase, width func(Phrase) int, room int) (lines [][]Phrase) {
	spare := 0
	for _, p := range phrases {
		w := width(p.atLongest()) + leastPlatePadding
		if spare < w {
			lines, spare = append(lines, nil), room
		}
		lines[len(lines)-1], spare = append(lines[len(lines)-1], p), spare-w
	}
	return lines
}

// breakIntoLines returns as few lines as the phrases fit on, all of about one width.
func breakIntoLines(phrases []Phrase, width func(Phrase) int, padding, room int) [][]Phrase {
	total := 0
	for _, p := range phrases {
		total += width(p.atLongest()) + padding
	}
	for count := 1; count <= len(phrases); count++ {
		lines, widths, used := make([][]Phrase, count), make([]int, count), 0
		for _, p := range phrases {
			w := width(p.atLongest()) + padding
			line := (2*used + w) * count / (2 * total) // The one that its middle falls in.
			lines[line], widths[line], used = append(lines[line], p), widths[line]+w, used+w
		}
		if slices.Max(widths) <= room || count == len(phrases) {
			return slices.DeleteFunc(lines, func(line []Phrase) bool { return line == nil })
		}
	}
	return nil
}

// place centres one line, with as much of the padding around each phrase as there is room for.
func (b *Bar) place(line []Phrase, width func(Phrase) int, padding int, row image.Rectangle) {
	spare := row.Dx()
	for _, p := range line {
		spare -= width(p)
	}
	padding = min(padding, spare/max(1, len(line)))
	x := row.Min.X + (spare-padding*len(line))/2
	for _, p := range line {
		area := image.Rect(x, row.Min.Y, x+width(p)+padding, row.Max.Y)
		b.slots, x = append(b.slots, slot{p, area}), area.Max.X
	}
}

// DeckBar lays out prompts as large plates in the room below the picture. The first
// takes the lowest row, under the thumb, and the rest go above it in twos.
func DeckBar(phrases []Phrase, deck image.Rectangle) Bar {
	const widest, tallest, margin = 220, 32, 8
	deck = deck.Inset(margin)
	spare := max(0, deck.Dx()-widest) / 2
	deck.Min.X, deck.Max.X = deck.Min.X+spare, deck.Max.X-spare

	b := Bar{font: Text}
	var buttons []Phrase
	for _, p := range phrases {
		if len(p.Buttons) == 0 {
			b.slots = append(b.slots, slot{p, image.Rect(deck.Min.X, deck.Min.Y, deck.Max.X, deck.Min.Y+RowHeight)})
		} else {
			buttons = append(buttons, p)
		}
	}
	var rows [][]Phrase
	if len(buttons) > 0 {
		rows = append(slices.Collect(slices.Chunk(buttons[1:], 2)), buttons[:1])
	}
	if last := len(rows) - 2; last >= 0 && len(rows[last]) == 1 && deck.Dy()/len(rows) < TouchRowHeight {
		rows = append(rows[:last], []Phrase{rows[last][0], buttons[0]}) // On a short deck, the two that are alone share a row.
	}
	height := min(tallest, deck.Dy()/max(1, len(rows)))
	top := deck.Max.Y - len(rows)*height - min(tallest, (deck.Dy()-len(rows)*height)/2)
	for y, row := range rows {
		corner := image.Pt(deck.Min.X, top)
		if y < len(rows)-1 && !buttons[0].Indirect { // Thumbs that have just been playing must not find these.
			corner.Y = deck.Min.Y
		}
		for x, p := range row {
			area := image.Rect(x*deck.Dx()/len(row), y*height, (x+1)*deck.Dx()/len(row), (y+1)*height)
			b.slots = append(b.slots, slot{p, area.Add(corner)})
		}
	}
	return b
}

// Targets returns the places that answer a click.
func (b Bar) Targets() (targets []Target) {
	for _, s := range b.slots {
		targets = append(targets, b.targetsOf(s)...)
	}
	return targets
}

func (b Bar) targetsOf(s slot) []Target {
	switch len(s.Buttons) {
	case 0:
		return nil
	case 1:
		return []Target{{Area: s.area, Button: s.Buttons[0]}}
	}
	first, second := s.area, s.area
	first.Max.X = (s.area.Min.X + s.area.Max.X) / 2
	if b.font == nil {
		first.Max.X = s.capsX() + s.Caps[0].width()
	}
	second.Min.X = first.Max.X
	return []Target{{first, s.Buttons[0], true}, {second, s.Buttons[1], true}}
}

func capLine(p Phrase) Line { return Line{[]Phrase{p}, Small, 1} }

func (s slot) capsX() int { return s.area.Min.X + (s.area.Dx()-capLine(s.Phrase).Width())/2 }

// Draw draws the prompts, and lights those that the player points at.
func (b Bar) Draw(c canvas.Canvas, lit func(Target) bool) {
	if b.Height > 0 && !b.Floats {
		BottomBar(c, b.Height)
	}
	for _, s := range b.slots {
		if b.font != nil {
			b.drawPlate(c, s, lit)
			continue
		}
		if b.Floats {
			x, y := s.capsX(), s.area.Min.Y
			Rounded(c, image.Rect(x-1, y, x+capWidth(s.Phrase)+2, s.area.Max.Y), canvas.Fade(canvas.Ink, subtitleShade))
		}
		ink := canvas.Mist
		for _, t := range b.targetsOf(s) {
			if lit(t) {
				Rounded(c, t.Area, canvas.Dusk)
				ink = canvas.Paper
			}
		}
		capLine(s.Phrase).Draw(c, s.capsX(), s.area.Min.Y+2, ink)
	}
}

func (b Bar) drawPlate(c canvas.Canvas, s slot, lit func(Target) bool) {
	plate := image.Rect(s.area.Min.X+1, s.area.Min.Y+3, s.area.Max.X-1, s.area.Max.Y-1)
	if b.Floats && b.Height > 0 { // It covers less of the picture, and is as easy to hit.
		plate = plate.Inset(1)
	}
	middle, y := (plate.Min.X+plate.Max.X)/2, plate.Min.Y+(plate.Dy()-1-b.font.Height)/2
	if len(s.Buttons) == 0 {
		Small.Centre(c, s.Words, middle, y, canvas.Mist)
		return
	}
	Rounded(c, plate, canvas.Haze)
	face := image.Rect(plate.Min.X, plate.Min.Y, plate.Max.X, plate.Max.Y-1)
	Rounded(c, face, canvas.Dusk)
	for _, t := range b.targetsOf(s) {
		if lit(t) {
			Rounded(c, t.Area.Intersect(face), canvas.Haze)
		}
	}
	b.font.Centre(c, s.Words, middle, y, canvas.Paper)
	inset, arrowY := (plate.Dx()-b.font.Width(s.Words))/4-2, y+(b.font.Height-Small.Height)/2
	Small.Draw(c, s.Arrows[0], plate.Min.X+inset, arrowY, canvas.Brass)
	Small.Right(c, s.Arrows[1], plate.Max.X-inset, arrowY, canvas.Brass)
}
