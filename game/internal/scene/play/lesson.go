package play

import (
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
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

	lives    []*trace.LoadedReplay // the attempts that the win has kept, and then the win
	life     int                   // the one on show
	replay   *world.Replay
	viewport *scene.Viewport
	playback *viewer.Transport[*world.World]
	stretch  level.Cell
	to       int // the tick at which the stretch ends
}

// NewLesson takes the attempts that make up a win from the spawn, and shows each in turn, from where the visit's next
// attempt begins to the next checkpoint.
func NewLesson(v *Visit, lives []*trace.LoadedReplay, in *controls.Controls, retry scene.Change) scene.Scene {
	l := &lesson{in: in, retry: retry, lives: lives, stretch: v.stretch(), viewport: v.newViewport(lives[0].Playback.World())}
	l.show(0, 100)
	return l
}

// show plays one of the lives from the start of the stretch, at a speed in percent.
func (l *lesson) show(life, speed int) {
	shown := l.lives[life]
	l.life, l.replay, l.to = life, shown.Replay, shown.Playback.Len()
	from, _ := newRun(shown.Trace, nil).reached(l.stretch)
	for _, split := range shown.Trace.Splits {
		if split.Tick > from {
			l.to = min(l.to, split.Tick)
		}
	}
	l.playback = viewer.NewTransport(shown.Playback, l.viewport, lessonOverrun)
	l.playback.Speed = speed
	l.viewport.Inset(render.ReplayBarHeight, layout.Height-l.in.Above(l.Prompts()).Dy())
	l.playback.PlayFrom(from)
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
		l.show((l.life+1)%len(l.lives), l.playback.Speed)
		return scene.Blink(rewindBlink, nil)
	}
	l.playback.Update()
	return nil
}

func (l *lesson) Draw(c canvas.Canvas, _ int) {
	l.viewport.Draw(c, l.playback.World())
	l.viewport.DrawSigns(c, l.playback.World().Level(), l.in)
	caption := "A scripted run of this part"
	if l.life < len(l.lives)-1 {
		caption = "A scripted run: fall here on purpose"
	}
	render.ReplayBar(c, "demo", caption, viewer.FrameAt(l.replay.Frames, l.playback.Tick()))
}

func (l *lesson) Prompts() []ui.Phrase {
	speed := "Slower"
	if l.playback.Speed == slowLesson {
		speed = "Full speed"
	}
	return []ui.Phrase{l.in.Prompt("My turn", world.Jump), l.in.Prompt(speed, controls.Ghost), l.in.Prompt("Back", controls.Back)}
}
