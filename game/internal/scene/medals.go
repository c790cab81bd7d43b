package scene

import (
	"image/color"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/sound"
	"example.com/oncemore/internal/shell/canvas"
)

// MedalIcon returns a medal, or its empty place for a player whose best is less.
func MedalIcon(m, best catalog.Medal) *canvas.Sprite {
	if m > best {
		m = catalog.NoMedal
	}
	return [...]render.Icon{render.IconNoMedal, render.IconBronze, render.IconSilver, render.IconGold}[m].Sprite()
}

// Fanfare returns the sound of winning a medal.
func Fanfare(m catalog.Medal) sound.Effect {
	return [...]sound.Effect{catalog.Bronze: sound.Bronze, catalog.Silver: sound.Silver, catalog.Gold: sound.Gold}[m]
}

// MedalColour returns the colour of a medal's time: bright for the next to win, and dim for the others.
func MedalColour(m, best catalog.Medal) color.NRGBA {
	if m == best+1 {
		return canvas.Paper
	}
	return canvas.Haze
}
