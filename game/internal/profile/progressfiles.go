package profile

import (
	"context"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/simulate"
)

type (
	bests   = recording.Bests[world.Setup, *world.World]
	archive = recording.Archive[world.Setup, *world.World]
)

// winsDir has a run for each level that proves what its best run may not: a win by way of checkpoints, or the cog.
const winsDir = "wins"

// progressFiles is the progress file and the runs that it can be rebuilt from. Where they disagree, the runs decide,
// since they can prove their times. Its methods block.
type progressFiles struct {
	levels            []shippedLevel
	document          *storage.Document[progress]
	bests, wins, days *bests
	archive           *archive
	// known is the progress after the last save. It is merged into each save, since another game
	// may have written a deleted file again from older progress.
	known *progress
}

func newProgressFiles(levels []shippedLevel, folder, roomy storage.Folder, replays *archive) *progressFiles {
	return &progressFiles{
		levels:   levels,
		document: newProgressDocument(folder),
		archive:  replays,
		bests: &bests{
			Game: world.Game(), Folder: folder, Dir: recording.BestDir,
			Contest: func(r *world.Replay) string { return contestOf(r.Setup.Shipped, recordOf(r).Version) },
			Beats:   isFaster,
		},
		wins: &bests{
			Game: world.Game(), Folder: folder, Dir: winsDir,
			Contest: func(r *world.Replay) string { return r.Setup.Shipped },
			Beats:   func(a, b *world.Replay) bool { return !tookEveryCog(b) && tookEveryCog(a) },
		},
		days:  newDayRuns(roomy),
		known: &progress{},
	}
}

func (f *progressFiles) addWin(run *world.Replay, cog bool) {
	name, win := run.Setup.Shipped, recordOf(run)
	if win.Exists() {
		f.bests.Offer(run)
	}
	if !win.Exists() || cog {
		f.wins.Offer(run)
	}
	f.document.Change(func(p *progress) { p.addWin(name, win, cog) })
}

// addWinsAmong counts the player's own attempts that win today. Counting a win twice changes nothing.
func (f *progressFiles) addWinsAmong(attempts []storage.File) {
	for _, file := range attempts {
		f.addIfExact(f.loadWin(file))
	}
}

// addIfExact counts a win that plays back as it was recorded. run may be nil.
func (f *progressFiles) addIfExact(run *world.Replay) {
	if run == nil {
		return
	}
	if o := simulated(run); o != nil && o.Result.Exact() {
		f.addWin(run, hasEveryCog(o.End()))
	}
}

// unsaved reports whether anything is waiting for a save that works.
func (f *progressFiles) unsaved() bool {
	return f.document.Unsaved() || len(f.bests.Unsaved())+len(f.wins.Unsaved())+len(f.days.Unsaved()) > 0
}

// save writes all that is unsaved. It also makes the progress and the runs
// agree, in each level to check and in each that has changed.
func (f *progressFiles) save(check ...shippedLevel) saveResult {
	r := saveResult{runs: map[string]*world.Replay{}}
	r.progress, r.progressErr = f.document.Save(func(p *progress) {
		// Checking what another game has changed reads its new runs, and writes again those that it has missed.
		var names []string
		for _, l := range f.levels {
			if p.changedIn(l.name(), f.known) || slices.ContainsFunc(check, func(c shippedLevel) bool { return c.name() == l.name() }) {
				names = append(names, l.name())
			}
		}
		p.absorb(f.known)
		for _, store := range []*bests{f.bests, f.wins} {
			for _, run := range store.Unsaved() {
				names = append(names, run.Setup.Shipped)
				r.saveRun(store, store.Contest(run))
			}
		}
		for _, run := range f.days.Unsaved() {
			r.saveRun(f.days, f.days.Contest(run))
		}
		for _, l := range f.levels {
			if slices.Contains(names, l.name()) {
				f.reconcile(p, l, &r)
				f.reconcileWin(p, l, &r)
			}
		}
	})
	f.known, r.unsaved = r.progress.clone(), f.unsaved()
	return r
}

