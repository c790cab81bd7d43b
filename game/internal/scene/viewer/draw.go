package viewer

import (
	"fmt"
	"image"
	"strings"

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
		v.overlays.draw(c, v.viewport.Camera(), w, v.loaded.Trace.Track, barTop)
	})
	render.ReplayBar(c, "replay", v.caption(), shell.FrameAt(v.loaded.Replay.Frames, tick))
	v.drawNote(c)
	v.drawNotice(c, barTop)
	ui.BottomBar(c, layout.Height-barTop)
	if v.isThin() {
		c.Fill(image.Rect(0, barTop, layout.Width*tick/max(1, v.Len()), layout.Height), canvas.Brass)
		return
	}
	v.DrawTimeline(c, barTop)
	v.drawStatus(c, barTop)
}

func (v *Viewer) caption() string {
	parts := []string{v.loaded.Replay.Setup.Level.Name}
	if fate := v.loaded.Fate.Words(); fate != "" {
		parts = append(parts, fate)
	}
	if v.loaded.Replay.Setup.Start != nil {
		parts = append(parts, "from a checkpoint")
	}
	if rules := v.loaded.Replay.Build.Rules; rules != world.Rules {
		parts = append(parts, fmt.Sprint("rules ", rules))
	}
	return plain.Text(strings.Join(append(parts, v.loaded.Replay.Marks...), " · "))
}

func (v *Viewer) drawStatus(c canvas.Canvas, barTop int) {
	y := barTop + timelineArea.Min.Y + 1
	sign, speed := v.Status()
	ui.Small.Draw(c, sign, ui.Margin, y+4, canvas.Brass)
	ui.Text.Draw(c, speed, ui.Margin+8, y+3, canvas.Paper)
	ui.Text.Right(c, plain.Time(v.Tick()), layout.Width-ui.Margin+2, y-1, canvas.Paper)
	ui.Small.Right(c, fmt.Sprint("tick ", v.Tick()), layout.Width-ui.Margin+2, y+8, canvas.Haze)
}

// drawNotice says what matters at this tick: what is wrong, or else the coach's fix.
func (v *Viewer) drawNotice(c canvas.Canvas, barTop int) {
	if notice := v.Notice(); notice.Label != "" {
		notice.Draw(c, image.Rect(0, 0, layout.Width, barTop-v.overlays.height(v.World())))
	} else if v.advice != nil && v.overlays < showState && v.Tick() > v.Len()-scene.DeathLeadIn {
		v.advice.DrawWords(c, scene.Exactly, ui.Band(c, barTop, v.adviceHeight())+3, v.adviceHeight())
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
