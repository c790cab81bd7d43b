// Lander records and plays back its attempts without the kit, as docs/recording.md
// explains. Each attempt is saved as lander.json. Given such a file, it plays that back.
package main

import (
	"bytes"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/replay"
)

// These buttons follow the game's own, so they reach the screen only and are never recorded.
const rewind, retry input.Button = 1, 2

var allActions = input.Actions{Buttons: slices.Concat(game.Actions.Buttons, []string{"rewind", "retry"})}

var bindings = device.Bindings{
	"burn":   {Keys: []ebiten.Key{ebiten.KeySpace}, Pad: []device.Control{device.Bottom}},
	"rewind": {Keys: []ebiten.Key{ebiten.KeyLeft}, Pad: []device.Control{device.DpadLeft}},
	"retry":  {Keys: []ebiten.Key{ebiten.KeyR}, Pad: []device.Control{device.DpadUp}},
}

type app struct {
	input    *input.Manager
	recorder *replay.Recorder[setup, *world]
	playback *replay.Playback[*world] // nil during play
}

func (a *app) Update() error {
	a.input.Poll()
	switch {
	case a.input.Pressed(retry):
		return a.begin()
	case a.playback != nil:
		return a.watch()
	}
	a.recorder.Step()
	if a.recorder.Done() {
		a.playback = a.recorder.Playback()
		return save(a.recorder.Replay(), "lander.json")
	}
	return nil
}

func (a *app) begin() (err error) {
	a.playback = nil
	a.recorder, err = game.Record(a.input, setup{Height: 180}, rand.Uint64())
	return err
}

func (a *app) watch() error {
	step := 1
	if a.input.Held(rewind) {
		step = -2
	}
	a.playback.Seek(a.playback.Tick() + step)
	return a.playback.Err()
}

func save(r *replay.Replay[setup], path string) error {
	data, err := game.Encode(r)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

// load reads a replay, and refuses one that no longer plays as it was recorded.
func load(path string) (*replay.Replay[setup], error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	r, err := game.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	result, err := game.Verify(r)
	if d := result.Divergence; d != nil { // A divergence is a result, not an error.
		return nil, fmt.Errorf("%s diverges at tick %d: %+v", path, d.Tick, d.Fields)
	}
	return r, err
}

func (a *app) open(path string) error {
	r, err := load(path)
	if err != nil {
		return err
	}
	a.playback, err = game.Play(nil, r)
	return err
}

func run() error {
	source, err := device.New(allActions, bindings)
	if err != nil {
		return err
	}
	a := &app{input: input.NewManager(source, game.Actions)}
	if len(os.Args) > 1 {
		err = a.open(os.Args[1])
	} else {
		err = a.begin()
	}
	if err != nil {
		return err
	}
	ebiten.SetWindowTitle("Lander")
	return ebiten.RunGame(a)
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}
