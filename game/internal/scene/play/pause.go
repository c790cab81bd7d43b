package play

import (
	"image"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/scene/exporting"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/internal/background"
)

// pause is the menu over an attempt, or over its death.
type pause struct {
	attempt  *attempt
	backdrop scene.Backdrop
	in       *controls.Controls
	exporter *exporting.Exporter
	retry    scene.Change
	menu     scene.Menu
}

func newPause(a *attempt, backdrop scene.Backdrop, in *controls.Controls, exporter *exporting.Exporter, exits Exits) *pause {
	p := &pause{attempt: a, backdrop: backdrop, in: in, exporter: exporter, retry: exits.Retry}
	p.menu.Items = []scene.Item{
		{Label: "Resume", Choose: p.resume},
		scene.Exit("Retry", exits.Retry),
		{Label: "Export this attempt", Choose: p.export},
		{Label: "Settings", Choose: func() scene.Change { return exits.Settings(backdrop) }},
		scene.Exit("Levels", exits.Levels),
		scene.Exit("Title", exits.Title),
	}
	return p
}

func (p *pause) resume() scene.Change {
	p.in.Manager().Resume() // What was pressed in the menu must not reach the simulation.
	return scene.Pop()
}

func (p *pause) export() scene.Change {
	p.exporter.Export(p.attempt.subject)
	return nil
}

func (*pause) Info() scene.Info {
	return scene.Info{Name: "the pause menu", Overlay: true, Muffled: true}
}

func (p *pause) Update(*background.Group) scene.Change {
	switch {
	case p.in.Pressed(controls.Confirm): // It comes first, in case its control has been bound to one below too.
		return p.menu.Update(p.in)
	case p.in.Chose(controls.Back) || p.in.Chose(controls.Pause):
		return p.resume()
	case p.in.Pressed(controls.Retry):
		return p.retry
	}
	p.menu.Update(p.in) // With no confirm, this can only move the cursor.
	return p.exporter.Update(p, p.attempt.subject)
}

func (p *pause) Draw(c canvas.Canvas, clock int) {
	p.backdrop(c, clock)
	ui.Dim(c, scene.BackdropDim)
	panel := ui.Centred(26, 136, p.menu.Height()+42)
	ui.Panel(c, panel)
	ui.Heading.Title(c, "Paused", panel.Min.Y+7, canvas.Brass)
	ui.Text.Centre(c, p.attempt.visit.levelName(panel.Dx()-12), ui.Centre, panel.Min.Y+25, canvas.Haze)
	p.menu.Draw(c, panel.Inset(7).Add(image.Pt(0, 29)), clock)
	prompts := []ui.Phrase{p.in.Prompt("Choose", controls.Confirm), p.in.Prompt("Resume", controls.Back)}
	ui.PromptBar(c, append(prompts, p.exporter.Prompts()...)...)
}
