package game

import (
	"cmp"
	"io/fs"
	"time"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/shell/web"
)

// host is the machine that the game runs on. Tests supply one with no display.
type host struct {
	device  controls.Device
	window  window
	sound   speaker
	folders storage.Folders
	page    web.Page // nil outside a browser
	levels  []world.Setup
	now     func() time.Time // in the player's time zone
}

// window is what the game needs of its window.
type window interface {
	controls.Window
	// FullScreen reports whether the window fills the screen, or is about to.
	FullScreen() bool
	SetFullScreen(on bool)
	// Dropped returns the files dropped during this update, or nil.
	Dropped() fs.FS
	// AskedToClose reports whether the player has just tried to close the window. Unless it is to stayOpen, it closes by itself.
	AskedToClose(stayOpen bool) bool
}

// speaker is what the game needs of a sound.Mixer.
type speaker interface {
	sound.Speaker
	Music(tune string)
	Muffle(on bool)
	SetVolumes(music, effects int)
	Suspend(on bool)
	Lost() bool
	Close()
}

// inPage is a window, with what its page knows of a notch.
type inPage struct {
	window
	status *web.Status
}

func (w inPage) Shape() layout.Window {
	shape := w.window.Shape()
	shape.Unsafe = cmp.Or(w.status.Unsafe, shape.Unsafe)
	return shape
}

// followWindow pauses for what the window has done by itself, and keeps the setting for full screen true to it.
func (g *game) followWindow() {
	full := g.Status.FullScreen
	if g.page == nil {
		full = g.window.FullScreen()
	}
	wanted := g.settings.Current.FullScreen
	if g.Status.Interrupted || wanted && !full { // A browser keeps to itself the Esc that leaves full screen.
		g.controls.Interrupt()
	}
	if g.controls.Pressed(controls.FullScreen) {
		full = !full
	}
	if full != wanted {
		g.settings.Change(func(s *profile.Settings) { s.FullScreen = full })
	}
}
