package game

import (
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/storage/storagetest"
)

// These tests are of what outlives a run of the game, whatever goes wrong.

// faulty puts a folder that can fail in the place of *folder.
func faulty(folder *storage.Folder) *storagetest.Faulty {
	f := &storagetest.Faulty{Folder: *folder}
	*folder = f
	return f
}

// killable starts a game on f that can be killed, leaving f as it then is.
func killable(t *testing.T, f storage.Folders) (r *rig, replays *storagetest.Faulty) {
	f.Replays = slices.Clone(f.Replays)
	replays = faulty(&f.Replays[0])
	return inYardWith(t, f), replays
}

// recovered starts a game on f, and returns the attempts that it recovers.
func recovered(t *testing.T, f storage.Folders) (attempts []*world.Replay) {
	r := start(t, f, Options{})
	r.settle()
	for _, file := range r.Archive.Files() {
		if strings.Contains(r.out.String(), "Recovered "+file.Path()) {
			attempts = append(attempts, r.load(file))
		}
	}
	return attempts
}

func TestClosingSavesTheAttemptUnlessNothingWasPressed(t *testing.T) {
	for script, want := range map[string]int{"10 x=1": 1, "10": 0} {
		r := inYard(t)
		r.script(script)
		r.close()
		if files, logs := r.Archive.Files(), r.folders.Replays[0].List("logs"); len(files) != want || len(logs) > 0 {
			t.Errorf("after %q there are %d files and logs %q, want %d and none", script, len(files), logs, want)
		}
	}
}

func TestAFullDiskSaysSoAndTheAttemptIsSavedOnceThereIsRoom(t *testing.T) {
	f := inMemory()
	disk := faulty(&f.Replays[0])
	r := inYardWith(t, f)
	r.script("25")
	disk.Fail(storagetest.Full)
	r.script(intoSpikes)
	r.choose(export)
	r.complains("Attempts are not being saved", "no space left on device")
	r.complains("Not exported; try again once this is mended", "no space left on device")
	r.tap(retry)
	if logs := disk.List("logs"); len(logs) != 1 {
		t.Fatalf("after the retry the logs are %q", logs)
	}

	disk.Fail(nil)
	r.script(overSpikes)
	r.close()
	saved := r.Archive.Files()
	hasDeath := slices.ContainsFunc(saved, func(f storage.File) bool { return r.load(f).Outcome.Tick == 25+36 })
	if len(saved) != 2 || !hasDeath || len(disk.List("logs")) > 0 {
		t.Errorf("it saved %v, leaving %q", saved, disk.List("logs"))
	}
}

func TestAnAttemptWhoseSaveFailedIsRecoveredWholeFromItsLog(t *testing.T) {
	f := inMemory()
	r, disk := killable(t, f)
	disk.Fail(func(op storagetest.Op, name string) error {
		if op == storagetest.Write && strings.HasPrefix(name, "recent/") {
			return storagetest.ErrFull
		}
		return nil
	})
	r.script(intoSpikes)
	r.tap(retry)
	r.close()
	if got := recovered(t, f); len(got) != 1 || got[0].Outcome.Cause != "spikes" || got[0].Outcome.Tick != 36 {
		t.Errorf("it recovers %+v", got)
	}
}

func TestAnAttemptIsRecoveredAfterTheReplaysFolderWasDeleted(t *testing.T) {
	for name, afterDeleting := range map[string][]input.Button{"before a retry": {retry}, "during the attempt": nil} {
		dir, f := filepath.Join(t.TempDir(), "replays"), inMemory()
		f.Replays[0] = storage.Disk(dir)
		r, disk := killable(t, f)
		r.script("30 x=-1")
		r.Flush()
		if runtime.GOOS == "windows" { // There, a lock that is held cannot be deleted.
			logs, _ := filepath.Glob(filepath.Join(dir, "logs", "*.log"))
			dir = logs[0]
		}
		must(t, os.RemoveAll(dir))
		r.tap(afterDeleting...)
		r.script("60 x=-1")
		ticks := len(r.recorded())
		r.Flush()
		disk.Kill()
		if got := recovered(t, f); len(got) != 1 || len(got[0].Frames) < ticks-20 {
			t.Errorf("%s: %d ticks were played, and it recovers %+v", name, ticks, got)
		}
	}
}

