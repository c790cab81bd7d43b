package viewer

import (
	"image"
	"image/color"
	"slices"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// MarkHeight is the height of the row of marks.
const MarkHeight = 4

// Lane is a row that is lit while something is held. Its Y is from the top of the timeline.
type Lane struct {
	Y, Height int
	Colour    color.NRGBA
	Held      func(input.Frame) bool
}

// Timeline is a replay at a glance: a row of marks, and under it a lane for each kind of input.
// All but its cursor is drawn once.
type Timeline struct {
	area    image.Rectangle // its y is from the top of the bar that it is drawn on
	length  int
	marks   []int // ticks, in order
	picture *canvas.Sprite
}

// NewTimeline returns the timeline of frames.
func NewTimeline(area image.Rectangle, frames []input.Frame, lanes []Lane) *Timeline {
	t := &Timeline{area: area, length: len(frames), marks: []int{0, len(frames)}, picture: image.NewNRGBA(area.Inset(-3))}
	for _, l := range lanes {
		t.Fill(area.Min.X, l.Y, area.Dx(), l.Height, canvas.Night)
	}
	filledTo := make([]int, len(lanes)) // In a long replay, thousands of input lines share a pixel.
	for tick, end := 0, 0; tick < len(frames); tick = end {
		for end < len(frames) && frames[end] == frames[tick] {
			end++
		}
		from := t.xOf(tick)
		to := max(from+1, t.xOf(end))
		for i, l := range lanes {
			if to > filledTo[i] && l.Held(frames[tick]) {
				t.Fill(from, l.Y, to-from, l.Height, l.Colour)
				filledTo[i] = to
			}
		}
	}
	return t
}

// Mark adds a tick to jump to, and returns its x, for the caller to draw it at.
func (t *Timeline) Mark(tick int) (x int) {
	i, _ := slices.BinarySearch(t.marks, tick+1)
	t.marks = slices.Insert(t.marks, i, tick)
	return t.xOf(tick)
}

// markDeath draws a cross.
func (t *Timeline) markDeath(tick int) {
	x := t.Mark(tick)
	for i := range 5 {
		t.Fill(x-2+i, i-1, 1, 1, canvas.Coral)
		t.Fill(x+2-i, i-1, 1, 1, canvas.Coral)
	}
}

// markGoal draws a bell.
func (t *Timeline) markGoal(tick int) {
	x := t.Mark(tick)
	t.Fill(x-1, 0, 3, 3, canvas.Brass)
	t.Fill(x-2, 3, 5, 1, canvas.Brass)
}

// markDivergence draws a line over all that follows tick.
func (t *Timeline) markDivergence(tick int) {
	x := t.Mark(tick)
	t.Fill(x, 0, 1, t.area.Dy(), canvas.Coral)
	t.Fill(x, 0, t.area.Max.X-x, 1, canvas.Coral)
}

// Fill takes y from the top of the timeline.
func (t *Timeline) Fill(x, y, width, height int, colour color.NRGBA) {
	for dy := range height {
		for dx := range width {
			t.picture.SetNRGBA(x+dx, t.area.Min.Y+y+dy, colour)
		}
	}
}

// xOf returns the place of a tick.
func (t *Timeline) xOf(tick int) int {
	return t.area.Min.X + tick*(t.area.Dx()-1)/max(1, t.length)
}

// tickAt returns the tick at x, or at the nearer end.
func (t *Timeline) tickAt(x int) int {
	return max(0, min(t.area.Dx()-1, x-t.area.Min.X)) * t.length / (t.area.Dx() - 1)
}

// markFrom returns the nearest mark before tick for a direction of -1, or after it for 1.
func (t *Timeline) markFrom(tick, direction int) int {
	if direction < 0 {
		i, _ := slices.BinarySearch(t.marks, tick)
		return t.marks[max(0, i-1)]
	}
	i, _ := slices.BinarySearch(t.marks, tick+1)
	return t.marks[min(i, len(t.marks)-1)]
}

// draw draws the timeline, with its cursor at tick.
func (t *Timeline) draw(c canvas.Canvas, barTop, tick int) {
	c.Draw(t.picture, image.Pt(0, barTop))
	x, top, bottom := t.xOf(tick), barTop+t.area.Min.Y+MarkHeight, barTop+t.area.Max.Y
	c.Fill(image.Rect(x+1, top, t.area.Max.X, bottom), canvas.Fade(canvas.Ink, 0x60))
	c.Fill(image.Rect(x, top, x+1, bottom), canvas.Paper)
	c.Fill(image.Rect(x-1, bottom, x+2, bottom+2), canvas.Paper)
}

// drawHover shows where a click at x would go.
func (t *Timeline) drawHover(c canvas.Canvas, barTop, x, tps int) {
	tick := t.tickAt(x)
	x = t.xOf(tick)
	c.Fill(image.Rect(x, barTop, x+1, barTop+t.area.Max.Y), canvas.Brass)
	time := plain.TimeAt(tick, tps)
	ui.Tag(c, time, x-ui.TagWidth(time)/2, barTop-8, canvas.Brass)
}
