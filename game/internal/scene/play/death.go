package play

import (
	"cmp"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/internal/shell/viewer"
)

// The course of a death.
const (
	lateUpdates  = 14 // in which a press of jump was meant for the fatal leap
	burstUpdates = 26 // the death itself, before its replay
	slowTicks    = 30 // over which the replay slows into the impact
	slowest      = 20 // percent
)

// rewindBlink is how far the wipe has closed, in percent, when a replay starts again.
const rewindBlink = 50

// death is the scene after a death: the burst, and then its replay in a loop.
type death struct {
	attempt  *attempt
	in       *controls.Controls
	settings *profile.Settings
	exporter *scene.Exporter
	exits    Exits

	viewport  *scene.Viewport
	playback  *viewer.Transport[*world.World]
	advice    *scene.Advice
	updates   int
	replaying bool
}

func newDeath(a *attempt, in *controls.Controls, s *profile.Settings, exporter *scene.Exporter, exits Exits) *death {
	d := &death{attempt: a, in: in, settings: s, exporter: exporter, exits: exits, viewport: a.visit.viewport}
	loaded := a.loaded()
	loaded.Playback.Seek(loaded.Playback.Len())
	d.playback = viewer.NewTransport(loaded.Playback, d.viewport, d.advice.Overrun())
	if s.Coach && s.DeathReplay != profile.Off {
		d.advice = scene.NewAdvice(loaded)
	}
	return d
}

func (d *death) Info() scene.Info {
	return scene.Info{
		Name: "the death replay", Tune: d.attempt.visit.tune(), Muffled: d.replaying, Floats: true,
		Replay: d.attempt.replay(), Playback: d.playback, Advice: d.advice,
	}
}

func (d *death) Update(*background.Group) scene.Change {
	d.updates++
	if d.updates == lateUpdates && d.attempt.keeping == kept {
		d.in.Answer(sound.Keep)
	}
	if !d.settings.Coach { // It can be turned off from the pause menu.
		d.advice = nil
	}
	requested := d.in.Pressed(controls.View) && d.settings.DeathReplay == profile.OnRequest && !d.replaying
	switch {
	case d.in.Pressed(controls.Retry):
		return d.exits.Retry
	case d.in.Pressed(controls.Restart) && len(d.attempt.visit.crowd.selves) > 0 && !d.offersTakingBack():
		return d.exits.Retry
	case d.in.Pressed(controls.Restart):
		return d.attempt.visit.back(d.in.Answer, d.exits)
	case d.wantsOnceMore():
		d.in.PlayOn()
		return d.onceMore()
	case d.in.Chose(controls.Practise):
		loaded := d.attempt.loaded()
		return d.exits.Practise(loaded, lastSafeFooting(loaded.Playback))
	case d.offersLesson() && d.in.Chose(controls.Ghost):
		return d.exits.Lesson()
	case !requested && d.in.Chose(controls.View):
		return d.exits.Viewer(d.attempt.loaded(), d.attempt.subject, d.advice)
	case d.exits.Editor != nil && d.in.Chose(controls.Pause):
		return d.exits.Editor
	case d.in.Pressed(controls.Pause):
		return scene.Push(newPause(d.attempt, d.drawPicture, d.in, d.exporter, d.exits))
	}
	change := d.animate(requested)
	d.keepClearOfWords()
	d.advice.Update()
	d.playback.Linger = d.advice.Overrun()
	toNote := d.exporter.Update(d, d.attempt.subject)
	if toNote != nil {
		return toNote
	}
	return change
}

func (d *death) offersLesson() bool {
	return d.exits.Lesson != nil && d.attempt.visit.struggle().needsLesson()
}

// offersTakingBack is false after a death that was not kept, unless the coach advises it. The player may press the
// button to be rid of a slip, and that must not cost them a self.
func (d *death) offersTakingBack() bool {
	return d.attempt.keeping == kept || d.attempt.keeping != notOffered && d.advice.SaysTakeBack()
}

func (d *death) wantsOnceMore() bool {
	enterKey := d.in.Pressed(controls.Enter) && !d.in.UsingPad()
	return d.updates > lateUpdates && (d.in.Pressed(world.Jump) || enterKey || d.in.Pointer().Pressed)
}

// onceMore goes back to where this attempt was taken over, or else retries.
func (d *death) onceMore() scene.Change {
	switch from := d.attempt.takenOver; {
	case from == nil:
		return d.exits.Retry
	case from.practice:
		return d.exits.Practise(from.loaded, from.tick)
	default:
		return d.exits.TakeOver(from.loaded, from.tick)
	}
}

