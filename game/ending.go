package game

import (
	"image"
	"slices"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/ui"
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

// lineTicks is the time between two lines of the ending.
const lineTicks = 30

// ending follows the last level.
type ending struct {
	*game
	stage   stage
	updates int
}

func newEnding(g *game) *ending {
	g.music(titleTune, false)
	return &ending{game: g, stage: g.newStage(level.Belfry, endingRows)}
}

func (e *ending) Update() {
	e.stage.update()
	if e.updates++; e.updates > 2*lineTicks && (e.chose(confirm) || e.chose(back)) {
		e.toTitle()
	}
}

func (e *ending) Draw(c canvas.Canvas) {
	e.stage.draw(c)
	ui.Heading.Title(c, "The great bell rings", 14, canvas.Brass)
	ui.Subtitle(c, "and all the stopped clocks tick once more.", 38)

	t := totalsOf(e.progress)
	figures := append([]figure{{render.IconClock, "Best times together", plain.Time(t.ticks)}}, t.figures()...)
	slices.Reverse(figures)
	panel := image.Rect(132, 60, 304, 148)
	ui.Panel(c, panel)
	for i, f := range figures[:min(len(figures), e.updates/lineTicks+1)] {
		y := panel.Min.Y + 10 + i*13
		c.Draw(f.icon.Sprite(), image.Pt(panel.Min.X+9, y-1))
		ui.Text.Draw(c, f.label, panel.Min.X+22, y, canvas.Mist)
		ui.Text.Right(c, f.text, panel.Max.X-10, y, canvas.Paper)
	}
	if e.updates >= len(figures)*lineTicks {
		farewell := "Some cogs are still out there."
		if t.cogs == t.levels {
			farewell = "Every cog is back in its place."
		}
		middle := (panel.Min.X + panel.Max.X) / 2
		ui.Text.Centre(c, farewell, middle, panel.Max.Y-25, canvas.Mint)
		ui.Text.Centre(c, "Thank you for playing.", middle, panel.Max.Y-15, canvas.Brass)
	}
	ui.PromptBar(c, e.prompt("Once more", confirm))
}
