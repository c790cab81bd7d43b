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
	"example.com/oncemore/internal/shell/viewer"
)

// Draw implements scene.Scene.
func (v *Viewer) Draw(c canvas.Canvas, _ int) {
	w, tick, barTop := v.playback.World(), v.playback.Tick(), v.barTop()
	v.advice.DrawWorld(c, v.viewport, w, v.playback.Clock())
	v.overlays.draw(c, v.viewport.Camera(), w, v.loaded.Trace.Track, barTop)
	render.ReplayBar(c, "replay", v.caption(), viewer.FrameAt(v.loaded.Replay.Frames, tick))
	v.drawNote(c)
	if v.overlays < showState {
		v.drawNotice(c, barTop)
	}
	ui.BottomBar(c, layout.Height-barTop)
	if v.isThin() {
		c.Fill(image.Rect(0, barTop, layout.Width*tick/max(1, v.playback.Len()), layout.Height), canvas.Brass)
		return
	}
	v.timeline.Draw(c, barTop, tick)
	if v.in.Hovers(v.timelineGrip()) && !v.in.Pointer().Down {
		v.timeline.DrawHover(c, barTop, v.in.Pointer().At.X)
	}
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
	sign, speed := v.playback.Status()
	ui.Small.Draw(c, sign, ui.Margin, y+4, canvas.Brass)
	ui.Text.Draw(c, speed, ui.Margin+8, y+3, canvas.Paper)
	ui.Text.Right(c, plain.Time(v.playback.Tick()), layout.Width-ui.Margin+2, y-1, canvas.Paper)
	ui.Small.Right(c, fmt.Sprint("tick ", v.playback.Tick()), layout.Width-ui.Margin+2, y+8, canvas.Haze)
}

// drawNotice says what matters at this tick: a divergence, a crash, or the coach's fix.
func (v *Viewer) drawNotice(c canvas.Canvas, barTop int) {
	tick, end := v.playback.Tick(), v.playback.Len()
	label, words := plain.Notice(v.loaded.Replay, v.loaded.Result, tick, end)
	if label == "" {
		if v.advice != nil && tick > end-scene.DeathLeadIn {
			v.advice.DrawWords(c, scene.Exactly, ui.Band(c, barTop, v.adviceHeight())+3, v.adviceHeight())
		}
		return
	}
	lines := ui.Text.Wrap(plain.Text(words), layout.Width-ui.TagWidth(label)-14, 3)
	top := ui.Band(c, barTop, 4+len(lines)*ui.Text.Leading)
	x := ui.Tag(c, label, 3, top+3, canvas.Coral) + 5
	for i, line := range lines {
		ui.Text.Draw(c, line, x, top+3+i*ui.Text.Leading, canvas.Paper)
	}
}

const noteBandHeight = 12

func (v *Viewer) hasNote() bool { return v.subject.Replay().Note != "" }

func (v *Viewer) noteHeight() int {
	if v.hasNote() {
		return noteBandHeight
	}
	return 0
}

// drawNote puts the start of the note under the top bar, with the button that shows it all.
func (v *Viewer) drawNote(c canvas.Canvas) {
	if !v.hasNote() {
		return
	}
	y := ui.Band(c, render.ReplayBarHeight+noteBandHeight, noteBandHeight) + 2
	hint := ui.Line{Phrases: []ui.Phrase{v.in.Prompt("Read", controls.Note)}, Font: ui.Small, Gap: 1}
	left, right := ui.Tag(c, "note", 3, y, canvas.Sky)+5, layout.Width-3-hint.Width()
	start := strings.Join(strings.Fields(fmt.Sprintf("%.200s", v.subject.Replay().Note)), " ")
	ui.Text.Draw(c, ui.Text.Fit(plain.Text(start), right-left-4), left, y, canvas.Paper)
	hint.Draw(c, right, y, canvas.Mist)
}
