package game

import (
	"fmt"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/ui"
)

// brokenLevel shows a level maker what is wrong with the file, and waits for the fix.
type brokenLevel struct {
	*visit
	lines []string
}

const brokenWidth = 280

func newBrokenLevel(v *visit, err error) *brokenLevel {
	message := plain.Text(err.Error())
	fmt.Fprintln(v.stderr, message)
	v.sound.Play(sound.Refuse)
	return &brokenLevel{v, ui.Text.Wrap(message, brokenWidth-20, 9)}
}

func (b *brokenLevel) Update() {
	switch {
	case b.input.Pressed(retry) || b.input.Pressed(confirm):
		b.again()
	case b.chose(back):
		b.toTitle()
	}
}

func (b *brokenLevel) Draw(c canvas.Canvas) {
	render.Backdrop(c, b.setup.Level.Area, b.tick)
	height := len(b.lines)*ui.Text.Leading + 32
	panel := ui.Centred((canvas.Height-ui.PromptHeight-height)/2, brokenWidth, height)
	ui.Panel(c, panel)
	ui.Text.Draw(c, "The level does not load", panel.Min.X+10, panel.Min.Y+9, canvas.Coral)
	for i, line := range b.lines {
		ui.Text.Draw(c, line, panel.Min.X+10, panel.Min.Y+24+i*ui.Text.Leading, canvas.Paper)
	}
	ui.PromptBar(c, b.prompt("Load it again", retry), b.prompt("Title", back))
}
