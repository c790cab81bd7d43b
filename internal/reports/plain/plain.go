// Package plain puts users' text and a replay's values into words that are safe
// to show, in a terminal or on screen.
package plain

import (
	"fmt"
	"image"
	"strconv"
	"strings"
	"unicode"

	"example.com/oncemore/replay"
)

// Text returns s on one line. Control characters, which a terminal would obey, and
// characters that change the direction of text are written as escapes.
func Text(s string) string {
	return escapeUnsafe(s, func(r rune) string { return strings.Trim(strconv.QuoteRuneToASCII(r), "'") })
}

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n", "\t", " ")

// Lines is [Text] for prose, such as a note: it returns each line by itself, with no blank line at either end.
func Lines(s string) []string {
	lines := strings.Split(strings.TrimSpace(lineBreaks.Replace(s)), "\n")
	for i, line := range lines {
		lines[i] = Text(line)
	}
	return lines
}

// JSON returns compact JSON with the same characters as in [Text] written as JSON escapes.
func JSON(data []byte) string {
	return escapeUnsafe(string(data), func(r rune) string { return fmt.Sprintf(`\u%04x`, r) })
}

func escapeUnsafe(s string, escape func(rune) string) string {
	var b strings.Builder
	for _, r := range s {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			b.WriteString(escape(r))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// Count returns "1 tick" or "2 ticks".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Selves returns "1 earlier self" or "2 earlier selves".
func Selves(n int) string {
	if n == 1 {
		return "1 earlier self"
	}
	return fmt.Sprint(n, " earlier selves")
}

// Ending returns an outcome without its tick, for a developer: "death (spikes) at cell 12,20".
func Ending(o replay.Outcome) string {
	if o.Hung() {
		return Text("hang in the " + string(o.In))
	}
	text := string(o.Kind)
	if o.Cause != "" {
		text += " (" + o.Cause + ")"
	}
	if o.Place != "" {
		text += " at " + Place(o.Place)
	}
	if o.In != "" {
		text += fmt.Sprintf(" in the %s (%s)", o.In, o.Message)
	}
	return Text(text)
}

// Place returns the place of an ending: "cell 12,20" for a column and a row, and otherwise the game's own words.
func Place(place string) string {
	if _, isCell := Cell(place); isCell {
		return "cell " + place
	}
	return place
}

// Cell reads the place of an ending as a column and a row.
func Cell(place string) (cell image.Point, ok bool) {
	column, row, _ := strings.Cut(place, ",")
	x, errX := strconv.Atoi(column)
	y, errY := strconv.Atoi(row)
	return image.Pt(x, y), errX == nil && errY == nil
}

// Expectation returns the ending that a file says it should have, in Ending's words.
func Expectation(e replay.Ending) string {
	return Ending(replay.Outcome{Kind: e.Kind, Cause: e.Cause, Place: e.Place})
}

// Outcome is Ending with the tick.
func Outcome(o replay.Outcome) string { return fmt.Sprintf("%s, tick %d", Ending(o), o.Tick) }

// Recurrence says whether a recorded crash happens now: "still hangs at tick 254", or "no longer crashes".
func Recurrence(recorded, now replay.Outcome) string {
	switch {
	case now.Hung() && recorded.Hung():
		return fmt.Sprint("still hangs at tick ", now.Tick)
	case now.Hung():
		return fmt.Sprint("now hangs at tick ", now.Tick)
	case now.Kind == replay.Crash && recorded.Hung():
		return fmt.Sprint("now panics at tick ", now.Tick)
	case now.Kind == replay.Crash && now.Message != recorded.Message:
		return Text("now has another panic (" + now.Message + ")")
	case now.Kind == replay.Crash:
		return "still crashes"
	case recorded.Hung():
		return "no longer hangs"
	default:
		return "no longer crashes"
	}
}
