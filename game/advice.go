package game

import (
	"runtime"
	"strings"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/coach"
	"example.com/oncemore/game/internal/ghost"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// coachTicks is the coach's slice of an update in an empty room: about a tenth of a frame.
const coachTicks = 12_000

// advice is the coach at work on a death, a slice in each update.
type advice struct {
	search *coach.Search
	budget int // ticks an update
	done   bool
	coach.Report
}

// newAdvice returns nil if the coach is off, or p does not end in a death.
func (g *game) newAdvice(p *world.Playback, frames []input.Frame, died bool) *advice {
	if !g.settings.Coach || !died {
		return nil
	}
	budget := world.Affordable(coachTicks, len(p.World().Entities))
	if runtime.GOARCH == "wasm" {
		budget /= 3
	}
	return &advice{search: coach.NewSearch(p, frames), budget: budget}
}

func (a *advice) update() {
	if a != nil && !a.done {
		a.done = a.search.Advance(a.budget)
		a.Report = a.search.Report()
	}
}

// fix returns the track of the surviving run, or nil.
func (a *advice) fix() *ghost.Track {
	if a == nil || a.Fix == nil {
		return nil
	}
	return a.Fix.Ghost
}

// showing reports whether the surviving run has parted from the fatal one by tick.
func (a *advice) showing(tick int) bool { return a.fix() != nil && tick > a.fix().First }

// frame has the camera keep the surviving run in view too.
func (a *advice) frame(v *render.View, tick int) {
	if v.Companion = nil; a.showing(tick) {
		v.Companion = new(a.fix().At(tick))
	}
}

// drawWorld draws w, and the surviving run beside the fatal one from where the
// two part. tick may be past the death.
func (a *advice) drawWorld(c canvas.Canvas, v *render.View, w *world.World, fatal *ghost.Track, tick int) {
	if !a.showing(tick) {
		v.Draw(c, w)
		return
	}
	if after := a.Fix.Aftermath; tick > fatal.Last() && len(after) > 0 {
		// The fatal world has stopped, and the ghost must not run through a frozen saw.
		w = w.Clone()
		w.Entities = after[min(tick-fatal.Last(), len(after))-1]
	}
	fix := a.fix()
	v.Draw(c, w, ghostAt(fix, tick, coachGhost))
	ui.Path(c, v.Camera(), fatal, fix.First, tick-ui.PathGap, canvas.Coral)
	ui.Path(c, v.Camera(), fix, fix.First, tick-ui.PathGap, canvas.Mint)
}

// adviceHeight is the room that drawWords needs.
const adviceHeight = 24

// drawWords writes the fix, and under it how far it gets and the nearest miss.
func (a *advice) drawWords(c canvas.Canvas, top int) {
	const label = "coach"
	words, colour, remark := "Trying other moves…", canvas.Haze, ""
	switch {
	case a.Fix != nil:
		words, colour, remark = a.Fix.Advice, canvas.Mint, "That "+a.Fix.Reach.Words()+"."
	case a.done:
		words, colour = "No small change survives this one", canvas.Mist
	}
	if len(a.Misses) > 0 {
		// The long form leaves no room for the miss.
		remark = strings.NewReplacer(" of the hazard", "", " the hazard", "").Replace(remark)
		remark = strings.TrimSpace(remark + " " + a.Misses[0] + ".")
	}
	words = ui.Text.Fit(words, canvas.Width-ui.TagWidth(label)-8)
	x := ui.Centre - (ui.TagWidth(label)+4+ui.Text.Width(words))/2
	ui.Text.Draw(c, words, ui.Tag(c, label, x, top, colour)+4, top, colour)
	ui.Text.Centre(c, ui.Text.Fit(remark, canvas.Width-4), ui.Centre, top+ui.Text.Leading+1, canvas.Mist)
}
