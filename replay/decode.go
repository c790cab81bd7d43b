package replay

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/textfile"
)

// ErrNotReplay is the error for JSON that is some other kind of file.
var ErrNotReplay = errors.New(`not a replay: it has no "game" and no "inputs"`)

// Decode reads a replay, in UTF-8 or, with a byte-order mark, UTF-16. It checks
// that the game can start from it, but does not simulate it. An error names the
// place in the file. The size limit is 64 MiB, or more for a game whose input
// lines could need it.
func (g *Game[S, W]) Decode(from io.Reader) (*Replay[S], error) {
	data, err := textfile.ReadUpTo(from, g.maxFileBytes())
	if err != nil {
		return nil, err
	}
	if err := g.checkLimits(data); err != nil {
		return nil, err
	}
	f, err := g.parseFile(data)
	if err != nil {
		return nil, err
	}
	return g.fromFile(f)
}

func (g *Game[S, W]) parseFile(data []byte) (*file, error) {
	f, err := textfile.DecodeNew[file](data)
	if err != nil && !textfile.HasPlace(err) {
		return nil, err
	}
	// A newer file, or another game's, may fail on a type. Saying whose file it is helps more than that error.
	if foreign := g.refuseForeign(f); foreign != nil {
		return nil, foreign
	}
	return f, err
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
		Build:   Build{f.Game.Name, f.Game.Version.value, f.Game.Rules, f.Game.Platform.value, g.readTPS(f.Game.TPS)},
		Outcome: f.Outcome,
		Date:    f.Date.value,
		Note:    f.Note.value,
		Marks:   f.Marks.value,
	}
	r.Seed, err = strconv.ParseUint(f.Seed, 10, 64)
	if err != nil {
		return nil, fmt.Errorf("seed: %.40q is not a decimal number from 0 to 18446744073709551615", f.Seed)
	}
	if err := f.Outcome.validate(); err != nil {
		return nil, err
	}
	if f.Expect != nil {
		r.Expect = *f.Expect
		if !r.Expect.Kind.valid() {
			return nil, errUnknownKind("expect.kind", r.Expect.Kind)
		}
	}
	r.Frames, err = parseInputs(make([]input.Frame, 0, f.Outcome.Tick), g.Actions, f.Inputs)
	if err != nil {
		return nil, err
	}
	r.checks, err = f.Checks.parse()
	if err != nil {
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

func (o Outcome) validate() error {
	switch {
	case !o.Kind.valid():
		return errUnknownKind("outcome.kind", o.Kind)
	case o.Kind == Crash && o.In != InStep && o.In != InUpdate && o.In != InDraw:
		return fmt.Errorf("outcome.in: %.40q is not step, update or draw", o.In)
	case o.Tick < 0 || o.Tick > MaxTicks:
		return fmt.Errorf("outcome.tick: %d is outside the limit of 0 to %d", o.Tick, MaxTicks)
	}
	return nil
}

func errUnknownKind(path string, kind Kind) error {
	return fmt.Errorf("%s: %.40q is not death, goal, stopped or crash", path, kind)
}

const maxCachedLines = 4096

var errTooLong = fmt.Errorf("the attempt runs past the limit of %d ticks (4 hours at 60 a second)", MaxTicks)

// parseInputs appends the frames of some input lines.
func parseInputs(frames []input.Frame, actions input.Actions, texts []string) ([]input.Frame, error) {
	cache := map[string]input.Line{} // Hours of play repeat a few hundred lines.
	for i, text := range texts {
		line, ok := cache[text]
		if !ok {
			var err error
			line, err = actions.ParseLine(text)
			if err != nil {
				return nil, fmt.Errorf("inputs[%d]: %w", i, err)
			}
			if len(cache) < maxCachedLines {
				cache[text] = line
			}
		}
		if line.Ticks > MaxTicks-len(frames) {
			return nil, fmt.Errorf("inputs[%d]: %w", i, errTooLong)
		}
		for range line.Ticks {
			frames = append(frames, line.Frame)
		}
	}
	return frames, nil
}

func (f *fileChecks) parse() (c checks, err error) {
	if err := c.hash.UnmarshalText([]byte(f.Hash)); err != nil {
		return c, textfile.At("hash", err)
	}
	_ = c.digest.UnmarshalText([]byte(f.Digest)) // A damaged digest only marks the file as edited.
	c.ticks, err = parseTickChecks(f.Ticks)
	if err != nil {
		return c, err
	}
	for i, s := range f.States {
		if s.Tick < 0 || i > 0 && s.Tick <= f.States[i-1].Tick {
			return c, textfile.Errorf(fmt.Sprintf("states[%d].tick", i), "%d is out of order", s.Tick)
		}
	}
	c.states = f.States
	return c, nil
}

func parseTickChecks(lines []string) ([]uint16, error) {
	ticks := slices.Grow([]uint16(nil), min(len(lines)*checksPerLine, MaxTicks+1))
	buffer := make([]byte, 0, 2*checksPerLine)
	for i, line := range lines {
		data, err := base64.StdEncoding.AppendDecode(buffer, []byte(line))
		if err != nil || len(data)%2 != 0 {
			return nil, textfile.Errorf(fmt.Sprintf("ticks[%d]", i), "not base64 of two bytes for each tick")
		}
		if len(ticks)+len(data)/2 > MaxTicks+1 {
			return nil, textfile.At("ticks", errTooLong)
		}
		for i := 0; i < len(data)-1; i += 2 {
			ticks = append(ticks, uint16(data[i])<<8|uint16(data[i+1]))
		}
	}
	return ticks, nil
}
