package trace

import (
	"context"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

// Source is a replay that can be read, in the background.
type Source struct {
	Name string
	Read func() (*world.Replay, error)
	// File is set for one that is in the game's own folders.
	File storage.File
	// Skipped is set for a file that came with reports, and is none.
	Skipped bool

	skim func() (Heading, error) // Nil for a replay that has been read already.
}

// Stored returns the source of a replay in the game's own folders.
func Stored(file storage.File) Source {
	return Source{
		Name: file.Path(), File: file,
		Read: func() (*world.Replay, error) { return storage.Parse(file, world.Decode) },
		skim: func() (Heading, error) { return storage.Parse(file, skim) },
	}
}

// Received returns the source of a report from outside.
func Received(r report.Report) Source {
	return Source{
		Name: r.Name, Skipped: r.Skipped != "",
		Read: func() (*world.Replay, error) { return report.Read(r, world.Decode) },
		skim: func() (Heading, error) { return report.Read(r, skim) },
	}
}

// Ready returns the source of a replay that has been read already.
func Ready(name string, r *world.Replay) Source {
	return Source{Name: name, Read: func() (*world.Replay, error) { return r, nil }}
}

// LoadedReplay is a replay that has been simulated to its end, and is ready to show.
type LoadedReplay struct {
	world.Opened
	Trace *Trace
	Fate  world.Fate
}

// Load simulates r once, and tells progress, unless that is nil, how many ticks are
// done. It shares nothing, and so can run in the background.
func Load(ctx context.Context, r *world.Replay, progress func(ticks int)) (*LoadedReplay, error) {
	options := simulate.Options{Progress: progress}.For(r.Outcome)
	return simulate.Do(ctx, world.Game(), options, func(game *replay.Game[world.Setup, *world.World]) (*LoadedReplay, error) {
		var t *Trace
		opened, err := game.Open(r, func(w *world.World) {
			if t == nil {
				t = Start(w)
			} else {
				t.Add(w)
			}
		})
		if err != nil {
			return nil, err
		}
		return &LoadedReplay{Opened: *opened, Trace: t, Fate: opened.End().Fate}, nil
	})
}
