package profile

import (
	"context"
	"path"
	"slices"

	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

// This file carries wins over a change of the rules or of a level: a run that still wins still counts. The old run's
// file is only read. Nothing remembers that a run was carried, because trying it again is quick and changes nothing.
// All its functions block.

// olderBests lists the stored best runs that are not of today's version of their level.
func (f *progressFiles) olderBests() []storage.File {
	return slices.DeleteFunc(recording.BestsIn(f.bests.Folder), func(file storage.File) bool {
		return slices.ContainsFunc(f.levels, func(l shippedLevel) bool {
			return path.Base(file.Name) == contestOf(l.name(), l.version)+".json"
		})
	})
}

// today returns a win as a run on today's version of its level, or nil if it does not win there.
func (f *progressFiles) today(run *world.Replay) *world.Replay {
	i := slices.IndexFunc(f.levels, func(l shippedLevel) bool { return l.name() == run.Setup.Shipped })
	switch {
	case i < 0 || run.Outcome.Kind != replay.Goal || slices.Contains(run.Marks, recording.TakenOver):
		return nil
	case f.levels[i].version == versionOf(run.Setup, run.Build.Rules):
		return run
	default:
		return playAgain(run, f.levels[i].setup)
	}
}

// playAgain records the seed and input of a win on another setup, under today's rules. It returns nil unless that wins too.
func playAgain(old *world.Replay, setup world.Setup) *world.Replay {
	setup.Start, setup.Earlier = old.Setup.Start, old.Setup.Earlier
	run, err := simulate.Do(context.Background(), world.Game(), simulate.Options{},
		func(game *replay.Game[world.Setup, *world.World]) (*world.Replay, error) {
			return game.Run(setup, old.Seed, trace.RunOf(old).Frames)
		})
	if err != nil || run.Outcome.Kind != replay.Goal {
		return nil
	}
	run.Date, run.Note, run.Marks = old.Date, old.Note, old.Marks
	return run
}
