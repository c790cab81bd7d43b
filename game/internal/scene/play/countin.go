package play

import (
	"fmt"
	"strconv"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
)

// The count-in is three beats.
const (
	beats       = 3
	beatUpdates = 30
)

// countIn stands over live play that has just been taken over, and holds it
// still so that the player can get ready.
type countIn struct {
	attempt  *attempt
	in       *controls.Controls
	settings *profile.Settings
	exporter *scene.Exporter
	pause    func() scene.Scene
	retry    scene.Change

	counted int // updates
}

// TakeOver begins an attempt that carries on from a tick of a replay, after a count-in.
func TakeOver(v *Visit, from *trace.LoadedReplay, tick int,
	in *controls.Controls, s *profile.Settings, exporter *scene.Exporter, exits Exits,
) (scene.Change, error) {
	a, err := v.takeOver(takeOverPoint{loaded: from, tick: tick})
	if err != nil {
		return nil, err
	}
	v.viewport.Inset(render.ReplayBarHeight, 0) // For the signs. The camera stands still until play begins.
	l := &live{attempt: a, in: in, settings: s, exporter: exporter, exits: exits}
	return scene.Replace(l, &countIn{attempt: a, in: in, settings: s, exporter: exporter, pause: l.pause, retry: exits.Retry}), nil
}

func (*countIn) Info() scene.Info {
	return scene.Info{Name: "the count-in", Overlay: true, Steering: true}
}

func (*countIn) Prompts() []ui.Phrase { return nil }

func (n *countIn) Update(*background.Group) scene.Change {
	switch {
	case n.in.Pressed(controls.Retry) && !n.in.UsingPad(): // On a pad it is the button that has just taken over.
		return n.retry
	case n.in.Pressed(controls.Export):
		n.exporter.Export(n.attempt.subject)
	case n.in.Pressed(controls.Pause) || n.in.Interrupted():
		n.counted = 0
		return scene.Push(n.pause())
	case n.counted == beats*beatUpdates:
		n.in.Answer(sound.Go)
		n.attempt.visit.viewport.Inset(0, 0)
		n.in.Manager().Resume()
		return scene.Pop()
	default:
		if n.counted%beatUpdates == 0 {
			n.in.Answer(sound.Count)
		}
		n.counted++
	}
	return nil
}

func (n *countIn) Draw(c canvas.Canvas, _ int) {
	drawWorld(c, n.attempt, n.in, n.settings)
	held := viewer.FrameAt(n.attempt.takenOver.loaded.Replay.Frames, n.attempt.recorder.Ticks())
	render.ReplayBar(c, "take over", "You carry on from this input", held)
	if rules := n.attempt.visit.game.Rules; rules != world.Rules {
		ui.Subtitle(c, fmt.Sprintf("An old replay: you play under its rules %d", rules), render.ReplayBarHeight+40)
	}
	plate := layout.Centred(render.ReplayBarHeight+8, 24, 24)
	ui.Plate(c, plate, canvas.Brass)
	ui.Heading.Centre(c, strconv.Itoa(max(1, beats-n.counted/beatUpdates)), layout.Centre, plate.Min.Y+5, canvas.Brass)
}
