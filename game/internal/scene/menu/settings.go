package menu

import (
	"image"
	"slices"
	"strconv"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

var deathReplays = []profile.DeathReplay{profile.Automatic, profile.OnRequest, profile.Off}

// settingsMenu changes the settings.
type settingsMenu struct {
	in       *controls.Controls
	store    *profile.SettingsStore
	backdrop scene.Backdrop
	menu     scene.Menu
}

// NewSettings returns the settings menu, to be pushed over another scene. backup makes the scene for backups.
func NewSettings(in *controls.Controls, store *profile.SettingsStore, backdrop scene.Backdrop, backup func(scene.Backdrop) scene.Scene) scene.Scene {
	m := &settingsMenu{in: in, store: store, backdrop: backdrop}
	m.menu.Items = []scene.Item{
		{Label: "Controls…", Choose: func() scene.Change { return scene.Push(newRebinder(in, store, backdrop)) }},
		{Label: "Backup…", Choose: func() scene.Change { return scene.Push(backup(backdrop)) }},
		m.percent("Stick dead zone", profile.MinDeadZone, profile.MaxDeadZone, 5, func(s *profile.Settings) *int { return &s.DeadZone }),
		m.toggle("Left-handed touch controls", func(s *profile.Settings) *bool { return &s.LeftHanded }),
		m.percent("Game speed", profile.MinSpeed, 100, 10, func(s *profile.Settings) *int { return &s.Speed }),
		m.deathReplay(),
		m.toggle("Coach", func(s *profile.Settings) *bool { return &s.Coach }),
		m.toggle("Ghost of your best run", func(s *profile.Settings) *bool { return &s.Ghost }),
		m.percent("Music", 0, 100, 10, func(s *profile.Settings) *int { return &s.Music }),
		m.percent("Sound effects", 0, 100, 10, func(s *profile.Settings) *int { return &s.Effects }),
		m.toggle("Full screen", func(s *profile.Settings) *bool { return &s.FullScreen }),
		m.toggle("Screen shake", func(s *profile.Settings) *bool { return &s.Shake }),
		m.toggle("Flashes", func(s *profile.Settings) *bool { return &s.Flashes }),
	}
	return m
}

func (m *settingsMenu) percent(label string, from, to, by int, field func(*profile.Settings) *int) scene.Item {
	now := func() int { return *field(m.store.Current) }
	set := func(value int) {
		if value != now() {
			m.store.Change(func(s *profile.Settings) { *field(s) = value })
		}
	}
	return scene.Item{
		Label:  label,
		Value:  func() string { return strconv.Itoa(now()) + "%" },
		Adjust: func(direction int) { set(max(from, min(to, now()+direction*by))) },
		Slider: func() int { return (now() - from) * 100 / (to - from) },
		Slide:  func(place int) { set(from + (place*(to-from)/by+50)/100*by) },
	}
}

func (m *settingsMenu) toggle(label string, field func(*profile.Settings) *bool) scene.Item {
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
			m.store.Change(func(s *profile.Settings) { *field(s) = on })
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
			m.store.Change(func(s *profile.Settings) { s.DeathReplay = next })
		},
	}
}

func (*settingsMenu) Info() scene.Info { return scene.Info{Name: "the settings", Overlay: true} }

func (m *settingsMenu) Update(*background.Group) scene.Change {
	if m.in.Chose(controls.Back) {
		return scene.Pop()
	}
	return m.menu.Update(m.in, m.menuArea())
}

func (m *settingsMenu) menuArea() image.Rectangle {
	const top, below = 20, 6
	return layout.Centred(top, 214, m.menu.Height(m.in, m.in.Above(m.Prompts()).Max.Y-top-below))
}

func (m *settingsMenu) Prompts() []ui.Phrase {
	return append(m.menu.Prompts(m.in, "Open"), m.in.Prompt("Back", controls.Back))
}

func (m *settingsMenu) Draw(c canvas.Canvas, clock int) {
	m.backdrop(c, clock)
	ui.Dim(c, ui.BackdropDim)
	area := m.menuArea()
	panel := image.Rect(area.Min.X-7, 3, area.Max.X+7, area.Max.Y+6)
	ui.Panel(c, panel)
	ui.Text.Centre(c, "Settings", layout.Centre, panel.Min.Y+7, canvas.Brass)
	m.menu.Draw(c, m.in, area, clock)
}