func TestEverythingGoesToTheSpareFolderWhenTheReplaysFolderIsReadOnly(t *testing.T) {
	f, spare := inMemory(), &storagetest.Faulty{Folder: &storage.Memory{}}
	faulty(&f.Replays[0]).Fail(func(op storagetest.Op, _ string) error {
		if op == storagetest.Open || op == storagetest.List {
			return nil
		}
		return fs.ErrPermission
	})
	f.Replays = append(f.Replays, spare)
	r := inYardWith(t, f)
	r.script(intoSpikes)
	r.settle()
	r.complains("Attempts are going to your data folder", "permission denied")
	r.exportNow()
	r.tap(retry)
	r.script("45 x=-1")
	r.Flush()
	spare.Kill()

	f.Replays = []storage.Folder{f.Replays[0], spare.Folder}
	if got := recovered(t, f); len(got) != 1 || len(spare.Folder.List(".")) != 2 || len(spare.Folder.List("recent")) != 1 {
		t.Errorf("it recovers %d, and the spare folder has %q and %q", len(got), spare.Folder.List("."), spare.Folder.List("recent"))
	}
}

func TestTwoGamesAtOnceKeepEachOthersSettings(t *testing.T) {
	f := inMemory()
	one, other := start(t, f, Options{}), start(t, f, Options{})
	one.tap(down, down, down, confirm, confirm)
	one.rebind(device.Binding{Keys: []ebiten.Key{ebiten.KeyC}})
	one.Flush()
	other.choose(down, down, down, confirm, up, confirm) // Flashes.
	one.choose(back, down, down, left)                   // The dead zone.

	s := start(t, f, Options{}).settings.Current
	if !slices.Equal(s.Bindings["jump"].Keys, []ebiten.Key{ebiten.KeyC}) || s.Flashes || s.DeadZone != device.DefaultDeadZone-5 {
		t.Errorf("the settings are %+v", s)
	}
}

func TestEachDamagedFileIsSetAsideWithAMessage(t *testing.T) {
	f := inMemory()
	files := []storage.File{{Folder: f.Config, Name: "settings.json"}, {Folder: f.Data, Name: "progress.json"}, {Folder: f.Data, Name: "best/01-first-steps.json"}}
	for _, file := range files {
		must(t, file.Write([]byte(`{"format": 1, "lev`)))
	}
	r := start(t, f, Options{})
	r.settle()
	r.shows("Set aside progress.json", "Set aside best/01-first-steps.json")
	for _, file := range files {
		if !strings.Contains(r.err.String(), "Set aside "+file.Name+": it was damaged (the file is cut off") {
			t.Errorf("there is no word of %s in:\n%s", file.Name, r.err.String())
		}
	}
}

// testdata/release-1 is the home folder of a scripted run of release 1.0.0, which
// ended in a kill. It is never made again.
func TestAllThatTheFirstReleaseStoredOpensWhole(t *testing.T) {
	home := t.TempDir()
	must(t, os.CopyFS(home, os.DirFS("testdata/release-1")))
	in := func(dir string) storage.Folder { return storage.Disk(filepath.Join(home, dir)) }
	f := storage.Folders{Config: in("config/oncemore"), Data: in("data/oncemore"), Replays: []storage.Folder{in("data/oncemore/replays")}}

	orphans := recovered(t, f)
	if len(orphans) != 1 || orphans[0].Hash().String() != "cd6c6fbec7ae3918" || !slices.Equal(orphans[0].Marks, []string{"slowed", "recovered"}) {
		t.Errorf("it recovers %+v", orphans)
	}
	r := start(t, f, Options{})
	r.choose(confirm)
	h := r.handIn(desktop)
	h.restOn("01-first-steps")
	r.shows("19.48")
	h.restOn("02-up-the-wall")
	r.shows("21.13*")
	wantSettings := profile.Settings{
		Format: 1, Music: 50, Effects: 70, Speed: 50, DeadZone: 15, Flashes: true, DeathReplay: profile.OnRequest, Ghost: true,
		Bindings: device.Bindings{"jump": {Keys: []ebiten.Key{ebiten.KeyC}, Pad: []device.Control{device.Bottom}}},
	}
	if !reflect.DeepEqual(*r.settings.Current, wantSettings) {
		t.Errorf("the settings are %+v", r.settings.Current)
	}
	if totals := r.records.Standings().Totals(); totals != (profile.Totals{Levels: 26, Won: 2, Timed: 2, Cogs: 1, Deaths: 2, Time: 1948 + 2113}) {
		t.Errorf("the totals are %+v", totals)
	}
	var bestRuns []int
	for _, file := range r.records.BestRuns() {
		bestRuns = append(bestRuns, r.load(file).Outcome.Tick)
	}
	slices.Sort(bestRuns) // Each still wins, and so is stored under today's rules too.
	if first := r.records.Standing("01-first-steps"); !slices.Equal(bestRuns, []int{1169, 1169, 1268, 1268}) || first.Best.Ticks != 1169 {
		t.Errorf("the best runs have %v ticks, and the time to beat under today's rules is %v", bestRuns, first.Best)
	}
	if files := r.Archive.Files(); len(files) != 2 || r.load(files[0]).Outcome.Cause != "spikes" || r.err.Len() > 0 {
		t.Errorf("the replays are %v, and it printed %q", files, r.err.String())
	}
}
