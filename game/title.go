package game

import (
	"image"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world"
)

// idleTicks is how long the title waits before it plays the demos.
const idleTicks = 10 * world.TicksPerSecond

var titleRows = []string{
	"...................................G....",
	"...................................G....",
	"......P............................G....",
	"#########.......................########",
	"##########....................##########",
	"##########.^^..............^^.##########",
	"########################################",
	"########################################",
	"########################################",
}

type title struct {
	*game
	stage stage
	menu  ui.Menu
	idle  int
}

func newTitle(g *game) *title {
	g.abandon()
	g.input.Stop()
	g.music(titleTune, false)
	t := &title{game: g, stage: g.newStage(level.Garden, titleRows)}
	here := func() { g.scene, t.idle = t, 0 }
	t.menu.Items = []ui.Item{
		{Label: "Play", Choose: g.toLevels},
		{Label: "Replays", Choose: func() { g.wipeTo(func() scene { return newLibrary(g) }) }},
		{Label: "Settings", Choose: func() { g.scene = newSettings(g, t.stage.draw, here) }},
	}
	if g.page == nil {
		t.menu.Items = append(t.menu.Items, ui.Item{Label: "Quit", Choose: func() { g.quit = true }})
	}
	return t
}

func (t *title) Update() {
	t.stage.update()
	t.work(&t.menu)
	if t.idle++; t.anyPressed() {
		t.idle = 0
	} else if t.idle >= idleTicks {
		t.toDemo()
	}
}

func (t *title) Draw(c canvas.Canvas) {
	t.stage.draw(c)
	c.Draw(render.Logo(), image.Pt(ui.Centre, 38))
	ui.Subtitle(c, "Fall. Watch why. Wind up again.", 71)
	panel := ui.Centred(86, 76, t.menu.Height()+12)
	ui.Panel(c, panel)
	t.menu.Draw(c, panel.Inset(6), t.tick)
	ui.PromptBar(c, t.prompt("Move", up, down), t.prompt("Choose", confirm))
	ui.Small.Right(c, world.Version, canvas.Width-ui.Margin, canvas.Height-10, canvas.Dusk)
}
