// Package viewer shows any game's replay, at any tick and speed: its controls, its timeline, its
// notices and its note. A game adds only the layout, and the picture of its world.
package viewer

import (
	"image"

	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/lifecycle"
	"example.com/oncemore/replay"
)

// Viewer is one replay on show.
type Viewer[S any, W replay.World[W]] struct {
	*Transport[W]
	Opened  *replay.Opened[S, W]
	Subject *lifecycle.Subject[S]

	// The game keeps these true to its layout. TimelineGrip and NoteBand are where the pointer finds those.
	TimelineGrip, NoteBand image.Rectangle
	// PromptsHidden makes a tap on the picture do nothing, since it brings them back.
	PromptsHidden bool
	// StepsPastEnd is whether there is something to step through after the last tick.
	StepsPastEnd bool
	// OnOverlay answers the button Overlay.
	OnOverlay func()

	in       *buttons.Buttons
	exporter *Exporter[S, W]
	timeline *Timeline
	updates  int

	showsMore  bool // see Prompts
	onTimeline bool // the pointer went down there
	pressedAt  int  // the tick on show when the pointer went down

	drawPanic, viewPanic panicAt
	noView               bool // making the view panicked
	reported             bool // a panic has been exported
}

// New returns a viewer that stands paused. Cut or Play puts it at a tick. subject is what an export, a note
// or a link is about. newView may be nil, for a game whose whole picture is in its world.
func New[S any, W replay.World[W]](opened *replay.Opened[S, W], subject *lifecycle.Subject[S], newView func(W) View[W], exporter *Exporter[S, W]) *Viewer[S, W] {
	v := &Viewer[S, W]{Opened: opened, Subject: subject, in: exporter.in, exporter: exporter}
	shielded := &shieldedView[W]{shield: v.Shield}
	v.Transport = NewTransport(opened.Playback, shielded, 0)
	v.Playing, v.pace.tps = false, v.TPS()
	if newView != nil {
		switch p := opened.Playback; {
		case !p.Far(0) && !p.Fork().Far(p.Len()):
			p.Seek(0) // The last tick of a crash is the likeliest to panic.
		case !p.Far(p.Len()):
			p.Seek(p.Len()) // This picture stays on show during a first seek that is far.
		}
		v.Shield(func() { shielded.view = newView(v.World()) })
		v.noView = shielded.view == nil
	}
	return v
}

// TPS returns the replay's tick rate. The viewer itself is updated 60 times a second, whatever that is.
func (v *Viewer[S, W]) TPS() int { return v.Opened.Replay.Build.TicksPerSecond() }

// Time returns the time of the tick on show, or of the one that is being sought.
func (v *Viewer[S, W]) Time() string { return plain.TimeAt(v.Target(), v.TPS()) }

// Play starts the replay. A long report starts shortly before what it is about.
func (v *Viewer[S, W]) Play() {
	leadIn := 5 * v.TPS()
	about := v.Len()
	if tick, known := v.divergesAt(); known {
		about = tick
	} else if v.Opened.Result.Outcome.Kind == replay.Goal {
		about = 0
	}
	if about <= 2*leadIn {
		v.PlayFrom(0)
	} else {
		v.PlayFrom(about - leadIn)
	}
}

// divergesAt returns the first tick that is not as it was recorded, if there is one and it is known.
func (v *Viewer[S, W]) divergesAt() (tick int, known bool) {
	if v.Opened.Result.Exact() || v.Opened.Replay.IsBrief() {
		return 0, false
	}
	return min(v.Opened.Result.Divergence.Tick, v.Len()), true
}

// TakeOverTick returns the tick from which the player would carry on. There is nothing to play on from an ending.
func (v *Viewer[S, W]) TakeOverTick() int {
	if kind := v.Opened.Result.Outcome.Kind; v.Target() == v.Len() && (kind == replay.Death || kind == replay.Goal) {
		return max(0, v.Len()-v.TPS())
	}
	return v.Target()
}

// SetTimeline takes a timeline with the game's lanes and marks, and adds those of the ending and of a divergence.
func (v *Viewer[S, W]) SetTimeline(t *Timeline) {
	v.timeline = t
	switch kind := v.Opened.Result.Outcome.Kind; {
	case kind == replay.Goal:
		t.markGoal(v.Len())
	case kind != replay.Stopped || v.Opened.Replay.Outcome.Kind == replay.Crash:
		t.markDeath(v.Len())
	}
	if at, known := v.divergesAt(); known {
		t.markDivergence(at)
	}
}

// DrawTimeline draws the timeline on a bar that starts at top.
func (v *Viewer[S, W]) DrawTimeline(c canvas.Canvas, top int) {
	v.timeline.draw(c, top, v.Target())
	v.timeline.drawLoop(c, top, v.loop)
	if p := v.in.Pointer(); v.in.Hovers(v.TimelineGrip) && !p.Down {
		v.timeline.drawHover(c, top, p.At.X, v.TPS())
	}
}
