package viewer

import (
	"image"
	"slices"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/ui"
)

// The bars get out of the way: the prompts go when they have not been wanted for a
// while, and then the timeline shrinks to a line for as long as the replay plays.
const (
	promptUpdates = 3 * world.TicksPerSecond
	offerUpdates  = 60 * world.TicksPerSecond // at the end of a win, since one of them offers to race it
	settleUpdates = 45                        // that the camera takes to follow a change of the bars

	timelineHeight = ui.TouchRowHeight
	thinHeight     = 2
)

// Prompts implements scene.Scene.
func (v *Viewer) Prompts() []ui.Phrase {
	if v.promptsFor == 0 && !v.in.HasDeck() {
		return nil
	}
	in, playWords := v.in, "Play"
	if v.playback.Playing {
		playWords = "Pause"
	}
	list := []ui.Phrase{
		in.Prompt(playWords, controls.Confirm), in.Pair("Step", controls.Left, controls.Right), in.Pair("Speed", controls.Up, controls.Down),
		in.Pair("Marks", controls.PreviousMark, controls.NextMark), in.Prompt("Reverse", controls.Reverse),
		in.Prompt("Take over", controls.TakeOver), in.Prompt("Overlays", controls.Overlay),
	}
	if v.exits.Race != nil {
		list = slices.Insert(list, 1, in.Prompt("Race this run", controls.Ghost))
	}
	if !in.UsingPad() { // The editor needs a pointer.
		list = append(list, in.Prompt("Edit", controls.Edit))
	}
	return append(append(list, v.exporter.Prompts()...), in.Prompt("Back", controls.Back))
}

// updateBars brings the prompts back for the pointer, for a pause, and for a press that did nothing.
// They neither come nor go while the timeline is in use, since that would move it.
func (v *Viewer) updateBars(steered bool) {
	in, p := v.in, v.in.Pointer()
	inUse := in.Hovers(image.Rect(0, v.barTop(), layout.Width, layout.Height)) || in.PressingPrompt() || p.Down
	wanted := p.Moved && !p.Down || p.Released && !p.Dragged() && !v.onTimeline || in.Pressed(controls.Confirm) || !steered && in.AnyPressed() && !p.Down
	switch {
	case wanted || inUse && v.promptsFor > 0:
		v.promptsFor = promptUpdates
	case v.promptsFor > 0:
		v.promptsFor--
	}

	if v.keepClearOfBars() {
		v.settleFor = settleUpdates
	}
	if v.settleFor > 0 && !v.playback.Playing {
		v.viewport.Settle(v.playback.World())
	}
	v.settleFor = max(0, v.settleFor-1)
}

// keepClearOfBars tells the camera what is covered, and reports whether that has changed.
func (v *Viewer) keepClearOfBars() (changed bool) {
	covered := v.overlays.height(v.playback.World())
	if covered == 0 && v.advice != nil {
		covered = v.adviceHeight()
	}
	covered += layout.Height - v.barTop()
	v.viewport.Inset(render.ReplayBarHeight+v.noteHeight(), covered)
	changed, v.covered = covered != v.covered, covered
	return changed
}

func (v *Viewer) isThin() bool { return v.promptsFor == 0 && v.playback.Playing && !v.in.HasDeck() }

// barTop returns the top of the timeline's bar, which stands on the prompts.
func (v *Viewer) barTop() int {
	if v.isThin() {
		return layout.Height - thinHeight
	}
	return v.in.Above(v.Prompts()).Max.Y - timelineHeight
}

// adviceHeight leaves the coach one line while the prompts take room.
func (v *Viewer) adviceHeight() int {
	if v.promptsFor > 0 && !v.in.HasDeck() {
		return scene.ShortAdviceHeight
	}
	return scene.AdviceHeight
}
