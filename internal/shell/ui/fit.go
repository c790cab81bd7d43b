package ui

import "strings"

// bytesThatFit returns how many bytes of text fit in width, and at least one character.
func (f *Font) bytesThatFit(text string, width int) int {
	for i, r := range text {
		width -= f.glyph(r).Rect.Dx() + f.scale
		if width < -f.scale && i > 0 {
			return i
		}
	}
	return len(text)
}

// Fit returns text cut short with an ellipsis, if it is wider than width.
func (f *Font) Fit(text string, width int) string {
	if f.bytesThatFit(text, width) == len(text) {
		return text
	}
	return text[:f.bytesThatFit(text, width-f.Width("…")-f.scale)] + "…"
}

// FitMiddle is Fit for a path, of which the start and the end say the most.
func (f *Font) FitMiddle(text string, width int) string {
	if f.bytesThatFit(text, width) == len(text) {
		return text
	}
	head := text[:f.bytesThatFit(text, width*3/5)] + "…"
	tail := []rune(text[len(head)-len("…"):])
	tail = tail[max(0, len(tail)-max(0, width)):] // No character is narrower than a pixel.
	for f.Width(head+string(tail)) > width && len(tail) > 0 {
		tail = tail[1:]
	}
	return head + string(tail)
}

// Wrap breaks text into at most maxLines lines of the given width: at a space
// if it can, else after a part of a path, else anywhere.
func (f *Font) Wrap(text string, width, maxLines int) []string {
	var lines []string
	text = strings.TrimSpace(text)
	for text != "" {
		n := f.bytesThatFit(text, width)
		if n == len(text) || len(lines) == maxLines-1 {
			return append(lines, f.Fit(text, width))
		}
		if i := strings.LastIndexByte(text[:n+1], ' '); i > n/3 {
			n = i
		} else if i := strings.LastIndexAny(text[:n], `/\-`); i > n/3 {
			n = i + 1
		}
		lines, text = append(lines, text[:n]), strings.TrimSpace(text[n:])
	}
	return lines
}
