package synth

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const (
	// offbeatGain makes notes between the beats softer, so that the pulse is felt.
	offbeatGain = 0.8
	// softHitGain is the loudness of a soft hit.
	softHitGain = 0.45
)

// A part is what one instrument plays.
type part struct {
	name            string
	gain, pan, echo float64
	transpose       float64 // Multiplies every pitch.
	slots           []string
	pitches         map[int][]float64 // By the slot that they start on.
}

func (s *tuneReader) readPart(words []string) error {
	if len(words) == 0 || s.instruments[words[0]] == nil {
		return errors.New("unknown instrument: name one of the recipes after \"part\"")
	}
	p := &part{name: words[0], gain: 1, transpose: 1, pitches: map[int][]float64{}}
	s.parts = append(s.parts, p)
	return settings{
		"gain":  {Value: &p.gain, Min: 0, Max: 2},
		"pan":   {Value: &p.pan, Min: -1, Max: 1},
		"echo":  {Value: &p.echo, Min: 0, Max: 1},
		"pitch": {Value: &p.transpose, Min: 0.25, Max: 4},
	}.Read(words[1:])
}

func (s *tuneReader) readNotes(words []string) error {
	if len(s.parts) == 0 {
		return fmt.Errorf("unknown line %q: start with time, chord, harmony or part", words[0])
	}
	p := s.parts[len(s.parts)-1]
	slots, err := barsToSlots(words, s.slotsPerBar())
	if err != nil {
		return err
	}
	for _, word := range slots {
		slot := len(p.slots)
		if slot >= len(s.harmony) {
			return fmt.Errorf("part %s outlasts the harmony's %d bars: make them equal",
				p.name, len(s.harmony)/s.slotsPerBar())
		}
		p.slots = append(p.slots, word)
		if word == rest || word == tie {
			continue
		}
		for name := range strings.SplitSeq(word, "+") {
			pitch, err := s.harmony[slot].pitch(name)
			if err != nil {
				return err
			}
			p.pitches[slot] = append(p.pitches[slot], pitch)
		}
	}
	return nil
}

// pitch returns what a word multiplies its instrument's pitch by.
func (c chord) pitch(word string) (float64, error) {
	if word == "X" || word == "x" {
		return 1, nil
	}
	if hz, ok := noteHz(word); ok {
		return hz, nil
	}
	if n, err := strconv.Atoi(word); err == nil && n >= 1 && n <= len(c) {
		return c[n-1], nil
	}
	return 0, fmt.Errorf("cannot play %q: write a note such as F#4, a chord's note from 1 to %d, or X", word, len(c))
}

func (s *tuneReader) cues(p *part) []cue {
	var cues []cue
	for slot, word := range p.slots {
		for _, pitch := range p.pitches[slot] {
			at, end := s.timeOf(slot), s.timeOf(slot+noteLength(p.slots[slot:]))
			note := Note{Pitch: pitch * p.transpose, Length: end - at, Gain: p.gain, Pan: p.pan, Echo: p.echo}
			if word == "x" {
				note.Gain *= softHitGain
			} else if slot%slotsPerBeat != 0 {
				note.Gain *= offbeatGain
			}
			cues = append(cues, cue{at: at, instrument: s.instruments[p.name], note: note})
		}
	}
	return cues
}
