package replaytest

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/replay"
)

// shrinkTicks is the budget for shrinking a panic.
const shrinkTicks = 10_000_000

var (
	errPanics = errors.New("the game panics")
	errHangs  = errors.New("the game hangs")
)

// describeCrash saves the simplest replay that it can find of a crash, and returns an error with its path.
func describeCrash[S any, W replay.World[W]](game *replay.Game[S, W], crash *replay.Replay[S]) error {
	r := shrink(game, crash)
	what, details := errPanics, r.Outcome.Message
	if r.Outcome.Hung() {
		what, details = errHangs, "that step does not return"
	}
	for _, call := range r.Outcome.Stack {
		if strings.Contains(call, "/replay.(*Recorder") {
			break // The remaining calls are not the game's.
		}
		details += "\n\t" + call
	}
	if path, err := save(game, r); err != nil {
		details += fmt.Sprint("\nits replay was not saved: ", err)
	} else {
		details += fmt.Sprintf("\na replay of it, with %s, is in %s", plain.Count(len(input.Lines(r.Frames)), "input line"), path)
	}
	return fmt.Errorf("tick %d: %w: %s", r.Outcome.Tick, what, details)
}

// shrink returns crash itself if shrinking fails, as it may in a game whose Clone is wrong too.
func shrink[S any, W replay.World[W]](game *replay.Game[S, W], crash *replay.Replay[S]) (simplest *replay.Replay[S]) {
	simplest = crash
	defer func() { _ = recover() }()
	if shrunk, err := game.Shrink(crash, shrinkTicks); err == nil && shrunk.Outcome.Same(crash.Outcome) {
		simplest = shrunk
	}
	return simplest
}

// save writes outside the test's own folders, which are removed when it ends.
func save[S any, W replay.World[W]](game *replay.Game[S, W], r *replay.Replay[S]) (path string, err error) {
	data, err := game.Encode(r)
	if err != nil {
		return "", err
	}
	file, err := os.CreateTemp("", storage.Slug(game.Name)+"-crash-*.json")
	if err != nil {
		return "", err
	}
	_, err = file.Write(data)
	return file.Name(), errors.Join(err, file.Close())
}
