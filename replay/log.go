package replay

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"example.com/oncemore/internal/textfile"
)

// A log is lines of JSON. The first is a replay with no frames, and each later
// one is a logEntry. It holds the checks as well as the frames, so that recovery
// needs no simulation: the simulation may be what hung.
type logEntry struct {
	Inputs []string   `json:"inputs"`
	Marks  []string   `json:"marks,omitempty"`
	Checks fileChecks `json:"checks"` // the last state is that of the entry's last tick
	Ending Ending     `json:"ending,omitzero"`
}

// logPosition is how much of an attempt has been logged.
type logPosition struct{ frames, ticks, states int }

// Log returns what the attempt has gained since the last call, to be appended
// to a file. [Game.Recover] reads that file after a kill or a hang, which no
// deferred function survives.
func (rec *Recorder[S, W]) Log() ([]byte, error) {
	var data []byte
	if rec.logged.ticks == 0 {
		head, err := rec.game.toFile(&Replay[S]{
			Build: rec.replay.Build, Seed: rec.replay.Seed, Setup: rec.replay.Setup, Outcome: Outcome{Kind: Stopped},
		})
		if err != nil {
			return nil, err
		}
		if data, err = textfile.Compact(head); err != nil {
			return nil, err
		}
		data = append(data, '\n')
	}
	r, from := rec.snapshot(Outcome{}), rec.logged
	entry, err := textfile.Compact(logEntry{
		Inputs: rec.game.formatInputs(r.Frames[from.frames:]),
		Marks:  r.Marks,
		Ending: rec.ending,
		Checks: fileChecks{
			Hash:   r.checks.hash.String(),
			States: r.checks.states[from.states:],
			Ticks:  formatTickChecks(r.checks.ticks[from.ticks:]),
		},
	})
	if err != nil {
		return nil, err
	}
	rec.logged = logPosition{len(r.Frames), len(r.checks.ticks), len(rec.replay.checks.states)}
	return append(append(data, entry...), '\n'), nil
}

// Recover rebuilds an attempt from its log, up to the last whole line, without
// stepping the world. The outcome is [Stopped], unless the world had ended by then.
func (g *Game[S, W]) Recover(from io.Reader) (*Replay[S], error) {
	data, err := textfile.Read(from)
	if err != nil {
		return nil, err
	}
	head, entries, _ := bytes.Cut(data, []byte("\n"))
	f, err := g.parseFile(head)
	if err != nil {
		return nil, err
	}
	for line := range bytes.Lines(entries) {
		var e logEntry
		if textfile.DecodeValue(line, &e) != nil {
			break // The write that the kill cut short.
		}
		f.Inputs, f.Marks.value, f.Checks.Hash = append(f.Inputs, e.Inputs...), e.Marks, e.Checks.Hash
		f.Outcome = e.Ending.at(0) // The tick is known once the inputs are parsed.
		f.Checks.Ticks = append(f.Checks.Ticks, e.Checks.Ticks...)
		if len(e.Checks.States) > 0 {
			f.Checks.States = append(withoutLastTick(f.Checks.States), e.Checks.States...)
		}
	}
	r, err := g.fromFile(f)
	if err != nil {
		return nil, err
	}
	if len(r.checks.ticks) != len(r.Frames)+1 {
		return nil, errors.New("the log does not hold a check for each tick")
	}
	r.Outcome.Tick = len(r.Frames)
	return g.seal(r), nil
}

// withoutLastTick drops a final state that was stored only for being the last.
func withoutLastTick(states []storedState) []storedState {
	if n := len(states); n > 0 && !storesState(states[n-1].Tick) {
		return slices.Delete(states, n-1, n)
	}
	return states
}
