package store_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/store"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input/device"
)

func onDisk(dir string) *store.Store {
	replays := filepath.Join(dir, "replays")
	return &store.Store{Config: store.Disk(dir), Data: store.Disk(dir), Replays: store.Disk(replays), Logs: filepath.Join(replays, "logs")}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func attempt(t *testing.T) *world.Replay {
	return worldtest.Record(t, worldtest.Setup(t, "..... .P.^G #####"), 1, worldtest.Frames(t, "60 x=1"))
}

func TestTheSavesOfRelease1OpenWhole(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/release-1")))
	s := onDisk(dir)
	settings, err := s.LoadSettings()
	must(t, err)
	want := *settings
	want.Music, want.Effects, want.Speed, want.DeadZone = 30, 40, 80, 15
	want.FullScreen, want.Shake, want.Flashes, want.Coach, want.Ghost, want.DeathReplay = true, false, false, false, false, store.OnRequest
	want.Bindings = device.Bindings{"jump": {Keys: []ebiten.Key{ebiten.KeyC}, Pad: []device.Control{device.RightTrigger}}}
	if !reflect.DeepEqual(*settings, want) {
		t.Errorf("the settings are %+v", settings)
	}
	progress, err := s.LoadProgress()
	must(t, err)
	if !reflect.DeepEqual(progress.Levels, map[string]store.Record{
		"01-first-steps": {Deaths: 7, Best: 1157, Cog: true}, "02-up-the-wall": {Deaths: 12, Best: 1400, Slowed: true},
	}) {
		t.Errorf("the progress is %+v", progress)
	}
}

func TestADamagedSaveIsSetAsideAndANewerOneLeftAlone(t *testing.T) {
	for text, damaged := range map[string]bool{
		"":                               true,
		`{"format": 1, "music": 3`:       true,
		`{"music": 3}`:                   true,
		`{"format": 1, "speed": 0}`:      true,
		`{"format": 1, "music": "loud"}`: true,
		`{"format": 1, "bindings": {"jump": {"keys": ["NoSuchKey"]}}}`: true,
		`{"format": 2, "music": "loud"}`:                               false,
	} {
		s := onDisk(t.TempDir())
		must(t, s.Config.Write("settings.json", []byte(text)))
		settings, err := s.LoadSettings()
		if err == nil || settings.Music != 70 || settings.Speed != 100 {
			t.Errorf("%s: got %+v, %v; want the defaults and an error", text, settings, err)
		}
		if err := s.SaveSettings(settings); (err == nil) != damaged {
			t.Errorf("%s: saving gave %v", text, err)
		}
		if !slices.ContainsFunc(s.Config.List("."), func(name string) bool {
			data, _ := s.Config.Read(name)
			return string(data) == text && strings.HasPrefix(name, "settings") && strings.Contains(name, "damaged") == damaged
		}) {
			t.Errorf("%s is lost: the folder has %q", text, s.Config.List("."))
		}
	}
}

func TestOnlyAFasterRunOrOneAtFullSpeedIsTheBest(t *testing.T) {
	p, _ := onDisk(t.TempDir()).LoadProgress()
	for i, c := range []struct {
		result store.Result
		best   bool
	}{
		{store.Result{Died: true, Ticks: 5}, false},
		{store.Result{Ticks: 90, Slowed: true, Cog: true}, true},
		{store.Result{Ticks: 200}, true},
		{store.Result{Ticks: 50, Slowed: true}, false},
		{store.Result{Ticks: 200}, false},
		{store.Result{Ticks: 199}, true},
	} {
		if p.Add(c.result) != c.best {
			t.Errorf("result %d: want best %v", i, c.best)
		}
	}
	if got := p.Levels[""]; got != (store.Record{Deaths: 1, Best: 199, Cog: true}) {
		t.Errorf("the record is %+v", got)
	}
}

func TestTwoGamesAtOnceLoseNoResultAndNoExport(t *testing.T) {
	dir, r := t.TempDir(), attempt(t)
	var games sync.WaitGroup
	for range 2 {
		games.Go(func() {
			for range 15 {
				_, err := onDisk(dir).Export(r)
				if err := errors.Join(err, onDisk(dir).SaveResult(store.Result{Level: "a", Died: true}, r)); err != nil {
					t.Error(err)
				}
			}
		})
	}
	games.Wait()
	if p, err := onDisk(dir).LoadProgress(); err != nil || p.Levels["a"].Deaths != 30 || len(onDisk(dir).Files()) != 30 {
		t.Errorf("%+v and %d exports (%v), want 30 of each", p.Levels, len(onDisk(dir).Files()), err)
	}
}

func TestOnlyTheGamesOwnOldestAutomaticSavesArePruned(t *testing.T) {
	s, r := &store.Store{Replays: &store.Memory{}}, attempt(t)
	old := func(n int) string { return fmt.Sprintf("recent/20200101-000000-%03d-a-death-aaaaaa.json", n) }
	for n := range 205 {
		must(t, s.Replays.Write(old(n), nil))
	}
	must(t, s.Replays.Write("recent/0-mine.json", nil))
	must(t, s.Replays.Write(strings.TrimPrefix(old(0), "recent/"), nil))
	must(t, s.SaveRecent(r))
	if got := s.Replays.List("recent"); len(got) != 201 || got[0] != "recent/0-mine.json" || got[1] != old(6) || len(s.Replays.List(".")) != 1 {
		t.Errorf("%d are left, starting with %q", len(got), got[:2])
	}
}

func TestALevelsNameStaysTextInAnExportsPath(t *testing.T) {
	dir, r := t.TempDir(), attempt(t)
	for name, want := range map[string]string{`../../CON\x00/$(rm) "Ünï"`: "-con-x00-rm-ünï-death-", "???": "-level-death-", strings.Repeat("語", 200): "語-death-"} {
		r.Setup.Level.Name = name
		e, err := onDisk(dir).Export(r)
		if err != nil || filepath.Dir(e.Path()) != filepath.Join(dir, "replays") || !strings.Contains(e.Path(), want) {
			t.Errorf("%q went to %+v, %v", name, e, err)
		}
	}
}

func TestAnExportGoesToTheSpareFolderWhenItsOwnCannotBeWritten(t *testing.T) {
	dir := t.TempDir()
	s := onDisk(dir)
	must(t, os.WriteFile(filepath.Join(dir, "replays"), nil, 0o644))
	if _, err := s.Export(attempt(t)); err == nil {
		t.Error("an export into a file worked")
	}
	s.Spare = store.Disk(filepath.Join(dir, "spare"))
	if e, err := s.Export(attempt(t)); err != nil || e.Detour == nil || e.Inexact != nil || !strings.Contains(e.Path(), "spare") {
		t.Errorf("got %+v, %v", e, err)
	}
}

func TestALogIsRecoveredOnceAndOnlyAfterItsGameHasGone(t *testing.T) {
	s, r := onDisk(t.TempDir()), attempt(t)
	rec, err := world.Game().TakeOver(nil, r, 5)
	must(t, err)
	data, err := rec.Log()
	must(t, err)
	log := s.NewLog()
	must(t, log.Begin(data))
	must(t, log.Append([]byte(`{"inputs":["3 x`)))

	var counts []int
	for step := range 3 {
		if step == 1 {
			log.Close() // As a kill does.
		}
		files, err := s.Recover()
		must(t, err)
		counts = append(counts, len(files))
	}
	if left := store.Disk(s.Logs).List("."); !slices.Equal(counts, []int{0, 1, 0}) || len(left) != 0 {
		t.Fatalf("recovered %v, leaving %q", counts, left)
	}
	got, err := s.Files()[0].Load()
	if must(t, err); got.Hash() != rec.Replay().Hash() || !slices.Equal(got.Marks, []string{"recovered"}) {
		t.Errorf("got %+v", got)
	}
}

func TestADamagedLogIsSetAside(t *testing.T) {
	s := onDisk(t.TempDir())
	log := s.NewLog()
	must(t, log.Begin([]byte("not\na log\n")))
	log.Close()
	_, err := s.Recover()
	if left := store.Disk(s.Logs).List("."); err == nil || len(left) != 1 || !strings.HasSuffix(left[0], ".damaged") {
		t.Errorf("got %v, leaving %q", err, left)
	}
}

func TestAQueueRunsJobsInOrderAndHandsOverTheirPanics(t *testing.T) {
	var q store.Queue
	var order []int
	for n := range 100 {
		q.Do(func() func() { return func() { order = append(order, n) } })
	}
	q.Do(func() func() { panic("in a job") })
	q.Wait()
	defer func() {
		if value, _ := recover().(store.Panic); value.Value != "in a job" || !strings.Contains(string(value.Stack), "store_test.go") || len(order) != 100 || !slices.IsSorted(order) {
			t.Errorf("recovered %v after %v", value, order)
		}
	}()
	q.Collect()
}
