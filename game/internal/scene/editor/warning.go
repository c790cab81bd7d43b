package editor

import (
	"cmp"
	"image"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/internal/shell/ui"
)

// This file tells the player what an edit destroys. That has a plate of its own over the level, since the same edit
// often has news of the trail for the line at the foot.

// announce tells of a loss, if there is one.
func (h *hand) announce(verb string, l draft.Loss) {
	if parts := partsOf(l); parts != nil {
		h.warning.say(verb + " " + listed(parts) + ". Undo brings " + pronounOf(parts) + " back")
	}
}

// warningLines returns any recent warning, and what a float would replace if it were put down now.
func (h *hand) warningLines(width int) []string {
	const mostLines = 3
	var lines []string
	if h.warning.notice != "" {
		lines = ui.Small.Wrap(h.warning.notice, width, mostLines)
	}
	if f := cmp.Or(h.pasted, h.selection.float); f != nil {
		if parts := partsOf(f.Covered); parts != nil {
			lines = append(lines, ui.Small.Wrap("Putting it down here replaces "+listed(parts), width, mostLines)...)
		}
	}
	return lines
}

// coversSomething reports whether the level lacks something only because a float lies over it.
func (h *hand) coversSomething() bool {
	return h.selection.float != nil && partsOf(h.selection.float.Covered) != nil
}

// partsOf names what is lost, with the worst first.
func partsOf(l draft.Loss) (parts []string) {
	if l.Start {
		parts = append(parts, "the start")
	}
	if l.Bells > 0 {
		parts = append(parts, plain.Count(l.Bells, "bell"))
	}
	for _, kind := range level.Kinds() {
		if n := l.Entities[kind.Kind]; n > 0 {
			parts = append(parts, strings.Replace(plain.Count(n, kind.Name), "echos", "echoes", 1))
		}
	}
	if l.Signs > 0 {
		parts = append(parts, plain.Count(l.Signs, "sign"))
	}
	if l.Paths > 0 {
		parts = append(parts, "part of "+plain.Count(l.Paths, "path"))
	}
	if l.Cells > 0 {
		parts = append(parts, plain.Count(l.Cells, "cell"))
	}
	return parts
}

func pronounOf(parts []string) string {
	if len(parts) == 1 && !strings.HasSuffix(parts[0], "s") {
		return "it"
	}
	return "them"
}

// listed joins one or more parts, as in "a, b and c".
func listed(parts []string) string {
	last := len(parts) - 1
	if last == 0 {
		return parts[0]
	}
	return strings.Join(parts[:last], ", ") + " and " + parts[last]
}

func (e *Editor) drawWarning(c canvas.Canvas) {
	const padding = 4
	room := e.camera.room.Inset(padding)
	if panel := e.inspectorArea(); panel.Max.Y > centreOf(room).Y { // The plate must not hide a tall panel's buttons.
		if e.inspector.onLeft {
			room.Min.X = panel.Max.X + padding
		} else {
			room.Max.X = panel.Min.X - padding
		}
	}
	lines := e.hand.warningLines(room.Dx() - 2*padding)
	if lines == nil {
		return
	}
	size := image.Pt(0, (len(lines)-1)*ui.Small.Leading+ui.Small.Height+2*padding)
	for _, line := range lines {
		size.X = max(size.X, ui.Small.Width(line)+2*padding)
	}
	plate := image.Rectangle{Max: size}.Add(image.Pt(centreOf(room).X-size.X/2, room.Max.Y-size.Y))
	ui.Plate(c, plate, canvas.Coral)
	for i, line := range lines {
		ui.Small.Centre(c, line, centreOf(plate).X, plate.Min.Y+padding+i*ui.Small.Leading, canvas.Paper)
	}
}
