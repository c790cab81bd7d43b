//go:build !js

package kit

import (
	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/replay"
	"example.com/oncemore/replay/kit/internal/offscreen"
)

// redrawMemory is what one command may spend on drawing, in bytes. It lasts for about 400,000 drawing calls.
const redrawMemory = 256 << 20

// redrawer returns how the commands try a crash in the drawing again. They draw the last world of its
// replay and then the aftermath, since a crash there is saved as one at the last tick.
func (app App[S, W]) redrawer() func(*replay.Opened[S, W]) error {
	screen := offscreen.Screen{Width: app.Width, Height: app.Height, Memory: redrawMemory}
	return func(opened *replay.Opened[S, W]) error {
		w, resting := opened.Playback.World(), app.restingFrame(opened.Replay)
		for left := app.aftermathOf(opened.Result.Outcome); ; left-- {
			err := screen.Draw(func(picture *ebiten.Image) { app.Draw(picture, w) })
			if err != nil || left == 0 {
				return err
			}
			w.Step(resting)
		}
	}
}
