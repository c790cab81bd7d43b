package play

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strconv"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

const (
	bellUpdates   = 90  // the win itself, before its film
	climaxUpdates = 200 // the same, before a scene of the story
	graceUpdates  = 20  // in which a move made on the way into the goal must not skip the results
	nameHeight    = 16  // the part of the bar above the remarks
)

// results is the scene after a win: the figures, over the film of the win.
type results struct {
	attempt  *attempt
	in       *controls.Controls
	exporter *scene.Exporter
	exits    Exits

	verdict  verdict
	climax   scene.Change // The scene of the story that comes before the figures, until it has begun.
	updates  int
	lastMash int // the last update at which confirm was pressed too soon, which begins the grace again
	ringing  int // the updates before the film
	award    award
	film     *film // nil while the bell rings
}

func newResults(a *attempt, in *controls.Controls, exporter *scene.Exporter, exits Exits) *results {
	r := &results{attempt: a, in: in, exporter: exporter, exits: exits, verdict: verdictOn(a)}
	r.award, r.ringing = award{had: a.medalBefore, has: a.visit.standing().Medal()}, bellUpdates
	if exits.Climax != nil && a.counts() {
		r.climax = exits.Climax()
	}
	if r.climax == nil {
		tolling := a.visit.viewport.RingsFor(a.world())
		r.ringing, r.award.updates = max(bellUpdates, tolling), -tolling/2 // The great bell is not covered at once.
		a.visit.viewport.Inset(0, r.barHeight())
	}
	return r
}

// awaitClimax lets the bell ring with nothing over it, and then goes to the story.
func (r *results) awaitClimax() (change scene.Change) {
	r.attempt.visit.viewport.Idle(r.attempt.world())
	if r.updates >= climaxUpdates {
		change, r.climax, r.updates = r.climax, nil, 0
		r.attempt.visit.viewport.Inset(0, r.barHeight())
	}
	return change
}

func (r *results) barHeight() int {
	_, remarks := r.verdict.places()
	return layout.Height - r.in.Above(r.prompts()).Dy() + nameHeight + remarks
}

func (r *results) Info() scene.Info {
	info := scene.Info{Name: "the results", Tune: r.attempt.visit.tune(), Replay: r.attempt.replay()}
	if r.film != nil {
		info.Replay, info.Playback = r.film.replay(), r.film.playback
	}
	return info
}

func (r *results) Update(jobs *background.Group) scene.Change {
	r.updates++
	if r.climax != nil {
		return r.awaitClimax()
	}
	ready := r.updates > r.lastMash+graceUpdates
	if !ready && r.updates < bellUpdates && r.in.Pressed(controls.Confirm) {
		r.lastMash = r.updates
	}
	if r.award.update() {
		r.in.Answer(scene.Fanfare(r.award.has))
	}
	switch {
	case ready && r.in.Chose(controls.Confirm):
		if r.attempt.counts() || r.attempt.countsForADay() {
			return r.exits.Next
		}
		return r.exits.Retry
	case r.exits.Editor != nil && (r.in.Chose(controls.Back) || r.in.Chose(controls.Pause)):
		return r.exits.Editor
	case r.in.Pressed(controls.Retry):
		return r.exits.Retry
	case r.in.Pressed(controls.Restart):
		return r.exits.Restart
	case r.in.Chose(controls.View):
		return r.exits.Viewer(r.attempt.loaded(), r.attempt.subject, nil)
	case ready && (r.in.Chose(controls.Back) || r.in.Chose(controls.Pause)):
		return r.exits.Levels
	case r.in.Pressed(controls.Share) && r.attempt.countsForADay():
		r.exits.ShareDay()
		return nil
	case r.in.Pressed(controls.Share) && r.sharesLevel():
		r.copyLevelLink(jobs)
		return nil
	case r.in.Pressed(controls.Share) && r.attempt.visit.rival.awaitsReply():
		r.exporter.SendBack(r.attempt.subject)
		return nil
	case r.exits.Race != nil && r.in.Chose(controls.Ghost):
		return r.exits.Race(r.award.has.Next())
	}
	change := r.animate()
	toNote := r.exporter.Update(r, r.attempt.subject)
	if toNote != nil {
		return toNote
	}
	return change
}

