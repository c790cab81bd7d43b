package game

import (
	"image"
	"image/draw"

	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// icons returns the hero as the window's icon, in a few sizes.
func icons() []image.Image {
	const side = 16
	hero := canvas.Image{RGBA: image.NewRGBA(image.Rect(0, 0, side, side))}
	render.Hero(hero, world.Figure{X: 5, Y: 4, CanDash: true}, 0)
	icon := image.NewNRGBA(hero.Rect)
	draw.Draw(icon, icon.Rect, hero, image.Point{}, draw.Src)
	return []image.Image{icon, art.Scale(icon, 2, 1), art.Scale(icon, 4, 1)}
}
