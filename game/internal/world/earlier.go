package world

import (
	"encoding/json"
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/replay"
)

// MaxEarlierTicks is the length limit of an attempt that is kept as an earlier self: ten minutes.
const MaxEarlierTicks = 10 * 60 * TicksPerSecond

// Earlier is the input of the attempts that are played again as earlier selves, the oldest first.
// In a file, each is a list of input lines.
type Earlier [][]input.Frame

// Ticks returns the length of all the attempts together.
func (e Earlier) Ticks() (ticks int) {
	for _, frames := range e {
		ticks += len(frames)
	}
	return ticks
}

// Time returns the level's time for an attempt: its own ticks, and those of the attempts that it has kept.
func Time(r *Replay) int { return r.Setup.Earlier.Ticks() + r.Outcome.Tick }

// Time is [Time] for an attempt that is being played.
func (w *World) Time() int { return w.fixed.earlier.Ticks() + int(w.Tick) }

// After returns the setup of the attempt that follows one of s, and has it as its last earlier self.
// [New] refuses the result if the level has no room for another.
func (s Setup) After(frames []input.Frame) Setup {
	s.Earlier = append(slices.Clip(s.Earlier), frames)
	return s
}

// Following returns the setup of the attempt that follows a death, or the reason why that death cannot be kept.
func Following(death *Replay) (Setup, error) {
	if death.Outcome.Kind != replay.Death {
		return Setup{}, fmt.Errorf("only an attempt that died comes back as an earlier self, and this one's outcome is %q", death.Outcome.Kind)
	}
	next := death.Setup.After(death.Frames)
	_, err := New(next, death.Seed, death.Build.Rules)
	return next, err
}

// Before returns the setup under which s.Earlier[i] was played. Before(0) has no earlier selves.
func (s Setup) Before(i int) Setup {
	s.Earlier = slices.Clip(s.Earlier[:i])
	if i == 0 {
		s.Earlier = nil // As it is read from a file.
	}
	return s
}

func (e Earlier) validate(l *level.Level) error {
	switch {
	case len(e) > 0 && l.Selves == 0:
		return textfile.Errorf("earlier", `this level keeps no earlier selves: one that does has "selves" in its file`)
	case len(e) > int(l.Selves):
		return textfile.Errorf("earlier", "%d earlier selves is more than this level's limit of %d", len(e), l.Selves)
	}
	for i, frames := range e {
		if len(frames) > MaxEarlierTicks {
			return errTooLongToKeep(i)
		}
	}
	return nil
}

func errTooLongToKeep(i int) error {
	return textfile.Errorf(fmt.Sprintf("earlier[%d]", i), "longer than the limit of %d ticks (ten minutes) for an earlier self", MaxEarlierTicks)
}

// MarshalJSON implements json.Marshaler.
func (e Earlier) MarshalJSON() ([]byte, error) {
	attempts, actions := make([][]string, len(e)), Actions()
	for i, frames := range e {
		attempts[i] = []string{}
		for _, line := range input.Lines(frames) {
			attempts[i] = append(attempts[i], actions.FormatLine(line))
		}
	}
	return textfile.Compact(attempts)
}

// UnmarshalJSON implements json.Unmarshaler. It checks the limits before it makes any frames.
func (e *Earlier) UnmarshalJSON(data []byte) error {
	var attempts []json.RawMessage
	if err := textfile.DecodeValue(data, &attempts); err != nil {
		return textfile.At("earlier", err)
	}
	if len(attempts) > level.MaxSelves {
		return textfile.Errorf("earlier", "%d earlier selves is more than the limit of %d", len(attempts), level.MaxSelves)
	}
	*e = nil
	for i, attempt := range attempts {
		frames, err := decodeAttempt(attempt, i)
		if err != nil {
			return err
		}
		*e = append(*e, frames)
	}
	return nil
}

func decodeAttempt(data []byte, i int) ([]input.Frame, error) {
	var texts []string
	if err := textfile.DecodeValue(data, &texts); err != nil {
		return nil, textfile.At(fmt.Sprintf("earlier[%d]", i), err)
	}
	lines, actions, ticks := make([]input.Line, len(texts)), Actions(), 0
	for n, text := range texts {
		line, err := actions.ParseLine(text)
		if err != nil {
			return nil, textfile.At(fmt.Sprintf("earlier[%d][%d]", i, n), err)
		}
		if line.Ticks > MaxEarlierTicks-ticks {
			return nil, errTooLongToKeep(i)
		}
		lines[n], ticks = line, ticks+line.Ticks
	}
	return input.Frames(lines), nil
}
