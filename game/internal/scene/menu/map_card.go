package menu

import (
	"fmt"
	"image"
	"image/color"
	"strconv"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// The card is in the sky over the garden, under the totals. It has a name, a picture, the record and the medals.
var (
	card        = image.Rect(3, 15, 131, 99)
	cardPicture = image.Rect(card.Min.X+3, card.Min.Y+14, card.Max.X-3, card.Min.Y+58)
	// notice is the short card of a stop that has no picture.
	notice = image.Rect(card.Min.X, card.Min.Y, card.Max.X, card.Min.Y+41)
)

// The rows of text, the gap between the card's edge and its text, and the room that an icon takes before its words.
const (
	totalsRow, nameRow, recordRow, medalRow = 4, 19, 76, 88
	cardPadding, iconRoom                   = 5, 11
	mostDeaths                              = 9999
)

// medalTarget returns the part of the card that races a medal. It is as tall as a finger needs.
func medalTarget(m catalog.Medal) image.Rectangle {
	width := cardPicture.Dx() / len(catalog.Medals())
	return art.Rect(cardPicture.Min.X+int(m-catalog.Bronze)*width, medalRow-3, width, ui.TouchRowHeight)
}

// drawIcon draws an icon that lines up with a row of Text, and returns where the text starts.
func drawIcon(c canvas.Canvas, icon render.Icon, x, y int) int {
	c.Draw(icon.Sprite(), image.Pt(x, y-1))
	return x + iconRoom
}

func drawTotals(c canvas.Canvas, t profile.Totals) {
	strip := image.Rect(card.Min.X, totalsRow-3, card.Max.X, card.Min.Y-2)
	ui.Rounded(c, strip, canvas.Fade(canvas.Ink, 0xb0))
	totals := [...]struct {
		icon  render.Icon
		value string
	}{
		{render.IconBell, fmt.Sprintf("%d/%d", t.Won, t.Levels)},
		{render.IconCog, fmt.Sprintf("%d/%d", t.Cogs, t.Levels)},
		{render.IconGold, fmt.Sprintf("%d/%d", t.Medals, t.Levels*len(catalog.Medals()))},
		{render.IconSkull, strconv.Itoa(min(t.Deaths, mostDeaths))},
	}
	spare := strip.Dx()
	for _, total := range totals {
		spare -= iconRoom + ui.Small.Width(total.value)
	}
	gap := spare / (len(totals) + 1)
	x := strip.Min.X + gap
	for _, total := range totals {
		x = drawIcon(c, total.icon, x, totalsRow)
		ui.Small.Draw(c, total.value, x, totalsRow+1, canvas.Paper)
		x += ui.Small.Width(total.value) + gap
	}
}

// cardTarget returns what can be pressed of the card on show.
func (m *towerMap) cardTarget() image.Rectangle {
	if _, isLevel := m.level(); isLevel && m.isOpen(m.cursor) {
		return card.Union(medalTarget(catalog.Bronze))
	}
	return notice
}

func (m *towerMap) drawCard(c canvas.Canvas) {
	l, isLevel := m.level()
	switch open := m.isOpen(m.cursor); {
	case m.cursor == m.stops.clock():
		drawNotice(c, "The clock", render.IconClock, "Watch the story so far once more")
	case !isLevel && open:
		drawNotice(c, "Today's run", render.IconFlag, "A level with a twist, new every day")
	case !isLevel:
		drawNotice(c, "Today's run", render.IconLock, opensWith(m.levels.LastOfTheGarden()))
	case open:
		drawLevelCard(c, m.cursor, l, m.pictures.made[m.cursor])
	case l.CogsToOpen() > 0:
		drawNotice(c, l.Setup.Level.Name, render.IconLock, fmt.Sprintf("Overwound: opens with %d cogs", l.CogsToOpen()))
		drawNumber(c, m.cursor)
	default:
		drawNotice(c, l.Setup.Level.Area.Name(), render.IconLock, opensWith(m.cursor-profile.OpenAhead))
		drawNumber(c, m.cursor)
	}
}

// opensWith names the first level, by its index, whose win opens a stop.
func opensWith(i int) string { return fmt.Sprintf("Opens when you win level %d", i+1) }

func drawPlate(c canvas.Canvas, r image.Rectangle, edge color.NRGBA) {
	ui.Plate(c, r, edge)
	ui.Rounded(c, r.Inset(2), canvas.Night)
}

func drawNotice(c canvas.Canvas, name string, icon render.Icon, words string) {
	const top, indent = nameRow + 14, cardPadding + iconRoom + 1
	lines, edge, ink := ui.Text.Wrap(words, card.Dx()-indent-cardPadding, 2), canvas.Brass, canvas.Paper
	if icon == render.IconLock {
		edge, ink = canvas.Haze, canvas.Mist
	}
	drawPlate(c, notice, edge)
	ui.Text.Draw(c, name, card.Min.X+cardPadding, nameRow, ink)
	drawIcon(c, icon, card.Min.X+cardPadding, top)
	for i, line := range lines {
		ui.Text.Draw(c, line, card.Min.X+indent, top+i*ui.Text.Leading, canvas.Mist)
	}
}

func drawNumber(c canvas.Canvas, i int) {
	ui.Text.Right(c, strconv.Itoa(i+1), card.Max.X-cardPadding, nameRow, canvas.Brass)
}

// drawLevelCard draws the card of the level at index i. Its picture is nil until it has been made.
func drawLevelCard(c canvas.Canvas, i int, l profile.Standing, picture *canvas.Sprite) {
	drawPlate(c, card, canvas.Brass)
	ui.Text.Draw(c, l.Setup.Level.Name, card.Min.X+cardPadding, nameRow, canvas.Paper)
	drawNumber(c, i)
	c.Fill(cardPicture, art.SetOf(l.Setup.Level.Area).Ramp("air")[1])
	if picture != nil {
		c.Draw(picture, cardPicture.Min)
	}
	drawRemark(c, remarkOn(l))
	ui.Outline(c, cardPicture, canvas.Ink)

	drawRecord(c, l)
	x := card.Max.X - cardPadding - iconRoom + 2
	drawIcon(c, render.CogIcon(l.Cog), x, recordRow)
	if l.Deaths > 0 {
		deaths := strconv.Itoa(min(l.Deaths, mostDeaths))
		x -= iconRoom + ui.Small.Width(deaths) + 3
		ui.Small.Draw(c, deaths, drawIcon(c, render.IconSkull, x, recordRow), recordRow+1, canvas.Mist)
	}
	for _, m := range catalog.Medals() {
		x := medalTarget(m).Min.X + 2
		c.Draw(scene.MedalIcon(m, l.Medal()), image.Pt(x, medalRow-1))
		ui.Small.Draw(c, plain.Time(l.Ladder().Ticks(m)), x+iconRoom, medalRow+1, scene.MedalColour(m, l.Medal()))
	}
}

func drawRecord(c canvas.Canvas, l profile.Standing) {
	x := card.Min.X + cardPadding
	switch {
	case !l.Won():
		ui.Small.Draw(c, "not won", x, recordRow+1, canvas.Haze)
	case l.Shown().Exists():
		ui.Text.Draw(c, l.Shown().String(), drawIcon(c, render.IconClock, x, recordRow), recordRow, timeColour(l))
	case l.Stretches > 0:
		ui.Small.Draw(c, plain.Time(l.Stretches)+" unranked", drawIcon(c, render.IconFlag, x, recordRow), recordRow+1, canvas.Sky)
	default:
		ui.Small.Draw(c, "cleared", drawIcon(c, render.IconFlag, x, recordRow), recordRow+1, canvas.Sky)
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

// remarkOn returns the lines that explain a level's time, if any. An old record says why it is old until there is a new one.
func remarkOn(l profile.Standing) []string {
	old := "Old record " + plain.Time(l.Earlier.Ticks) // The small font has no star.
	switch {
	case !l.Earlier.Exists() && l.Cleared && !l.Best.Exists():
		return []string{"Win in one run for a record"}
	case !l.Earlier.Exists():
		return nil
	case l.Best.Exists():
		return []string{old}
	case l.Changed:
		return []string{old, "The level has changed"}
	default:
		return []string{old, "Its replay is lost"}
	}
}

// drawRemark writes along the foot of the picture. Among the prompts, it would push their bar up over the lowest stops.
func drawRemark(c canvas.Canvas, lines []string) {
	if len(lines) == 0 {
		return
	}
	band := cardPicture
	band.Min.Y = band.Max.Y - len(lines)*ui.Small.Leading - 2
	c.Fill(band, canvas.Fade(canvas.Ink, 0xd0))
	for i, line := range lines {
		ui.Small.Centre(c, line, (band.Min.X+band.Max.X)/2, band.Min.Y+2+i*ui.Small.Leading, canvas.Mist)
	}
}
