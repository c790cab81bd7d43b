package replay

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/textfile"
)

// A log is lines of JSON. The first is a replay with no frames, and each later
// one is a logEntry. It holds the checks as well as the frames, so that recovery
// needs no simulation: the simulation may be what hung.
type logEntry struct {
	Inputs []string   `json:"inputs"`
	Marks  []string   `json:"marks,omitempty"`
	Note   *string    `json:"note,omitempty"` // set only if the note has changed
	Checks fileChecks `json:"checks"`         // the last state is usually that of the entry's last tick
	Ending Ending     `json:"ending,omitzero"`
}

// largeLog is the size from which entries leave out the state of their last
// tick, unless the world has ended. Those states are most of a log, and only
// serve to name the fields of a divergence in its last seconds.
const largeLog = 48 << 20

// logPosition is how much of an attempt has been logged.
type logPosition struct {
	frames, checks int
	bytes          int64
	note           string
}

// Log returns what the attempt has gained since the last call, to be appended
// to a file. [Game.Recover] reads that file after a kill or a hang, which no
// deferred function survives.
func (rec *Recorder[S, W]) Log() ([]byte, error) {
	var data []byte
	if rec.logged.checks == 0 {
		head, err := rec.game.toFile(&Replay[S]{
			Build: rec.replay.Build, Seed: rec.replay.Seed, Setup: rec.replay.Setup, Outcome: Outcome{Kind: Stopped},
		})
		if err != nil {
			return nil, err
		}
		data, err = textfile.Compact(head)
		if err != nil {
			return nil, err
		}
		data = append(data, '\n')
	}
	r, from := &rec.replay, rec.logged
	var newNote *string
	if r.Note != from.note {
		newNote = &r.Note
	}
	entry, err := textfile.Compact(logEntry{
		Inputs: rec.game.formatInputs(r.Frames[from.frames:]),
		Marks:  r.Marks,
		Note:   newNote,
		Ending: rec.ending,
		Checks: fileChecks{
			Hash:   r.checks.hash.String(),
			States: rec.statesToLog(),
			Ticks:  formatTickChecks(r.checks.ticks[from.checks:]),
		},
	})
	if err != nil {
		return nil, err
	}
	data = append(append(data, entry...), '\n')
	rec.logged = logPosition{len(r.Frames), len(r.checks.ticks), from.bytes + int64(len(data)), r.Note}
	return data, nil
}

func (rec *Recorder[S, W]) statesToLog() []storedState {
	stored := checks{states: rec.history.states}
	first, _ := stored.stateFrom(rec.logged.frames + 1)
	states := slices.Clip(stored.states[first:])
	if rec.history.lastTick() != rec.Ticks() && (rec.logged.bytes < largeLog || rec.Done()) {
		states = append(states, stateOf(rec.world, rec.Ticks()))
	}
	return states
}

// Recover rebuilds an attempt from its log, up to the last whole line, without
// stepping the world. The outcome is [Stopped], unless the world had ended by
// then. The log is read a line at a time, and may be of any size.
func (g *Game[S, W]) Recover(from io.Reader) (*Replay[S], error) {
	var recovered recovery[S]
	number := 0
	for line, err := range textfile.Lines(from, g.maxFileBytes()) {
		if err != nil {
			return nil, err
		}
		number++
		if number == 1 {
			recovered.replay, err = g.parseLogHead(line)
			if err != nil {
				return nil, err
			}
			continue
		}
		var entry logEntry
		if textfile.DecodeValue(line, &entry) != nil {
			break // This is the write that the kill cut short.
		}
		if err := recovered.add(&entry, g.Actions); err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	r, err := recovered.finish()
	if err != nil {
		return nil, err
	}
	return g.withDigest(r), nil
}

// recovery is an attempt as far as its log has been read.
type recovery[S any] struct {
	replay    *Replay[S]
	hash      string // the hash in the latest entry
	history   stateHistory
	lastState *storedState // the latest state, unless it is in the history
}

func (g *Game[S, W]) parseLogHead(line []byte) (*Replay[S], error) {
	f, err := g.parseFile(bytes.TrimSuffix(line, []byte("\n")))
	if err != nil {
		return nil, err
	}
	f.Checks.Hash, f.Outcome = Hash(0).String(), Outcome{Kind: Stopped} // The entries have the real hash and outcome.
	return g.fromFile(f)
}

func (rc *recovery[S]) add(entry *logEntry, actions input.Actions) error {
	r := rc.replay
	frames, err := parseInputs(nil, actions, entry.Inputs)
	if err != nil {
		return err
	}
	ticks, err := parseTickChecks(entry.Checks.Ticks)
	if err != nil {
		return textfile.At("checks", err)
	}
	r.Frames, r.checks.ticks = append(r.Frames, frames...), append(r.checks.ticks, ticks...)
	if len(r.Frames) > MaxTicks || len(r.checks.ticks) > MaxTicks+1 {
		return errTooLong
	}
	rc.hash, r.Marks, r.Outcome = entry.Checks.Hash, entry.Marks, entry.Ending.at(len(r.Frames))
	if entry.Note != nil {
		r.Note = *entry.Note
	}
	for _, s := range entry.Checks.States {
		switch {
		case s.Tick <= rc.history.lastTick(): // The state is out of order. The attempt can do without it.
		case rc.history.due(s.Tick):
			rc.history.add(s)
			rc.lastState = nil
		default:
			rc.lastState = &s
		}
	}
	return nil
}

func (rc *recovery[S]) finish() (*Replay[S], error) {
	r := rc.replay
	if len(r.checks.ticks) != len(r.Frames)+1 {
		return nil, errors.New("the log does not hold a check for each tick")
	}
	if err := r.checks.hash.UnmarshalText([]byte(rc.hash)); err != nil {
		return nil, textfile.At("checks.hash", err)
	}
	r.checks.states = rc.history.states
	if rc.lastState != nil {
		r.checks.states = rc.history.with(*rc.lastState)
	}
	return r, r.Outcome.validate()
}
