package play

import (
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
)

// The level's name shows on arrival, and slides away at the end of that time.
const (
	nameUpdates  = 150
	slideUpdates = 20
)

// How long a hint stays.
const (
	offerUpdates   = 4 * world.TicksPerSecond // where to find the lesson
	restartUpdates = 2 * world.TicksPerSecond // how to restart the level
)

// live is the scene in which the player has control.
type live struct {
	attempt  *attempt
	in       *controls.Controls
	settings *profile.Settings
	exporter *scene.Exporter
	exits    Exits

	pace    viewer.Pace
	hurry   hurry
	updates int
	waiting bool // for the first move, with the world and the clock stopped
	// staleAim is whether up or down has been held since before the attempt began.
	staleAim bool
}

// NewLive begins a visit's next attempt. It waits for the first move.
func NewLive(v *Visit, in *controls.Controls, s *profile.Settings, exporter *scene.Exporter, exits Exits) (scene.Scene, error) {
	a, err := v.next()
	if err != nil {
		return nil, err
	}
	return newWaiting(a, in, s, exporter, exits), nil
}

func newWaiting(a *attempt, in *controls.Controls, s *profile.Settings, exporter *scene.Exporter, exits Exits) *live {
	return &live{attempt: a, in: in, settings: s, exporter: exporter, exits: exits, waiting: true, staleAim: in.Manager().Axis(world.Y) != 0}
}

func (l *live) Info() scene.Info {
	info := scene.Info{Name: "live play", Playing: true, Steering: true, Tune: l.attempt.visit.tune()}
	info.TakesBack = len(l.attempt.visit.crowd.selves) > 0
	if l.attempt.kept.Finished() { // The next scene is being made.
		info.Replay = l.attempt.replay()
	}
	return info
}

func (*live) Prompts() []ui.Phrase { return nil }

// Leave implements scene.Leaver, so that no way out of a level loses the attempt.
func (l *live) Leave() { l.attempt.finish() }

func (l *live) Update(*background.Group) scene.Change {
	switch {
	case l.in.Pressed(controls.Retry):
		return l.exits.Retry
	case l.in.Pressed(controls.Restart):
		return l.attempt.visit.back(l.in.Answer, l.exits)
	case l.exits.Editor != nil && l.in.Chose(controls.Pause):
		return l.exits.Editor
	case l.in.Pressed(controls.Note):
		pause := l.pause() // Play must not go on the moment that the note is done.
		return scene.Push(pause, scene.NewBox(l.exporter.WriteNote(l.attempt.subject), pause.Draw))
	}

	pausing := l.in.Pressed(controls.Pause) || l.in.Interrupted()
	if !pausing {
		l.advance()
	}
	l.exporter.Update(l, l.attempt.subject) // It changes the scene only for a note, which is dealt with above.
	switch {
	case pausing:
		return scene.Push(l.pause())
	case l.attempt.recorder.Done():
		return scene.Start(l.outcome)
	}
	return nil
}

// advance plays one update, which in slowed play may have no tick.
func (l *live) advance() {
	a := l.attempt
	l.updates++
	l.waiting = l.waiting && !l.sawFirstMove()
	if l.waiting {
		a.visit.viewport.Idle(a.world())
		return
	}
	if l.settings.Speed < 100 {
		a.recorder.Mark(recording.Slowed)
	}
	ticks := l.pace.Due(l.settings.Speed)
	if ticks > 0 && !a.recorder.Done() {
		a.step()
		if a.takenOver == nil {
			a.visit.struggle().ticks++
		}
		l.hurryOn()
	}
	a.kept.Update()
}

// hurryOn runs the ticks that the player would otherwise spend waiting for an earlier self, in silence.
func (l *live) hurryOn() {
	a, began := l.attempt, l.hurry.pace > 0
	ticks := l.hurry.ticksToAdd(a.world(), l.in.Steers())
	if ticks > 0 && !began {
		l.in.Answer(sound.Hurry)
	}
	a.visit.viewport.Muted = true
	for ; ticks > 0 && !a.recorder.Done(); ticks-- {
		a.step()
	}
	a.visit.viewport.Muted = false
}

