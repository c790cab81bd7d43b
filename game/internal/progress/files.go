package progress

import (
	"errors"
	"slices"
	"strings"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/recording"
	"example.com/oncemore/internal/storage"
	"example.com/oncemore/replay"
)

// files is the progress file and the best runs. Where the two disagree, the best
// run decides, since it can prove its time. Its methods block.
type files struct {
	levels   []shippedLevel
	document *storage.Document[progress]
	bests    *recording.Bests[world.Setup, *world.World]
	archive  *recording.Archive[world.Setup, *world.World]
}

func newFiles(levels []shippedLevel, folder storage.Folder, archive *recording.Archive[world.Setup, *world.World]) *files {
	return &files{
		levels:   levels,
		document: newDocument(folder),
		archive:  archive,
		bests: &recording.Bests[world.Setup, *world.World]{
			Game:    world.Game(),
			Folder:  folder,
			Contest: func(r *world.Replay) string { return contestOf(r.Setup.Shipped, recordOf(r).Version) },
			Beats:   func(a, b *world.Replay) bool { return recordOf(a).beats(recordOf(b)) },
		},
	}
}

func (f *files) unsaved() bool { return f.document.Unsaved() || len(f.bests.Unsaved()) > 0 }

// save writes all that is unsaved. It also makes the record and the best run
// agree, in each level to check and in each that has a win to save.
func (f *files) save(check ...shippedLevel) report {
	r := report{runs: map[string]*world.Replay{}}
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
func (f *files) reconcile(p *progress, l shippedLevel, r *report) {
	name, title := l.name(), l.setup.Level.Name
	if !p.Levels[name].won() {
		f.restoreOtherVersions(p, l, r)
	}
	contest, record := contestOf(name, l.version), p.Levels[name].recordOn(l.version)
	run, certain := f.bestRun(contest, r)
	if certain && record.beats(recordOf(run)) {
		if found := f.findRun(l, record); found != nil {
			f.bests.Offer(found)
			run, certain = f.bestRun(contest, r)
			r.restoredRuns = append(r.restoredRuns, title)
		}
	}
	r.runs[name] = run

	switch best := recordOf(run); {
	case !certain:
	case record.beats(best):
		p.Levels[name] = p.Levels[name].withRecord(best)
		r.lostRuns = append(r.lostRuns, title)
	case best.beats(record):
		restoreWin(p, run)
		r.restoredRecords = append(r.restoredRecords, title)
	}
}

// bestRun saves and returns the best run of a contest, or nil. That is not
// certain if its file could not be read or written.
func (f *files) bestRun(contest string, r *report) (run *world.Replay, certain bool) {
	run, err := f.bests.Save(contest)
	if err != nil {
		r.runErrs = append(r.runErrs, err)
	}
	return run, err == nil || errors.Is(err, storage.ErrSetAside)
}

// findRun looks for the run that set a record among the exports and recent attempts.
func (f *files) findRun(l shippedLevel, record Record) *world.Replay {
	for _, file := range f.archive.Wins(l.setup) {
		run, err := f.archive.Load(file)
		if err != nil || run.Setup.Shipped != l.name() || slices.Contains(run.Marks, recording.TakenOver) || recordOf(run) != record {
			continue
		}
		if result, err := world.Game().Verify(run); err == nil && result.Exact() && result.Outcome.Kind == replay.Goal {
			return run
		}
	}
	return nil
}

// restoreOtherVersions brings back the wins on a level's other versions, after the progress file was lost.
func (f *files) restoreOtherVersions(p *progress, l shippedLevel, r *report) {
	for _, contest := range f.bests.Contests() {
		ofLevel := contest == l.name() || strings.HasPrefix(contest, l.name()+"-r")
		if !ofLevel || contest == contestOf(l.name(), l.version) {
			continue
		}
		run, _ := f.bestRun(contest, r)
		if run != nil {
			restoreWin(p, run)
			r.restoredRecords = append(r.restoredRecords, l.setup.Level.Name)
		}
	}
}

func restoreWin(p *progress, run *world.Replay) {
	end, err := world.End(run, run.Outcome)
	p.addWin(run.Setup.Shipped, recordOf(run), err == nil && hasEveryCog(end))
}
