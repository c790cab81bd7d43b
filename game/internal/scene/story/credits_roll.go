package story

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"
	"sync"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/player"
)

// The roll is a column on the right of the view. Its sizes are in pixels.
const (
	rollWidth           = 116
	rollLeft, rollRight = layout.Width - rollWidth + 5, layout.Width - 7
	rollMiddle          = (rollLeft + rollRight) / 2
	sectionGap          = 26
	cardGap             = 62 // round the first and the last lines, which stand alone for a while
)

// credit is one row of the roll.
type credit struct {
	height int
	draw   func(c canvas.Canvas, y, clock int)
}

// roll is all the words of the credits.
type roll []credit

func newRoll(levels profile.Standings) roll {
	t := levels.Totals()
	return slices.Concat(
		roll{space(42), {ui.Heading.Leading, drawName}}, heading(16, "starring"), roll{{18, drawStar}},
		say("You", canvas.Paper), say("who did all", canvas.Mist), say("your own stunts", canvas.Mist),

		roll{
			space(cardGap - 20),
			total(render.IconBell, fmt.Sprintf("%d of %d", t.Won, t.Levels), "bells rung"),
			total(render.IconCog, fmt.Sprintf("%d of %d", t.Cogs, t.Levels), "cogs found"),
			total(render.IconGold, fmt.Sprintf("%d of %d", t.Medals, t.Levels*len(catalog.Medals())), "medals won"),
			total(render.IconSkull, strconv.Itoa(t.Deaths), timesWound(t.Deaths)),
		},

		heading(sectionGap-8, "with"),
		roll{
			role(func() *canvas.Sprite { return render.TileSample(level.Garden, level.SpikeUp) }, "The spikes", "who had a point"),
			role(sampleOf(level.Saw), "The saw", "who made the cut"),
			role(sampleOf(level.Beetle), "The beetle", "who nipped by"),
			role(sampleOf(level.Turret), "The turret", "who gave warning"),
			role(sampleOf(level.Rock), "The rock", "who dropped in"),
			role(sampleOf(level.Echo), "Your echo", "who came second"),
			role(render.IconSelf.Sprite, "Your old selves", "who held you up"),
		},

		heading(sectionGap-6, "made with"),
		say("Go", canvas.Paper), say("by the Go Authors", canvas.Mist), roll{space(8)},
		say("Ebitengine", canvas.Paper), say("by Hajime Hoshi and the Ebitengine Authors", canvas.Mist),

		heading(sectionGap, "still to come"),
		say(stillToCome(levels), canvas.Paper), roll{space(8)},
		say("Today's run is new every day.", canvas.Paper),

		roll{space(cardGap + 10), {18, drawStar}},
		say("Thank you for playing, and for getting up again.", canvas.Brass), roll{space(8)},
		say("Once more?", canvas.Paper), roll{space(cardGap)},
	)
}

func timesWound(deaths int) string {
	if deaths == 1 {
		return "time wound up again"
	}
	return "times wound up again"
}

func stillToCome(levels profile.Standings) string {
	var locked, unbeaten bool
	for i, l := range levels {
		if l.CogsToOpen() > 0 {
			locked, unbeaten = locked || !levels.IsOpen(i), unbeaten || !l.Won()
		}
	}
	switch t := levels.Totals(); {
	case locked:
		return "Cogs open the Overwound levels."
	case unbeaten:
		return "The Overwound levels are open."
	case t.Cogs < t.Levels:
		return "Not every cog is back in its place."
	}
	return "Every best time can be beaten, or raced."
}

func space(height int) credit { return credit{height, func(canvas.Canvas, int, int) {}} }

// say wraps text into centred lines.
func say(text string, colour color.NRGBA) (lines roll) {
	const mostLines = 4
	for _, line := range ui.Text.Wrap(text, rollRight-rollLeft, mostLines) {
		lines = append(lines, credit{ui.Text.Leading, func(c canvas.Canvas, y, _ int) { ui.Text.Centre(c, line, rollMiddle, y, colour) }})
	}
	return lines
}

