package trace

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/replay"
)

// CannotOpen is the heading for an error of Load or Open.
const CannotOpen = "Cannot open the replay"

// LoadedReplay is a replay that has been simulated to its end, and is ready to show.
type LoadedReplay struct {
	Replay   *world.Replay
	Playback *world.Playback
	Result   replay.Result
	Trace    *Trace
	Fate     world.Fate
}

// Load simulates r, and gives up between two passes if ctx has ended. It shares
// nothing, and so can run in the background.
func Load(ctx context.Context, r *world.Replay) (*LoadedReplay, error) {
	game := world.Game()
	result, err := game.Verify(r)
	if err != nil || ctx.Err() != nil {
		return nil, cmp.Or(err, ctx.Err())
	}
	p, err := game.Play(nil, r)
	if err != nil || ctx.Err() != nil {
		return nil, cmp.Or(err, ctx.Err())
	}
	t := Start(p.World())
	for tick := range p.Len() {
		p.Seek(tick + 1)
		t.Add(p.World())
	}
	return &LoadedReplay{Replay: r, Playback: p, Result: result, Trace: t, Fate: p.World().Fate}, nil
}

// Open reads a replay and loads it. An error starts with name.
func Open(ctx context.Context, name string, read func() (*world.Replay, error)) (loaded *LoadedReplay, err error) {
	r, err := read()
	if err == nil {
		loaded, err = Load(ctx, r)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return loaded, nil
}

// ReadFile reads the replay in a file of fsys.
func ReadFile(fsys fs.FS, name string) (*world.Replay, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return world.Decode(file)
}
