package recording_test

import (
	"path"
	"slices"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/storage/storagetest"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/internal/reports/reportstest"
)

type (
	toy        = reportstest.ToyWorld
	toyReplay  = reportstest.Replay
	toyArchive = recording.Archive[string, *toy]
)

var (
	toys   = reportstest.ToyGame()
	frames = reportstest.Frames
	run    = reportstest.Run
)

func newArchive(folders ...storage.Folder) *toyArchive {
	return &toyArchive{Game: toys, Folders: folders, Title: func(level string) string { return level }}
}

func newBests(folder storage.Folder) *recording.Bests[string, *toy] {
	return &recording.Bests[string, *toy]{
		Dir:  recording.BestDir,
		Game: toys, Folder: folder,
		Contest: func(r *toyReplay) string { return r.Setup },
		Beats:   func(a, b *toyReplay) bool { return a.Outcome.Tick < b.Outcome.Tick },
	}
}

// ok unwraps a result in a test that is not about its error.
func ok[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sitting is one run of the toy game.
type sitting struct {
	held     input.Frame
	saves    background.Queue
	keeper   *recording.Keeper[string, *toy]
	warnings []string
}

func newSitting(archive *toyArchive) *sitting {
	s := &sitting{}
	s.keeper = recording.NewKeeper(archive, &s.saves, func(heading string, _ error) { s.warnings = append(s.warnings, heading) })
	return s
}

func (s *sitting) Poll() input.Frame { return s.held }

// play begins an attempt and plays a script, but does not finish it.
func (s *sitting) play(script string) *recording.Attempt[string, *toy] {
	manager := input.NewManager(s, toys.Actions)
	recorder := ok(toys.Record(manager, "line", 1))
	attempt := s.keeper.Begin(recorder)
	for _, s.held = range frames(script) {
		manager.Poll()
		recorder.Step()
		attempt.Update()
	}
	s.flush()
	return attempt
}

func (s *sitting) finish(script string) {
	s.play(script).Finish()
	s.flush()
}

func (s *sitting) flush() {
	s.saves.Wait()
	s.saves.Collect()
}

// orphan leaves the log of a killed game in folder, and returns its name.
func orphan(folder storage.Folder, script string) (log string) {
	before := folder.List("logs")
	doomed := &storagetest.Faulty{Folder: folder}
	newSitting(newArchive(doomed)).play(script)
	doomed.Kill()
	for _, name := range folder.List("logs") {
		if path.Ext(name) == ".log" && !slices.Contains(before, name) {
			log = name
		}
	}
	return log
}
