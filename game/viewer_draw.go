package game

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/replay"
)

const (
	viewerBarHeight = 43
	viewerBarTop    = canvas.Height - viewerBarHeight
)

func (v *viewer) Draw(c canvas.Canvas) {
	w, tick := v.playback.World(), v.playback.Tick()
	v.advice.drawWorld(c, v.view, w, v.track, tick+v.after)
	v.overlays.draw(c, v.view.Camera(), w, v.track)
	ui.ReplayBar(c, "replay", v.caption(), ui.FrameAt(v.replay.Frames, tick))
	if v.overlays < showState {
		v.drawNotice(c)
	}

	ui.BottomBar(c, viewerBarHeight)
	v.timeline.draw(c, tick)
	v.drawStatus(c)
	playWords := "Play"
	if v.playing {
		playWords = "Pause"
	}
	ui.Prompts(c, viewerBarTop+22, v.prompt(playWords, confirm), v.prompt("Step", left, right), v.prompt("Speed", up, down),
		v.prompt("Reverse", reverse), v.prompt("Marks", previousMark, nextMark))
	more := []ui.Phrase{v.prompt("Take over", takeOver), v.prompt("Overlays", overlay)}
	ui.Prompts(c, viewerBarTop+33, append(append(more, v.reportPrompts()...), v.prompt("Back", back))...)
}

func (v *viewer) caption() string {
	parts := []string{v.replay.Setup.Level.Name}
	if fate := plain.Fate(v.fate); fate != "" {
		parts = append(parts, fate)
	}
	return plain.Text(strings.Join(append(parts, v.replay.Marks...), " · "))
}

func (v *viewer) drawStatus(c canvas.Canvas) {
	y, symbol := timelineArea.Min.Y+1, "‖"
	if v.playing && v.backwards {
		symbol = "◀"
	} else if v.playing {
		symbol = "▶"
	}
	ui.Small.Draw(c, symbol, ui.Margin, y+4, canvas.Brass)
	ui.Text.Draw(c, strconv.FormatFloat(float64(speeds[v.speed])/100, 'f', -1, 64)+"×", ui.Margin+8, y+3, canvas.Paper)
	ui.Text.Right(c, plain.Time(v.playback.Tick()), canvas.Width-ui.Margin+2, y-1, canvas.Paper)
	ui.Small.Right(c, fmt.Sprint("tick ", v.playback.Tick()), canvas.Width-ui.Margin+2, y+8, canvas.Haze)
}

// drawNotice says what matters at this tick: a divergence, a crash, or the coach's fix.
func (v *viewer) drawNotice(c canvas.Canvas) {
	tick, end := v.playback.Tick(), v.playback.Len()
	recorded, replayed := v.replay.Outcome, v.result.Outcome
	var label, words string
	switch d := v.result.Divergence; {
	case replayed.Kind == replay.Crash && tick == end:
		label, words = "crash", fmt.Sprintf("Tick %d panics: %s", replayed.Tick, replayed.Message)
	case d != nil && tick >= min(d.Tick, end):
		label, words = "diverged", plain.Divergence(v.result)
	case recorded.Kind == replay.Crash && tick == end:
		label, words = "crash", fmt.Sprintf("Recorded here, in the %s: %s", recorded.In, recorded.Message)
	case v.advice != nil && tick > end-replayTicks:
		v.advice.drawWords(c, ui.Band(c, viewerBarTop, adviceHeight)+3)
		return
	default:
		return
	}
	lines := ui.Text.Wrap(plain.Text(words), canvas.Width-ui.TagWidth(label)-14, 3)
	top := ui.Band(c, viewerBarTop, 4+len(lines)*ui.Text.Leading)
	x := ui.Tag(c, label, 3, top+3, canvas.Coral) + 5
	for i, line := range lines {
		ui.Text.Draw(c, line, x, top+3+i*ui.Text.Leading, canvas.Paper)
	}
}
