package profile

import (
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/simulate"
	"example.com/oncemore/replay"
)

// progressFiles is the progress file and the best runs. Where the two disagree, the best run decides, since it can
// prove its time. Its methods block.
type progressFiles struct {
	levels   []shippedLevel
	document *storage.Document[progress]
	bests    *recording.Bests[world.Setup, *world.World]
	archive  *recording.Archive[world.Setup, *world.World]
}

func newProgressFiles(levels []shippedLevel, folder storage.Folder, archive *recording.Archive[world.Setup, *world.World]) *progressFiles {
	return &progressFiles{
		levels:   levels,
		document: newProgressDocument(folder),
		archive:  archive,
		bests: &recording.Bests[world.Setup, *world.World]{
			Game:    world.Game(),
			Folder:  folder,
			Contest: func(r *world.Replay) string { return contestOf(r.Setup.Shipped, recordOf(r).Version) },
			Beats:   func(a, b *world.Replay) bool { return recordOf(a).Beats(recordOf(b)) },
		},
	}
}

func (f *progressFiles) addWin(run *world.Replay, cog bool) {
	name, win := run.Setup.Shipped, recordOf(run)
	if win.Exists() {
		f.bests.Offer(run)
	}
	f.document.Change(func(p *progress) { p.addWin(name, win, cog) })
}

// save writes all that is unsaved. It also makes the record and the best run
// agree, in each level to check and in each that has a win to save.
func (f *progressFiles) save(check ...shippedLevel) saveResult {
	r := saveResult{runs: map[string]*world.Replay{}}
	wins := f.bests.Unsaved()
	r.progress, r.progressErr = f.document.Save(func(p *progress) {
		for _, l := range f.levels {
			hasWin := slices.ContainsFunc(wins, func(win *world.Replay) bool { return win.Setup.Shipped == l.name() })
			toCheck := slices.ContainsFunc(check, func(c shippedLevel) bool { return c.name() == l.name() })
			if hasWin || toCheck {
				f.reconcile(p, l, &r)
			}
		}
	})
	return r
}

// reconcile makes a level's record that of its best run, and notes in r what it had to mend.
func (f *progressFiles) reconcile(p *progress, l shippedLevel, r *saveResult) {
	name, title := l.name(), l.setup.Level.Name
	if !p.Levels[name].timed() {
		f.restoreOtherVersions(p, l, r)
	}
	h, contest := p.Levels[name], contestOf(name, l.version)
	run, certain := f.bestRun(contest, r)
	// A run that was lost once may have turned up since, so earlier records are looked for too.
	if claimed := h.bestEverOn(l.version); certain && claimed.Beats(recordOf(run)) {
		if found := f.findRun(l, claimed); found != nil {
			f.bests.Offer(found)
			run, certain = f.bestRun(contest, r)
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

// bestRun saves and returns the best run of a contest, or nil. certain is false if the run's file could not be read or
// written.
func (f *progressFiles) bestRun(contest string, r *saveResult) (run *world.Replay, certain bool) {
	run, err := f.bests.Save(contest)
	if err != nil {
		r.runErrs = append(r.runErrs, err)
	}
	return run, err == nil || errors.Is(err, storage.ErrSetAside)
}

// findRun looks for the run that set a record among the exports and recent attempts.
func (f *progressFiles) findRun(l shippedLevel, record Record) *world.Replay {
	for _, file := range f.archive.Wins(l.setup) {
		run := f.loadWin(file)
		if run != nil && run.Setup.Shipped == l.name() && recordOf(run) == record && isExact(run) {
			return run
		}
	}
	return nil
}

// loadWin returns nil unless the file is a win that was not taken over.
func (f *progressFiles) loadWin(file storage.File) *world.Replay {
	run, err := f.archive.Load(file)
	if err != nil || run.Outcome.Kind != replay.Goal || slices.Contains(run.Marks, recording.TakenOver) {
		return nil
	}
	return run
}

// restoreOtherVersions brings back the wins on a level's other versions, after the progress file was lost.
func (f *progressFiles) restoreOtherVersions(p *progress, l shippedLevel, r *saveResult) {
	for _, contest := range f.bests.Contests() {
		ofLevel := contest == l.name() || strings.HasPrefix(contest, l.name()+"-r")
		if !ofLevel || contest == contestOf(l.name(), l.version) {
			continue
		}
		run, _ := f.bestRun(contest, r)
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
