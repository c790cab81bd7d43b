package kit

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

// stage keeps the kit's drawing apart from the game's screen, which the game may never clear.
type stage struct {
	replay    *ebiten.Image // what a replay is drawn on, while one is on show
	tick      int           // that was last drawn there
	nothing   *ebiten.Image // one transparent pixel
	wasNeeded bool          // in the last frame
}

// forReplay returns the image to draw a replay's tick on. One that the game does not
// clear starts as a copy of its screen, and is cleared only when the replay goes back.
func (s *stage) forReplay(screen *ebiten.Image, tick int) *ebiten.Image {
	if s.replay == nil || s.replay.Bounds() != screen.Bounds() {
		s.release()
		s.replay, s.tick = ebiten.NewImage(screen.Bounds().Dx(), screen.Bounds().Dy()), tick
		s.replay.DrawImage(screen, nil)
	}
	if ebiten.IsScreenClearedEveryFrame() || tick < s.tick {
		s.replay.Clear()
		if !isTransparent() {
			s.replay.Fill(color.Black) // As the window is behind a game that draws no background.
		}
	}
	s.tick = tick
	return s.replay
}

func (s *stage) release() {
	if s.replay != nil {
		s.replay.Deallocate()
		s.replay = nil
	}
}

// keepDrawing touches the screen while the kit needs the final screen, and once more to take its
// layer away, since Ebitengine skips the frames in which the screen was not drawn on.
func (s *stage) keepDrawing(screen *ebiten.Image, needed bool) {
	if s.nothing == nil {
		s.nothing = ebiten.NewImage(1, 1)
	}
	if needed || s.wasNeeded {
		screen.DrawImage(s.nothing, nil)
	}
	s.wasNeeded = needed
}

func isTransparent() bool {
	return ebiten.IsScreenTransparent() //nolint:staticcheck // Nothing else tells the options that a game was run with.
}