// reconcileWin makes sure that a level's win and cog are both in the progress and in a stored run.
func (f *progressFiles) reconcileWin(p *progress, l shippedLevel, r *saveResult) {
	name := l.name()
	h := p.Levels[name]
	run, _ := r.saveRun(f.wins, name)
	if best := r.runs[name]; run == nil && h.Cog && best != nil && tookEveryCog(best) { // A faster run may replace it.
		f.wins.Offer(best)
		run, _ = r.saveRun(f.wins, name)
	}
	if run == nil {
		return
	}
	cog, cleared := h.Cog || tookEveryCog(run), h.Cleared || run.Setup.Start != nil || !h.timed()
	if cog != h.Cog || cleared != h.Cleared {
		h.Cog, h.Cleared = cog, cleared
		p.Levels[name] = h
		r.restoredRecords = append(r.restoredRecords, l.setup.Level.Name)
	}
}

// reconcile makes a level's record that of its best run, and notes in r what it had to mend.
func (f *progressFiles) reconcile(p *progress, l shippedLevel, r *saveResult) {
	name, title := l.name(), l.setup.Level.Name
	if !p.Levels[name].timed() {
		f.restoreOtherVersions(p, l, r)
	}
	h, contest := p.Levels[name], contestOf(name, l.version)
	run, certain := r.saveRun(f.bests, contest)
	// A run that was lost once may have turned up since, so earlier records are looked for too.
	if claimed := h.bestEverOn(l.version); certain && claimed.Beats(recordOf(run)) {
		if found := f.findRun(l, claimed); found != nil {
			f.bests.Offer(found)
			run, certain = r.saveRun(f.bests, contest)
			r.restoredRuns = append(r.restoredRuns, title)
		}
	}
	r.runs[name] = run

	record, best := h.recordOn(l.version), recordOf(run)
	switch {
	case !certain:
	case record.Beats(best):
		p.Levels[name] = h.withRecord(best)
		r.lostRuns = append(r.lostRuns, title)
	case best.Beats(record):
		p.addWin(name, best, tookEveryCog(run))
		if !slices.Contains(h.Earlier, best) {
			r.restoredRecords = append(r.restoredRecords, title)
		}
	}
}

// findRun looks for the run that set a record among the exports, the recent attempts and the best runs of other versions.
func (f *progressFiles) findRun(l shippedLevel, record Record) *world.Replay {
	for _, file := range slices.Concat(f.archive.Wins(l.setup), f.olderBests()) {
		run := f.loadWin(file)
		if run != nil && run.Setup.Shipped == l.name() && recordOf(run) == record && isExact(run) {
			return run
		}
	}
	return nil
}

// loadWin returns the run in a file as a win on today's version of its level, or nil.
func (f *progressFiles) loadWin(file storage.File) *world.Replay {
	run, err := f.archive.Load(file)
	if err != nil {
		return nil
	}
	return f.today(run)
}

// restoreOtherVersions brings back the wins on a level's other versions, after the progress file was lost.
func (f *progressFiles) restoreOtherVersions(p *progress, l shippedLevel, r *saveResult) {
	for _, contest := range f.bests.Contests() {
		ofLevel := contest == l.name() || strings.HasPrefix(contest, l.name()+"-r")
		if !ofLevel || contest == contestOf(l.name(), l.version) {
			continue
		}
		run, _ := r.saveRun(f.bests, contest)
		if run != nil {
			p.addWin(l.name(), recordOf(run), tookEveryCog(run))
			r.restoredRecords = append(r.restoredRecords, l.setup.Level.Name)
		}
	}
}

// simulated plays a run to its end. It returns nil if the run's level does not start.
func simulated(run *world.Replay) *world.Opened {
	o, _ := simulate.Open(context.Background(), world.Game(), run, simulate.Options{})
	return o
}

func isExact(run *world.Replay) bool {
	o := simulated(run)
	return o != nil && o.Result.Exact()
}

func tookEveryCog(run *world.Replay) bool {
	o := simulated(run)
	return o != nil && hasEveryCog(o.End())
}
