package viewer

import (
	"fmt"
	"image"
	"slices"

	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	shell "example.com/oncemore/internal/shell/viewer"
)

// Draw implements scene.Scene.
func (v *Viewer) Draw(c canvas.Canvas, _ int) {
	tick, barTop := v.Tick(), v.barTop()
	c.Fill(layout.Bounds(), canvas.Ink) // The world may be left out.
	v.DrawWorld(func(w *world.World) {
		v.advice.DrawWorld(c, v.viewport, w, v.Clock())
		if v.overlays == 0 { // A sign would hide what they are there to show.
			v.viewport.DrawSigns(c, w.Level(), v.in)
		}
		v.overlays.draw(c, v.viewport.Camera(), w, v.loaded.Trace.Track, barTop)
	})
	r := v.loaded.Replay
	render.ReplayBarEndingIn(c, "replay", plain.Text(r.Setup.Level.Name), v.ending(), shell.FrameAt(r.Frames, tick))
	v.drawNote(c)
	v.drawMarks(c)
	v.drawNotice(c, barTop)
	ui.BottomBar(c, layout.Height-barTop)
	if v.isThin() {
		c.Fill(image.Rect(0, barTop, layout.Width*tick/max(1, v.Len()), layout.Height), canvas.Brass)
		return
	}
	v.DrawTimeline(c, barTop)
	v.drawStatus(c, barTop)
}

// ending is what follows the level's name in the top bar.
func (v *Viewer) ending() string {
	words := v.loaded.Fate.Words()
	if v.loaded.Fate == world.Won {
		words = "Won in " + plain.Time(v.loaded.Replay.Setup.Earlier.Ticks()+v.Len())
	}
	if words == "" || v.loaded.Replay.Setup.Level.Name == "" {
		return words
	}
	return " · " + words
}

// marks returns what sets a replay apart from an ordinary run. A file may have any marks, so those that
// bear on its time come first, where no others can push them out of view.
func marks(r *world.Replay) []string {
	list := scene.MarksOnTime(r)
	others := slices.DeleteFunc(slices.Clone(r.Marks), func(mark string) bool { return slices.Contains(list, mark) })
	if r.Setup.Start != nil {
		list = append(list, "from a checkpoint")
	}
	if n := len(r.Setup.Earlier); n > 0 {
		list = append(list, "with "+scene.EarlierSelves(n))
	}
	if r.Build.Rules != world.Rules {
		list = append(list, fmt.Sprint("rules ", r.Build.Rules))
	}
	return append(list, others...)
}

func (v *Viewer) drawMarks(c canvas.Canvas) {
	const narrowest = 20 // A tag with less room would say nothing.
	x, y := 3, v.marksRow().Min.Y+3
	for _, mark := range v.marks {
		if room := layout.Width - 3 - x - ui.TagWidth(""); room >= narrowest {
			x = ui.Tag(c, ui.Small.Fit(plain.Text(mark), room), x, y, canvas.Sky) + 3
		}
	}
}

func (v *Viewer) drawStatus(c canvas.Canvas, barTop int) {
	y := barTop + timelineArea.Min.Y + 1
	sign, speed := v.Status()
	ui.Small.Draw(c, sign, ui.Margin, y+4, canvas.Brass)
	ui.Text.Draw(c, speed, ui.Margin+8, y+3, canvas.Paper)
	ui.Text.Right(c, plain.Time(v.loaded.Replay.Setup.Earlier.Ticks()+v.Tick()), layout.Width-ui.Margin+2, y-1, canvas.Paper)
	ui.Small.Right(c, fmt.Sprint("tick ", v.Tick()), layout.Width-ui.Margin+2, y+8, canvas.Haze)
}

// drawNotice says what matters at this tick: what is wrong, or else the coach's fix.
func (v *Viewer) drawNotice(c canvas.Canvas, barTop int) {
	if notice := v.Notice(); notice.Label != "" {
		notice.Draw(c, image.Rect(0, 0, layout.Width, barTop-v.overlays.height(v.World())))
	} else if v.overlays < showState && v.Tick() > v.Len()-scene.DeathLeadIn {
		v.advice.DrawWords(c, scene.Exactly, barTop)
	}
}

// drawNote puts the start of the note under the top bar, with the button that shows it all.
func (v *Viewer) drawNote(c canvas.Canvas) {
	band := v.noteBand()
	if band.Empty() {
		return
	}
	y := ui.Band(c, band.Max.Y, band.Dy()) + 2
	hint := ui.Line{Phrases: []ui.Phrase{v.in.Prompt("Read", controls.Note)}, Font: ui.Small, Gap: 1}
	left, right := ui.Tag(c, "note", 3, y, canvas.Sky)+5, layout.Width-3-hint.Width()
	ui.Text.Draw(c, ui.Text.Fit(v.NoteStart(), right-left-4), left, y, canvas.Paper)
	hint.Draw(c, right, y, canvas.Mist)
}
