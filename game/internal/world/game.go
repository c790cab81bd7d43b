package world

import (
	"bytes"
	"errors"
	"io"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
	"example.com/oncemore/replay"
)

// Version is the version of the game.
const Version = "1.1.0"

// TicksPerSecond is the rate of the simulation at full speed.
const TicksPerSecond = 60

// The buttons that the simulation reads.
const (
	Jump input.Button = iota
	Dash
)

// The axes that the simulation reads.
const (
	X input.Axis = iota
	Y
)

// Actions returns the names of the buttons and axes.
func Actions() input.Actions {
	return input.Actions{Buttons: []string{"jump", "dash"}, Axes: []string{"x", "y"}}
}

// Setup is all that an attempt starts from, besides its seed.
type Setup struct {
	Shipped string        `json:"shipped,omitempty"` // the level's name, if it came with the game
	Level   level.Level   `json:"level"`
	Tuning  player.Tuning `json:"tuning"`
	Start   *Start        `json:"start,omitempty"` // nil for the spawn
	Earlier Earlier       `json:"earlier,omitempty"`
}

// SetupOf returns a level with today's tuning.
func SetupOf(l level.Level) Setup {
	// An empty list must not be nil: a replay's digest is of the level as it reads back.
	l.Entities, l.Signs = append([]level.Entity{}, l.Entities...), append([]level.Sign{}, l.Signs...)
	return Setup{Level: l, Tuning: player.DefaultTuning()}
}

// Replay is an attempt at this game.
type Replay = replay.Replay[Setup]

// Recorder records an attempt at this game.
type Recorder = replay.Recorder[Setup, *World]

// Opened is an attempt at this game that has been simulated.
type Opened = replay.Opened[Setup, *World]

// Playback shows any tick of an attempt at this game.
type Playback = replay.Playback[*World]

// Game describes Once More to the replay package.
func Game() *replay.Game[Setup, *World] {
	return &replay.Game[Setup, *World]{
		Name:    "oncemore",
		Version: Version,
		Rules:   Rules,
		Actions: Actions(),
		Start:   New,
	}
}

// Decode reads a replay, and says so if it was given a level by mistake.
func Decode(from io.Reader) (*Replay, error) {
	const start, largestLevel = 4 << 10, 1 << 20 // bytes, with ordinary spacing
	head, err := io.ReadAll(io.LimitReader(from, start))
	if err == nil && !bytes.Contains(head, []byte(`"game":`)) { // It is not plainly a replay, so keep enough to try it as a level.
		head, err = io.ReadAll(io.MultiReader(bytes.NewReader(head), io.LimitReader(from, largestLevel)))
	}
	if err != nil {
		return nil, err
	}
	r, err := Game().Decode(io.MultiReader(bytes.NewReader(head), from))
	if errors.Is(err, replay.ErrNotReplay) {
		if _, notLevel := level.Read(bytes.NewReader(head)); notLevel == nil {
			return nil, levelError{}
		}
	}
	return r, err
}

// levelError is replay.ErrNotReplay for a file that is a level.
type levelError struct{}

func (levelError) Error() string { return "this is a level, not a replay: play it with --level" }

func (levelError) Unwrap() error { return replay.ErrNotReplay }

// Affordable scales a number of ticks in an empty room, so that they take about as long among so many entities. With
// it, a search takes the same time in any level without reading a clock.
func Affordable(ticks, entities int) int {
	const playerCost = 16 // The player costs as much to simulate as this many entities.
	return ticks / (playerCost + entities) * playerCost
}
