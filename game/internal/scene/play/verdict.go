package play

import (
	"image"
	"image/color"
	"slices"

	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

const (
	remarkLeading = 10
	// countersWidth is the room at the right of the results for the cogs and the deaths.
	countersWidth = 72
)

// verdict says what a win counted for.
type verdict struct {
	heading string
	ranked  bool // whether the heading is the time of one run
	remarks []remark
}

// remark is a tag in a colour, or else a record for comparison, which has none.
type remark struct {
	words  string
	colour color.NRGBA
}

func gain(words string) remark   { return remark{words, canvas.Mint} }
func caveat(words string) remark { return remark{words, canvas.Sky} }

func verdictOn(a *attempt) verdict {
	v := verdict{plain.Time(a.time()), a.start == nil, a.remarks()}
	if standing := a.visit.standing(); a.counts() && !standing.Done() {
		v.remarks = append(v.remarks, caveat("the tower is not mended yet"))
	}
	if whole := a.whole(); whole.isPieced() {
		v.heading = plain.Time(whole.ticks())
	} else if a.start != nil { // Its time is only that of the last stretch.
		v.heading = "Made it"
	}
	return v
}

// counts reports whether winning this attempt wins a shipped level.
func (a *attempt) counts() bool { return a.visit.records != nil && a.takenOver == nil }

func (a *attempt) isSlowed() bool {
	return slices.ContainsFunc(a.whole(), func(s stretch) bool { return slices.Contains(s.replay().Marks, recording.Slowed) })
}

// remarks returns why a win sets no time, or else how its time compares.
func (a *attempt) remarks() (list []remark) {
	v := a.visit
	switch {
	case a.isPractice():
		list = append(list, caveat("practice: does not count"))
	case a.takenOver != nil:
		list = append(list, caveat("taken over: does not count"))
	case a.start == nil:
		return a.timeRemarks()
	case v.work != nil:
		list = append(list, caveat("a clear begins at the start"))
	case v.isOutdated():
		list = append(list, outdated())
	default:
		list = append(list, gain("cleared"), remark{words: "Only a win in one run is ranked"})
	}
	if a.isSlowed() {
		list = append(list, caveat(recording.Slowed))
	}
	return list
}

func outdated() remark { return caveat("not today's level: no record") }

// timeRemarks is for the player's own win in one run.
func (a *attempt) timeRemarks() (list []remark) {
	v, standing, best := a.visit, a.visit.standing(), a.visit.record()
	racing := v.rival.time.Exists()
	if racing {
		list = append(list, margin(a.time(), v.rival.time.Ticks))
	}
	switch {
	case v.isOutdated():
		list = append(list, outdated())
	case v.day != nil:
		list = append(list, v.day.remarks(a.isBest)...)
	case a.isBest && (v.records != nil || v.work != nil):
		list = append(list, gain("new best"))
	case a.isBest && !racing:
		list = append(list, gain("best of this visit"))
	case best.Exists() && !racing:
		list = append(list, remark{words: "Best " + best.String()})
	}
	if a.isSlowed() {
		list = append(list, caveat(slowedWords(v.records != nil, best.Exists() && !best.Slowed)))
	}
	if a.isBest && standing.Earlier.Exists() {
		list = append(list, remark{words: "Old record " + standing.Earlier.String()})
	}
	return list
}

// slowedWords says what a win has lost by being slowed. It cannot beat a record at full speed.
func slowedWords(hasMedals, hasFullSpeedRecord bool) string {
	switch {
	case hasMedals && hasFullSpeedRecord:
		return "slowed: no medal or record"
	case hasMedals:
		return "slowed: no medal"
	case hasFullSpeedRecord:
		return "slowed: no record"
	default:
		return recording.Slowed
	}
}

// margin compares a time with the one to beat.
func margin(ticks, toBeat int) remark {
	switch {
	case ticks < toBeat:
		return gain("beat " + plain.Time(toBeat) + " by " + plain.Gap(ticks, toBeat))
	case ticks == toBeat:
		return remark{"tied with " + plain.Time(toBeat), canvas.Brass}
	default:
		return caveat("lost to " + plain.Time(toBeat) + " by " + plain.Gap(ticks, toBeat))
	}
}

// left returns where the words beside the heading begin.
func (v verdict) left() int { return ui.Margin + ui.Heading.Width(v.heading) + 8 }

// places returns where each remark goes, with y from the first row. They wrap, so that none is left out.
func (v verdict) places() (places []image.Point, height int) {
	at := image.Pt(v.left(), 0)
	for _, r := range v.remarks {
		if at.X > v.left() && at.X+r.width() > layout.Width-countersWidth {
			at = image.Pt(v.left(), at.Y+remarkLeading)
		}
		places = append(places, at)
		at.X += r.width() + 3
	}
	return places, at.Y + remarkLeading
}

func (v verdict) drawHeading(c canvas.Canvas, y int) {
	colour := canvas.Sky
	if v.ranked {
		colour = canvas.Brass
	}
	ui.Heading.Draw(c, v.heading, ui.Margin, y, colour)
}

func (v verdict) drawRemarks(c canvas.Canvas, top int) {
	places, _ := v.places()
	for i, r := range v.remarks {
		if at := places[i]; r.isTag() {
			ui.Tag(c, r.words, at.X, top+at.Y, r.colour)
		} else {
			ui.Text.Draw(c, r.words, at.X, top+at.Y, canvas.Haze)
		}
	}
}

func (r remark) isTag() bool { return r.colour != color.NRGBA{} }

func (r remark) width() int {
	if r.isTag() {
		return ui.TagWidth(r.words)
	}
	return ui.Text.Width(r.words) + 2
}
