package kit

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestTheAppsFinalScreenIsForPlayAndReplaysAndMayPanicInTheViewer(t *testing.T) {
	var heights []int
	r := playAs(t, func(app *kiteApp) {
		app.Draw = func(*ebiten.Image, *kite) {}
		app.DrawFinalScreen = func(_ ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM, k *kite) {
			heights = append(heights, k.height)
			if k.height == 0 {
				panic("no shader")
			}
		}
	})
	e, picture := &engine[int, *kite]{shell: r.shell}, ebiten.NewImage(kiteScreen.X, kiteScreen.Y)
	draw := func() {
		e.Draw(picture)
		e.showPicture(nil, picture, ebiten.GeoM{})
	}
	draw()
	r.die()
	draw()
	if notice := r.replay.Notice().Words; len(heights) != 2 || heights[0] != 400 || r.Crashed() || !strings.Contains(notice, "no shader") {
		t.Errorf("it is called at the heights %v, the viewer says %q, and the game has printed %s", heights, notice, &r.printed)
	}
}
