package viewer

import (
	"image"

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
	takeOver := in.Prompt("Take over", shell.TakeOver)
	join, rest := takeOver, []ui.Phrase{takeOver, in.Prompt("Overlays", shell.Overlay)}
	if v.exits.Race != nil {
		join = in.Prompt("Race this run", controls.Ghost)
	}
	if !in.UsingPad() { // The editor needs a pointer.
		rest = append(rest, in.Prompt("Edit", controls.Edit))
	}
	return append(v.Viewer.Prompts([]ui.Phrase{join}, rest), in.Prompt("Back", controls.Back))
}

// updateBars brings the prompts back for the pointer, for a pause, and for a press that did nothing.
// They neither come nor go while the timeline is in use, since that would move it. The whole list stays until it is put away.
func (v *Viewer) updateBars(steered bool) {
	in, p := v.in, v.in.Pointer()
	inUse := in.Hovers(image.Rect(0, v.barTop(), layout.Width, layout.Height)) || in.PressingTarget() || p.Down
	wanted := p.Moved && !p.Down || v.Tapped() || in.Pressed(controls.Confirm) || !steered && in.AnyPressed() && !p.Down
	switch {
	case wanted || v.ShowsMore() || inUse && v.promptsFor > 0:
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
		covered = scene.AdviceHeight
	}
	covered = max(covered, v.overlays.height(v.World())+v.Notice().Height(layout.Width))
	covered += layout.Height - v.barTop()
	v.viewport.Inset(v.marksRow().Max.Y, covered)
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

// marksRow is under the top bar and any note. It has no height if the replay has no marks.
func (v *Viewer) marksRow() image.Rectangle {
	const height = 11
	top := render.ReplayBarHeight + v.noteBand().Dy()
	return image.Rect(0, top, layout.Width, top+min(1, len(v.marks))*height)
}
