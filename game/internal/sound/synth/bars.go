package synth

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	rest = "."
	tie  = "-"

	// A slot is the smallest unit of time in a tune. Twelve let a beat split into halves,
	// thirds or quarters.
	slotsPerBeat = 12
	maxRepeats   = 64
)

// barsToSlots expands a line of bars to one word for each slot. The words of a bar
// share its time equally; ties fill the slots between them.
func barsToSlots(words []string, slotsPerBar int) ([]string, error) {
	var slots []string
	for text := range strings.SplitSeq(strings.TrimSuffix(strings.Join(words, " "), "|"), "|") {
		bar, repeats, err := cutRepeats(strings.Fields(text))
		if err != nil {
			return nil, err
		}
		if len(bar) == 0 {
			return nil, errors.New(`a bar is empty: write "." for a bar's rest`)
		}
		if slotsPerBar%len(bar) != 0 {
			return nil, fmt.Errorf("the %d words of %q do not share a bar equally: add or remove one",
				len(bar), strings.TrimSpace(text))
		}
		ties := slices.Repeat([]string{tie}, slotsPerBar/len(bar)-1)
		for _, word := range slices.Repeat(bar, repeats) {
			slots = append(append(slots, word), ties...)
		}
	}
	return slots, nil
}

// cutRepeats takes a closing word such as *4 off a bar.
func cutRepeats(words []string) (bar []string, repeats int, err error) {
	last := len(words) - 1
	if last < 0 || words[last][0] != '*' {
		return words, 1, nil
	}
	repeats, err = strconv.Atoi(words[last][1:])
	if err != nil || repeats < 1 || repeats > maxRepeats {
		return nil, 0, fmt.Errorf("%q: repeat a bar from *1 to *%d times", words[last], maxRepeats)
	}
	return words[:last], repeats, nil
}

// noteLength returns how many slots the first word lasts, counting the ties after it.
func noteLength(slots []string) int {
	n := 1
	for n < len(slots) && slots[n] == tie {
		n++
	}
	return n
}
