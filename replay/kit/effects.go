package kit

import "example.com/oncemore/replay"

// fastestAudible is the speed, in percent, above which a replay is silent.
const fastestAudible = 200

// effects is the viewer.View of a game whose whole picture is in its world. It adds the sound and the aftermath.
type effects[S any, W replay.World[W]] struct{ screen *replayScreen[S, W] }

func (e effects[S, W]) Observe(w W) {
	if v := e.screen; v.app.Sound != nil && v.Speed <= fastestAudible && v.Err() == nil {
		v.app.Sound(w)
	}
}

func (e effects[S, W]) Idle(w W) {
	if v := e.screen; v.Overrun() <= v.app.aftermathOf(v.Opened.Result.Outcome) {
		v.Playback().StepPastEnd(v.app.restingFrame(v.Opened.Replay))
		e.Observe(w)
	}
}

func (effects[S, W]) Follow(W) {}
func (effects[S, W]) Reset(W)  {}