func (r *results) sharesLevel() bool { return r.exporter.InBrowser() && r.attempt.visit.work != nil }

// copyLevelLink sends the player's own level as the editor's Share does: with its best clear, whichever win is on show.
func (r *results) copyLevelLink(jobs *background.Group) {
	work := r.attempt.visit.work
	l, best := work.Level(), work.Clear
	jobs.Go(func(ctx context.Context) func() {
		toBeat, _ := profile.TimeToBeat(ctx, l, best)
		return func() { r.exporter.CopyLevelLink(l, toBeat) }
	})
}

// animate moves the bell or the film on by one update.
func (r *results) animate() scene.Change {
	switch {
	case r.updates < r.ringing || r.award.isOnShow():
		r.attempt.visit.viewport.Idle(r.attempt.world())
		return nil
	case r.film != nil && !r.film.playback.Finished():
		r.film.update()
		return nil
	default:
		r.film = newFilm(r.attempt, r.barHeight())
		return scene.Blink(rewindBlink, nil)
	}
}

func (r *results) Draw(c canvas.Canvas, _ int) {
	a := r.attempt
	if r.film != nil {
		r.film.draw(c)
	} else {
		a.visit.viewport.Draw(c, a.world(), a.visit.rival.ghostAt(a.run, int(a.world().Tick))...)
	}
	if r.climax != nil {
		return
	}
	r.award.drawShade(c)
	top := ui.BottomBar(c, min(r.barHeight(), 3*r.updates))
	r.verdict.drawHeading(c, top+6)
	x := r.verdict.left()
	end := ui.Text.Draw(c, a.visit.levelName(150), x, top+4, canvas.Paper)
	r.verdict.drawRemarks(c, top+15)

	x = ui.Text.Right(c, strconv.Itoa(a.visit.deaths), layout.Width-ui.Margin, top+10, canvas.Paper) - 12
	c.Draw(render.IconSkull.Sprite(), image.Pt(x, top+9))
	if taken, all := a.world().Cogs(); all > 0 {
		x = ui.Text.Right(c, fmt.Sprintf("%d/%d", taken, all), x-8, top+10, canvas.Paper) - 12
		c.Draw(render.CogIcon(taken == all).Sprite(), image.Pt(x, top+9))
	}
	if a.visit.records != nil {
		r.award.draw(c, a.visit.standing(), image.Pt(end+6, top+4))
	}
}

func (r *results) Prompts() []ui.Phrase {
	if r.updates < graceUpdates || r.climax != nil {
		return nil
	}
	return r.prompts()
}

func (r *results) prompts() (list []ui.Phrase) {
	if r.attempt.countsForADay() {
		return dayPrompts(r.in)
	}
	if r.attempt.counts() {
		list = append(list, r.in.Prompt("Next", controls.Confirm))
	}
	list = append(list, r.in.Prompt("Once more", controls.Retry))
	if r.exits.Race != nil {
		list = append(list, r.in.Prompt("Race "+r.award.has.Next().String(), controls.Ghost))
	}
	list = append(list, r.in.Prompt("Viewer", controls.View))
	if r.sharesLevel() {
		list = append(list, r.in.Prompt("Link", controls.Share))
	} else if r.attempt.visit.rival.awaitsReply() {
		words := "Send it back"
		if r.attempt.start != nil { // Its replay begins at the checkpoint.
			words = "Send the last part"
		}
		list = slices.Insert(list, 0, r.in.Prompt(words, controls.Share))
	}
	if r.exits.Editor != nil {
		return append(list, r.in.Prompt("Editor", controls.Back))
	}
	return append(list, r.in.Prompt(r.exits.LevelsLabel, controls.Back))
}
