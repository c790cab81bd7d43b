package play

import (
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
)

// struggle is what one stretch has cost the player in a visit.
type struggle struct{ deaths, ticks int }

// needsLesson reports whether to offer one. Time counts too, since a gate stops a player without killing them.
func (s struggle) needsLesson() bool { return s.deaths >= 4 || s.ticks >= 25*world.TicksPerSecond }

const (
	lessonOverrun = 45 // ticks shown past the stretch's end
	slowLesson    = 50 // percent
)

// lesson shows, in a loop, the stretch that the player is stuck in being played.
type lesson struct {
	in    *controls.Controls
	retry scene.Change

	replay   *world.Replay
	viewport *scene.Viewport
	playback *viewer.Transport[*world.World]
	from, to int // ticks
}

// NewLesson takes a win from the spawn, and shows it from where the visit's next attempt begins to the next checkpoint.
func NewLesson(v *Visit, win *trace.LoadedReplay, in *controls.Controls, retry scene.Change) scene.Scene {
	l := &lesson{in: in, retry: retry, replay: win.Replay, viewport: v.newViewport(win.Playback.World()), to: win.Playback.Len()}
	l.from, _ = newRun(win.Trace, nil).reached(v.stretch())
	for _, split := range win.Trace.Splits {
		if split.Tick > l.from {
			l.to = min(l.to, split.Tick)
		}
	}
	l.playback = viewer.NewTransport(win.Playback, l.viewport, lessonOverrun)
	l.rewind()
	return l
}

func (l *lesson) rewind() {
	l.viewport.Inset(render.ReplayBarHeight, layout.Height-l.in.Above(l.Prompts()).Dy())
	l.playback.PlayFrom(l.from)
}

func (l *lesson) Info() scene.Info {
	return scene.Info{Name: "the lesson", Tune: string(l.replay.Setup.Level.Area), Muffled: true, Replay: l.replay, Playback: l.playback}
}

func (l *lesson) Update(*background.Group) scene.Change {
	switch {
	case l.in.Pressed(world.Jump) || l.in.Pressed(controls.Retry) || l.in.Pressed(controls.Enter):
		return l.retry
	case l.in.Chose(controls.Back):
		return scene.Pop()
	case l.in.Chose(controls.Ghost):
		l.playback.Speed = 100 + slowLesson - l.playback.Speed
	case l.playback.Finished() || l.playback.Clock() >= l.to+lessonOverrun:
		l.rewind()
		return scene.Blink(rewindBlink, nil)
	}
	l.playback.Update()
	return nil
}

func (l *lesson) Draw(c canvas.Canvas, _ int) {
	l.viewport.Draw(c, l.playback.World())
	render.ReplayBar(c, "demo", "A scripted run of this part", viewer.FrameAt(l.replay.Frames, l.playback.Tick()))
}

func (l *lesson) Prompts() []ui.Phrase {
	speed := "Slower"
	if l.playback.Speed == slowLesson {
		speed = "Full speed"
	}
	return []ui.Phrase{l.in.Prompt("My turn", world.Jump, controls.Retry), l.in.Prompt(speed, controls.Ghost), l.in.Prompt("Back", controls.Back)}
}
