package menu

import (
	"image"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

var endingRows = []string{
	".........G..............................",
	".........G..............................",
	".........G..............................",
	".....P...G..............................",
	"..###########...........................",
	"...#########............................",
	"...#########............................",
	"...#########............................",
	"...#########............................",
	"..###########...........................",
	".#############..........................",
}

// lineUpdates is the time between two lines of the ending.
const lineUpdates = 30

// ending follows the last level that is not a hard one.
type ending struct {
	in      *controls.Controls
	totals  profile.Totals
	title   scene.Change
	scenery scenery
	updates int
}

// NewEnding returns the scene after the last level, which leads to title.
func NewEnding(totals profile.Totals, in *controls.Controls, newViewport scene.ViewportFactory, title scene.Change) scene.Scene {
	return &ending{in: in, totals: totals, title: title, scenery: newScenery(newViewport, level.Belfry, endingRows)}
}

func (*ending) Info() scene.Info { return scene.Info{Name: "the ending", Tune: scene.MenuTune} }

func (e *ending) Update(*background.Group) scene.Change {
	e.scenery.update()
	e.updates++
	if e.updates > 2*lineUpdates && (e.in.Chose(controls.Confirm) || e.in.Chose(controls.Back) || e.in.Pointer().Released) {
		return e.title
	}
	return nil
}

func (e *ending) Draw(c canvas.Canvas, clock int) {
	e.scenery.draw(c, clock)
	ui.Heading.Title(c, "The great bell rings", 14, canvas.Brass)
	ui.Subtitle(c, "and its echo sets all the stopped clocks ticking.", 36)

	lines := append(statistics(e.totals), timeStatistic(e.totals))
	panel := image.Rect(132, 54, 304, 155)
	ui.Panel(c, panel)
	for i, line := range lines[:min(len(lines), e.updates/lineUpdates+1)] {
		y := panel.Min.Y + 10 + i*13
		c.Draw(line.icon.Sprite(), image.Pt(panel.Min.X+9, y-1))
		ui.Text.Draw(c, line.label, panel.Min.X+22, y, canvas.Mist)
		ui.Text.Right(c, line.value, panel.Max.X-10, y, canvas.Paper)
	}
	if e.updates >= len(lines)*lineUpdates {
		farewell := "Cogs open four harder levels."
		if e.totals.Cogs == e.totals.Levels {
			farewell = "Every cog is back in its place."
		}
		middle := (panel.Min.X + panel.Max.X) / 2
		ui.Text.Centre(c, farewell, middle, panel.Max.Y-25, canvas.Mint)
		ui.Text.Centre(c, "Thank you for playing.", middle, panel.Max.Y-15, canvas.Brass)
	}
}

func (e *ending) Prompts() []ui.Phrase {
	return []ui.Phrase{e.in.Prompt("Once more", controls.Confirm)}
}
