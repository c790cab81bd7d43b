package editor

import (
	"fmt"
	"image"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
)

func (h *hand) copy() {
	if h.selection.kind != nothing {
		*h.clipboard = h.selection.copyFrom(h.history.Kept())
		h.say("Copied. Ctrl+V pastes it, here or in another level")
	}
}

// paste makes the clipboard follow the pointer.
func (h *hand) paste() {
	switch {
	case h.clipboard.Size() == image.Point{}:
		h.say("There is nothing to paste: select and copy first")
	case !h.history.Kept().HasRoomFor(*h.clipboard):
		h.say(fmt.Sprintf("A level has room for %d things and %d signs", level.MaxEntities, level.MaxSigns))
	default:
		h.putDown()
		h.pasting = true
		h.say("")
	}
}

// duplicate is copy and paste.
func (h *hand) duplicate() {
	if h.selection.kind != nothing {
		h.copy()
		h.paste()
	}
}

// hover shows the clipboard under the pointer, while it is being pasted.
func (h *hand) hover(cell image.Point) {
	if h.pasting && (h.pasted == nil || cell != h.at) {
		h.at = cell
		h.showPaste(cell)
	}
}

// showPaste shows the clipboard around a cell, and returns how the copy differs from it, or "".
func (h *hand) showPaste(middle image.Point) (difference string) {
	d := h.history.Kept()
	clip, rewirings := h.clipboard.Rewired(d)
	h.pasted = d.Paste(clip, d.Nearest(middle).Sub(clip.Size().Div(2)))
	h.box = h.pasted.Cells()
	h.history.Show(h.pasted.Landed)
	if !h.pasted.Fits() {
		return "The level is too small for all of the copy"
	}
	return rewiringWords(rewirings)
}

func rewiringWords(rewirings []draft.Rewiring) string {
	var circuits []string
	for _, r := range rewirings {
		if r.To == r.From {
			return fmt.Sprintf("No circuit is free, so the copy shares circuit %d", r.From)
		}
		circuits = append(circuits, fmt.Sprint("circuit ", r.To))
	}
	if circuits == nil {
		return ""
	}
	return "The copy takes " + listed(circuits)
}

// beginPaste makes the copy the selection. A region floats on.
func (h *hand) beginPaste(at image.Point) {
	d := h.history.Kept()
	h.begin(at, func(to image.Point) {
		if difference := h.showPaste(to); difference != "" {
			h.warning.say(difference)
		}
		switch landed := h.pasted.Landed; {
		case h.clipboard.HasTiles():
			h.tool = selector // A drag must move the copy, and not paint on it.
			h.selection = selection{kind: aRegion, region: h.box, float: h.pasted, liftedAt: h.history.Step()}
		case len(landed.Entities) > len(d.Entities):
			h.selection = selection{kind: anEntity, index: len(d.Entities)}
		case len(landed.Signs) > len(d.Signs):
			h.selection = selection{kind: aSign, index: len(d.Signs)}
		default:
			h.selection = selection{}
		}
	})
}
