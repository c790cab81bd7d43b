package shell

import (
	"fmt"
	"image"

	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
	"example.com/oncemore/replay/kit/internal/controls"
)

const (
	// hintUpdates is how long the kit's keys are named, at the start of play.
	hintUpdates = 4 * 60
	// quietUpdates is how long a load goes unmentioned. Most are over by then.
	quietUpdates = 12
)

// gameHasWindow reports whether no replay covers the game.
func (s *Shell[S, W]) gameHasWindow() bool { return s.viewer == nil && s.loading == nil }

// MenusDraw reports whether the game's own Draw is due, which it is only after its first Update.
func (s *Shell[S, W]) MenusDraw() bool { return s.HasMenus && s.updates > 0 && s.viewer == nil }

// DrawWorld calls draw with the world on show, if there is one.
func (s *Shell[S, W]) DrawWorld(draw func(W)) {
	if s.viewer != nil {
		s.viewer.DrawWorld(draw)
	} else if s.attempt != nil {
		draw(s.World())
	}
}

// PicturePlace returns where the game's screen goes, in window pixels, if the viewer has moved it.
func (s *Shell[S, W]) PicturePlace() (place image.Rectangle, moved bool) {
	if s.viewer == nil {
		return place, false
	}
	return s.viewer.Picture(), true
}

// HasLayer reports whether Draw has anything to draw. In most of play it has not.
func (s *Shell[S, W]) HasLayer() bool {
	return !s.gameHasWindow() || s.toasts.Any() || s.isPlaying() && (s.in.Touch || s.hint() != nil)
}

// Draw draws all that is the kit's, on a layer over the whole window.
func (s *Shell[S, W]) Draw(c canvas.Canvas) {
	switch {
	case s.viewer != nil:
		s.viewer.Draw(c)
	case s.loading != nil && s.loading.updates > quietUpdates:
		percent := 100 * s.loading.done.Load() / max(1, s.loading.ticks.Load())
		s.drawHint(c, []ui.Phrase{{Words: fmt.Sprintf("Opening the replay: %d%%", min(99, percent))}, s.in.Prompt("Cancel", controls.Back)})
	case s.isPlaying():
		s.drawHint(c, s.hint())
		if s.in.Touch {
			ui.RoundButton(c, s.pausePlace().Inset(1), ui.PauseSign, "", canvas.Mist, false)
		}
	}
	s.toasts.Draw(c)
}

func (s *Shell[S, W]) hint() (hint []ui.Phrase) {
	if s.attempt.waiting {
		return []ui.Phrase{{Words: "Press anything to play on from here"}}
	}
	if s.in.Touch || s.attempt.recorder.Ticks() > hintUpdates || s.attempts > 1 {
		return nil
	}
	if b := s.pauseButton(); !s.in.Claims(s.Bindings, b) {
		hint = append(hint, s.in.Prompt("Pause and rewind", b))
	}
	if !s.in.Claims(s.Bindings, controls.Export) {
		hint = append(hint, s.in.Prompt("Export", controls.Export))
	}
	return hint
}

func (s *Shell[S, W]) drawHint(c canvas.Canvas, phrases []ui.Phrase) {
	if len(phrases) == 0 {
		return
	}
	line, safe := ui.Line{Phrases: phrases, Font: ui.Small, Gap: 9}, s.in.Window.Safe()
	x, y := (safe.Min.X+safe.Max.X-line.Width())/2, safe.Max.Y-14
	ui.Rounded(c, image.Rect(x-4, y-3, x+line.Width()+4, y+10), canvas.Fade(canvas.Ink, 0xd0))
	line.Draw(c, x, y, canvas.Paper)
}
