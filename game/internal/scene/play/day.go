package play

import (
	"image"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// Day is the day whose run a visit plays. It is settled when the visit begins, so midnight changes nothing.
type Day struct {
	Records *profile.Book
	Date    daily.Date
	IsToday bool
	// OnTime is whether a win adds to the streak.
	OnTime bool
}

// KeepDay makes the visit's attempts count for a day, and fetches the ghost of that day's best run.
func (v *Visit) KeepDay(d Day) {
	v.day = &d
	d.Records.LoadDay(d.Date, v.useStoredBest)
}

// count adds a death or a win to the day, and reports whether it is the best run.
func (d *Day) count(r *world.Replay, end *world.World) (best bool) {
	if end.Fate == world.Won {
		return d.Records.AddDayWin(d.Date, r, d.OnTime)
	}
	d.Records.AddDayDeath(d.Date)
	return false
}

// countsForADay reports whether winning this attempt wins a day's run.
func (a *attempt) countsForADay() bool { return a.visit.day != nil && a.takenOver == nil }

// remarks says how a win compares with the day's best, and what it does for the streak.
func (d *Day) remarks(isBest bool) []remark {
	days, best := d.Records.Days(), "today's best"
	if !d.IsToday {
		best = "best of " + d.Date.Format("2 Jan")
	}
	list := []remark{gain(best)}
	if !isBest {
		list[0] = remark{words: "The day's best is " + days[d.Date].String()}
	}
	switch streak := days.Streak(d.Date); {
	case !days[d.Date].OnTime:
		list = append(list, caveat("not today: no streak"))
	case isBest && streak > 1:
		list = append(list, remark{plain.Count(streak, "day") + " running", canvas.Brass})
	}
	return list
}

// drawTwist names the twist before the first move, and says what it does. It lies low, clear of the signs and of any rival's time.
func (d *Day) drawTwist(c canvas.Canvas, in *controls.Controls) {
	const top, height, badgeWidth, margin = 144, 28, 24, 8
	twist := daily.On(d.Date).Twist
	heading := ui.Line{Phrases: []ui.Phrase{{Words: twist.String() + ", with no flags"}}, Font: ui.Small, Gap: margin}
	if !in.UsingTouch() { // A friend who has come by a link has not been taught the dash.
		heading.Phrases = append(heading.Phrases, in.Prompt("Dash", world.Dash))
	}
	plate := layout.Centred(top, badgeWidth+max(heading.Width(), ui.Text.Width(twist.Line()))+margin, height)
	ui.Plate(c, plate, canvas.Brass)
	c.Draw(render.TwistBadge(twist), plate.Min.Add(image.Pt(badgeWidth/2, height/2-1)))
	heading.Draw(c, plate.Min.X+badgeWidth, plate.Min.Y+5, canvas.Brass)
	ui.Text.Draw(c, twist.Line(), plate.Min.X+badgeWidth, plate.Min.Y+16, canvas.Paper)
}

// dayPrompts returns those of the results.
func dayPrompts(in *controls.Controls) []ui.Phrase {
	return []ui.Phrase{
		in.Prompt("Next", controls.Confirm), in.Prompt("Once more", controls.Retry), in.Prompt("Share", controls.Share), in.Prompt("Viewer", controls.View),
	}
}
