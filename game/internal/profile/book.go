package profile

import (
	"context"
	"slices"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/recording"
)

// Book is the player's progress, for the game's goroutine. A result counts at
// once, and is saved in the background.
type Book struct {
	levels  []shippedLevel
	current *progress
	saves   *background.Queue
	waiting int  // saves that have not come back yet
	unsaved bool // the last of them could not write everything
	newWins int  // since the game started
	player  Messenger
	folder  storage.Folder
	dayRuns map[daily.Date]*world.Replay // the best of each day that has been won or loaded

	// Only jobs on the queue may use this.
	files *progressFiles
}

// OpenBook reads the progress in folder, for today's shipped levels, and starts to
// check it against the stored runs. A run that has gone is looked for among replays, and the runs
// of other versions are played again. The days' runs, of which there is no end, are kept in roomy.
func OpenBook(levels []world.Setup, folder, roomy storage.Folder, replays *archive, saves *background.Queue, player Messenger) *Book {
	b := &Book{saves: saves, player: player, folder: folder, dayRuns: map[daily.Date]*world.Replay{}}
	for _, setup := range levels {
		b.levels = append(b.levels, shippedLevel{setup, versionOf(setup, world.Rules)})
	}
	b.files = newProgressFiles(b.levels, folder, roomy, replays)
	var err error
	b.current, err = b.files.document.Load()
	saveResult{progressErr: err}.tell(player)
	b.checkEveryLevel()
	b.inBackground(func(f *progressFiles) saveResult {
		f.addWinsAmong(f.olderBests())
		f.addWinsAmong(replays.RecentWins()) // A game may have saved a winning attempt, and nothing else.
		restored := f.restoreDays()
		return f.save().after(restored)
	}, nil)
	return b
}

// Standings returns the standing of every shipped level.
func (b *Book) Standings() Standings {
	all := make(Standings, len(b.levels))
	for i, l := range b.levels {
		all[i] = standingOf(l, b.current.Levels[l.name()])
	}
	return all
}

// Standing returns the standing of the shipped level with the given name.
func (b *Book) Standing(name string) Standing {
	return standingOf(b.level(name), b.current.Levels[name])
}

// After returns the level to play after the named one: the one that follows it if that is open, or else the next to win.
// sameArea is whether it follows in the same area. The hard levels are an area of their own.
func (b *Book) After(name string) (next world.Setup, sameArea bool) {
	all, i := b.Standings(), b.index(name)+1
	if i == len(all) || !all.IsOpen(i) {
		return all[all.Next()].Setup, false
	}
	next = all[i].Setup
	return next, catalog.IsHard(name) || !catalog.IsHard(next.Shipped) && next.Level.Area == all[i-1].Setup.Level.Area
}

// Counts reports whether attempts at a setup count: it must be a shipped level as it is today, under today's rules.
func (b *Book) Counts(setup world.Setup, rules int) bool { return isToday(b.levels, setup, rules) }

func (b *Book) index(name string) int {
	return slices.IndexFunc(b.levels, func(l shippedLevel) bool { return l.name() == name })
}

func (b *Book) level(name string) shippedLevel { return b.levels[b.index(name)] }

// AddDeath counts a death in the named level.
func (b *Book) AddDeath(name string) {
	b.changeLevel(name, func(h *levelProgress) { h.Deaths++ })
}

// AddStretches keeps the total time of a win by way of checkpoints.
func (b *Book) AddStretches(name string, ticks int) {
	b.changeLevel(name, func(h *levelProgress) { h.addStretches(ticks) })
}

func (b *Book) changeLevel(name string, change func(*levelProgress)) {
	b.change(func(p *progress) { p.edit(name, change) })
}

// change makes a change at once, and again on the file as it is by then.
func (b *Book) change(change func(*progress)) {
	change(b.current)
	b.inBackground(func(f *progressFiles) saveResult {
		f.document.Change(change)
		return f.save()
	}, nil)
}

// AddWin counts a run that ends in the world end, and reports whether it is the new record.
func (b *Book) AddWin(run *world.Replay, end *world.World) (best bool) {
	cog := hasEveryCog(end)
	b.newWins++
	if name := run.Setup.Shipped; catalog.IsFinale(name) && b.Standings().leadsTo(b.index(name)) {
		b.changeLevel(name, func(h *levelProgress) { h.EndedStory = true })
	}
	best = b.current.addWin(run.Setup.Shipped, recordOf(run), cog)
	b.inBackground(func(f *progressFiles) saveResult {
		f.addWin(run, cog)
		return f.save()
	}, nil)
	return best
}

// AddRecovered counts the wins among attempts that were recovered from their logs.
func (b *Book) AddRecovered(attempts []storage.File) {
	if len(attempts) == 0 {
		return
	}
	b.inBackground(func(f *progressFiles) saveResult {
		f.addWinsAmong(attempts)
		return f.save()
	}, nil)
}

// BestRuns lists the files of the best runs. It blocks, and may be called from any goroutine.
func (b *Book) BestRuns() []storage.File { return recording.BestsIn(b.folder) }

// LoadBest calls use with the track of the named level's best run, if it has one, once that is ready.
func (b *Book) LoadBest(name string, use func(*trace.Track)) {
	l := b.level(name)
	var track *trace.Track
	b.inBackground(func(f *progressFiles) saveResult {
		result := f.save(l)
		track = trackOf(result.runs[name])
		return result
	}, func() {
		if track != nil {
			use(track)
		}
	})
}

func trackOf(run *world.Replay) *trace.Track {
	if run == nil {
		return nil
	}
	loaded, err := trace.Load(context.Background(), run, nil)
	if err != nil {
		return nil
	}
	return loaded.Trace.Track
}

// Close tries once more to save whatever could not be saved, or has been deleted since.
func (b *Book) Close() { b.checkEveryLevel() }

func (b *Book) checkEveryLevel() {
	b.inBackground(func(f *progressFiles) saveResult { return f.save(b.levels...) }, nil)
}

// Unsaved reports whether some progress could not be written.
func (b *Book) Unsaved() bool { return b.unsaved }

// inBackground runs save on the queue, and then takes over the progress that it
// found, which has other games' results too. then may be nil.
func (b *Book) inBackground(save func(*progressFiles) saveResult, then func()) {
	b.waiting++
	b.saves.Do(func() func() {
		result := save(b.files)
		return func() {
			b.waiting, b.unsaved = b.waiting-1, result.unsaved
			if b.waiting == 0 { // While saves are waiting, the result lacks this game's latest progress.
				b.current = result.progress
			}
			result.tell(b.player)
			if then != nil {
				then()
			}
		}
	})
}
