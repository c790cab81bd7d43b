package menu

import (
	"context"

	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/tower"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/shell/canvas"
)

// pictures makes the picture of each level for its card, once and in the background.
type pictures struct {
	made  [tower.Levels]*canvas.Sprite
	begun [tower.Levels]bool
}

// resume forgets the jobs that were cancelled when the map was left.
func (p *pictures) resume() { clear(p.begun[:]) }

func (p *pictures) want(work *background.Group, i int, setup world.Setup) {
	if p.made[i] != nil || p.begun[i] {
		return
	}
	p.begun[i] = true
	work.Go(func(context.Context) func() {
		w, err := world.New(setup, 0, world.Rules)
		if err != nil {
			panic(err) // The catalog has checked that every shipped level starts.
		}
		picture := render.Postcard(w, cardPicture.Size())
		return func() { p.made[i] = picture }
	})
}
