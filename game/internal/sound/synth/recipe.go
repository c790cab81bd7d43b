package synth

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Recipe describes an effect or an instrument as layers that play together.
type Recipe struct {
	layers []layer
	vary   float64 // The random change of pitch on each play, as a fraction of the pitch.
	echo   float64
}

// A layer is one tone or noise under one envelope.
type layer struct {
	wave                       *wave   // Nil for noise.
	from, to                   float64 // The pitch slides over the layer's life.
	start, attack, hold, decay Blocks
	held                       bool // The layer holds until its note ends.
	gain, pan                  float64
	wobble, rate               float64 // Vibrato: a share of the pitch, and cycles a second.
	ring                       float64 // The resonance of noise.
}

// Recipes holds recipes by name.
type Recipes map[string]*Recipe

// ParseRecipes reads the format that docs/sound.md describes. Errors name file.
func ParseRecipes(file, text string) (Recipes, error) {
	recipes := Recipes{}
	var current *Recipe
	err := eachLine(file, text, func(words []string) error {
		if name, ok := strings.CutSuffix(words[0], ":"); ok {
			if recipes[name] != nil {
				return fmt.Errorf("there is already a recipe %q: rename one", name)
			}
			current = &Recipe{}
			recipes[name] = current
			return settings{"vary": {&current.vary, 0, 0.5}, "echo": {&current.echo, 0, 1}}.Read(words[1:])
		}
		if current == nil {
			return errors.New(`a layer comes before any recipe: start with a line such as "jump:"`)
		}
		l, err := parseLayer(words)
		current.layers = append(current.layers, l)
		return err
	})
	if err != nil {
		return nil, err
	}
	return recipes, nil
}

func parseLayer(words []string) (layer, error) {
	l := layer{wave: waves[words[0]], gain: 0.2, rate: 6, ring: 1}
	if l.wave == nil && words[0] != "noise" {
		return l, fmt.Errorf("unknown wave %q: use sine, triangle, square, saw or noise", words[0])
	}
	if len(words) < 2 {
		return l, errors.New("a layer has no pitch: give one after the wave")
	}
	if err := l.parseSlide(words[1]); err != nil {
		return l, err
	}
	words = words[2:]
	if i := slices.Index(words, "hold=note"); i >= 0 {
		l.held, words = true, slices.Delete(words, i, i+1)
	}
	const longest = 10_000 // Milliseconds, like the four times below.
	start, attack, hold, decay := 0.0, 2.0, 0.0, 100.0
	err := settings{
		"at":     {&start, 0, longest},
		"attack": {&attack, 1, longest},
		"hold":   {&hold, 0, longest},
		"decay":  {&decay, 5, longest},
		"gain":   {&l.gain, 0, 1},
		"pan":    {&l.pan, -1, 1},
		"wobble": {&l.wobble, 0, 0.9},
		"rate":   {&l.rate, 0, 100},
		"ring":   {&l.ring, 0.5, 30},
	}.Read(words)
	l.start, l.attack = Seconds(start/1000), Seconds(attack/1000)
	l.hold, l.decay = Seconds(hold/1000), Seconds(decay/1000)
	return l, err
}

// parseSlide reads a pitch, or two with > between them.
func (l *layer) parseSlide(word string) (err error) {
	from, to, slides := strings.Cut(word, ">")
	if !slides {
		to = from
	}
	l.from, err = parsePitch(from)
	if err != nil {
		return err
	}
	l.to, err = parsePitch(to)
	return err
}

func parsePitch(word string) (float64, error) {
	if hz, ok := noteHz(word); ok {
		return hz, nil
	}
	if x, err := strconv.ParseFloat(word, 64); err == nil && x >= 0.1 && x <= 20_000 {
		return x, nil
	}
	return 0, fmt.Errorf("%q is no pitch: give a note such as F#4, or a number from 0.1 to 20000", word)
}
