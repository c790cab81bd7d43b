package kit

import (
	"image"
	"time"

	"example.com/oncemore/internal/shell/buttons"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// hintTime is how long the kit's keys are named, at the start of play.
const hintTime = 4 * time.Second

// gameHasWindow reports whether no replay covers the game.
func (s *shell[S, W]) gameHasWindow() bool { return s.replay == nil && s.loading == nil }

// menusDraw reports whether the game's own Draw is due, which it is only after its first Update.
func (s *shell[S, W]) menusDraw() bool { return s.hasMenus && s.updates > 0 && s.replay == nil }

// drawWorld calls draw with the world on show, if there is one.
func (s *shell[S, W]) drawWorld(draw func(W)) {
	if s.replay != nil {
		s.replay.DrawWorld(draw)
	} else if s.attempt != nil {
		draw(s.world())
	}
}

// picturePlace returns where the game's screen goes, in window pixels, if the viewer has moved it.
func (s *shell[S, W]) picturePlace() (place image.Rectangle, moved bool) {
	if s.replay == nil {
		return place, false
	}
	return s.replay.picture(), true
}

// hasLayer reports whether draw has anything to draw. In most of play it has not.
func (s *shell[S, W]) hasLayer() bool {
	return !s.gameHasWindow() || s.Toasts.Any() || s.hasPauseButton() || s.hint() != nil
}

// hasPauseButton reports whether a finger is offered a button that opens the viewer.
func (s *shell[S, W]) hasPauseButton() bool {
	return s.in.UsingTouch() && (s.isPlaying() || s.awaitsRetry())
}

// draw draws all that is the kit's, on a layer over the whole window.
func (s *shell[S, W]) draw(c canvas.Canvas) {
	c = s.palette.over(c)
	switch {
	case s.replay != nil:
		s.replay.draw(c)
	case s.loading != nil && s.loading.promptsTop > 0:
		c.Fill(image.Rect(0, s.loading.promptsTop-2, c.Bounds().Dx(), c.Bounds().Dy()), canvas.Ink)
		s.in.drawPrompts(c)
	case s.gameHasWindow():
		s.drawHint(c, s.hint())
		if s.hasPauseButton() {
			ui.RoundButton(c, s.pausePlace().Inset(1), ui.PauseSign, "", canvas.Mist, false)
		}
	}
	s.Toasts.Draw(c)
}

func (s *shell[S, W]) hint() (hint []ui.Phrase) {
	switch a := s.attempt; {
	case s.isPlaying() && a.waiting:
		return []ui.Phrase{{Words: "Press anything to play on from here"}}
	case s.app.NoHints || s.in.UsingTouch():
		return nil
	case s.awaitsRetry() && !s.inAftermath():
		return []ui.Phrase{s.in.Prompt("Retry", buttons.Retry), s.in.Prompt("Replay", buttons.View)}
	case !s.isPlaying() || a.recorder.Ticks() > ticksIn(hintTime, a.tps) || s.attempts > 1:
		return nil
	}
	if b := s.pauseButton(); !s.in.claims(s.app.Bindings, b) {
		hint = append(hint, s.in.Prompt("Pause and rewind", b))
	}
	if !s.in.claims(s.app.Bindings, buttons.Export) {
		hint = append(hint, s.in.Prompt("Export", buttons.Export))
	}
	return hint
}

func (s *shell[S, W]) drawHint(c canvas.Canvas, phrases []ui.Phrase) {
	if len(phrases) == 0 {
		return
	}
	line, safe := ui.Line{Phrases: phrases, Font: ui.Small, Gap: 9}, s.in.window.safe()
	x, y := (safe.Min.X+safe.Max.X-line.Width())/2, safe.Max.Y-14
	ui.Rounded(c, image.Rect(x-4, y-3, x+line.Width()+4, y+10), canvas.Fade(canvas.Ink, 0xd0))
	line.Draw(c, x, y, canvas.Paper)
}
