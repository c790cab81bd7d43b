package draft

import "example.com/oncemore/game/internal/level"

// History is a draft with all its earlier versions. An edit is shown first, as
// often as a drag changes it, and then kept as one step.
type History struct {
	steps []Draft
	at    int
	shown Draft
}

// NewHistory returns a history that starts at l.
func NewHistory(l level.Level) *History {
	first := Draft{Level: l}
	return &History{steps: []Draft{first}, shown: first}
}

// Shown returns the draft with any edit that is under way.
func (h *History) Shown() Draft { return h.shown }

// Kept returns the draft without the edit that is under way.
func (h *History) Kept() Draft { return h.steps[h.at] }

// Show puts an edit on show, in place of the one under way.
func (h *History) Show(d Draft) { h.shown = d }

// Drop takes back the edit under way.
func (h *History) Drop() { h.shown = h.Kept() }

// Keep makes a step of the edit under way, unless it changes nothing.
func (h *History) Keep() { h.KeepAfter(h.at) }

// Step returns the number of the step that is kept.
func (h *History) Step() int { return h.at }

// KeepAfter is Keep, but merges all the edits since an earlier step into one.
func (h *History) KeepAfter(step int) {
	if !h.shown.Equal(h.Kept()) {
		h.steps = h.steps[:step+1]
		if !h.shown.Equal(h.steps[step]) {
			h.steps = append(h.steps, h.shown)
		}
		h.at = len(h.steps) - 1
	}
	h.Drop()
}

// Do is Show and Keep.
func (h *History) Do(d Draft) {
	h.Show(d)
	h.Keep()
}

// CanUndo reports whether there is an earlier step.
func (h *History) CanUndo() bool { return h.at > 0 }

// CanRedo reports whether there is a later step.
func (h *History) CanRedo() bool { return h.at < len(h.steps)-1 }

// Undo goes back a step, if there is one.
func (h *History) Undo() {
	h.at = max(0, h.at-1)
	h.Drop()
}

// Redo goes on a step, if there is one.
func (h *History) Redo() {
	h.at = min(len(h.steps)-1, h.at+1)
	h.Drop()
}
