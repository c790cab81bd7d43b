package menu

import (
	"fmt"
	"image"
	"image/color"
	"strconv"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// The columns of a card, from its left edge, and the width of each medal's.
const nameColumn, recordColumn, medalWidth = 22, 134, 32

// medalOn returns the part of a card that has a medal and its time.
func medalOn(card image.Rectangle, m catalog.Medal) image.Rectangle {
	right := card.Max.X - 3 - int(catalog.Gold-m)*medalWidth
	return image.Rect(right-medalWidth, card.Min.Y, right, card.Max.Y)
}

func drawCard(c canvas.Canvas, card image.Rectangle, levels profile.Standings, i int, chosen bool) {
	edge, ink := canvas.Dusk, canvas.Mist
	if chosen {
		edge, ink = canvas.Brass, canvas.Paper
	}
	ui.Plate(c, card, edge)
	l, x, middle := levels[i], card.Min.X+nameColumn, ui.TextIn(card)
	ui.Text.Centre(c, strconv.Itoa(i+1), card.Min.X+nameColumn/2, middle, canvas.Haze)
	if !levels.IsOpen(i) {
		c.Draw(render.IconLock.Sprite(), image.Pt(x, middle-1))
		ui.Text.Draw(c, howToOpen(levels, i, chosen), x+14, middle, canvas.Haze)
		return
	}
	upper, lower := card.Min.Y+card.Dy()/6, card.Max.Y-card.Dy()*3/7
	ui.Text.Draw(c, ui.Text.Fit(l.Setup.Level.Name, recordColumn-nameColumn), x, upper, ink)
	c.Draw(render.CogIcon(l.Cog).Sprite(), image.Pt(x, lower-1))
	if l.Deaths > 0 {
		c.Draw(render.IconSkull.Sprite(), image.Pt(x+14, lower-1))
		ui.Text.Draw(c, strconv.Itoa(min(l.Deaths, 9999)), x+25, lower, canvas.Mist)
	}
	drawRecord(c, l, card.Min.X+recordColumn, middle)
	for _, m := range catalog.Medals() {
		centre := medalOn(card, m).Min.X + medalWidth/2
		c.Draw(scene.MedalIcon(m, l.Medal()), image.Pt(centre-4, upper))
		ui.Small.Centre(c, plain.Time(l.Ladder().Ticks(m)), centre, lower+1, scene.MedalColour(m, l.Medal()))
	}
}

func howToOpen(levels profile.Standings, i int, chosen bool) string {
	switch l := levels[i]; {
	case l.CogsToOpen() > 0:
		return fmt.Sprintf("%s opens with %d cogs", l.Setup.Level.Name, l.CogsToOpen())
	case chosen:
		return "Win an earlier level to open this one"
	default:
		return ""
	}
}

func drawRecord(c canvas.Canvas, l profile.Standing, x, y int) {
	switch {
	case !l.Won():
		ui.Small.Draw(c, "not won", x, y+1, canvas.Haze)
	case !l.Shown().Exists():
		c.Draw(render.IconFlag.Sprite(), image.Pt(x-1, y-1))
		ui.Small.Draw(c, "cleared", x+10, y+1, canvas.Sky)
	default:
		c.Draw(render.IconClock.Sprite(), image.Pt(x-1, y-1))
		ui.Text.Draw(c, l.Shown().String(), x+10, y, timeColour(l))
	}
}

func timeColour(l profile.Standing) color.NRGBA {
	switch {
	case !l.Best.Exists():
		return canvas.Haze
	case l.Best.Slowed:
		return canvas.Sky
	default:
		return canvas.Brass
	}
}
