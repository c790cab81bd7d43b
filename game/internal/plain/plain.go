// Package plain puts users' text and the game's values into words that are safe
// to show, in a terminal or on screen.
package plain

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/replay"
)

// Text returns s on one line. Control characters, which a terminal would obey, and
// characters that change the direction of text are written as escapes.
func Text(s string) string {
	var b strings.Builder
	for _, r := range s {
		if isUnsafe(r) {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// JSON returns compact JSON with the same characters escaped, in JSON's own way.
func JSON(data []byte) string {
	var b strings.Builder
	for _, r := range string(data) {
		if isUnsafe(r) {
			fmt.Fprintf(&b, `\u%04x`, r)
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

func isUnsafe(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Time returns ticks as a clock does: "7.25", or "1:07.25".
func Time(ticks int) string {
	hundredths := ticks * 100 / world.TicksPerSecond
	if minutes := hundredths / 6000; minutes > 0 {
		return fmt.Sprintf("%d:%02d.%02d", minutes, hundredths/100%60, hundredths%100)
	}
	return fmt.Sprintf("%d.%02d", hundredths/100, hundredths%100)
}

// Count returns "1 tick" or "2 ticks".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Ending returns an outcome without its tick, for a developer: "death (spikes) at cell 12,20".
func Ending(o replay.Outcome) string {
	text := string(o.Kind)
	if o.Cause != "" {
		text += " (" + o.Cause + ")"
	}
	if o.Place != "" {
		text += " at cell " + o.Place
	}
	if o.In != "" {
		text += fmt.Sprintf(" in the %s (%s)", o.In, o.Message)
	}
	return Text(text)
}

// Expectation returns the ending that a file says it should have, in Ending's words.
func Expectation(e replay.Ending) string {
	return Ending(replay.Outcome{Kind: e.Kind, Cause: e.Cause, Place: e.Place})
}

// Outcome is Ending with the tick.
func Outcome(o replay.Outcome) string { return fmt.Sprintf("%s, tick %d", Ending(o), o.Tick) }

// Fate returns an ending in a player's words.
func Fate(f world.Fate) string {
	return [...]string{
		world.Alive:   "",
		world.Won:     "Rang the bell",
		world.Spiked:  "Hit the spikes",
		world.Fell:    "Fell into the pit",
		world.Crushed: "Crushed",
		world.Sawn:    "Caught by a saw",
		world.Bitten:  "Nipped by a beetle",
		world.Shot:    "Shot by a turret",
		world.Struck:  "Hit by a rock",
	}[f]
}

// Divergence says where a replay diverged, and whether the file or the build has changed.
func Divergence(result replay.Result) string {
	if result.Edited {
		return fmt.Sprintf("at tick %d: the file was edited after recording", result.Divergence.Tick)
	}
	return fmt.Sprintf("at tick %d: the file is as recorded, so this build behaves differently", result.Divergence.Tick)
}
