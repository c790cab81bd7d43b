package synth

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// A scoreReader holds what has been read so far of a tune's text.
type tuneReader struct {
	instruments        Recipes
	tempo, beats, echo float64 // Beats per minute, beats per bar, and beats between echoes.
	chords             map[string]chord
	harmony            []chord // One for each slot.
	parts              []*part
}

// A chord is a list of frequencies. A part refers to them by number, from 1.
type chord []float64

// ParseTune reads the notation that docs/sound.md describes. Errors name file.
func ParseTune(file, text string, instruments Recipes) (*Tune, error) {
	s := tuneReader{instruments: instruments, tempo: 120, beats: 4, echo: 0.5, chords: map[string]chord{}}
	if err := eachLine(file, text, s.readLine); err != nil {
		return nil, err
	}
	tune, err := s.tune()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return tune, nil
}

func (s *tuneReader) readLine(words []string) error {
	switch words[0] {
	case "time":
		return s.readTime(words[1:])
	case "chord":
		return s.readChord(words[1:])
	case "harmony":
		return s.readHarmony(words[1:])
	case "part":
		return s.readPart(words[1:])
	default:
		return s.readNotes(words)
	}
}

func (s *tuneReader) readTime(words []string) error {
	if len(s.harmony) > 0 || len(s.parts) > 0 {
		return errors.New("the time comes too late: move it to the top")
	}
	return settings{
		"tempo": {Value: &s.tempo, Min: 60, Max: 240},
		"beats": {Value: &s.beats, Min: 1, Max: 12},
		"echo":  {Value: &s.echo, Min: 0.1, Max: 1}, // At the slowest tempo, a beat is MaxEcho.
	}.Read(words)
}

func (s *tuneReader) readChord(words []string) error {
	if len(words) < 2 {
		return errors.New(`a chord needs a name and notes, as in "chord Am A2 E3 C4"`)
	}
	var c chord
	for _, name := range words[1:] {
		hz, ok := noteHz(name)
		if !ok {
			return fmt.Errorf("%q is no note: write one such as C4, F#4 or Bb4", name)
		}
		c = append(c, hz)
	}
	s.chords[words[0]] = c
	return nil
}

func (s *tuneReader) readHarmony(words []string) error {
	slots, err := barsToSlots(words, s.slotsPerBar())
	if err != nil {
		return err
	}
	for _, name := range slots {
		c := s.chords[name]
		if name == tie && len(s.harmony) > 0 {
			c = s.harmony[len(s.harmony)-1]
		}
		if c == nil {
			return fmt.Errorf("unknown chord %q: spell it on a chord line above", name)
		}
		s.harmony = append(s.harmony, c)
	}
	return nil
}

func (s *tuneReader) tune() (*Tune, error) {
	if len(s.harmony) == 0 || len(s.parts) == 0 {
		return nil, errors.New("there is nothing to play: add a harmony line and a part")
	}
	t := &Tune{length: s.timeOf(len(s.harmony)), echo: Seconds(s.echo * 60 / s.tempo)}
	for _, p := range s.parts {
		if len(p.slots) != len(s.harmony) {
			return nil, fmt.Errorf("part %s has %d bars and the harmony has %d: make them equal",
				p.name, len(p.slots)/s.slotsPerBar(), len(s.harmony)/s.slotsPerBar())
		}
		t.cues = append(t.cues, s.cues(p)...)
	}
	slices.SortStableFunc(t.cues, func(a, b cue) int { return cmp.Compare(a.at, b.at) })
	return t, nil
}

func (s *tuneReader) slotsPerBar() int { return int(s.beats * slotsPerBeat) }

// timeOf returns when a slot starts. It counts from the start of the tune, so that
// rounding errors do not add up.
func (s *tuneReader) timeOf(slot int) Blocks {
	return Seconds(float64(slot) / slotsPerBeat * 60 / s.tempo)
}
