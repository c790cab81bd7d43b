package recording_test

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/storage/storagetest"
	"example.com/oncemore/replay"
)

func TestALogIsRecoveredOnceAndOnlyAfterItsGameHasGone(t *testing.T) {
	disk := storage.Disk(t.TempDir())
	playing, archive := &storagetest.Faulty{Folder: disk}, newArchive(disk)
	newSitting(newArchive(playing)).play("3 walk=1, 40")
	whilePlaying := ok(archive.Recover())
	playing.Kill()
	afterKill, again := ok(archive.Recover()), ok(archive.Recover())
	if len(whilePlaying) != 0 || len(afterKill) != 1 || len(again) != 0 || len(disk.List("logs")) != 0 {
		t.Fatalf("recovered %v, %v and %v, leaving %q", whilePlaying, afterKill, again, disk.List("logs"))
	}
	if got := ok(archive.Load(afterKill[0])); got.Hash() != run("3 walk=1, 37").Hash() || !slices.Equal(got.Marks, []string{"recovered"}) || got.Date == "" {
		t.Errorf("got %+v", got)
	}
}

func TestALogWithNoLockFileIsRecovered(t *testing.T) {
	disk := storage.Disk(t.TempDir())
	must(t, disk.Remove(strings.TrimSuffix(orphan(disk, "20 walk=1"), ".log")+".lock"))
	if got := ok(newArchive(disk).Recover()); len(got) != 1 || len(disk.List("logs")) != 0 {
		t.Errorf("recovered %v, leaving %q", got, disk.List("logs"))
	}
}

func TestALogInAReadOnlyFolderIsRecoveredOnceIntoTheSpare(t *testing.T) {
	readOnly, spare := &storagetest.Faulty{Folder: &storage.Memory{}}, &storage.Memory{}
	orphan(readOnly.Folder, "20 walk=1")
	readOnly.Fail(func(op storagetest.Op, _ string) error {
		if op == storagetest.Open || op == storagetest.List {
			return nil
		}
		return fs.ErrPermission
	})
	archive := newArchive(readOnly, spare)
	if first, second := ok(archive.Recover()), ok(archive.Recover()); len(first) != 1 || len(second) != 0 || len(spare.List(".")) != 1 {
		t.Errorf("recovered %v and then %v", first, second)
	}
}

func TestWhatBecomesOfALogThatCannotBeRecovered(t *testing.T) {
	replace := func(from, to string) func(string) string {
		return func(log string) string { return strings.Replace(log, from, to, 1) }
	}
	for name, c := range map[string]struct {
		change func(log string) string
		want   string
	}{
		"newer rules":            {replace(`"rules":1`, `"rules":2`), "left alone"},
		"a newer format":         {replace(`{"format":1,`, `{"format":2,"outcome":[],`), "left alone"},
		"another game's":         {replace(`"toy"`, `"chess"`), "left alone"},
		"damaged":                {replace(`"seed"`, `seed`), "set aside"},
		"empty":                  {func(string) string { return "" }, "removed"},
		"cut before its entries": {func(log string) string { return log[:40] }, "removed"},
	} {
		disk := storage.Disk(t.TempDir())
		file := storage.File{Folder: disk, Name: orphan(disk, "20 walk=1")}
		text := c.change(string(ok(file.Read())))
		must(t, file.Write([]byte(text)))
		before := disk.List("logs")

		recovered, err := newArchive(disk).Recover()
		after, got := disk.List("logs"), "lost"
		switch {
		case err == nil && slices.Equal(after, before) && string(ok(file.Read())) == text:
			got = "left alone"
		case err == nil && len(after) == 0:
			got = "removed"
		case errors.Is(err, storage.ErrSetAside) && len(after) == 1 && string(ok(storage.File{Folder: disk, Name: after[0]}.Read())) == text:
			got = "set aside"
		}
		if got != c.want || len(recovered) > 0 {
			t.Errorf("%s: it is %s, want %s; the folder has %q, and the error is %v", name, got, c.want, after, err)
		}
	}
}

func TestOnlyTheGamesOwnStaleLeftoversAreSwept(t *testing.T) {
	disk := storage.Disk(t.TempDir())
	stale := []string{"logs/20200101-000000-000-aaaaaa.lock", "logs/.writing-1.tmp", "logs/server.lock", "logs/server.log"}
	for _, name := range append(stale, "logs/.writing-2.tmp") {
		must(t, disk.Write(name, nil))
	}
	for _, name := range stale {
		must(t, os.Chtimes(disk.Path(name), time.Time{}, time.Now().Add(-time.Hour)))
	}
	ok(newArchive(disk).Recover())
	if got, want := disk.List("logs"), []string{"logs/.writing-2.tmp", "logs/server.lock", "logs/server.log"}; !slices.Equal(got, want) {
		t.Errorf("%q are left, want %q", got, want)
	}
}

func TestACrashThatCannotBeExportedStaysInItsLog(t *testing.T) {
	disk := &storage.Memory{}
	seen := &storagetest.Faulty{Folder: disk}
	s := newSitting(newArchive(seen))
	s.play("25 walk=1")
	seen.Fail(storagetest.Full)
	_, err := s.keeper.Crashed("planted", replay.InDraw)
	s.keeper.Close()
	s.flush()
	if got := ok(newArchive(disk).Recover()); !errors.Is(err, storagetest.ErrFull) || len(got) != 1 {
		t.Errorf("the crash gave %v, and then it recovers %v", err, got)
	}
}
