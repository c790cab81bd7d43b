package ui

import (
	"fmt"
	"strings"
	"unicode"

	"example.com/oncemore/internal/reports/plain"
)

// Type returns text after an update's typing, with at most so many characters.
func Type(text []rune, typed string, erase bool, most int) []rune {
	if erase {
		text = text[:max(0, len(text)-1)]
	}
	for _, r := range typed {
		if unicode.IsGraphic(r) && len(text) < most {
			text = append(text, r)
		}
	}
	return text
}

// MaxShown bounds the work on text from a file, which may be of any length.
const MaxShown = 50_000

// Paragraphs returns a user's text as lines of Text that are safe to show.
func Paragraphs(text string, width int) (lines []string) {
	for paragraph := range strings.Lines(fmt.Sprintf("%.*s", MaxShown, text)) {
		lines = append(lines, Text.Wrap(plain.Text(strings.TrimSpace(paragraph)), width, MaxShown)...)
	}
	return lines
}
