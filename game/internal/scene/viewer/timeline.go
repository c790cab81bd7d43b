package viewer

import (
	"image"

	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/canvas"
	shell "example.com/oncemore/internal/shell/viewer"
)

// timelineArea holds a row of marks, and under it a lane for each kind of input. Its y is from the top of its bar.
var timelineArea = image.Rect(42, 3, layout.Width-52, 18)

// Each direction has a line of its own, so that the lanes read without colour.
var lanes = []shell.Lane{
	{Y: 5, Height: 1, Colour: canvas.Mist, Held: func(f input.Frame) bool { return f.Axis(world.Y) < 0 }},
	{Y: 6, Height: 1, Colour: render.MoveColour, Held: func(f input.Frame) bool { return f.Axis(world.X) > 0 }},
	{Y: 7, Height: 1, Colour: canvas.Haze, Held: func(f input.Frame) bool { return f.Axis(world.X) < 0 }},
	{Y: 8, Height: 1, Colour: canvas.Mist, Held: func(f input.Frame) bool { return f.Axis(world.Y) > 0 }},
	{Y: 10, Height: 2, Colour: render.JumpColour, Held: func(f input.Frame) bool { return f.Held(world.Jump) }},
	{Y: 13, Height: 2, Colour: render.DashColour, Held: func(f input.Frame) bool { return f.Held(world.Dash) }},
}

// newTimeline marks a jump with a post, and a dash with a bar.
func newTimeline(r *trace.LoadedReplay) *shell.Timeline {
	t := shell.NewTimeline(timelineArea, r.Replay.Frames[:r.Playback.Len()], lanes)
	for _, m := range r.Trace.Moments {
		switch m.Kind {
		case world.Died, world.Finished: // The shell marks the ending.
		case world.Dashed:
			t.Fill(t.Mark(m.Tick), 1, 3, 2, render.DashColour)
		default:
			t.Fill(t.Mark(m.Tick), 1, 1, shell.MarkHeight-1, render.JumpColour)
		}
	}
	return t
}
