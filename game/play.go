package game

import (
	"image"
	"strconv"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world"
)

// pace turns updates into ticks, at a speed in percent. Speed changes how often
// a tick runs, and never what it does.
type pace int

// due returns the number of ticks that fall in this update.
func (p *pace) due(percent int) int {
	*p += pace(percent)
	ticks := int(*p) / 100
	*p %= 100
	return ticks
}

// nameTicks is how long a level's name shows on arrival.
const nameTicks = 150

// play is the scene in which the player has control.
type play struct {
	*attempt
	pace    pace
	updates int
}

func newPlay(a *attempt) *play {
	a.music(string(a.setup.Level.Area), false)
	return &play{attempt: a}
}

func (p *play) Update() {
	switch {
	case p.input.Pressed(retry):
		p.again()
		return
	case p.input.Pressed(pause) || p.interrupted():
		p.scene = newPause(p)
		return
	case p.input.Pressed(note) && p.exported:
		p.scene = newNote(p.game, newPause(p))
		return
	}
	if p.settings.Speed < 100 {
		p.rec.Mark(slowedMark)
	}
	if p.pace.due(p.settings.Speed) > 0 && !p.rec.Done() {
		p.step()
	}
	if p.updates++; p.rec.Done() {
		p.end()
	} else if p.updates%logEvery == 0 {
		p.keepLog()
	}
	p.report(p.replay)
}

func (p *play) end() {
	p.finish()
	if p.rec.World().Fate == world.Won {
		p.scene = newResults(p.attempt)
	} else {
		p.scene = newDeath(p.attempt)
	}
}

func (p *play) Draw(c canvas.Canvas) {
	p.drawWorld(c)
	p.drawClock(c)
	if p.attempts == 1 && p.updates < nameTicks {
		slide := max(0, p.updates-(nameTicks-20)) * 2
		name := ui.Text.Fit(plain.Text(p.setup.Level.Name), canvas.Width/2)
		ui.Caption(c, canvas.Width-ui.Margin-ui.Text.Width(name), ui.Margin-slide, ui.Text.Width(name))
		ui.Text.Right(c, name, canvas.Width-ui.Margin, ui.Margin-slide, canvas.Paper)
	}
}

// drawWorld draws the attempt where it stands, with the ghost of the best run.
func (a *attempt) drawWorld(c canvas.Canvas) {
	w := a.rec.World()
	var ghosts []render.Ghost
	if tick := int(w.Tick); a.settings.Ghost && a.best != nil && a.best != a.track && tick <= a.best.Last() {
		ghosts = append(ghosts, ghostAt(a.best, tick, bestGhost))
	}
	a.view.Draw(c, w, ghosts...)
	a.drawSigns(c, w.Level(), a.view.Camera())
}

func (a *attempt) drawClock(c canvas.Canvas) {
	x := ui.Margin
	figure := func(icon render.Icon, text string) {
		const iconWidth = 12
		ui.Caption(c, x, ui.Margin, iconWidth+ui.Text.Width(text))
		c.Draw(icon.Sprite(), image.Pt(x-1, ui.Margin-1))
		x = ui.Text.Draw(c, text, x+iconWidth, ui.Margin, canvas.Paper) + 10
	}
	figure(render.IconClock, plain.Time(a.rec.Ticks()))
	if a.deaths > 0 {
		figure(render.IconSkull, strconv.Itoa(a.deaths))
	}
	if a.settings.Speed < 100 {
		ui.Tag(c, strconv.Itoa(a.settings.Speed)+"% speed", x-3, ui.Margin, canvas.Sky)
	}
}
