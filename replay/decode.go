package replay

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/textfile"
)

// ErrNotReplay is the error for JSON that is some other kind of file.
var ErrNotReplay = errors.New(`not a replay: it has no "game" and no "inputs"`)

// Decode reads a replay of at most 64 MiB, in UTF-8 or, with a byte-order mark,
// UTF-16. It checks that the game can start from it, but does not simulate it.
// An error names the place in the file.
func (g *Game[S, W]) Decode(from io.Reader) (*Replay[S], error) {
	data, err := textfile.Read(from)
	if err != nil {
		return nil, err
	}
	if err := checkLimits(data); err != nil {
		return nil, err
	}
	f, err := g.parseFile(data)
	if err != nil {
		return nil, err
	}
	return g.fromFile(f)
}

func (g *Game[S, W]) parseFile(data []byte) (*file, error) {
	var f file
	err := textfile.Decode(data, &f)
	if err != nil && !textfile.HasPlace(err) {
		return nil, err
	}
	// A newer file, or another game's, may have other types: that is the better message.
	if foreign := g.refuseForeign(&f); foreign != nil {
		return nil, foreign
	}
	return &f, err
}

func (g *Game[S, W]) refuseForeign(f *file) error {
	switch {
	case f.Game.Name == "" && f.Inputs == nil:
		return ErrNotReplay
	case f.Game.Name != "" && f.Game.Name != g.Name:
		return textfile.Foreignf("this is a replay of another game, %.60q, not of %q", f.Game.Name, g.Name)
	case f.Format > format:
		return textfile.Foreignf("format %d is newer than this build, which reads format %d: update the game", f.Format, format)
	case f.Game.Rules > g.Rules:
		return textfile.Foreignf("rules %d is newer than this build, which knows rules %d: update the game", f.Game.Rules, g.Rules)
	}
	return nil
}

func (f *file) refuseIncomplete() error {
	for _, key := range []struct {
		name    string
		present bool
	}{
		{"format", f.Format > 0},
		{"game.name", f.Game.Name != ""},
		{"game.rules", f.Game.Rules > 0},
		{"seed", f.Seed != ""},
		{"setup", f.Setup != nil},
		{"inputs", f.Inputs != nil},
		{"checks.hash", f.Checks.Hash != ""},
		{"outcome.kind", f.Outcome.Kind != ""},
	} {
		if !key.present {
			return fmt.Errorf("not a whole replay: %q is missing or empty", key.name)
		}
	}
	return nil
}

func (g *Game[S, W]) fromFile(f *file) (r *Replay[S], err error) {
	if err := f.refuseIncomplete(); err != nil {
		return nil, err
	}
	r = &Replay[S]{
		Build:   Build{f.Game.Name, f.Game.Version.value, f.Game.Rules, f.Game.Platform.value},
		Outcome: f.Outcome,
		Date:    f.Date.value,
		Note:    f.Note.value,
		Marks:   f.Marks.value,
	}
	if r.Seed, err = strconv.ParseUint(f.Seed, 10, 64); err != nil {
		return nil, fmt.Errorf("seed: %.40q is not a decimal number from 0 to 18446744073709551615", f.Seed)
	}
	const kinds = "is not death, goal, stopped or crash"
	if !f.Outcome.Kind.valid() {
		return nil, fmt.Errorf("outcome.kind: %.40q %s", f.Outcome.Kind, kinds)
	}
	if in := f.Outcome.In; f.Outcome.Kind == Crash && in != InStep && in != InUpdate && in != InDraw {
		return nil, fmt.Errorf("outcome.in: %.40q is not step, update or draw", in)
	}
	if f.Outcome.Tick < 0 || f.Outcome.Tick > MaxTicks {
		return nil, fmt.Errorf("outcome.tick: %d is outside the limit of 0 to %d", f.Outcome.Tick, MaxTicks)
	}
	if f.Expect != nil {
		if r.Expect = *f.Expect; !r.Expect.Kind.valid() {
			return nil, fmt.Errorf("expect.kind: %.40q %s", r.Expect.Kind, kinds)
		}
	}
	if r.Frames, err = g.parseInputs(f.Inputs); err != nil {
		return nil, err
	}
	if r.checks, err = f.Checks.parse(); err != nil {
		return nil, textfile.At("checks", err)
	}
	// The setup's type is the game's own, and encoding/json wrote it. Only that
	// package is sure to read it back: json.Number and some tags differ elsewhere.
	if err := json.Unmarshal(f.Setup, &r.Setup); err != nil {
		return nil, textfile.At("setup", err)
	}
	if err := textfile.CheckSpellings[S](f.Setup); err != nil {
		return nil, textfile.At("setup", err)
	}
	if _, err := g.start(r); err != nil {
		return nil, textfile.At("setup", err)
	}
	return r, nil
}

const maxKnownLines = 4096

var errTooLong = fmt.Errorf("the attempt runs past the limit of %d ticks (4 hours)", MaxTicks)

func (g *Game[S, W]) parseInputs(texts []string) ([]input.Frame, error) {
	lines, ticks := make([]input.Line, len(texts)), 0
	known := map[string]input.Line{} // Hours of play are the same few hundred lines.
	for i, text := range texts {
		line, ok := known[text]
		if !ok {
			var err error
			if line, err = g.Actions.ParseLine(text); err != nil {
				return nil, fmt.Errorf("inputs[%d]: %w", i, err)
			}
			if len(known) < maxKnownLines {
				known[text] = line
			}
		}
		if line.Ticks > MaxTicks-ticks {
			return nil, fmt.Errorf("inputs[%d]: %w", i, errTooLong)
		}
		lines[i], ticks = line, ticks+line.Ticks
	}
	return input.Frames(lines), nil
}

func (f *fileChecks) parse() (c checks, err error) {
	if err := c.hash.UnmarshalText([]byte(f.Hash)); err != nil {
		return c, textfile.At("hash", err)
	}
	_ = c.digest.UnmarshalText([]byte(f.Digest)) // A damaged digest is one more edit.
	c.ticks = slices.Grow(c.ticks, min(len(f.Ticks)*checksPerLine, MaxTicks+1))
	for i, line := range f.Ticks {
		data, err := base64.StdEncoding.DecodeString(line)
		if err != nil || len(data)%2 != 0 {
			return c, textfile.Errorf(fmt.Sprintf("ticks[%d]", i), "not base64 of two bytes for each tick")
		}
		if len(c.ticks)+len(data)/2 > MaxTicks+1 {
			return c, textfile.At("ticks", errTooLong)
		}
		for ; len(data) > 0; data = data[2:] {
			c.ticks = append(c.ticks, binary.BigEndian.Uint16(data))
		}
	}
	for i, s := range f.States {
		if s.Tick < 0 || i > 0 && s.Tick <= f.States[i-1].Tick {
			return c, textfile.Errorf(fmt.Sprintf("states[%d].tick", i), "%d is out of order", s.Tick)
		}
	}
	c.states = f.States
	return c, nil
}
