package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/player"
)

// The room for the rulers, in pixels.
const (
	rulerHeight = 16
	rulerWidth  = 24
)

var (
	runColour   = color.RGBA{255, 255, 255, 255}
	dashColour  = color.RGBA{0, 255, 255, 255}
	tightColour = color.RGBA{255, 48, 48, 255}
)

// writePicture draws the run over the level, and cuts a long level into bands.
func writePicture(path string, r run, left, right int32) error {
	whole := render.Map(r.start)
	r.each(func(w *world.World) {
		colour := runColour
		if w.Player.Dash > 0 {
			colour = dashColour
		}
		fill(whole, square(int(w.Player.X+player.Width/2), int(w.Player.Y+player.Height/2), 1), colour)
	})
	for _, m := range r.tight(tightMoves) {
		p := route.Play(r.start, r.frames[:m.Tick-1]).Player
		x, y := int(p.X+player.Width/2), int(p.Y+player.Height/2)
		fill(whole, square(x, y, 3), tightColour)
		label(whole, x-4, y-18, fmt.Sprint(m.Window), tightColour)
	}
	var data bytes.Buffer
	if err := png.Encode(&data, bands(whole, int(left), int(right))); err != nil {
		return err
	}
	return os.WriteFile(path, data.Bytes(), 0o644)
}

func bands(whole *image.RGBA, left, right int) *image.RGBA {
	const cell = level.CellSize
	count, height := (right-left+bandColumns-1)/bandColumns, whole.Bounds().Dy()
	page := image.NewRGBA(image.Rect(0, 0, rulerWidth+min(right-left, bandColumns)*cell, count*(rulerHeight+height)))
	fill(page, page.Bounds(), color.Black)
	for i := range count {
		from, top := left+i*bandColumns, i*(rulerHeight+height)+rulerHeight
		to := min(from+bandColumns, right)
		draw.Draw(page, image.Rect(rulerWidth, top, rulerWidth+(to-from)*cell, top+height), whole, image.Pt(from*cell, 0), draw.Src)
		for x := (from + 9) / 10 * 10; x < to; x += 10 {
			label(page, rulerWidth+(x-from)*cell, top-rulerHeight+2, fmt.Sprint(x), color.Black)
		}
		for y := 0; y*cell < height; y += 5 {
			label(page, 0, top+y*cell-2, fmt.Sprintf("%3d", y), color.Black)
		}
	}
	return page
}

func square(x, y, radius int) image.Rectangle {
	return image.Rect(x-radius, y-radius, x+radius, y+radius)
}

func fill(to *image.RGBA, r image.Rectangle, colour color.Color) {
	draw.Draw(to, r, image.NewUniform(colour), image.Point{}, draw.Src)
}

func label(to *image.RGBA, x, y int, text string, ground color.Color) {
	face := basicfont.Face7x13
	fill(to, image.Rect(x, y, x+len(text)*face.Advance, y+face.Height), ground)
	(&font.Drawer{Dst: to, Src: image.White, Face: face, Dot: fixed.P(x, y+face.Ascent)}).DrawString(text)
}
