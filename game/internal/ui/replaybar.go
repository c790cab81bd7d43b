package ui

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// ReplayBarHeight is the height of the band that marks a picture as a replay.
const ReplayBarHeight = 14

// The colours of the buttons, wherever input is shown.
var (
	JumpColour = canvas.Brass
	DashColour = canvas.Mint
	MoveColour = canvas.Sky
)

// ReplayBar draws the band at the top of a replay: its mark, a caption, and the
// input held on this tick.
func ReplayBar(c canvas.Canvas, mark, caption string, held input.Frame) {
	const y = 3
	topBar(c, ReplayBarHeight)
	left := Tag(c, mark, 3, y, canvas.Coral) + 5
	right := canvas.Width - 3
	lamp := func(label string, on bool, colour color.NRGBA) {
		right -= TagWidth(label)
		if on {
			Tag(c, label, right, y, colour)
		} else {
			Rounded(c, image.Rect(right, y-1, right+TagWidth(label), y+8), canvas.Night)
			Small.Draw(c, label, right+3, y+1, canvas.Haze)
		}
		right--
	}
	lamp("dash", held.Held(world.Dash), DashColour)
	lamp("jump", held.Held(world.Jump), JumpColour)
	right -= 2
	lamp("→", held.Axis(world.X) > 0, MoveColour)
	lamp("↓", held.Axis(world.Y) > 0, MoveColour)
	lamp("↑", held.Axis(world.Y) < 0, MoveColour)
	lamp("←", held.Axis(world.X) < 0, MoveColour)
	Text.Draw(c, Text.Fit(caption, right-left-3), left, y, canvas.Paper)
}

// FrameAt returns the input frame whose step produced tick, or an empty one if there is none.
func FrameAt(frames []input.Frame, tick int) input.Frame {
	if tick < 1 || tick > len(frames) {
		return input.Frame{}
	}
	return frames[tick-1]
}