// animate moves the burst or the replay on by one update.
func (d *death) animate(requested bool) scene.Change {
	burstOver := d.updates >= burstUpdates
	switch {
	case d.replaying && !d.playback.Finished():
		d.playOn()
	case d.replaying || requested || burstOver && d.settings.DeathReplay == profile.Automatic:
		d.rewind()
		return scene.Blink(rewindBlink, nil)
	case burstOver && d.settings.DeathReplay == profile.Off && d.attempt.world().Fate.Dead():
		return d.exits.Retry
	default:
		d.viewport.Idle(d.attempt.world())
	}
	return nil
}

// rewind starts the replay, early enough to show the coach's change.
func (d *death) rewind() {
	from := d.playback.Len() - scene.DeathLeadIn
	if fix := d.advice.Fix(); fix != nil {
		from = min(from, fix.First-slowTicks)
	}
	if !d.replaying {
		d.in.Answer(sound.Rewind)
	}
	d.replaying = true
	d.keepClearOfWords()
	d.advice.KeepInView(d.viewport, from)
	d.playback.PlayFrom(from)
}

// playOn slows into the impact, and picks up speed again after it.
func (d *death) playOn() {
	p := d.playback
	d.advice.KeepInView(d.viewport, p.Clock())
	if !p.AtEnd() {
		p.Speed = min(100, slowest+(100-slowest)*(p.Len()-p.Tick())/slowTicks)
		p.Update()
		return
	}
	p.Speed = min(100, slowest+3*p.Overrun())
	ticks := p.Update()
	if ticks == 0 {
		d.viewport.Idle(p.World()) // Only the coach's ghost is slowed now, and not the burst.
	}
}

// promptsTop returns the y at which the prompts begin, or the foot of the view if none is over it.
func (d *death) promptsTop() int { return d.in.Above(d.Prompts()).Max.Y }

// keepClearOfWords keeps the hero and the signs from under the words. It allows for all that the
// coach may say, so that the camera does not move when the answer comes.
func (d *death) keepClearOfWords() {
	top, bottom := 0, layout.Height-d.promptsTop()
	if d.replaying {
		top = render.ReplayBarHeight
	}
	if d.replaying && d.advice != nil {
		bottom += scene.AdviceHeight
	}
	d.viewport.Inset(top, bottom)
}

func (d *death) Draw(c canvas.Canvas, clock int) {
	d.drawPicture(c, clock)
	if d.replaying {
		d.advice.DrawWords(c, scene.AsAFriend, d.promptsTop())
	}
}

// drawPicture leaves out the coach's words, which the pause menu would cut.
func (d *death) drawPicture(c canvas.Canvas, _ int) {
	if !d.replaying {
		drawWorld(c, d.attempt, d.in, d.settings)
		drawClock(c, d.attempt, d.settings)
		return
	}
	p := d.playback
	d.viewport.Outlines = d.attempt.bodiesToCome(p.World())
	d.advice.DrawWorld(c, d.viewport, p.World(), p.Clock())
	d.viewport.Outlines = nil
	d.viewport.DrawSigns(c, p.World().Level(), d.in)
	render.ReplayCaption(c, "replay", d.caption())
}

// caption says how the attempt ended, and whether it will come back.
func (d *death) caption() string {
	return cmp.Or(d.attempt.world().Fate.Words(), "An attempt ends after four hours") + [...]string{
		kept: ": this self comes back", noRoom: ": no room for this self", nothingLeft: ": nothing is left",
		sameAgain: ": a self lies here already", unkeepable: ": this self cannot be kept",
	}[d.attempt.keeping]
}

// Prompts has none during the burst, when a thumb may still be pressing jump.
func (d *death) Prompts() []ui.Phrase {
	switch {
	case d.replaying:
		return d.prompts("Viewer")
	case d.updates >= burstUpdates:
		return d.prompts("Replay")
	default:
		return nil
	}
}

// prompts leaves those that export to the menu and the viewer. Their keys work here too.
func (d *death) prompts(viewWords string) []ui.Phrase {
	again := []ui.Phrase{d.in.Prompt("Once more", world.Jump), d.in.Prompt("Practise", controls.Practise)}
	if d.attempt.isPractice() {
		again = []ui.Phrase{d.in.Prompt("Practise again", world.Jump), d.in.Prompt("Retry", controls.Retry)}
	} else if d.attempt.takenOver != nil {
		again = []ui.Phrase{d.in.Prompt("Take over again", world.Jump), d.in.Prompt("Retry", controls.Retry)}
	}
	if d.offersTakingBack() { // A life is too short to need practice.
		again[1] = d.in.Prompt("Take one back", controls.Restart)
		if d.attempt.keeping == kept {
			again[1].Words = "Take it back"
		}
	}
	if d.offersLesson() {
		again = append(again, d.in.Prompt("Stuck? Show me", controls.Ghost))
	}
	menu := d.in.Prompt("Menu", controls.Pause)
	if d.exits.Editor != nil {
		menu.Words = "Editor"
	}
	return append(again, d.in.Prompt(viewWords, controls.View), menu)
}