// sawFirstMove reports whether this update's input starts the clock. Left or right does even if it is still held
// from the last screen, since the hero runs at once. Any other input must be new. Enter starts it with no move.
func (l *live) sawFirstMove() bool {
	runs, aims := l.in.Manager().Axis(world.X) != 0, l.in.Manager().Axis(world.Y) != 0
	l.staleAim = l.staleAim && aims
	return runs || aims && !l.staleAim || l.in.Pressed(world.Jump) || l.in.Pressed(world.Dash) || l.in.Pressed(controls.Enter)
}

func (l *live) pause() scene.Scene {
	l.attempt.kept.Log()
	return newPause(l.attempt, l.drawPlay, l.in, l.exporter, l.exits)
}

func (l *live) outcome() scene.Scene {
	if l.attempt.world().Fate == world.Won {
		return newResults(l.attempt, l.in, l.exporter, l.exits)
	}
	return newDeath(l.attempt, l.in, l.settings, l.exporter, l.exits)
}

func (l *live) Draw(c canvas.Canvas, clock int) {
	l.drawPlay(c, clock)
	l.drawHint(c)
}

func (l *live) drawPlay(c canvas.Canvas, _ int) {
	drawWorld(c, l.attempt, l.in, l.settings)
	drawClock(c, l.attempt, l.settings)
	if l.hurry.pace > 0 {
		drawHurry(c)
	}
	if visit := l.attempt.visit; visit.attempts == 1 && l.updates < nameUpdates {
		name := visit.levelName(layout.Width * 2 / 5)
		y := ui.Margin - 2*max(0, l.updates-(nameUpdates-slideUpdates))
		ui.Subtitle(c, name, y)
	}
	rival := l.attempt.visit.rival
	if l.waiting && l.attempt.visit.attempts == 1 && rival.exists() {
		rival.drawIntroduction(c)
	}
	if day := l.attempt.visit.day; day != nil && l.waiting && l.attempt.visit.attempts == 1 {
		day.drawTwist(c, l.in)
	}
	rival.drawSplit(c, l.attempt.run)
}

func (l *live) drawHint(c canvas.Canvas) {
	a := l.attempt
	switch {
	case l.waiting && len(a.selves) > 0 && !l.in.UsingTouch():
		drawHint(c, l.in.Prompt("Take back the last self", controls.Restart))
	case l.exits.Editor != nil && !l.in.UsingTouch() && (l.waiting || l.updates < restartUpdates):
		drawHint(c, l.in.Prompt("Back to the editor", controls.Pause), l.in.Prompt("Retry", controls.Retry))
	case l.exits.Editor != nil && l.waiting:
		drawHint(c, ui.Phrase{Words: "The pause button goes back to the editor"})
	case l.waiting && a.isPractice():
		drawHint(c, ui.Phrase{Words: "Move when you are ready"})
	case a.start != nil && a.visit.resumed == 1 && l.updates < restartUpdates && !l.in.UsingTouch():
		drawHint(c, l.in.Prompt("Restart the level", controls.Restart))
	case l.offersLesson() && !l.isNearTheHint():
		drawHint(c, ui.Phrase{Words: "Stuck? The pause menu can show you this part"})
	}
}

// isNearTheHint reports whether the player is at the foot of the view, where a hint would hide them.
func (l *live) isNearTheHint() bool {
	feet := int(l.attempt.world().Player.Box().Bottom()) - l.attempt.visit.viewport.Camera().Y
	return !l.waiting && feet > layout.Height-3*ui.PromptHeight
}

// offersLesson is true at the start of each attempt, since the death replay may be off or skipped.
// For a player who is stuck without dying, it stays true.
func (l *live) offersLesson() bool {
	s := l.attempt.visit.struggle()
	return l.exits.Lesson != nil && s.needsLesson() && (s.deaths == 0 || l.waiting || l.updates < offerUpdates)
}
