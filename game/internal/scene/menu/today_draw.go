package menu

import (
	"fmt"
	"image"
	"strconv"
	"time"

	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// The card has three columns: a calendar's leaf, the run, and the week's bells.
const (
	todayHeight           = 58
	leafWidth, leafHeight = 44, 54
	leafRise              = 10 // above the card's top
	runColumn             = 58
	weekDays, bellSpacing = 7, 13
	weekWidth             = weekDays * bellSpacing
	// Until it is rung, today's bell glows and dims.
	glowTicks, glowMiddle, glowRange = 100, 170, 85
	// fadeUpdates is how long the level takes to fade out and in, where the run on show begins again.
	fadeUpdates = 12
)

func (t *today) card() image.Rectangle {
	const gap = 3
	bottom := t.in.Above(t.Prompts()).Max.Y - gap
	return image.Rect(gap, bottom-todayHeight, layout.Width-gap, bottom)
}

// covered returns how much of the view's height the card and the prompts take.
func (t *today) covered() int { return layout.Height - t.card().Min.Y }

func (t *today) Draw(c canvas.Canvas, clock int) {
	t.viewport.Draw(c, t.world)
	if edge := min(t.updates, t.updatesLeft()); edge < fadeUpdates {
		ui.Dim(c, uint8(0xff*(fadeUpdates-max(0, edge))/fadeUpdates))
	}
	card, days := t.card(), t.records.Days()
	ui.Panel(c, card)
	c.Fill(image.Rect(card.Min.X+1, card.Min.Y, card.Max.X-1, card.Min.Y+1), canvas.Brass)
	drawLeaf(c, t.date, card.Min.Add(image.Pt(7, -leafRise)))
	t.drawRun(c, days[t.date], card.Min.Add(image.Pt(runColumn, 7)))
	drawWeek(c, days, t.date, image.Pt(card.Max.X-8-weekWidth, card.Min.Y+7), clock)

	ui.Caption(c, ui.Margin, ui.Margin, ui.Text.Width(TodayPlace.Name))
	ui.Text.Draw(c, TodayPlace.Name, ui.Margin, ui.Margin, canvas.Brass)
	next := "Next run in " + inHoursAndMinutes(daily.UntilTomorrow(t.now()))
	x := layout.Width - ui.Margin - ui.Text.Width(next)
	ui.Caption(c, x, ui.Margin, ui.Text.Width(next))
	ui.Text.Draw(c, next, x, ui.Margin, canvas.Mist)
}

func inHoursAndMinutes(d time.Duration) string {
	if d < time.Hour {
		return fmt.Sprintf("%d min", d/time.Minute)
	}
	return fmt.Sprintf("%d h %02d min", d/time.Hour, d%time.Hour/time.Minute)
}

// drawLeaf draws the top leaf of a tear-off calendar.
func drawLeaf(c canvas.Canvas, date daily.Date, corner image.Point) {
	const band = 14
	leaf := image.Rectangle{corner, corner.Add(image.Pt(leafWidth, leafHeight))}
	middle := leaf.Min.X + leafWidth/2
	ui.Rounded(c, image.Rect(leaf.Min.X-1, leaf.Min.Y-1, leaf.Max.X+1, leaf.Max.Y+5), canvas.Ink)
	ui.Rounded(c, leaf.Add(image.Pt(0, 4)), canvas.Haze) // The days to come lie under it.
	ui.Rounded(c, leaf.Add(image.Pt(0, 2)), canvas.Mist)
	ui.Rounded(c, leaf, canvas.Paper)
	ui.Rounded(c, image.Rect(leaf.Min.X, leaf.Min.Y, leaf.Max.X, leaf.Min.Y+band), canvas.Brass)
	for x := leaf.Min.X + 1; x < leaf.Max.X-1; x += 3 { // The perforation.
		c.Fill(image.Rect(x, leaf.Min.Y+band+1, x+1, leaf.Min.Y+band+2), canvas.Mist)
	}
	for _, x := range [...]int{leaf.Min.X + 8, leaf.Max.X - 9} {
		c.Draw(render.CalendarRing(), image.Pt(x, leaf.Min.Y))
	}
	ui.Small.Centre(c, date.Format("Jan 2006"), middle, leaf.Min.Y+7, canvas.Ink)
	ui.Heading.Centre(c, date.Format("2"), middle, leaf.Min.Y+band+9, canvas.Ink)
	ui.Small.Centre(c, date.Format("Monday"), middle, leaf.Max.Y-10, canvas.Haze)
}

// drawRun draws the level's name, its twist, and how the day has gone.
func (t *today) drawRun(c canvas.Canvas, day profile.Day, at image.Point) {
	twist := t.run.Twist
	c.Draw(render.TwistBadge(twist), at.Add(image.Pt(6, 8)))
	ui.Text.Draw(c, t.name, at.X+18, at.Y, canvas.Paper)
	ui.Tag(c, twist.String(), at.X+18, at.Y+11, canvas.Brass)
	ui.Text.Draw(c, twist.Line(), at.X, at.Y+24, canvas.Mist)

	x, y := at.X, at.Y+38
	best, ink := "Not won yet", canvas.Haze
	if day.Exists() {
		best, ink = day.String(), canvas.Brass
	}
	x = ui.Text.Draw(c, best, drawIcon(c, render.IconClock, x, y)+1, y, ink) + 8
	if day.Deaths > 0 {
		ui.Text.Draw(c, strconv.Itoa(min(day.Deaths, mostDeaths)), drawIcon(c, render.IconSkull, x, y)+1, y, canvas.Mist)
	}
}

// drawWeek hangs a bell from a beam for each of the last days, with the streak under them.
func drawWeek(c canvas.Canvas, days profile.Days, today daily.Date, at image.Point, clock int) {
	const swingLag = 5 // ticks from one bell to the next, so that a streak ripples
	middle := at.X + weekWidth/2
	render.Beam(c, at.X, at.Y, weekWidth)
	for i := range weekDays {
		date, x := today-daily.Date(weekDays-1-i), at.X+i*bellSpacing+bellSpacing/2+1
		bell, ink := render.DayBell(days[date].OnTime, clock-i*swingLag), canvas.Haze
		c.Draw(bell, image.Pt(x, at.Y+4))
		if date == today {
			ink = canvas.Paper
		}
		if date == today && !days[date].OnTime {
			c.Stamp(bell, image.Pt(x, at.Y+4), canvas.Fade(canvas.Brass, uint8(glowMiddle+art.Wave(clock, glowTicks, glowRange))))
		}
		ui.Small.Centre(c, date.Format("Mon")[:1], x, at.Y+17, ink)
	}
	streak, longest := days.Streak(today), days.LongestStreak()
	if streak == 0 {
		ui.Text.Centre(c, "Ring today's bell", middle, at.Y+28, canvas.Mist)
	} else {
		ui.Text.Centre(c, plain.Count(streak, "day")+" running", middle, at.Y+28, canvas.Brass)
	}
	if longest > 0 {
		ui.Small.Centre(c, "longest "+strconv.Itoa(longest), middle, at.Y+40, canvas.Haze)
	}
}
