package scene

import (
	"image"
	"runtime"

	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/search/coach"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

const (
	// DeathLeadIn is how many ticks before a death its replay starts, and the advice shows.
	DeathLeadIn = 180
	// AdviceHeight is the most room that DrawWords takes.
	AdviceHeight = 2*ui.StripHeight + adviceGap
	adviceGap    = 2 // under the words
)

// Advice is the coach at work on one death. A nil Advice stands for no coach.
type Advice struct {
	search *coach.Search
	budget int // steps an update
	done   bool
	report coach.Explanation
	fatal  *trace.Track
}

// NewAdvice returns nil unless r ends in a death.
func NewAdvice(r *trace.LoadedReplay) *Advice {
	if !r.Fate.Dead() {
		return nil
	}
	budget := coach.Share(r.Playback.World(), runtime.GOARCH == "wasm")
	return &Advice{search: coach.NewSearch(r.Playback, r.Replay), budget: budget, fatal: r.Trace.Track}
}

// Update does one update's share of the search.
func (a *Advice) Update() {
	if a != nil && !a.done {
		a.done = a.search.Advance(a.budget)
		a.report = a.search.Explanation()
	}
}

// Trying is coach.Search.Trying.
func (a *Advice) Trying(fatal []input.Frame) []input.Frame {
	if a == nil {
		return nil
	}
	return a.search.Trying(fatal)
}

// Fix returns the track of the surviving run, or nil.
func (a *Advice) Fix() *trace.Track {
	if a == nil || a.report.Fix == nil {
		return nil
	}
	return a.report.Fix.Ghost
}

// self returns the advice about the earlier selves, or nil.
func (a *Advice) self() *coach.SelfAdvice {
	if a == nil {
		return nil
	}
	return a.report.Self
}

// SaysTakeBack reports whether the advice is to take an earlier self back.
func (a *Advice) SaysTakeBack() bool { return a.self() != nil && a.self().Verdict == coach.TakeBack }

// Overrun returns for how many ticks after the death there is something to show.
func (a *Advice) Overrun() int {
	const burst = 80 // The death's own picture lasts this long.
	if a.Fix() == nil {
		return burst
	}
	return max(burst, len(a.report.Fix.Aftermath)+10)
}

// hasParted reports whether the surviving run has left the fatal one by tick.
func (a *Advice) hasParted(tick int) bool { return a.Fix() != nil && tick > a.Fix().First }

// KeepInView has the camera follow the surviving run too, as it is at tick.
func (a *Advice) KeepInView(v *Viewport, tick int) {
	v.Companion = nil
	if a.hasParted(tick) {
		v.Companion = new(a.Fix().At(tick))
	} else if self := a.self(); self != nil && self.Verdict == coach.FallHere && a.Fix() == nil {
		v.Companion = &self.Figure
	}
}

// DrawWorld draws w, and the surviving run beside the fatal one from where the
// two part. tick may be past the death.
func (a *Advice) DrawWorld(c canvas.Canvas, v *Viewport, w *world.World, tick int) {
	defer a.drawPlace(c, v)
	if !a.hasParted(tick) {
		v.Draw(c, w)
		return
	}
	fix, aftermath := a.Fix(), a.report.Fix.Aftermath
	if tick > a.fatal.Last() && len(aftermath) > 0 {
		// The fatal world has stopped, and the ghost must not run through a frozen saw.
		w = w.Among(aftermath[min(tick-a.fatal.Last(), len(aftermath))-1])
	}
	v.Draw(c, w, GhostAt(fix, tick, CoachGhost))
	render.DrawPath(c, v.Camera(), a.fatal, fix.First, tick-render.PathGap, render.Crosses, canvas.Coral)
	render.DrawPath(c, v.Camera(), fix, fix.First, tick-render.PathGap, render.Ribbon, canvas.Mint)
}

// drawPlace marks where to fall, or the self to take back.
func (a *Advice) drawPlace(c canvas.Canvas, v *Viewport) {
	const tagRise = 22 // pixels, which clear the ghost
	self := a.self()
	if self == nil || self.Verdict == coach.Keep {
		return
	}
	words, colour := "here", canvas.Mint
	if self.Verdict == coach.TakeBack {
		words, colour = "no help", canvas.Coral
	}
	at := render.Middle(self.Figure).Sub(v.Camera())
	if b := self.Body; b.W > 0 {
		body := image.Rect(int(b.X), int(b.Y), int(b.Right()), int(b.Bottom())).Sub(v.Camera())
		ui.Outline(c, body.Inset(-2), canvas.Ink)
		ui.Outline(c, body.Inset(-1), colour)
		at = image.Pt((body.Min.X+body.Max.X)/2, body.Min.Y)
	}
	width := ui.TagWidth(words)
	ui.Tag(c, words, max(0, min(at.X-width/2, layout.Width-width)), at.Y-tagRise, colour)
	ui.Small.Centre(c, "▼", at.X, at.Y-tagRise+ui.Text.Leading, colour)
}

// Wording chooses how the coach speaks.
type Wording func(coach.Words) string

// AsAFriend is for a player who has just died.
func AsAFriend(w coach.Words) string { return w.Hint }

// Exactly is for the viewer, which has the ticks to go with it.
func Exactly(w coach.Words) string { return w.Exact }

// remark is the line under the advice: the next move, or else the nearest miss. It is empty if there is neither.
func (a *Advice) remark(say Wording) string {
	switch fix := a.report.Fix; {
	case fix == nil && a.report.Self != nil:
		return a.report.Self.Reason() + "."
	case fix != nil && fix.Then != "":
		return "Then " + fix.Then + "."
	case len(a.report.Misses) > 0:
		return say(a.report.Misses[0]) + "."
	default:
		return ""
	}
}

// DrawWords writes the advice as a subtitle that stands on bottom. The coach is silent until it has an answer.
func (a *Advice) DrawWords(c canvas.Canvas, say Wording, bottom int) {
	const label, warning, gap, margin = "coach", "very tight", 4, 3
	if a == nil || !a.done && !a.report.HasAdvice() {
		return
	}
	y := bottom - adviceGap - ui.StripHeight + 2
	if remark := ui.Text.Fit(a.remark(say), layout.Width-2*margin); remark != "" {
		width := ui.Text.Width(remark)
		ui.Strip(c, layout.Centre-width/2, y, width)
		ui.Text.Draw(c, remark, layout.Centre-width/2, y, canvas.Mist)
		y -= ui.StripHeight
	}
	words, colour := "I found no way out of that one", canvas.Mist
	if fix := a.report.Fix; fix != nil {
		words, colour = say(fix.Advice), canvas.Mint
	} else if self := a.report.Self; self != nil {
		words, colour = self.Hint(), canvas.Mint
	}
	isTight, tags := a.report.Fix != nil && a.report.Fix.IsTight(), ui.TagWidth(label)+gap
	if isTight {
		tags += gap + ui.TagWidth(warning)
	}
	words = ui.Text.Fit(words, layout.Width-tags-2*margin)
	width := tags + ui.Text.Width(words)
	ui.Strip(c, layout.Centre-width/2, y, width)
	x := ui.Tag(c, label, layout.Centre-width/2, y, colour)
	x = ui.Text.Draw(c, words, x+gap, y, colour)
	if isTight {
		ui.Tag(c, warning, x+gap, y, canvas.Brass)
	}
}
