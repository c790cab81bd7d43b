package viewer

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/ui"
)

// This file is the viewer's controls. A new one needs a button, a row in Actions, a case in steer and a prompt.

// The buttons that only the viewer has.
const (
	Reverse input.Button = buttons.Free - iota
	Overlay
	TakeOver
	Loop
)

// Actions describes those buttons. A game adds them to buttons.Common.
var Actions = []buttons.Action{
	{Button: Reverse, Name: "reverse", Keys: buttons.Keys{ebiten.KeyB}, Pad: buttons.Pad{device.Left}},
	{Button: Overlay, Name: "overlay", Keys: buttons.Keys{ebiten.KeyTab, ebiten.KeyH}, Pad: buttons.Pad{device.LeftShoulder}},
	{Button: TakeOver, Name: "take_over", Keys: buttons.Keys{ebiten.KeyT}, Pad: buttons.Pad{device.Top}},
	{Button: Loop, Name: "loop", Keys: buttons.Keys{ebiten.KeyC, ebiten.KeyK, ebiten.KeyY, ebiten.KeyF4}, Pad: buttons.Pad{device.RightStickUp, device.RightStickDown}, FirstFree: true},
}

// More shows the rest of the prompts, or puts them away. It is the button that opens the viewer, which has no other job in it.
const More = buttons.View

// Prompts returns what is on offer but the way back, which the game adds. At first that is only playing and the game's
// few. More puts the whole of the steering, the game's rest and the exports in their place. Every button works either way.
func (v *Viewer[S, W]) Prompts(few, rest []ui.Phrase) []ui.Phrase {
	in := v.in
	play, loop := in.Prompt("Play", buttons.Confirm), in.Prompt(loopWords[v.loop.marked], Loop)
	play.Longest, loop.Longest = "Pause", loopWords[2]
	if v.Playing {
		play.Words = "Pause"
	}
	list := []ui.Phrase{play}
	if v.showsMore {
		list = append(list, in.Pair("Step", buttons.Left, buttons.Right), in.Pair("Speed", buttons.Up, buttons.Down),
			in.Pair("Marks", buttons.Previous, buttons.Next), in.Prompt("Reverse", Reverse), loop)
		return slices.Concat(list, rest, v.exporter.Prompts(), []ui.Phrase{in.Prompt("Less", More)})
	}
	if v.loop.marked > 0 { // Whoever has begun a loop must see how to end it.
		list = append(list, loop)
	}
	return slices.Concat(list, few, []ui.Phrase{in.Prompt("More", More)})
}

// ShowsMore reports whether all the prompts are on show.
func (v *Viewer[S, W]) ShowsMore() bool { return v.showsMore }

// Steer answers the pointer, or else one button, and reports whether that has steered the replay.
// Call it once in each update.
func (v *Viewer[S, W]) Steer() (used bool) {
	v.updates++
	return v.point() || v.steer()
}

func (v *Viewer[S, W]) steer() (used bool) {
	in := v.in
	speed, mark := in.Direction(buttons.Down, buttons.Up), in.Direction(buttons.Previous, buttons.Next)
	left, right := v.heldFor(buttons.Left), v.heldFor(buttons.Right)

	switch {
	case in.Pressed(buttons.Confirm):
		v.playOrPause()
	case in.Pressed(Reverse):
		v.Playing, v.Backwards = !v.Playing || !v.Backwards, true
	case speed != 0 && v.heldFor(buttons.Down)+v.heldFor(buttons.Up) > 0:
		v.changeSpeed(speed)
	case v.Target() == v.Len() && v.StepsPastEnd && (right > 0 || left > 0 && v.Overrun() > 0):
		v.Playing = false
		v.ScrubPastEnd(v.Overrun() + v.scrubRate(right, 0) - v.scrubRate(left, 0))
	case left > 0:
		v.pauseAt(v.Target() - v.scrubRate(left, v.Len()))
	case right > 0:
		v.pauseAt(v.Target() + v.scrubRate(right, v.Len()))
	case mark != 0:
		v.pauseAt(v.timeline.markFrom(v.Target(), mark))
	case in.Pressed(buttons.First):
		v.Cut(0)
	case in.Pressed(buttons.Last):
		v.pauseAt(v.Len())
	case in.Pressed(Loop):
		v.markLoop()
		return false // Bars that are out of the way should come back to show the mark.
	case in.Pressed(Overlay):
		v.OnOverlay()
	case in.Chose(More):
		v.showsMore = !v.showsMore
		return false // Bars that are out of the way should come back with the prompts.
	default:
		return false
	}
	return true
}

// heldFor ignores a button that has been down since before the viewer opened: that press was meant for the game.
func (v *Viewer[S, W]) heldFor(b input.Button) int {
	if held := v.in.HeldFor(b); held <= v.updates {
		return held
	}
	return 0
}

// point answers the mouse or a finger as a video player does.
func (v *Viewer[S, W]) point() (used bool) {
	p := v.in.Pointer()
	if p.Pressed {
		v.onTimeline, v.pressedAt = p.At.In(v.TimelineGrip), v.Target()
	}
	switch {
	case p.Down && v.onTimeline:
		v.pauseAt(v.timeline.tickAt(p.At.X))
	case p.Down && p.Drag.X != 0: // Across the picture, a pixel is a tick.
		v.pauseAt(v.pressedAt + p.At.X - p.From.X)
	case p.Wheel != 0:
		v.pauseAt(v.Target() + p.Wheel)
	case !v.Tapped() || p.At.In(v.NoteBand):
		return false
	case !p.Finger || !v.PromptsHidden:
		v.playOrPause()
	}
	return true
}

// Tapped reports a click or a tap that was neither on the timeline nor on a prompt.
func (v *Viewer[S, W]) Tapped() bool {
	p := v.in.Pointer()
	return p.Released && !p.Dragged() && !v.onTimeline
}

// playOrPause plays forwards, and starts again if there is nothing left to play.
func (v *Viewer[S, W]) playOrPause() {
	v.Playing, v.Backwards = !v.Playing, false
	if v.Playing && v.Target() == v.Len() && !v.loop.isSet() && (v.Overrun() == 0 || v.Finished()) {
		v.Play()
	}
}

func (v *Viewer[S, W]) pauseAt(tick int) {
	const farthestTravel = 30 // Beyond so many ticks, a camera cuts.
	v.Playing = false
	if max(tick-v.Target(), v.Target()-tick) > farthestTravel {
		v.Cut(tick)
	} else {
		v.Scrub(tick)
	}
}

// scrubRate returns the ticks to move for a direction held so many updates: one
// for a tap, and then ever more, up to the whole replay in two seconds.
func (v *Viewer[S, W]) scrubRate(held, length int) int {
	const doubleEvery, twoSeconds = 30, 120
	switch {
	case held == 1:
		return 1
	case held <= buttons.RepeatDelay:
		return 0
	default:
		doublings := min((held-buttons.RepeatDelay)/doubleEvery, 16)
		fullSpeed := max(1, v.TPS()/ui.UpdateRate)
		return min(fullSpeed<<doublings, max(4*fullSpeed, length/twoSeconds))
	}
}

// Send answers the buttons that export the replay, link to it or open its note. It returns the note's box, if that opens.
func (v *Viewer[S, W]) Send() *TextBox {
	if v.Subject.Note() != "" && (v.in.Chose(buttons.Note) || v.in.Pointer().Clicks(v.NoteBand)) {
		return v.exporter.ReadNote(v.Subject)
	}
	return v.exporter.Answer(v.Subject)
}
