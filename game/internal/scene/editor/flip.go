package editor

import (
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
)

// flip mirrors the copy that is being pasted, or else the selection. A region floats afterwards, as after a move.
func (h *hand) flip(flip draft.Flip) {
	d, s := h.history.Kept(), h.selection
	switch {
	case h.pasting:
		*h.clipboard = h.clipboard.Flipped(flip)
		if h.pasted != nil {
			h.showPaste(h.at)
		}
		h.warnOfUpright(*h.clipboard, flip)
		return
	case s.kind == anEntity:
		h.history.Show(d.WithEntityFlipped(s.index, flip))
	case s.kind == aRegion:
		s = h.lifted(s)
		flipped, fits := s.float.Flipped(flip)
		if !fits {
			h.warning.say("Not flipped: a thing or its path would leave the level. Move it away from the edge")
			return
		}
		s.float = flipped
		h.selection = s
		h.history.Show(flipped.Landed)
	default:
		h.say("Select a region or a thing to flip")
		return
	}
	if h.history.Shown().Equal(d) {
		h.say("It is the same when it is flipped")
	}
	h.keep()
	h.warnOfUpright(s.copyFrom(d), flip)
}

// warnOfUpright names all that an upside-down flip could move, but not turn over.
func (h *hand) warnOfUpright(c draft.Clip, flip draft.Flip) {
	if flip != draft.UpsideDown {
		return
	}
	u := c.Upright()
	parts := partsOf(draft.Loss{Start: u.Start, Bells: u.Bells, Entities: u.Entities})
	if u.Planks > 0 {
		parts = append(parts, plain.Count(u.Planks, "plank"))
	}
	if parts != nil {
		h.warning.say("No upside-down form, so still upright: " + listed(parts))
	}
}

// flipButtons returns those of the inspector. A thing with no path has none, since its facing has a row.
func (e *Editor) flipButtons() []button {
	s := e.hand.selection
	if hasPath := s.kind == anEntity && len(e.work.Shown().Entities[s.index].Path) > 0; !hasPath && s.kind != aRegion {
		return nil
	}
	return []button{
		{label: "Flip ◀▶", colour: canvas.Dusk, tip: "Flip it left to right" + e.key("Shift+H"), click: stay(func() { e.hand.flip(draft.LeftRight) })},
		{label: "Flip ▲▼", colour: canvas.Dusk, tip: "Flip it upside down" + e.key("Shift+V"), click: stay(func() { e.hand.flip(draft.UpsideDown) })},
	}
}
