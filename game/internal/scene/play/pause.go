package play

import (
	"image"
	"slices"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// pause is the menu over an attempt, or over its death.
type pause struct {
	attempt  *attempt
	backdrop scene.Backdrop
	in       *controls.Controls
	exporter *scene.Exporter
	exits    Exits
	items    []scene.Item
	menu     scene.Menu
}

func newPause(a *attempt, backdrop scene.Backdrop, in *controls.Controls, exporter *scene.Exporter, exits Exits) *pause {
	p := &pause{attempt: a, backdrop: backdrop, in: in, exporter: exporter, exits: exits}
	p.items = []scene.Item{
		{Label: "Resume", Choose: p.resume},
		scene.Exit("Retry", exits.Retry),
		{Label: exportLabel, Choose: p.export},
		{Label: settingsLabel, Choose: func() scene.Change { return exits.Settings(backdrop) }},
	}
	if exits.Editor != nil {
		p.items = append(p.items, scene.Exit("Editor", exits.Editor))
	} else {
		p.items = append(p.items, scene.Exit("Levels", exits.Levels))
	}
	if exits.Lesson != nil && a.visit.struggle().needsLesson() {
		p.items = slices.Insert(p.items, 2, scene.Item{Label: "Show me this part", Choose: exits.Lesson})
	}
	if exits.EditCopy != nil {
		p.items = append(p.items, scene.Exit("Edit a copy", exits.EditCopy))
	}
	p.items = append(p.items, scene.Exit(titleLabel, exits.Title))
	if a.visit.checkpoint != nil {
		p.items = slices.Insert(p.items, 2, scene.Exit("Restart level", exits.Restart))
	}
	p.fitMenu()
	return p
}

// These rows can be spared: export has a prompt, and the level select leads to the title and its settings.
const exportLabel, titleLabel, settingsLabel = "Export this attempt", "Title", "Settings"

// fitMenu leaves out as many of those rows as it must, when they are large enough for fingers.
func (p *pause) fitMenu() {
	const largeRows = 5
	p.menu.Items = p.items
	for _, label := range []string{exportLabel, titleLabel, settingsLabel} {
		if p.in.UsingTouch() && len(p.menu.Items) > largeRows {
			p.menu.Items = slices.DeleteFunc(slices.Clone(p.menu.Items), func(item scene.Item) bool { return item.Label == label })
		}
	}
	p.menu.Cursor = min(p.menu.Cursor, len(p.menu.Items)-1)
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
	p.fitMenu()
	area, _ := p.places()
	switch change := p.menu.Update(p.in, area); {
	case change != nil || p.in.Pressed(controls.Confirm): // It comes first, in case its control has been bound to one below too.
		return change
	case p.in.Chose(controls.Back) || p.in.Chose(controls.Pause):
		return p.resume()
	case p.in.Pressed(controls.Retry):
		return p.exits.Retry
	case p.in.Pressed(controls.Restart):
		return p.exits.Restart
	default:
		return p.exporter.Update(p, p.attempt.subject)
	}
}

// places returns where the menu and its heading go, both clear of a toast. Large rows have the heading beside them.
func (p *pause) places() (menu, heading image.Rectangle) {
	const top, lowest, width, headingHeight = 40, 156, 122, 29
	height := p.menu.Height(p.in, layout.Height)
	if p.in.UsingTouch() {
		menu = image.Rect(layout.Centre+10, top, layout.Centre+100, top+height)
		return menu, image.Rect(0, 0, width, headingHeight).Add(image.Pt(menu.Min.X-width, top+(height-headingHeight)/2))
	}
	menu = layout.Centred(min(top+headingHeight, lowest-height), width, height)
	return menu, layout.Centred(menu.Min.Y-headingHeight, width, headingHeight)
}

func (p *pause) Prompts() []ui.Phrase {
	return slices.Concat(p.menu.Prompts(p.in, "Choose"), []ui.Phrase{p.in.Prompt("Resume", controls.Back)}, p.exporter.Prompts())
}

func (p *pause) Draw(c canvas.Canvas, clock int) {
	p.backdrop(c, clock)
	ui.Dim(c, ui.BackdropDim)
	menu, heading := p.places()
	ui.Panel(c, menu.Union(heading).Inset(-6))
	middle := (heading.Min.X + heading.Max.X) / 2
	ui.Heading.Centre(c, "Paused", middle, heading.Min.Y+1, canvas.Brass)
	ui.Text.Centre(c, p.attempt.visit.levelName(heading.Dx()), middle, heading.Min.Y+19, canvas.Haze)
	p.menu.Draw(c, p.in, menu, 0) // With a still cursor, a pause needs no drawing at all.
}
