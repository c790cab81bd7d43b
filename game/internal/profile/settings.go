package profile

import (
	"fmt"

	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/base/textfile"
)

// settingsFormat is the version of the settings file's layout.
const settingsFormat = 1

// DeathReplay is when the last seconds of a death are played back.
type DeathReplay string

// The choices of DeathReplay.
const (
	Automatic DeathReplay = "automatic"
	OnRequest DeathReplay = "on request"
	Off       DeathReplay = "off"
)

// Ranges of the settings, in percent.
const (
	MinDeadZone = 5
	MaxDeadZone = 60
	MinSpeed    = 50
)

// Settings is the player's choices. None of them reaches the simulation.
type Settings struct {
	Format      int         `json:"format"`
	Music       int         `json:"music"` // percent, as are the next three
	Effects     int         `json:"effects"`
	Speed       int         `json:"speed"`
	DeadZone    int         `json:"dead_zone"`
	FullScreen  bool        `json:"full_screen"`
	Shake       bool        `json:"shake"`
	Flashes     bool        `json:"flashes"`
	DeathReplay DeathReplay `json:"death_replay"`
	Coach       bool        `json:"coach"`
	Ghost       bool        `json:"ghost"`
	// LeftHanded swaps the sides of the touch controls.
	LeftHanded bool `json:"left_handed"`
	// Bindings holds only the actions that the player has rebound.
	Bindings device.Bindings `json:"bindings"`
}

func defaultSettings() *Settings {
	return &Settings{
		Format: settingsFormat,
		Music:  70, Effects: 80, Speed: 100, DeadZone: device.DefaultDeadZone,
		Shake: true, Flashes: true, DeathReplay: Automatic, Coach: true, Ghost: true,
		Bindings: device.Bindings{},
	}
}

func (s *Settings) validate() error {
	for _, v := range []struct {
		key             string
		value, from, to int
	}{
		{"music", s.Music, 0, 100},
		{"effects", s.Effects, 0, 100},
		{"speed", s.Speed, MinSpeed, 100},
		{"dead_zone", s.DeadZone, MinDeadZone, MaxDeadZone},
	} {
		if err := textfile.InRange(v.key, v.value, v.from, v.to); err != nil {
			return err
		}
	}
	if s.DeathReplay != Automatic && s.DeathReplay != OnRequest && s.DeathReplay != Off {
		return fmt.Errorf("death_replay: %.40q is not %q, %q or %q", s.DeathReplay, Automatic, OnRequest, Off)
	}
	if s.Bindings == nil {
		s.Bindings = device.Bindings{}
	}
	return nil
}
