//go:build !js

package kit

import (
	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/replay"
	"example.com/oncemore/replay/kit/internal/offscreen"
)

// redrawMemory is what one command may spend on drawing, in bytes. It lasts for about 400,000 drawing calls.
const redrawMemory = 256 << 20

// redrawer returns how the commands try a crash in the drawing again: they draw the last world of its replay.
func (app App[S, W]) redrawer() func(*replay.Opened[S, W]) error {
	screen := offscreen.Screen{Width: app.Width, Height: app.Height, Memory: redrawMemory}
	return func(opened *replay.Opened[S, W]) error {
		return screen.Draw(func(picture *ebiten.Image) { app.Draw(picture, opened.Playback.World()) })
	}
}
