package render

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// ReplayBarHeight is the height of the band that marks a picture as a replay.
const ReplayBarHeight = 14

// The colours of the buttons, wherever input is shown.
var (
	JumpColour = canvas.Brass
	DashColour = canvas.Mint
	MoveColour = canvas.Sky
)

// ReplayCaption marks a picture as a replay with no band: its mark and a caption lie in the corner, within ReplayBarHeight.
func ReplayCaption(c canvas.Canvas, mark, caption string) {
	const margin = 4
	MarkedCaption(c, image.Pt(margin, margin), mark, canvas.Coral, caption)
}

// MarkGap is the room between a mark and its caption.
const MarkGap = 4

// MarkedCaption draws a tag in a colour, and a caption after it, on one strip.
func MarkedCaption(c canvas.Canvas, at image.Point, mark string, colour color.NRGBA, caption string) {
	ui.Strip(c, at.X, at.Y, ui.TagWidth(mark)+MarkGap+ui.Text.Width(caption))
	ui.Text.Draw(c, caption, ui.Tag(c, mark, at.X, at.Y, colour)+MarkGap, at.Y, canvas.Paper)
}

// ReplayBar draws the band at the top of a replay: its mark, a caption, and the
// input held on this tick.
func ReplayBar(c canvas.Canvas, mark, caption string, held input.Frame) {
	ReplayBarEndingIn(c, mark, caption, "", held)
}

// ReplayBarEndingIn is ReplayBar with an ending after the caption. If there is no room for both, it cuts the caption.
func ReplayBarEndingIn(c canvas.Canvas, mark, caption, ending string, held input.Frame) {
	const y = 3
	ui.TopBar(c, ReplayBarHeight)
	left := ui.Tag(c, mark, 3, y, canvas.Coral) + 5
	right := layout.Width - 3
	lamp := func(label string, on bool, colour color.NRGBA) {
		right -= ui.TagWidth(label)
		if on {
			ui.Tag(c, label, right, y, colour)
		} else {
			ui.Rounded(c, image.Rect(right, y-1, right+ui.TagWidth(label), y+8), canvas.Night)
			ui.Small.Draw(c, label, right+3, y+1, canvas.Haze)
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
	ui.Text.Draw(c, ui.Text.Fit(caption, right-left-4-ui.Text.Width(ending))+ending, left, y, canvas.Paper)
}
