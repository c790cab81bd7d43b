package kit

import "github.com/hajimehoshi/ebiten/v2"

// repainter is for a game that leaves its screen alone when nothing has changed. Ebitengine
// then skips the final screen too, and with it the kit's layer.
type repainter struct {
	nothing   *ebiten.Image // one transparent pixel
	wasNeeded bool          // in the last frame
}

// touch draws nothing on the screen while the kit needs the final screen, and once more to take its layer away.
func (r *repainter) touch(screen *ebiten.Image, needed bool) {
	if r.nothing == nil {
		r.nothing = ebiten.NewImage(1, 1)
	}
	if needed || r.wasNeeded {
		screen.DrawImage(r.nothing, nil)
	}
	r.wasNeeded = needed
}

func isTransparent() bool {
	return ebiten.IsScreenTransparent() //nolint:staticcheck // Nothing else tells the options that a game was run with.
}