// heading is a word between two rules, after a gap.
func heading(gap int, word string) roll {
	const rule, margin = 14, 5
	return roll{space(gap), {14, func(c canvas.Canvas, y, _ int) {
		half := ui.Small.Width(word)/2 + margin
		ui.Small.Centre(c, word, rollMiddle, y, canvas.Brass)
		c.Fill(art.Rect(rollMiddle-half-rule, y+2, rule, 1), canvas.Dusk)
		c.Fill(art.Rect(rollMiddle+half, y+2, rule, 1), canvas.Dusk)
	}}}
}

func drawName(c canvas.Canvas, y, _ int) {
	ui.Heading.Centre(c, "Once More", rollMiddle, y+1, art.Shared().Colour("brass"))
	ui.Heading.Centre(c, "Once More", rollMiddle, y, canvas.Brass)
}

func drawStar(c canvas.Canvas, y, clock int) {
	render.Hero(c, world.Figure{X: rollMiddle - player.Width/2, Y: int32(y + 2), CanDash: true}, clock)
}

func total(icon render.Icon, count, of string) credit {
	const iconWidth = 13
	return credit{28, func(c canvas.Canvas, y, _ int) {
		x := rollMiddle - (iconWidth+ui.Text.Width(count))/2
		c.Draw(icon.Sprite(), image.Pt(x, y-1))
		ui.Text.Draw(c, count, x+iconWidth, y, canvas.Paper)
		ui.Text.Centre(c, of, rollMiddle, y+ui.Text.Leading+1, canvas.Mist)
	}}
}

// role is a member of the cast. Their picture is painted when it first shows.
func role(paint func() *canvas.Sprite, name, remark string) credit {
	const portrait = 19
	picture := sync.OnceValue(paint)
	return credit{26, func(c canvas.Canvas, y, _ int) {
		frame := art.Rect(rollLeft, y-1, portrait, portrait)
		ui.Rounded(c, frame, canvas.Dusk)
		c.Draw(picture(), frame.Min.Add(frame.Size().Sub(picture().Rect.Size()).Div(2)).Sub(picture().Rect.Min))
		ui.Text.Draw(c, name, frame.Max.X+5, y, canvas.Paper)
		ui.Text.Draw(c, remark, frame.Max.X+5, y+ui.Text.Leading, canvas.Mist)
	}}
}

func sampleOf(kind level.Kind) func() *canvas.Sprite {
	info, _ := kind.Info()
	return func() *canvas.Sprite { return render.EntitySample(level.Garden, info) }
}

// travel returns how many pixels the roll moves, from its first lines to its last.
func (r roll) travel() int {
	height := 0
	for _, row := range r {
		height += row.height
	}
	return height - layout.Height
}

// draw draws the column, with the roll moved up by so many pixels. The words fade out at its top, and at bottom.
func (r roll) draw(c canvas.Canvas, moved, bottom, clock int) {
	const left, fadeBands, bandHeight = layout.Width - rollWidth, 6, 2
	c.Fill(image.Rect(left, 0, layout.Width, layout.Height), canvas.Ink)
	y := -moved
	for _, row := range r {
		if y+row.height > 0 && y < bottom {
			row.draw(c, y, clock)
		}
		y += row.height
	}
	for band := range fadeBands {
		shade := canvas.Fade(canvas.Ink, uint8(0xff*(fadeBands-band)/fadeBands))
		c.Fill(art.Rect(left, band*bandHeight, rollWidth, bandHeight), shade)
		c.Fill(art.Rect(left, bottom-(band+1)*bandHeight, rollWidth, bandHeight), shade)
	}
	c.Fill(image.Rect(left, bottom, layout.Width, layout.Height), canvas.Ink)
}
