package play

import (
	"image"
	"slices"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/sound"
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
	heading  string
	items    []scene.Item
	cursor   int
	// columns share the items. Rows that are large enough for fingers need two.
	columns []scene.Menu
}

func newPause(a *attempt, backdrop scene.Backdrop, in *controls.Controls, exporter *scene.Exporter, exits Exits) *pause {
	p := &pause{attempt: a, backdrop: backdrop, in: in, exporter: exporter, exits: exits, heading: "Paused"}
	p.items = []scene.Item{
		{Label: "Resume", Choose: p.resume},
		scene.Exit("Retry", exits.Retry),
		{Label: "Export this attempt", Choose: p.export},
		{Label: "Settings", Choose: func() scene.Change { return exits.Settings(backdrop) }},
	}
	if exits.Editor != nil {
		p.items = append(p.items, scene.Exit("Editor", exits.Editor))
	} else {
		p.items = append(p.items, scene.Exit(exits.LevelsLabel, exits.Levels))
	}
	if exits.Lesson != nil && a.visit.struggle().needsLesson() {
		p.items = slices.Insert(p.items, 2, scene.Item{Label: "Show me this part", Choose: exits.Lesson})
	}
	if exits.EditCopy != nil {
		p.items = append(p.items, scene.Exit("Edit a copy", exits.EditCopy))
	}
	p.items = append(p.items, scene.Exit("Title", exits.Title))
	if page := crowdItems(&a.visit.crowd, exits); page != nil {
		p.items = slices.Insert(p.items, 2, p.pageItem(crowdHeading, page))
	} else if a.visit.checkpoint != nil {
		p.items = slices.Insert(p.items, 2, scene.Exit("Restart level", exits.Restart))
	}
	p.fitMenu()
	return p
}

// pageItem returns a row that leads to another page of the menu.
func (p *pause) pageItem(label string, page []scene.Item) scene.Item {
	return scene.Item{Label: label, Choose: func() scene.Change {
		next := &pause{attempt: p.attempt, backdrop: p.backdrop, in: p.in, exporter: p.exporter, exits: p.exits, heading: label}
		next.items = slices.Concat(page, []scene.Item{{Label: "Resume", Choose: next.resume}})
		next.fitMenu()
		return scene.Swap(next)
	}}
}

// fitMenu deals the items into columns, for the device in use. Only one column has the cursor.
func (p *pause) fitMenu() {
	rows := len(p.items)
	if p.in.UsingTouch() {
		rows = (rows + 1) / 2
	}
	p.columns = p.columns[:0]
	for items := range slices.Chunk(p.items, rows) {
		p.columns = append(p.columns, scene.Menu{Items: items, List: scene.List{Cursor: p.cursor - rows*len(p.columns)}})
	}
}

func (p *pause) rows() int { return len(p.columns[0].Items) }

// updateMenu lets the cursor run on from one column into the next, and hands all else to the column that has it.
func (p *pause) updateMenu() scene.Change {
	defer p.fitMenu()
	p.fitMenu()
	if move := p.in.Direction(controls.Up, controls.Down); move != 0 && !p.in.Pressed(controls.Confirm) {
		p.cursor = scene.Wrap(p.cursor+move, len(p.items))
		p.in.Answer(sound.Move)
		return nil
	}
	n := p.cursor / p.rows()
	for other := range p.columns {
		if p.in.Pointer().Points(p.columnArea(other)) {
			n = other
		}
	}
	change := p.columns[n].Update(p.in, p.columnArea(n))
	p.cursor = n*p.rows() + p.columns[n].Cursor
	return change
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
	switch change := p.updateMenu(); {
	case change != nil || p.in.Pressed(controls.Confirm): // It comes first, in case its control has been bound to one below too.
		return change
	case p.in.Chose(controls.Back) || p.in.Chose(controls.Pause):
		return p.resume()
	case p.in.Pressed(controls.Retry):
		return p.exits.Retry
	case p.in.Pressed(controls.Restart):
		return p.attempt.visit.back(p.in.Answer, p.exits)
	default:
		return p.exporter.Update(p, p.attempt.subject)
	}
}

// The menu stands as near to its top as it can, clear of a toast above and of the prompts below.
const (
	pauseTop, pauseBottom = 69, 150
	columnWidth           = 122
	headingHeight         = 29
	mouseHelpHeight       = 9 // is kept free with keys too, so that no row moves when the mouse does
	mouseHelpY            = 153
)

func (p *pause) menuArea() image.Rectangle {
	height, bottom := p.rows()*p.in.RowHeight(), pauseBottom
	if !p.in.UsingTouch() {
		bottom -= mouseHelpHeight
	}
	return layout.Centred(min(pauseTop, bottom-height), len(p.columns)*columnWidth, height)
}

func (p *pause) columnArea(n int) image.Rectangle {
	return image.Rect(0, 0, columnWidth, len(p.columns[n].Items)*p.in.RowHeight()).Add(p.menuArea().Min).Add(image.Pt(n*columnWidth, 0))
}

func (p *pause) Prompts() []ui.Phrase {
	list := slices.Concat(p.columns[p.cursor/p.rows()].Prompts(p.in, "Choose"), []ui.Phrase{p.in.Prompt("Resume", controls.Back)}, p.exporter.Prompts())
	return slices.DeleteFunc(list, func(prompt ui.Phrase) bool { return slices.Contains(prompt.Buttons, controls.Export) }) // It has a row.
}

func (p *pause) Draw(c canvas.Canvas, clock int) {
	p.backdrop(c, clock)
	ui.Dim(c, ui.BackdropDim)
	if p.heading == crowdHeading {
		drawRanks(c, p.attempt)
	}
	panel := p.menuArea()
	panel.Min.Y -= headingHeight
	ui.Panel(c, panel.Inset(-6))
	ui.Heading.Centre(c, p.heading, layout.Centre, panel.Min.Y+1, canvas.Brass)
	ui.Text.Centre(c, p.attempt.visit.levelName(panel.Dx()), layout.Centre, panel.Min.Y+19, canvas.Haze)
	for n := range p.columns {
		p.columns[n].Draw(c, p.in, p.columnArea(n), 0) // With a still cursor, a pause needs no drawing at all.
	}
	if help := p.in.MouseHelp(); p.in.UsingMouse() && len(help) > 0 {
		drawHintAt(c, mouseHelpY, slices.Insert(help, 0, ui.Phrase{Words: "Play by mouse:"})...)
	}
}
