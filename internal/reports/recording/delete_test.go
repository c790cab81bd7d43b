package recording_test

import (
	"path"
	"testing"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/recording"
)

func TestOnlyExportsAndAutomaticSavesAreDeleted(t *testing.T) {
	const own = "20200101-000000-000-yard-goal-aaaaaa.json"
	for name, deleted := range map[string]bool{
		own: true, path.Join("recent", own): true,
		path.Join("best", own): false, path.Join("wins", own): false, "progress.json": false,
	} {
		file := storage.File{Folder: &storage.Memory{}, Name: name}
		must(t, file.Write([]byte("{}")))
		must(t, recording.Delete([]storage.File{file, file})) // The second has gone already, as if by another game.
		if _, err := file.Read(); (err != nil) != deleted {
			t.Errorf("reading %s then gives %v", name, err)
		}
	}
}

func TestAnIdleAttemptIsRecoveredOnlyAfterACrash(t *testing.T) {
	disk := storage.Disk(t.TempDir())
	orphan(disk, "45")
	if got := ok(newArchive(disk).Recover()); len(got) != 0 || len(disk.List("logs")) != 0 {
		t.Errorf("after a kill it recovers %v, and leaves %q", got, disk.List("logs"))
	}
	orphan(disk, "45")
	if got := ok(newArchive(disk).RecoverAfterCrash()); len(got) != 1 {
		t.Errorf("after a crash it recovers %v", got)
	}
}
