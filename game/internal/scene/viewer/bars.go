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
	shell "example.com/oncemore/internal/shell/viewer"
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
	if v.hidesPrompts() {
		return nil
	}
	in := v.in
	list := append(v.Viewer.Prompts(), in.Prompt("Take over", shell.TakeOver), in.Prompt("Overlays", shell.Overlay))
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
	inUse := in.Hovers(image.Rect(0, v.barTop(), layout.Width, layout.Height)) || in.PressingTarget() || p.Down
	wanted := p.Moved && !p.Down || v.Tapped() || in.Pressed(controls.Confirm) || !steered && in.AnyPressed() && !p.Down
	switch {
	case wanted || inUse && v.promptsFor > 0:
		v.promptsFor = promptUpdates
	case v.promptsFor > 0:
		v.promptsFor--
	}
	v.Shield(v.settleCamera)
}

// settleCamera lets the camera of a paused replay follow a change of the bars.
func (v *Viewer) settleCamera() {
	if v.keepClearOfBars() {
		v.settleFor = settleUpdates
	}
	if v.settleFor > 0 && !v.Playing {
		v.viewport.Settle(v.World())
	}
	v.settleFor = max(0, v.settleFor-1)
}

// keepClearOfBars tells the camera what is covered, and reports whether that has changed.
func (v *Viewer) keepClearOfBars() (changed bool) {
	covered := v.overlays.height(v.World())
	if covered == 0 && v.advice != nil {
		covered = v.adviceHeight()
	}
	covered += layout.Height - v.barTop()
	v.viewport.Inset(render.ReplayBarHeight+v.noteBand().Dy(), covered)
	changed, v.covered = covered != v.covered, covered
	return changed
}

// hidesPrompts is never true on a deck, where they cover nothing.
func (v *Viewer) hidesPrompts() bool { return v.promptsFor == 0 && !v.in.HasDeck() }

func (v *Viewer) isThin() bool { return v.hidesPrompts() && v.Playing }

// barTop returns the top of the timeline's bar, which stands on the prompts.
func (v *Viewer) barTop() int {
	if v.isThin() {
		return layout.Height - thinHeight
	}
	return v.in.Above(v.Prompts()).Max.Y - timelineHeight
}

// timelineGrip is where the timeline can be taken hold of.
func (v *Viewer) timelineGrip() image.Rectangle {
	if v.isThin() {
		return image.Rectangle{}
	}
	top := v.barTop()
	return image.Rect(timelineArea.Min.X-4, top, timelineArea.Max.X+4, top+timelineHeight)
}

// noteBand is under the top bar. It is empty if the replay has no note.
func (v *Viewer) noteBand() image.Rectangle {
	const height = 12
	if v.Subject.Note() == "" {
		return image.Rectangle{}
	}
	return image.Rect(0, render.ReplayBarHeight, layout.Width, render.ReplayBarHeight+height)
}

// adviceHeight leaves the coach one line while the prompts take room.
func (v *Viewer) adviceHeight() int {
	if v.promptsFor > 0 && !v.in.HasDeck() {
		return scene.ShortAdviceHeight
	}
	return scene.AdviceHeight
}
