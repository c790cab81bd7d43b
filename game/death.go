package game

import (
	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/coach"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/store"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world"
)

// The course of a death replay, in ticks.
const (
	lateTicks   = 14  // in which a press of jump was meant for the fatal leap
	burstTicks  = 26  // the death itself, before the replay
	replayTicks = 180 // how far back the replay starts
	slowTicks   = 30  // over which it slows into the impact
	slowest     = 20  // percent
	afterTicks  = coach.Horizon + 20
)

// death is the scene after a death: the burst, and then its replay in a loop.
type death struct {
	*attempt
	playback  *world.Playback
	advice    *advice
	updates   int
	replaying bool
	pace      pace
	after     int // ticks since the replay reached the death
}

func newDeath(a *attempt) *death {
	d := &death{attempt: a, playback: a.rec.Playback()}
	d.playback.Seek(d.playback.Len())
	if a.settings.DeathReplay != store.Off {
		d.advice = a.newAdvice(d.playback, a.final.Frames, a.track.Died)
	}
	return d
}

func (d *death) Update() {
	d.updates++
	switch mode := d.settings.DeathReplay; {
	case d.input.Pressed(retry):
		d.again()
		return
	case d.updates > lateTicks && (d.input.Pressed(world.Jump) || d.input.Pressed(enter) && !d.controls.UsingPad()):
		d.onceMore()
		return
	case d.input.Pressed(view) && mode == store.OnRequest && !d.replaying:
		d.rewind()
	case d.chose(view):
		d.scene = d.openViewer(d.advice, d.resume)
		return
	case d.input.Pressed(pause):
		d.scene = newPauseMenu(d.attempt, d, d.resume)
		return
	case d.replaying:
		d.advance()
	case d.updates >= burstTicks && mode == store.Automatic:
		d.rewind()
	case d.updates >= burstTicks && mode == store.Off && d.track.Died:
		d.again()
		return
	default:
		d.view.Idle(d.rec.World())
	}
	d.advice.update()
	d.report(d.replay)
}

// onceMore goes back to where this attempt was taken over, or else to the spawn.
func (d *death) onceMore() {
	if d.retake != nil {
		d.retake()
	} else {
		d.again()
	}
}

func (d *death) resume() {
	d.scene = d
	if !d.settings.Coach {
		d.advice = nil
	}
	d.music(string(d.setup.Level.Area), d.replaying)
}

// rewind starts the replay, early enough to show the coach's change.
func (d *death) rewind() {
	from := d.playback.Len() - replayTicks
	if fix := d.advice.fix(); fix != nil {
		from = min(from, fix.First-slowTicks)
	}
	d.playback.Seek(from)
	d.view.Inset(ui.ReplayBarHeight, d.barHeight())
	d.advice.frame(d.view, from)
	d.view.Reset(d.playback.World())
	if !d.replaying {
		d.sound.Play(sound.Rewind)
		d.sound.Muffle(true)
	}
	d.replaying, d.after, d.wipe = true, 0, wipeTicks/2
}

func (d *death) advance() {
	p := d.playback
	d.advice.frame(d.view, p.Tick()+d.after)
	switch left := p.Len() - p.Tick(); {
	case left > 0:
		if d.pace.due(min(100, slowest+(100-slowest)*left/slowTicks)) > 0 {
			p.Seek(p.Tick() + 1)
			d.observe(d.view, p.World())
		}
	case d.after < afterTicks:
		d.after += d.pace.due(min(100, slowest+3*d.after))
		d.view.Idle(p.World())
	default:
		d.rewind()
	}
}

func (d *death) barHeight() int {
	if d.advice == nil {
		return ui.PromptHeight
	}
	return ui.PromptHeight + adviceHeight
}

func (d *death) Draw(c canvas.Canvas) {
	if !d.replaying {
		d.drawWorld(c)
		d.drawClock(c)
		if d.updates >= burstTicks {
			ui.PromptBar(c, d.prompts("Replay")...)
		}
		return
	}
	p := d.playback
	d.advice.drawWorld(c, d.view, p.World(), d.track, p.Tick()+d.after)
	caption := plain.Fate(d.rec.World().Fate)
	if !d.track.Died {
		caption = "An attempt ends after four hours"
	}
	ui.ReplayBar(c, "replay", caption, ui.FrameAt(d.final.Frames, p.Tick()))
	top := ui.BottomBar(c, d.barHeight())
	if d.advice != nil {
		d.advice.drawWords(c, top+4)
	}
	ui.Prompts(c, canvas.Height-ui.PromptHeight+4, d.prompts("Viewer")...)
}

func (d *death) prompts(viewWords string) []ui.Phrase {
	list := []ui.Phrase{d.prompt("Once more", world.Jump, retry), d.prompt(viewWords, view)}
	if d.retake != nil {
		list = []ui.Phrase{d.prompt("Take over again", world.Jump), d.prompt("Retry", retry), list[1]}
	}
	return append(append(list, d.reportPrompts()...), d.prompt("Menu", pause))
}
