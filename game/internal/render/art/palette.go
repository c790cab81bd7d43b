package art

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"iter"
	"strings"

	"example.com/oncemore/game/internal/level"
)

// nothing is the key of a transparent pixel.
const nothing = '.'

// palette is the colours of one area. A key that is not in use is transparent.
type palette struct {
	keys  [256]color.NRGBA
	ramps map[string][]color.NRGBA
}

// lines yields each line's number and words. It skips comments and empty lines.
func lines(text string) iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			line, _, _ = strings.Cut(line, "#")
			if words := strings.Fields(line); len(words) > 0 && !yield(number, words) {
				return
			}
		}
	}
}

// parsePalette reads the given column of colours. Its errors start with a line number.
func parsePalette(text string, column int) (*palette, error) {
	p := &palette{ramps: map[string][]color.NRGBA{}}
	for number, words := range lines(text) {
		if err := p.add(words, column); err != nil {
			return nil, fmt.Errorf("%d: %w", number, err)
		}
	}
	return p, nil
}

func (p *palette) add(words []string, column int) error {
	if areas := level.Areas(); len(words) != 3 && len(words) != 2+len(areas) {
		return fmt.Errorf("expected a key, a name, and one colour or one for each of %q", areas)
	}
	key, name, colours := words[0], words[1], words[2:]
	if len(key) != 1 || key[0] == nothing {
		return fmt.Errorf("the key %q must be one ASCII character other than %q", key, nothing)
	}
	if p.keys[key[0]].A != 0 {
		return fmt.Errorf("the key %q is taken: choose another", key)
	}
	text := colours[column%len(colours)]
	rgb, err := hex.DecodeString(text)
	if err != nil || len(rgb) != 3 {
		return fmt.Errorf("%q is not a colour: write six hex digits, as in f7bb45", text)
	}
	c := color.NRGBA{rgb[0], rgb[1], rgb[2], 0xff}
	p.keys[key[0]], p.ramps[name] = c, append(p.ramps[name], c)
	return nil
}
