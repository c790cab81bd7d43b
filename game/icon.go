package game

import (
	"image"

	"golang.org/x/image/draw"

	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
)

// icons returns the hero as the window's icon, in a few sizes.
func icons() []image.Image {
	const side = 16
	hero := canvas.Image{RGBA: image.NewRGBA(image.Rect(0, 0, side, side))}
	render.Hero(hero, world.Figure{X: 5, Y: 4, CanDash: true}, 0)
	var list []image.Image
	for _, scale := range []int{1, 2, 4} {
		icon := image.NewRGBA(image.Rect(0, 0, side*scale, side*scale))
		draw.NearestNeighbor.Scale(icon, icon.Rect, hero, hero.Rect, draw.Src, nil)
		list = append(list, icon)
	}
	return list
}
