package game

import (
	"image"
	"reflect"
	"slices"
	"strconv"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/store"
	"example.com/oncemore/game/internal/ui"
)

// applySettings passes the settings on to the devices.
func (g *game) applySettings() {
	s := g.settings
	// Binding anew lets go of what is held, so it is done only for a change.
	if bindings := allBindings(s.Bindings); !reflect.DeepEqual(bindings, g.bindings) {
		g.bindings = bindings
		g.warn("Controls not set", g.controls.Bind(bindings))
	}
	g.controls.SetDeadZone(s.DeadZone)
	g.sound.SetVolumes(s.Music, s.Effects)
	g.window.SetFullScreen(s.FullScreen)
}

func (g *game) saveSettings() {
	g.applySettings()
	settings := g.settings.Clone()
	g.save("Settings are not being saved", func() error { return g.store.SaveSettings(settings) })
}

// settingsMenu changes the settings, and saves each change as it is made.
type settingsMenu struct {
	*game
	backdrop func(canvas.Canvas)
	leave    func()
	menu     ui.Menu
}

func newSettings(g *game, backdrop func(canvas.Canvas), leave func()) *settingsMenu {
	m, s := &settingsMenu{game: g, backdrop: backdrop, leave: leave}, g.settings
	modes := []store.DeathReplay{store.Automatic, store.OnRequest, store.Off}
	m.menu.Items = []ui.Item{
		{Label: "Controls…", Choose: func() { g.scene = newRebinder(g, backdrop, func() { g.scene = m }) }},
		m.percent("Stick dead zone", &s.DeadZone, store.MinDeadZone, store.MaxDeadZone, 5),
		m.percent("Game speed", &s.Speed, store.MinSpeed, 100, 10),
		{Label: "Death replay", Value: func() string { return string(s.DeathReplay) }, Adjust: func(step int) {
			s.DeathReplay = modes[(slices.Index(modes, s.DeathReplay)+step+len(modes))%len(modes)]
			g.saveSettings()
		}},
		m.toggle("Coach", &s.Coach),
		m.toggle("Ghost of your best run", &s.Ghost),
		m.percent("Music", &s.Music, 0, 100, 10),
		m.percent("Sound effects", &s.Effects, 0, 100, 10),
		m.toggle("Full screen", &s.FullScreen),
		m.toggle("Screen shake", &s.Shake),
		m.toggle("Flashes", &s.Flashes),
	}
	return m
}

func (m *settingsMenu) percent(label string, value *int, from, to, by int) ui.Item {
	return ui.Item{Label: label, Value: func() string { return strconv.Itoa(*value) + "%" }, Adjust: func(step int) {
		*value = max(from, min(to, *value+step*by))
		m.saveSettings()
	}}
}

func (m *settingsMenu) toggle(label string, on *bool) ui.Item {
	value := func() string {
		if *on {
			return "on"
		}
		return "off"
	}
	return ui.Item{Label: label, Value: value, Adjust: func(int) {
		*on = !*on
		m.saveSettings()
	}}
}

func (m *settingsMenu) Update() {
	if m.chose(back) {
		m.leave()
		return
	}
	m.work(&m.menu)
}

func (m *settingsMenu) Draw(c canvas.Canvas) {
	m.backdrop(c)
	ui.Dim(c, 0xa0)
	panel := ui.Centred(4, 200, m.menu.Height()+25)
	ui.Panel(c, panel)
	ui.Text.Centre(c, "Settings", ui.Centre, panel.Min.Y+7, canvas.Brass)
	m.menu.Draw(c, panel.Inset(7).Add(image.Pt(0, 12)), m.tick)
	change := m.prompt("Change", left, right)
	if m.menu.Items[m.menu.Cursor].Adjust == nil {
		change = m.prompt("Open", confirm)
	}
	ui.PromptBar(c, m.prompt("Move", up, down), change, m.prompt("Back", back))
}
