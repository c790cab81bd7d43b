package viewer

import (
	"image"

	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
)

// timelineGrip is where the timeline can be taken hold of.
func (v *Viewer) timelineGrip() image.Rectangle {
	if v.isThin() {
		return image.Rectangle{}
	}
	return image.Rect(timelineArea.Min.X-4, v.barTop(), timelineArea.Max.X+4, v.barTop()+timelineHeight)
}

func (v *Viewer) noteBand() image.Rectangle {
	return image.Rect(0, render.ReplayBarHeight, layout.Width, render.ReplayBarHeight+v.noteHeight())
}

// point answers the mouse or a finger as a video player does, and reports whether it did anything.
func (v *Viewer) point() (used bool) {
	p := v.in.Pointer()
	if p.Pressed {
		v.onTimeline, v.pressedAt = p.At.In(v.timelineGrip()), v.playback.Tick()
	}
	switch {
	case p.Down && v.onTimeline:
		v.pauseAt(v.timeline.TickAt(p.At.X))
	case p.Down && p.Drag.X != 0: // Across the picture, a pixel is a tick.
		v.pauseAt(v.pressedAt + p.At.X - p.From.X)
	case p.Wheel != 0:
		v.pauseAt(v.playback.Tick() + p.Wheel)
	case !p.Released || p.Dragged() || v.onTimeline || p.At.In(v.noteBand()):
		return false
	case p.Finger && len(v.Prompts()) == 0: // This tap only brings them back.
	default:
		v.playOrPause()
	}
	return true
}
