package viewer

import (
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/internal/shell/viewer"
)

// steer answers the controls that move through the replay, and reports whether one was used.
func (v *Viewer) steer() (used bool) {
	p, in := v.playback, v.in
	speed := in.Direction(controls.Down, controls.Up)
	mark := in.Direction(controls.PreviousMark, controls.NextMark)
	left, right := in.HeldFor(controls.Left), in.HeldFor(controls.Right)

	switch {
	case in.Pressed(controls.Confirm):
		v.playOrPause()
	case in.Pressed(controls.Reverse):
		p.Reverse()
	case speed != 0:
		p.ChangeSpeed(speed)
	case p.AtEnd() && v.advice.Fix() != nil && (right > 0 || left > 0 && p.Overrun() > 0):
		// Past the death, the coach's ghost can be stepped on.
		p.Playing = false
		p.ScrubPastEnd(p.Overrun() + viewer.ScrubRate(right, 0) - viewer.ScrubRate(left, 0))
	case left > 0:
		v.pauseAt(p.Tick() - viewer.ScrubRate(left, p.Len()))
	case right > 0:
		v.pauseAt(p.Tick() + viewer.ScrubRate(right, p.Len()))
	case mark != 0:
		v.pauseAt(v.timeline.MarkFrom(p.Tick(), mark))
	case in.Pressed(controls.First):
		v.cut(0)
	case in.Pressed(controls.Last):
		v.pauseAt(p.Len())
	case in.Pressed(controls.Overlay):
		v.overlays = (v.overlays + 1) % overlayLevels
		v.cut(p.Tick())
	default:
		return false
	}
	return true
}

// playOrPause plays forwards, and starts again if there is nothing left to play.
func (v *Viewer) playOrPause() {
	p := v.playback
	p.Playing, p.Backwards = !p.Playing, false
	if p.Playing && p.AtEnd() && (p.Overrun() == 0 || p.Finished()) {
		v.Play()
	}
}

func (v *Viewer) pauseAt(tick int) {
	p := v.playback
	p.Playing = false
	if max(tick-p.Tick(), p.Tick()-tick) > farSeek {
		v.cut(tick)
	} else {
		p.Scrub(tick)
	}
}
