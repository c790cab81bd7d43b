package score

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

	// stepsPerBeat lets a beat split into halves, thirds or quarters.
	stepsPerBeat = 12
	maxRepeats   = 64
)

// spread lays a line of bars out as one word for each step. The words of a bar
// share its time equally; ties fill the steps between them.
func spread(words []string, stepsPerBar int) ([]string, error) {
	var steps []string
	for text := range strings.SplitSeq(strings.TrimSuffix(strings.Join(words, " "), "|"), "|") {
		bar, repeats, err := cutRepeats(strings.Fields(text))
		if err != nil {
			return nil, err
		}
		if len(bar) == 0 {
			return nil, errors.New(`a bar is empty: write "." for a bar's rest`)
		}
		if stepsPerBar%len(bar) != 0 {
			return nil, fmt.Errorf("the %d words of %q do not share a bar equally: add or remove one",
				len(bar), strings.TrimSpace(text))
		}
		ties := slices.Repeat([]string{tie}, stepsPerBar/len(bar)-1)
		for _, word := range slices.Repeat(bar, repeats) {
			steps = append(append(steps, word), ties...)
		}
	}
	return steps, nil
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

// span returns how many steps the first word lasts, with the ties after it.
func span(steps []string) int {
	n := 1
	for n < len(steps) && steps[n] == tie {
		n++
	}
	return n
}
