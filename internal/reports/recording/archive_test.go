package recording_test

import (
	"bytes"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/oncemore/internal/base/storage"
)

func TestOnlyTheGamesOwnOldestAutomaticSavesArePruned(t *testing.T) {
	folder := &storage.Memory{}
	old := func(n int) string { return fmt.Sprintf("recent/20200101-000000-%03d-a-death-aaaaaa.json", n) }
	for n := range 205 {
		must(t, folder.Write(old(n), nil))
	}
	must(t, folder.Write("recent/0-mine.json", nil))
	must(t, folder.Write(path.Base(old(0)), nil))
	newSitting(newArchive(folder)).finish("1 walk=-1")
	if got := folder.List("recent"); len(got) != 201 || got[0] != "recent/0-mine.json" || got[1] != old(6) || len(folder.List(".")) != 1 {
		t.Errorf("%d are left, starting with %q", len(got), got[:2])
	}
}

func TestSavesDatedInTheFutureDoNotPushOutNewOnes(t *testing.T) {
	folder := &storage.Memory{}
	for n := range 200 {
		must(t, folder.Write(fmt.Sprintf("recent/%d0101-000000-%03d-a-death-aaaaaa.json", time.Now().Year()+2, n), nil))
	}
	s := newSitting(newArchive(folder))
	for range 3 {
		s.finish("1 walk=-1")
	}
	if got := folder.List("recent"); len(got) != 203 {
		t.Errorf("%d are left, starting with %q", len(got), got[0])
	}
}

func TestALevelsNameStaysTextInAnExportsPath(t *testing.T) {
	dir, r := t.TempDir(), run("1 walk=-1")
	for name, want := range map[string]string{
		`../../CON\x00/$(rm) "Ünï"`: "-con-x00-rm-ünï-death-",
		"???":                       "-level-death-",
		strings.Repeat("語", 200):    "語-death-",
	} {
		r.Setup = name
		saved, err := newArchive(storage.Disk(dir)).Export(r)
		if err != nil || filepath.Dir(saved.Path()) != dir || !strings.Contains(saved.Path(), want) {
			t.Errorf("%q went to %+v, %v", name, saved, err)
		}
	}
}

func TestAnExportGoesToTheSpareFolderWhenItsOwnCannotBeWritten(t *testing.T) {
	blocked, spare := filepath.Join(t.TempDir(), "replays"), t.TempDir()
	must(t, os.WriteFile(blocked, nil, 0o644))
	if _, err := newArchive(storage.Disk(blocked)).Export(run("9")); err == nil {
		t.Error("an export into a file worked")
	}
	saved, err := newArchive(storage.Disk(blocked), storage.Disk(spare)).Export(run("9"))
	if err != nil || saved.Detour == nil || saved.Inexact != nil || filepath.Dir(saved.Path()) != spare {
		t.Errorf("got %+v, %v", saved, err)
	}
}

func TestTwoGamesAtOnceLoseNoExportAndKeepTheFastestRun(t *testing.T) {
	disk := storage.Disk(t.TempDir())
	var games sync.WaitGroup
	for game := range 2 {
		games.Go(func() {
			bests := newBests(disk)
			for n := range 15 {
				win := run(fmt.Sprintf("%d, 30 walk=1", 30-2*n-game))
				bests.Offer(win)
				ok(bests.Save("line"))
				ok(newArchive(disk).Export(win))
			}
		})
	}
	games.Wait()
	if best, exports := ok(newBests(disk).Save("line")), newArchive(disk).Files(); best.Outcome.Tick != 31 || len(exports) != 30 {
		t.Errorf("the best run has %d ticks, and there are %d exports", best.Outcome.Tick, len(exports))
	}
}

func TestANewerVersionsBestRunIsLeftAlone(t *testing.T) {
	file := storage.File{Folder: &storage.Memory{}, Name: "best/line.json"}
	newer := bytes.Replace(ok(toys.Encode(run("9, 30 walk=1"))), []byte(`"rules": 1`), []byte(`"rules": 2`), 1)
	must(t, file.Write(newer))
	bests := newBests(file.Folder)
	bests.Offer(run("30 walk=1"))
	if _, err := bests.Save("line"); err == nil || !bytes.Equal(ok(file.Read()), newer) || len(bests.Unsaved()) != 1 {
		t.Errorf("got %v, and the folder has %q", err, file.Folder.List("best"))
	}
}
