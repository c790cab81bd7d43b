package menu

import (
	"image"
	"slices"
	"strconv"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/settings"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/internal/background"
)

var deathReplays = []settings.DeathReplay{settings.Automatic, settings.OnRequest, settings.Off}

// settingsMenu changes the settings.
type settingsMenu struct {
	in       *controls.Controls
	store    *settings.Store
	backdrop scene.Backdrop
	menu     scene.Menu
}

// NewSettings returns the settings menu, to be pushed over another scene.
func NewSettings(in *controls.Controls, store *settings.Store, backdrop scene.Backdrop) scene.Scene {
	m := &settingsMenu{in: in, store: store, backdrop: backdrop}
	m.menu.Items = []scene.Item{
		{Label: "Controls…", Choose: func() scene.Change { return scene.Push(newRebinder(in, store, backdrop)) }},
		m.percent("Stick dead zone", settings.MinDeadZone, settings.MaxDeadZone, 5, func(s *settings.Settings) *int { return &s.DeadZone }),
		m.percent("Game speed", settings.MinSpeed, 100, 10, func(s *settings.Settings) *int { return &s.Speed }),
		m.deathReplay(),
		m.toggle("Coach", func(s *settings.Settings) *bool { return &s.Coach }),
		m.toggle("Ghost of your best run", func(s *settings.Settings) *bool { return &s.Ghost }),
		m.percent("Music", 0, 100, 10, func(s *settings.Settings) *int { return &s.Music }),
		m.percent("Sound effects", 0, 100, 10, func(s *settings.Settings) *int { return &s.Effects }),
		m.toggle("Full screen", func(s *settings.Settings) *bool { return &s.FullScreen }),
		m.toggle("Screen shake", func(s *settings.Settings) *bool { return &s.Shake }),
		m.toggle("Flashes", func(s *settings.Settings) *bool { return &s.Flashes }),
	}
	return m
}

func (m *settingsMenu) percent(label string, from, to, by int, field func(*settings.Settings) *int) scene.Item {
	return scene.Item{
		Label: label,
		Value: func() string { return strconv.Itoa(*field(m.store.Current)) + "%" },
		Adjust: func(direction int) {
			value := max(from, min(to, *field(m.store.Current)+direction*by))
			m.store.Change(func(s *settings.Settings) { *field(s) = value })
		},
	}
}

func (m *settingsMenu) toggle(label string, field func(*settings.Settings) *bool) scene.Item {
	return scene.Item{
		Label: label,
		Value: func() string {
			if *field(m.store.Current) {
				return "on"
			}
			return "off"
		},
		Adjust: func(int) {
			on := !*field(m.store.Current)
			m.store.Change(func(s *settings.Settings) { *field(s) = on })
		},
	}
}

func (m *settingsMenu) deathReplay() scene.Item {
	return scene.Item{
		Label: "Death replay",
		Value: func() string { return string(m.store.Current.DeathReplay) },
		Adjust: func(direction int) {
			now := slices.Index(deathReplays, m.store.Current.DeathReplay)
			next := deathReplays[scene.Wrap(now+direction, len(deathReplays))]
			m.store.Change(func(s *settings.Settings) { s.DeathReplay = next })
		},
	}
}

func (*settingsMenu) Info() scene.Info { return scene.Info{Name: "the settings", Overlay: true} }

func (m *settingsMenu) Update(*background.Group) scene.Change {
	if m.in.Chose(controls.Back) {
		return scene.Pop()
	}
	return m.menu.Update(m.in)
}

func (m *settingsMenu) Draw(c canvas.Canvas, clock int) {
	m.backdrop(c, clock)
	ui.Dim(c, scene.BackdropDim)
	panel := ui.Centred(4, 200, m.menu.Height()+25)
	ui.Panel(c, panel)
	ui.Text.Centre(c, "Settings", ui.Centre, panel.Min.Y+7, canvas.Brass)
	m.menu.Draw(c, panel.Inset(7).Add(image.Pt(0, 12)), clock)
	change := m.in.Prompt("Change", controls.Left, controls.Right)
	if m.menu.Items[m.menu.Cursor].Adjust == nil {
		change = m.in.Prompt("Open", controls.Confirm)
	}
	ui.PromptBar(c, m.in.Prompt("Move", controls.Up, controls.Down), change, m.in.Prompt("Back", controls.Back))
}
