package cli

import (
	"bytes"
	"fmt"
	"image"
	"image/png"

	"golang.org/x/image/draw"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/viewer"
)

// pathTicks is how much of the player's path a still picture shows.
const pathTicks = 2 * world.TicksPerSecond

// film is a replay ready to be drawn.
type film struct {
	replay   *world.Replay
	playback *viewer.Transport[*world.World]
	view     *render.View
	canvas   canvas.Image
}

func newFilm(opened *world.Opened) *film {
	view := render.NewView(opened.Playback.World())
	f := &film{opened.Replay, viewer.NewTransport(opened.Playback, view, burstTicks), view, canvas.NewImage(layout.Bounds())}
	f.view.Shake, f.view.Flashes = false, false // Each would repaint every pixel of a GIF.
	f.view.Inset(render.ReplayBarHeight, 0)
	return f
}

// png returns the picture at tick, with the path that led there.
func (f *film) png(tick, scale int) ([]byte, error) {
	f.playback.Cut(tick - pathTicks)
	path := trace.Follow(f.playback.World().Clone(), f.replay.Frames[f.playback.Tick():tick])
	f.playback.Cut(tick)
	f.view.Draw(f.canvas, f.playback.World())
	render.DrawPath(f.canvas, f.view.Camera(), path, 0, tick-render.PathGap, render.Dots, canvas.Paper)
	f.drawBar()
	return encodePNG(f.canvas.RGBA, scale)
}

// maxPixels is the size limit of a level's picture: the largest level, at a scale of 1.
const maxPixels = level.MaxColumns * level.MaxRows * level.CellSize * level.CellSize

// levelPicture returns the picture of a whole level, which may be a draft, with the hero at its spawn.
func levelPicture(l level.Level, scale int) ([]byte, error) {
	w, err := world.Unplayed(l)
	if err != nil {
		return nil, err
	}
	if columns, rows := l.Size(); int(columns*rows)*level.CellSize*level.CellSize*scale*scale > maxPixels {
		return nil, fmt.Errorf("at a scale of %d the picture is past the limit of %d million pixels: choose a smaller one", scale, maxPixels>>20)
	}
	return encodePNG(render.MapPart(w, render.Extent(&l), world.AtSpawns(&l)...), scale)
}

func encodePNG(picture *image.RGBA, scale int) ([]byte, error) {
	if scale > 1 {
		scaled := image.NewRGBA(image.Rectangle{Max: picture.Rect.Max.Mul(scale)})
		draw.NearestNeighbor.Scale(scaled, scaled.Rect, picture, picture.Rect, draw.Src, nil)
		picture = scaled
	}
	var out bytes.Buffer
	err := png.Encode(&out, picture)
	return out.Bytes(), err
}

// filmEnd draws the end of a replay as the game would.
func filmEnd(opened *world.Opened) error {
	f := newFilm(opened)
	f.playback.Cut(f.playback.Len() - pathTicks)
	for !f.playback.AtEnd() {
		f.playback.Advance()
	}
	f.view.Draw(f.canvas, f.playback.World())
	return nil
}

func (f *film) drawBar() {
	w := f.playback.World()
	caption := w.Fate.Words()
	if caption == "" {
		caption = plain.Text(w.Level().Name)
	}
	render.ReplayBar(f.canvas, "replay", fmt.Sprintf("Tick %d · %s", w.Tick, caption), viewer.FrameAt(f.replay.Frames, int(w.Tick)))
}
