package profile

import (
	"os"
	"reflect"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/recording"
	"example.com/oncemore/replay"
)

// silverOf1_1 is what release 1.1.0 stored when it was given its own scripted run for silver in each of its 20 levels.
// It is never made again.
const silverOf1_1 = "testdata/release-1.1-silver"

// neverTold fails the test at any message.
type neverTold struct{ *testing.T }

func (t neverTold) Warn(heading string, err error) {
	if err != nil {
		t.Error(heading, err)
	}
}

func (t neverTold) Notify(heading, detail string) { t.Error(heading, detail) }

func openedIn(folder storage.Folder, levels []world.Setup, player Messenger) *Book {
	var saves background.Queue
	book := OpenBook(levels, folder, folder, &archive{Game: world.Game(), Title: func(s world.Setup) string { return s.Shipped }}, &saves, player)
	saves.Wait()
	saves.Collect()
	return book
}

func copyOf(t *testing.T, dir string) storage.Folder {
	to := t.TempDir()
	must(t, os.CopyFS(to, os.DirFS(dir)))
	return storage.Disk(to)
}

// keepsWhatStillWins fails the test unless each best run of silverOf1_1 is the record if it wins today, and else an earlier one.
func keepsWhatStillWins(t *testing.T, book *Book) {
	t.Helper()
	kept := 0
	files := recording.BestsIn(storage.Disk(silverOf1_1))
	for _, file := range files {
		old, err := storage.Parse(file, world.Decode)
		must(t, err)
		s := book.Standing(old.Setup.Shipped)
		held := slices.Repeat(old.Frames[len(old.Frames)-1:], world.TicksPerSecond/2)
		if again := worldtest.Record(t, s.Setup, old.Seed, slices.Concat(old.Frames, held)); again.Outcome.Kind == replay.Goal {
			kept++
			if s.Best != recordOf(again) {
				t.Errorf("%s still wins in %s, and the record is %#v", file.Name, recordOf(again), s.Best)
			}
		} else if s.Best.Exists() || s.Earlier != recordOf(old) || !s.Changed {
			t.Errorf("%s no longer wins, and the record is %#v after %#v", file.Name, s.Best, s.Earlier)
		}
	}
	if won := book.Standings().Totals().Won; won != 20 || kept < 15 {
		t.Errorf("%d levels are won, and %d records are kept", won, kept)
	}
}

func TestAProfileOfRelease1_1KeepsEachRecordWhoseRunStillWinsAndAllItsFiles(t *testing.T) {
	folder, levels := copyOf(t, silverOf1_1), worldtest.Shipped(t)
	keepsWhatStillWins(t, openedIn(folder, levels, neverTold{t}))
	for _, file := range recording.BestsIn(storage.Disk(silverOf1_1)) {
		want, _ := file.Read()
		if got, err := (storage.File{Folder: folder, Name: file.Name}).Read(); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s has changed: %v", file.Name, err)
		}
	}
}

func TestARestoredBackupKeepsEachRecordWhoseRunStillWins(t *testing.T) {
	text := func(file storage.File) string {
		data, err := file.Read()
		must(t, err)
		return string(data)
	}
	b, err := ReadBackup(crafted(t, func(f *backupFile) {
		f.Progress = text(storage.File{Folder: storage.Disk(silverOf1_1), Name: "progress.json"})
		for _, file := range recording.BestsIn(storage.Disk(silverOf1_1)) {
			f.BestRuns = append(f.BestRuns, text(file))
		}
	}))
	must(t, err)
	p, saves := profileIn(t, &storage.Memory{}, &storage.Memory{}, &storage.Memory{})
	restoreInto(t, p, saves, b)
	keepsWhatStillWins(t, p.Book)
}

// shipped returns a level of the given rows, as if it were the game's only one.
func shipped(t *testing.T, rows string) []world.Setup {
	setup := worldtest.Setup(t, rows)
	setup.Shipped = "01-test"
	return []world.Setup{setup}
}

