package play

import (
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

const (
	brokenWidth = 280
	brokenLines = 9
)

// brokenLevel shows a level maker what is wrong with the file, and waits for the fix.
type brokenLevel struct {
	in    *controls.Controls
	exits Exits
	area  level.Area
	lines []string
}

// NewBrokenLevel returns the scene for a visit whose attempt could not begin.
func NewBrokenLevel(v *Visit, why error, in *controls.Controls, exits Exits) scene.Scene {
	in.Answer(sound.Refuse)
	lines := ui.Text.Wrap(plain.Text(why.Error()), brokenWidth-20, brokenLines)
	return &brokenLevel{in: in, exits: exits, area: v.setup.Level.Area, lines: lines}
}

func (b *brokenLevel) Info() scene.Info {
	return scene.Info{Name: "the broken level", Tune: string(b.area)}
}

func (b *brokenLevel) Update(*background.Group) scene.Change {
	switch {
	case b.in.Pressed(controls.Retry) || b.in.Pressed(controls.Confirm):
		return b.exits.Retry
	case b.in.Chose(controls.Back):
		return b.exits.Title
	}
	return nil
}

func (b *brokenLevel) Draw(c canvas.Canvas, clock int) {
	render.Backdrop(c, b.area, clock)
	height := len(b.lines)*ui.Text.Leading + 32
	panel := layout.Centred((b.in.Above(b.Prompts()).Dy()-height)/2, brokenWidth, height)
	ui.Panel(c, panel)
	ui.Text.Draw(c, "The level does not load", panel.Min.X+10, panel.Min.Y+9, canvas.Coral)
	for i, line := range b.lines {
		ui.Text.Draw(c, line, panel.Min.X+10, panel.Min.Y+24+i*ui.Text.Leading, canvas.Paper)
	}
}

func (b *brokenLevel) Prompts() []ui.Phrase {
	return []ui.Phrase{b.in.Prompt("Load it again", controls.Retry), b.in.Prompt("Title", controls.Back)}
}
