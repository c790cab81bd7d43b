package editor

import (
	"fmt"
	"image"
	"image/color"
	"strconv"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/search/check"
	"example.com/oncemore/game/internal/search/coach"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// mark is a finding, at its place in the level if it has one.
type mark struct {
	cell   *image.Point
	sign   string
	colour color.NRGBA
	words  string
	route  *trace.Track // of a shortcut, where it passes its gate
}

// marksOf lists the worst first.
func marksOf(start *world.World, result check.Result) (marks []mark) {
	at := func(c level.Cell) *image.Point { return new(draft.PointOf(c)) }
	var shortcuts []mark
	for _, f := range result.Findings {
		switch f.Kind {
		case check.Stuck:
			marks = append(marks, mark{cell: at(f.Place), sign: "!", colour: canvas.Coral, words: "A trap: the player can get here, and no way was found to win or to die"})
		case check.Nearest:
			marks = append(marks, mark{cell: at(f.Place), sign: "?", colour: canvas.Coral, words: "No win was found. This is the nearest that the search came"})
		case check.Shortcut:
			m := mark{cell: at(f.Place), sign: "!", colour: shortcutColour, words: "A shortcut " + f.Skips()}
			if len(shortcuts) < check.MostDrawn {
				m.route = trace.Follow(route.Play(f.Start(start), f.Frames[:f.Passing.First]), f.Frames[f.Passing.First:f.Passing.Last])
			}
			shortcuts = append(shortcuts, m)
		default:
		}
	}
	marks = append(marks, shortcuts...)
	for _, w := range result.Warnings {
		m := mark{sign: "!", colour: canvas.Brass, words: strings.ToUpper(w.Words[:1]) + w.Words[1:]}
		if w.Place != nil {
			m.cell = at(*w.Place)
		}
		marks = append(marks, m)
	}
	if m := result.Tightest; m != nil && m.Window < route.MaxWindow {
		words := fmt.Sprintf("The tightest move: %s, within %s", m.Words(), plain.Count(m.Window, "tick"))
		if m.Window < coach.HumanWindow {
			words += ". That is too hard for most people"
		}
		marks = append(marks, mark{cell: at(m.Cell), sign: strconv.Itoa(m.Window), colour: canvas.Sky, words: words})
	}
	if result.Tried != nil {
		marks = append(marks, mark{sign: "?", colour: canvas.Coral, words: fmt.Sprintf("The search found no win: %v", result.Tried)})
	}
	if result.OutOfBudget {
		marks = append(marks, mark{sign: "?", colour: canvas.Brass, words: "The level is too large to search in full"})
	}
	return marks
}

// drawRoute gives the route an outline, which tells it from a trail.
func (m *mark) drawRoute(c canvas.Canvas, lens render.Lens) {
	if m.route == nil {
		return
	}
	eachDot(m.route, lens, 2, func(at image.Point, _ world.Figure) { c.Fill(dot(at, 4), canvas.Ink) })
	eachDot(m.route, lens, 2, func(at image.Point, _ world.Figure) { c.Fill(dot(at, 2), m.colour) })
}

// area returns where the mark's pin is drawn, above its cell.
func (m *mark) area(lens render.Lens) image.Rectangle {
	if m.cell == nil {
		return image.Rectangle{}
	}
	tip, width := lens.Cells(draft.Span(*m.cell, *m.cell)), max(7, ui.Small.Width(m.sign)+4)
	return image.Rect(0, 0, width, 9).Add(image.Pt(centreOf(tip).X-width/2, tip.Min.Y-12))
}

func (m *mark) draw(c canvas.Canvas, lens render.Lens) {
	r := m.area(lens)
	if r.Empty() {
		return
	}
	middle := centreOf(r).X
	ui.Rounded(c, r.Inset(-1), canvas.Ink)
	c.Fill(image.Rect(middle-1, r.Max.Y, middle+2, r.Max.Y+4), canvas.Ink)
	c.Fill(image.Rect(middle, r.Max.Y, middle+1, r.Max.Y+3), m.colour)
	ui.Rounded(c, r, m.colour)
	ui.Small.Centre(c, m.sign, middle, r.Min.Y+2, canvas.Ink)
}

// drawWords puts the mark's words in a box near its pin, inside room.
func (m *mark) drawWords(c canvas.Canvas, lens render.Lens, room image.Rectangle) {
	const width, padding = 170, 4
	lines := ui.Text.Wrap(plain.Text(m.words), width, 5)
	size := image.Pt(0, len(lines)*ui.Text.Leading+2*padding-2)
	for _, line := range lines {
		size.X = max(size.X, ui.Text.Width(line)+2*padding)
	}
	pin := m.area(lens)
	corner := image.Pt(centreOf(pin).X-size.X/2, pin.Min.Y-size.Y-3)
	if corner.Y < room.Min.Y+chipsHeight {
		corner.Y = pin.Max.Y + 2*lens.Zoom
	}
	if m.route != nil { // The words must not hide it.
		corner.Y = room.Max.Y
	}
	corner = corner.Sub(beyond(corner, image.Rectangle{room.Min.Add(image.Pt(2, chipsHeight)), room.Max.Sub(size).Sub(image.Pt(2, 2))}))
	ui.Plate(c, image.Rectangle{Max: size}.Add(corner), m.colour)
	for i, line := range lines {
		ui.Text.Draw(c, line, corner.X+padding, corner.Y+padding+i*ui.Text.Leading, canvas.Paper)
	}
}
