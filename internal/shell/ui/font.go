// Package ui draws text, panels, menus and button prompts on a canvas.
package ui

import (
	_ "embed" // For the fonts.
	"image"
	"image/color"
	"strings"
	"sync"
	"unicode"

	"example.com/oncemore/internal/shell/canvas"
)

// Font is a proportional pixel font. Text is placed by the top of its capitals.
type Font struct {
	Height  int // of a capital
	Leading int // from one line to the next

	source       string
	scale        int
	space        int
	capitalsOnly bool // it has no lower case

	mu     sync.Mutex
	glyphs map[rune]*canvas.Sprite
}

// Each block of lines starts with its characters, and below each character is its picture, with # for ink.
var (
	//go:embed fonts/text.txt
	textGlyphs string
	//go:embed fonts/small.txt
	smallGlyphs string
)

// The fonts.
var (
	Small   = &Font{Height: 5, Leading: 7, source: smallGlyphs, scale: 1, space: 2, capitalsOnly: true}
	Text    = &Font{Height: 7, Leading: 10, source: textGlyphs, scale: 1, space: 2}
	Heading = &Font{Height: 14, Leading: 20, source: textGlyphs, scale: 2, space: 4}
)

// glyph returns the picture of r. Its width leaves out the gap between characters.
func (f *Font) glyph(r rune) *canvas.Sprite {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.glyphs == nil {
		f.parse()
	}
	if f.capitalsOnly {
		r = unicode.ToUpper(r)
	}
	if f.glyphs[r] == nil {
		f.glyphs[r] = f.fallbackGlyph(r)
	}
	return f.glyphs[r]
}

// Has reports whether the font has its own picture for each character of text.
func (f *Font) Has(text string) bool {
	if f.capitalsOnly {
		text = strings.ToUpper(text)
	}
	return !strings.ContainsFunc(text, func(r rune) bool { return !strings.ContainsRune(f.source, r) })
}

func (f *Font) parse() {
	f.glyphs = map[rune]*canvas.Sprite{' ': image.NewNRGBA(image.Rect(0, 0, f.space, 1))}
	for block := range strings.SplitSeq(strings.TrimSpace(f.source), "\n\n") {
		lines := strings.Split(block, "\n")
		for i, name := range strings.Fields(lines[0]) {
			rows := make([]string, len(lines)-1)
			for y, line := range lines[1:] {
				rows[y] = strings.Fields(line)[i]
			}
			f.glyphs[[]rune(name)[0]] = SpriteFromRows(f.scale, rows...)
		}
	}
}

// SpriteFromRows returns a sprite for stamping, from rows with # for ink.
func SpriteFromRows(scale int, rows ...string) *canvas.Sprite {
	s := image.NewNRGBA(image.Rect(0, 0, len(rows[0])*scale, len(rows)*scale))
	for y := range s.Rect.Dy() {
		for x := range s.Rect.Dx() {
			if rows[y/scale][x/scale] == '#' {
				s.SetNRGBA(x, y, canvas.Paper)
			}
		}
	}
	return s
}

// Width returns the width of text in pixels.
func (f *Font) Width(text string) int {
	width := 0
	for _, r := range text {
		width += f.glyph(r).Rect.Dx() + f.scale
	}
	return max(0, width-f.scale)
}

// Draw writes text from x, and returns the x at which it ends.
func (f *Font) Draw(c canvas.Canvas, text string, x, y int, colour color.NRGBA) int {
	for _, r := range text {
		g := f.glyph(r)
		if r != ' ' {
			c.Stamp(g, image.Pt(x, y), colour)
		}
		x += g.Rect.Dx() + f.scale
	}
	return x - f.scale
}

// Centre writes text with its middle at x.
func (f *Font) Centre(c canvas.Canvas, text string, x, y int, colour color.NRGBA) {
	f.Draw(c, text, x-f.Width(text)/2, y, colour)
}

// Right writes text so that it ends at x, and returns the x at which it starts.
func (f *Font) Right(c canvas.Canvas, text string, x, y int, colour color.NRGBA) int {
	x -= f.Width(text)
	f.Draw(c, text, x, y, colour)
	return x
}

// Outlined writes text from x with a dark edge, to be read over any picture.
func (f *Font) Outlined(c canvas.Canvas, text string, x, y int, colour color.NRGBA) int {
	for _, d := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}, {-1, 1}, {0, f.scale}} {
		f.Draw(c, text, x+d.X, y+d.Y, canvas.Ink)
	}
	return f.Draw(c, text, x, y, colour)
}

// Title writes outlined text in the middle of the canvas.
func (f *Font) Title(c canvas.Canvas, text string, y int, colour color.NRGBA) {
	f.Outlined(c, text, (c.Bounds().Dx()-f.Width(text))/2, y, colour)
}
