// Package viewer is the scene that shows any replay: the shell's viewer, with this game's
// camera, coach and overlays, and bars that get out of the way.
package viewer

import (
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	shell "example.com/oncemore/internal/shell/viewer"
)

// fastestHeard is the highest speed that has sound, in percent.
const fastestHeard = 200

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
	*shell.Viewer[world.Setup, *world.World]
	loaded   *trace.LoadedReplay
	advice   *scene.Advice
	in       *controls.Controls
	exporter *scene.Exporter
	exits    Exits

	viewport *scene.Viewport // Use it only inside Shield or DrawWorld.
	overlays overlays
	marks    []string

	promptsFor, settleFor int // updates
	covered               int // the height of the picture that the bars cover at its foot
}

// New returns a viewer that is paused at the end of a replay. a may be nil.
func New(loaded *trace.LoadedReplay, subject *scene.Subject, a *scene.Advice,
	in *controls.Controls, newViewport scene.ViewportFactory, exporter *scene.Exporter, exits Exits,
) *Viewer {
	v := &Viewer{loaded: loaded, advice: a, in: in, exporter: exporter, exits: exits, marks: marks(loaded.Replay), promptsFor: promptUpdates}
	newView := func(w *world.World) shell.View[*world.World] {
		v.viewport = newViewport(w)
		return framedViewport{v.viewport, v}
	}
	v.Viewer = shell.New(&loaded.Opened, subject, newView, exporter.Exporter)
	v.Linger, v.OnOverlay = a.Overrun(), v.nextOverlay
	v.SetTimeline(newTimeline(loaded))
	v.Cut(v.Len())
	return v
}

// framedViewport is a viewport whose camera, after a cut, is clear of the bars and has the coach's ghost in view.
// It is silent at high speeds.
type framedViewport struct {
	*scene.Viewport
	viewer *Viewer
}

func (f framedViewport) Observe(w *world.World) {
	f.Muted = f.viewer.Speed > fastestHeard
	f.Viewport.Observe(w)
}

func (f framedViewport) Reset(w *world.World) {
	f.viewer.keepClearOfBars()
	f.viewer.advice.KeepInView(f.Viewport, int(w.Tick))
	f.Viewport.Reset(w)
}

func (v *Viewer) nextOverlay() {
	v.overlays = (v.overlays + 1) % overlayLevels
	v.Cut(v.Tick())
}

// Info implements scene.Scene.
func (v *Viewer) Info() scene.Info {
	r := v.Subject.Replay()
	return scene.Info{Name: "the viewer", Tune: string(r.Setup.Level.Area), Muffled: true, Replay: r, Playback: v.Transport, Advice: v.advice, ShowsNotices: true}
}

// Update implements scene.Scene.
func (v *Viewer) Update(*background.Group) scene.Change {
	v.advice.Update()
	v.Linger, v.StepsPastEnd = v.advice.Overrun(), v.advice.Fix() != nil
	v.Shield(func() {
		v.advice.KeepInView(v.viewport, v.Clock())
		v.Linger = max(v.Linger, v.viewport.RingsFor(v.World()))
	})
	v.TimelineGrip, v.NoteBand, v.PromptsHidden = v.timelineGrip(), v.noteBand(), v.hidesPrompts()
	change, steered := v.answer()
	v.updateBars(steered)
	if change == nil && v.Playing {
		v.playOn()
	}
	return change
}

// answer acts on one button at most, since a control may have been bound to two.
func (v *Viewer) answer() (change scene.Change, steered bool) {
	switch {
	case v.in.Chose(controls.Back):
		return v.exits.Back, false
	case v.in.Chose(shell.TakeOver):
		return v.exits.TakeOver(v.loaded, v.TakeOverTick()), false
	case v.exits.Race != nil && v.in.Chose(controls.Ghost):
		return v.exits.Race(v.loaded), false
	case v.in.Chose(controls.Edit):
		return v.exits.EditCopy(v.loaded.Replay), false
	case v.Steer():
		return nil, true
	case v.in.Pressed(controls.Retry):
		return v.exits.Retry, false
	default:
		return scene.PushBox(v.Send(), v), false
	}
}

func (v *Viewer) playOn() {
	v.Transport.Update()
	if v.Finished() {
		v.Shield(func() { v.viewport.Follow(v.World()) }) // Clears the effects, which would otherwise hang in the air.
		if v.exits.Race != nil && v.loaded.Fate == world.Won {
			v.promptsFor = offerUpdates
		}
	}
}
