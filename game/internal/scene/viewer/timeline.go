package viewer

import (
	"image"
	"image/color"
	"slices"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/plain"
	"example.com/oncemore/replay"
)

// timelineArea holds a row of marks, and under it a lane for each kind of input. Its y is from the top of its bar.
var timelineArea = image.Rect(42, 3, canvas.Width-52, 18)

const markHeight = 4

// lane is a row of the timeline that is lit while something is held.
type lane struct {
	y, height int
	colour    color.NRGBA
	held      func(input.Frame) bool
}

// Each direction has a line of its own, so that the lanes read without colour.
var lanes = []lane{
	{5, 1, canvas.Mist, func(f input.Frame) bool { return f.Axis(world.Y) < 0 }},
	{6, 1, ui.MoveColour, func(f input.Frame) bool { return f.Axis(world.X) > 0 }},
	{7, 1, canvas.Haze, func(f input.Frame) bool { return f.Axis(world.X) < 0 }},
	{8, 1, canvas.Mist, func(f input.Frame) bool { return f.Axis(world.Y) > 0 }},
	{10, 2, ui.JumpColour, func(f input.Frame) bool { return f.Held(world.Jump) }},
	{13, 2, ui.DashColour, func(f input.Frame) bool { return f.Held(world.Dash) }},
}

// timeline is a whole replay at a glance. All but its cursor is drawn once.
type timeline struct {
	length  int
	marks   []int // ticks, in order
	picture *canvas.Sprite
}

func newTimeline(r *trace.LoadedReplay) *timeline {
	t := &timeline{length: r.Trace.Track.Last(), marks: []int{0}}
	t.picture = image.NewNRGBA(timelineArea.Inset(-3))
	t.fill(timelineArea.Min.X, 5, timelineArea.Dx(), 4, canvas.Night)
	t.fill(timelineArea.Min.X, 10, timelineArea.Dx(), 2, canvas.Night)
	t.fill(timelineArea.Min.X, 13, timelineArea.Dx(), 2, canvas.Night)
	tick := 0
	for _, line := range input.Lines(r.Replay.Frames[:t.length]) {
		from, to := t.x(tick), t.x(tick+line.Ticks)
		tick += line.Ticks
		for _, l := range lanes {
			if l.held(line.Frame) {
				t.fill(from, l.y, max(1, to-from), l.height, l.colour)
			}
		}
	}
	for _, m := range r.Trace.Moments {
		t.mark(m)
	}
	if r.Result.Outcome.Kind == replay.Crash || r.Replay.Outcome.Kind == replay.Crash {
		t.mark(trace.Moment{Tick: t.length, Kind: world.Died})
	}
	if at, known := r.DivergesAt(); known {
		t.fill(t.x(at), 0, 1, timelineArea.Dy(), canvas.Coral)
		t.fill(t.x(at), 0, timelineArea.Max.X-t.x(at), 1, canvas.Coral)
		t.marks = append(t.marks, at)
	}
	t.marks = append(t.marks, t.length)
	slices.Sort(t.marks)
	return t
}

// mark draws a post for a jump, a bar for a dash, a cross for a death and a bell for the goal.
func (t *timeline) mark(m trace.Moment) {
	x := t.x(m.Tick)
	t.marks = append(t.marks, m.Tick)
	switch m.Kind {
	case world.Dashed:
		t.fill(x, 1, 3, 2, ui.DashColour)
	case world.Died:
		for i := range 5 {
			t.fill(x-2+i, i-1, 1, 1, canvas.Coral)
			t.fill(x+2-i, i-1, 1, 1, canvas.Coral)
		}
	case world.Finished:
		t.fill(x-1, 0, 3, 3, canvas.Brass)
		t.fill(x-2, 3, 5, 1, canvas.Brass)
	default:
		t.fill(x, 1, 1, markHeight-1, ui.JumpColour)
	}
}

// fill takes y from the top of the timeline.
func (t *timeline) fill(x, y, width, height int, colour color.NRGBA) {
	for dy := range height {
		for dx := range width {
			t.picture.SetNRGBA(x+dx, timelineArea.Min.Y+y+dy, colour)
		}
	}
}

func (t *timeline) x(tick int) int {
	return timelineArea.Min.X + tick*(timelineArea.Dx()-1)/max(1, t.length)
}

func (t *timeline) tickAt(x int) int {
	return max(0, min(timelineArea.Dx()-1, x-timelineArea.Min.X)) * t.length / (timelineArea.Dx() - 1)
}

// markFrom returns the nearest mark before tick for a direction of -1, or after it for 1.
func (t *timeline) markFrom(tick, direction int) int {
	if direction < 0 {
		i, _ := slices.BinarySearch(t.marks, tick)
		return t.marks[max(0, i-1)]
	}
	i, _ := slices.BinarySearch(t.marks, tick+1)
	return t.marks[min(i, len(t.marks)-1)]
}

func (t *timeline) draw(c canvas.Canvas, barTop, tick int) {
	c.Draw(t.picture, image.Pt(0, barTop))
	x, top, bottom := t.x(tick), barTop+timelineArea.Min.Y+markHeight, barTop+timelineArea.Max.Y
	c.Fill(image.Rect(x+1, top, timelineArea.Max.X, bottom), canvas.Fade(canvas.Ink, 0x60))
	c.Fill(image.Rect(x, top, x+1, bottom), canvas.Paper)
	c.Fill(image.Rect(x-1, bottom, x+2, bottom+2), canvas.Paper)
}

// drawHover shows where a click at x would go.
func (t *timeline) drawHover(c canvas.Canvas, barTop, x int) {
	tick := t.tickAt(x)
	x = t.x(tick)
	c.Fill(image.Rect(x, barTop, x+1, barTop+timelineArea.Max.Y), canvas.Brass)
	ui.Tag(c, plain.Time(tick), x-ui.TagWidth(plain.Time(tick))/2, barTop-8, canvas.Brass)
}
