package synth

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// eachLine calls read with the words of each line that has any, and stops at
// the first error, to which it adds the file and line. A word that begins with
// # starts a comment.
func eachLine(file, text string, read func(words []string) error) error {
	for i, line := range strings.Split(text, "\n") {
		words := strings.Fields(line)
		if c := slices.IndexFunc(words, func(w string) bool { return w[0] == '#' }); c >= 0 {
			words = words[:c]
		}
		if len(words) == 0 {
			continue
		}
		if err := read(words); err != nil {
			return fmt.Errorf("%s:%d: %w", file, i+1, err)
		}
	}
	return nil
}

// A Setting is a number that a text may set, and its range.
type setting struct {
	Value    *float64
	Min, Max float64
}

// settings holds settings by name.
type settings map[string]setting

// Read applies words of the form name=number.
func (s settings) Read(words []string) error {
	for _, word := range words {
		name, number, _ := strings.Cut(word, "=")
		setting, ok := s[name]
		if !ok {
			return fmt.Errorf("unknown setting %q: use one of %v", name, slices.Sorted(maps.Keys(s)))
		}
		x, err := strconv.ParseFloat(number, 64)
		if err != nil || math.IsNaN(x) || x < setting.Min || x > setting.Max {
			return fmt.Errorf("%q: give %s a number from %g to %g", word, name, setting.Min, setting.Max)
		}
		*setting.Value = x
	}
	return nil
}

// noteHz returns the frequency of a note such as A4, F#5 or Bb2, if name is one.
func noteHz(name string) (hz float64, ok bool) {
	if len(name) < 2 {
		return 0, false
	}
	semitone := strings.IndexByte("C D EF G A B", name[0])
	accidental, known := accidentals[name[1:len(name)-1]]
	octave := int(name[len(name)-1]) - '0'
	if semitone < 0 || !known || octave < 0 || octave > 8 {
		return 0, false
	}
	const a4 = 4*12 + 9
	return 440 * math.Exp2(float64(octave*12+semitone+accidental-a4)/12), true
}

var accidentals = map[string]int{"b": -1, "": 0, "#": 1}
