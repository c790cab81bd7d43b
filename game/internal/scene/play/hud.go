package play

import (
	"image"
	"strconv"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// drawWorld draws an attempt where it stands, with the ghost of the rival or else of the best run, and the level's signs.
func drawWorld(c canvas.Canvas, a *attempt, in *controls.Controls, s *profile.Settings) {
	w, best, view := a.world(), a.visit.best, a.visit.viewport
	ghosts := a.visit.rival.ghostAt(a.run, int(w.Tick))
	if tick := int(w.Tick); s.Ghost && w.Level().Selves == 0 && a.visit.rival.ghost.Trace == nil && a.start == nil && best != nil && best != a.trace.Track && tick <= best.Last() {
		ghosts = append(ghosts, scene.GhostAt(best, tick, scene.BestGhost))
	}
	view.Outlines = a.bodiesToCome(w)
	view.Draw(c, w, ghosts...)
	view.Outlines = nil
	view.DrawSigns(c, w.Level(), in)
}

// drawClock draws an attempt's time with that of the stretches before it, the visit's deaths, any time to beat, and whatever keeps it from setting a fair record.
func drawClock(c canvas.Canvas, a *attempt, s *profile.Settings) {
	icon := render.IconClock
	if a.start != nil {
		icon = render.IconFlag
	}
	x := drawCounter(c, ui.Margin, icon, plain.Time(a.before.ticks()+a.time()))
	if a.world().Level().Selves > 0 {
		x = drawCrowd(c, x, a)
	}
	if deaths := a.visit.deaths; deaths > 0 {
		x = drawCounter(c, x, render.IconSkull, strconv.Itoa(deaths))
	}
	if toBeat := a.visit.rival.time; toBeat.Exists() && a.start == nil {
		x = drawCounter(c, x, render.IconGhost, toBeat.String())
	}
	tag := func(text string) { x = ui.Tag(c, text, x-3, ui.Margin, canvas.Sky) + 6 }
	if s.Speed < 100 {
		tag(strconv.Itoa(s.Speed) + "% speed")
	}
	if a.isPractice() {
		tag("practice")
	}
	if rules := a.visit.game.Rules; rules != world.Rules {
		tag("old rules " + strconv.Itoa(rules))
	}
}

// drawCrowd shows the places for earlier selves, and which are taken. It returns the x at which the next counter starts.
func drawCrowd(c canvas.Canvas, x int, a *attempt) int {
	const iconWidth, gap = 10, 10
	places, taken := int(a.world().Level().Selves), len(a.world().Selves())
	if a.keeping == kept {
		taken++
	}
	ui.Caption(c, x, ui.Margin, places*iconWidth-2)
	for i := range places {
		icon := render.IconSelfEmpty
		if i < taken {
			icon = render.IconSelf
		}
		c.Draw(icon.Sprite(), image.Pt(x-1+i*iconWidth, ui.Margin-1))
	}
	return x + places*iconWidth - 2 + gap
}

// drawHurry shows that time is running on quickly.
func drawHurry(c canvas.Canvas) {
	plate := layout.Centred(20, 19, 15)
	ui.Plate(c, plate, canvas.Brass)
	c.Draw(render.IconHurry.Sprite(), plate.Min.Add(image.Pt(5, 3)))
}

// drawHint draws a line of prompts over the foot of the world.
func drawHint(c canvas.Canvas, phrases ...ui.Phrase) {
	drawHintAt(c, layout.Height-ui.PromptHeight, phrases...)
}

func drawHintAt(c canvas.Canvas, y int, phrases ...ui.Phrase) {
	line := ui.Line{Phrases: phrases, Font: ui.Small, Gap: 7}
	x := layout.Centre - line.Width()/2
	ui.Caption(c, x, y, line.Width())
	line.Draw(c, x, y, canvas.Mist)
}

// drawCounter returns the x at which the next one starts.
func drawCounter(c canvas.Canvas, x int, icon render.Icon, text string) int {
	const iconWidth, gap = 12, 10
	ui.Caption(c, x, ui.Margin, iconWidth+ui.Text.Width(text))
	c.Draw(icon.Sprite(), image.Pt(x-1, ui.Margin-1))
	return ui.Text.Draw(c, text, x+iconWidth, ui.Margin, canvas.Paper) + gap
}
