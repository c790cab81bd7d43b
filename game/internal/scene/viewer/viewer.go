// Package viewer is the scene that shows any replay, at any tick and speed.
package viewer

import (
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/viewer"
)

const (
	// fastestHeard is the highest speed that has sound, in percent.
	fastestHeard = 200
	// farSeek is the jump, in ticks, beyond which the camera cuts and does not travel.
	farSeek = 30
)

// Exits is where the viewer leads.
type Exits struct {
	Back     scene.Change
	TakeOver func(from *trace.LoadedReplay, tick int) scene.Change
	// EditCopy opens the level in the editor, with the replay as its trail.
	EditCopy func(*world.Replay) scene.Change
	// Retry is set for a replay from the present visit, and Race for any other.
	Retry scene.Change
	Race  func(*trace.LoadedReplay) scene.Change
}

// Viewer is the scene.
type Viewer struct {
	loaded   *trace.LoadedReplay
	subject  *scene.Subject
	advice   *scene.Advice
	in       *controls.Controls
	exporter *scene.Exporter
	exits    Exits

	viewport *scene.Viewport
	playback *viewer.Transport[*world.World]
	timeline *viewer.Timeline
	overlays overlays

	promptsFor, settleFor int  // updates
	covered               int  // of the picture's foot, by the bars
	onTimeline            bool // the pointer went down there
	pressedAt             int  // the tick at which it did
}

// New returns a viewer that is paused at the end of a replay. a may be nil.
func New(loaded *trace.LoadedReplay, subject *scene.Subject, a *scene.Advice,
	in *controls.Controls, newViewport scene.ViewportFactory, exporter *scene.Exporter, exits Exits,
) *Viewer {
	v := &Viewer{loaded: loaded, subject: subject, advice: a, in: in, exporter: exporter, exits: exits, promptsFor: promptUpdates}
	v.viewport, v.timeline = newViewport(loaded.Playback.World()), newTimeline(loaded)
	v.playback = viewer.NewTransport(loaded.Playback, v.viewport, a.Overrun())
	v.playback.Playing = false
	v.cut(v.playback.Len())
	return v
}

// Play starts the replay. A long report starts shortly before what it is about.
func (v *Viewer) Play() {
	about := v.playback.Len()
	if tick, known := v.loaded.DivergesAt(); known {
		about = tick
	} else if v.loaded.Fate == world.Won {
		about = 0
	}
	v.cut(viewer.LeadIn(about))
	v.playback.Playing, v.playback.Backwards = true, false
}

// Info implements scene.Scene.
func (v *Viewer) Info() scene.Info {
	r := v.subject.Replay()
	return scene.Info{Name: "the viewer", Tune: string(r.Setup.Level.Area), Muffled: true, Replay: r, Playback: v.playback, Advice: v.advice}
}

// Update implements scene.Scene.
func (v *Viewer) Update(*background.Group) scene.Change {
	v.advice.Update()
	v.playback.Linger = v.advice.Overrun()
	v.advice.KeepInView(v.viewport, v.playback.Clock())
	change, steered := v.answer()
	v.updateBars(steered)
	if change == nil && v.playback.Playing {
		v.playOn()
	}
	return change
}

// answer acts on one button at most, since a control may have been bound to two.
func (v *Viewer) answer() (change scene.Change, steered bool) {
	switch {
	case v.in.Chose(controls.Back):
		return v.exits.Back, false
	case v.in.Chose(controls.TakeOver):
		return v.takeOver(), false
	case v.exits.Race != nil && v.in.Chose(controls.Ghost):
		return v.exits.Race(v.loaded), false
	case v.in.Chose(controls.Edit):
		return v.exits.EditCopy(v.loaded.Replay), false
	}
	steered = v.point() || v.steer()
	switch {
	case steered:
		return nil, true
	case v.in.Pressed(controls.Retry):
		return v.exits.Retry, false
	case v.hasNote() && (v.in.Chose(controls.Note) || v.in.Pointer().Clicks(v.noteBand())):
		return scene.Push(v.exporter.NewReader(v, v.subject)), false
	default:
		return v.exporter.Update(v, v.subject), false
	}
}

func (v *Viewer) takeOver() scene.Change {
	tick := v.playback.Tick()
	if v.playback.World().Fate != world.Alive {
		tick = max(0, tick-world.TicksPerSecond) // There is nothing to play on from an ending.
	}
	return v.exits.TakeOver(v.loaded, tick)
}

func (v *Viewer) playOn() {
	p := v.playback
	v.viewport.Muted = p.Speed > fastestHeard
	p.Update()
	if p.Finished() {
		v.viewport.Follow(p.World()) // Clears the effects, which would otherwise hang in the air.
		if v.exits.Race != nil && v.loaded.Fate == world.Won {
			v.promptsFor = offerUpdates
		}
	}
}

// cut jumps to tick, with the camera clear of the bars.
func (v *Viewer) cut(tick int) {
	v.keepClearOfBars()
	v.advice.KeepInView(v.viewport, min(tick, v.playback.Len()))
	v.playback.Cut(tick)
}
