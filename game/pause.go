package game

import (
	"image"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/ui"
)

// pauseMenu stands over an attempt, or over its death. Nothing under it runs.
type pauseMenu struct {
	*attempt
	under  scene
	resume func()
	menu   ui.Menu
}

func newPause(p *play) *pauseMenu {
	p.keepLog()
	return newPauseMenu(p.attempt, p, func() {
		p.scene = p
		p.input.Resume()
		p.sound.Muffle(false)
	})
}

func newPauseMenu(a *attempt, under scene, resume func()) *pauseMenu {
	a.sound.Muffle(true)
	m := &pauseMenu{attempt: a, under: under, resume: resume}
	m.menu.Items = []ui.Item{
		{Label: "Resume", Choose: resume},
		{Label: "Retry", Choose: a.again},
		{Label: "Export this attempt", Choose: func() { a.export(a.replay()) }},
		{Label: "Settings", Choose: func() { a.scene = newSettings(a.game, under.Draw, func() { a.scene = m }) }},
		{Label: "Levels", Choose: a.toLevels},
		{Label: "Title", Choose: a.toTitle},
	}
	return m
}

func (m *pauseMenu) Update() {
	switch {
	case m.input.Pressed(confirm):
		m.work(&m.menu)
	case m.chose(back) || m.chose(pause):
		m.resume()
	case m.input.Pressed(retry):
		m.again()
	default:
		m.work(&m.menu)
		m.report(m.replay)
	}
}

func (m *pauseMenu) Draw(c canvas.Canvas) {
	m.under.Draw(c)
	ui.Dim(c, 0xa0)
	panel := ui.Centred(26, 136, m.menu.Height()+42)
	ui.Panel(c, panel)
	ui.Heading.Title(c, "Paused", panel.Min.Y+7, canvas.Brass)
	ui.Text.Centre(c, ui.Text.Fit(plain.Text(m.setup.Level.Name), panel.Dx()-12), ui.Centre, panel.Min.Y+25, canvas.Haze)
	m.menu.Draw(c, panel.Inset(7).Add(image.Pt(0, 29)), m.tick)
	ui.PromptBar(c, append([]ui.Phrase{m.prompt("Choose", confirm), m.prompt("Resume", back)}, m.reportPrompts()...)...)
}