// afterWinning returns the folder of a player whose only win is run.
func afterWinning(t *testing.T, run *world.Replay) storage.Folder {
	folder := &storage.Memory{}
	book := openedIn(folder, []world.Setup{run.Setup.Before(0)}, neverTold{t})
	book.AddWin(run, simulated(run).End())
	book.saves.Wait()
	return folder
}

func TestACarriedRecordHasTheNewTimeWithTheOldMarkAndDateAndComesBackIfItsFileGoes(t *testing.T) {
	old := worldtest.Record(t, shipped(t, "......... .P...G... #########")[0], 7, worldtest.Frames(t, "60 x=1"))
	old.Date, old.Marks = "2026-12-30T05:13:44Z", []string{recording.Slowed}
	folder, longer := afterWinning(t, old), shipped(t, "......... .P.....G. #########")
	want := worldtest.Record(t, longer[0], 7, worldtest.Frames(t, "60 x=1")).Outcome.Tick

	first := openedIn(folder, longer, neverTold{t}).Standing("01-test")
	if first.Best.Ticks != want || !first.Best.Slowed || first.Earlier != recordOf(old) {
		t.Errorf("the record is %#v after %#v, want %d ticks", first.Best, first.Earlier, want)
	}
	file := storage.File{Folder: folder, Name: "best/" + contestOf("01-test", first.Best.Version) + ".json"}
	for _, player := range []Messenger{neverTold{t}, unheard{}} {
		if got := openedIn(folder, longer, player).Standing("01-test"); !reflect.DeepEqual(got, first) {
			t.Errorf("a later start has %#v after %#v", got.Best, got.Earlier)
		}
		run, err := storage.Parse(file, world.Decode)
		must(t, err)
		if run.Date != old.Date || run.Seed != 7 || !isExact(run) {
			t.Errorf("the stored run is of %q, with the seed %d", run.Date, run.Seed)
		}
		must(t, folder.Remove(file.Name))
	}
}

func TestARecordCountsItsEarlierSelvesAndIsCarriedWithThem(t *testing.T) {
	setup := worldtest.WithSelves(t, shipped(t, "......... ^..P...G. #########")[0], 1, "60 x=-1")
	run := worldtest.Record(t, setup, 1, worldtest.Frames(t, "60 x=1"))
	folder, want := afterWinning(t, run), len(setup.Earlier[0])+run.Outcome.Tick
	today := setup.Before(0)
	for selves, want := range map[int32]int{3: want, 1: want, 0: 0} {
		today.Level.Selves = selves
		if got := openedIn(folder, []world.Setup{today}, neverTold{t}).Standing("01-test").Best.Ticks; got != want {
			t.Errorf("with room for %d selves the record has %d ticks, want %d", selves, got, want)
		}
	}
}

func TestAClearCountsItsEarlierSelvesWhenItIsPlayedListedAndOpenedAgain(t *testing.T) {
	setup := worldtest.WithSelves(t, worldtest.Setup(t, "......... ^..P...G. #########"), 1, "60 x=-1")
	run := worldtest.Record(t, setup, 1, worldtest.Frames(t, "60 x=1"))
	p, saves := profileIn(t, &storage.Memory{}, &storage.Memory{}, &storage.Memory{})
	timeOf := func(w *Work) int {
		for {
			if best, final := w.Best(); final {
				return best.Ticks
			}
			p.Shelf.Update()
		}
	}
	work := p.Shelf.New(setup.Level)
	work.Played(run)
	played, entry := timeOf(work), p.Shelf.Lister()(t.Context())[0]
	saves.Collect()
	reopened, err := p.Shelf.Reopen(entry)
	must(t, err)
	if want := len(setup.Earlier[0]) + run.Outcome.Tick; played != want || entry.Best.Ticks != want || timeOf(reopened) != want {
		t.Errorf("the times are %d, %d and %d, want %d", played, entry.Best.Ticks, timeOf(reopened), want)
	}
}
