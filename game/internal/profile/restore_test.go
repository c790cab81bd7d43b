package profile

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/storage/storagetest"
	"example.com/oncemore/internal/reports/recording"
)

// restoring merges a crafted backup into a profile whose other folders are empty, and returns both.
func restoring(t *testing.T, data, levels storage.Folder, change func(*backupFile), replays ...storage.Folder) (p *Profile, r Restored) {
	b, err := ReadBackup(crafted(t, change))
	must(t, err)
	p, saves := profileIn(t, data, levels, &storage.Memory{})
	saves.Wait()
	if replays != nil {
		p.Replays.Folders = replays
	}
	p.Restore(b, func(done Restored) { r = done })
	saves.Wait()
	saves.Collect()
	return p, r
}

func holding(t *testing.T, namesAndTexts ...string) *storage.Memory {
	folder := &storage.Memory{}
	for pair := range slices.Chunk(namesAndTexts, 2) {
		must(t, folder.Write(pair[0], []byte(pair[1])))
	}
	return folder
}

func full(folder storage.Folder) storage.Folder {
	f := &storagetest.Faulty{Folder: folder}
	f.Fail(storagetest.Full)
	return f
}

// levelText is a new level whose first cells are corner.
func levelText(name, corner string) string {
	return strings.Replace(string(new(draft.Starter(name)).File("")), "....", corner, 1)
}

func TestARestoreKeepsThePlayersOtherBindingsUnlessTheyClash(t *testing.T) {
	for key, want := range map[string][]string{"V": {"dash", "jump"}, "Q": {"dash"}} {
		p, _ := restoring(t, holding(t, "settings.json", `{"format": 1, "bindings": {"jump": {"keys": ["Q"]}}}`), holding(t), func(f *backupFile) {
			f.Settings = `{"format": 1, "bindings": {"dash": {"keys": ["` + key + `"]}}}`
		})
		if got := slices.Sorted(maps.Keys(p.Settings.Current.Bindings)); !slices.Equal(got, want) {
			t.Errorf("with dash on %s, %q are bound", key, got)
		}
	}
}

func TestARestoreRenamesOnlyTheLevelsThatClash(t *testing.T) {
	mine := holding(t, "level-1.json", levelText("Level 1", "####"), "stage-7.json", levelText("Stage 7", "...."))
	p, _ := restoring(t, holding(t), mine, func(f *backupFile) {
		for _, l := range [][2]string{{"Level 1", "#..."}, {"Level 2", ".#.."}, {"Level 3", "..#."}, {"Stage 3", "...."}, {"Stage 7", "...."}} {
			f.Levels = append(f.Levels, backupLevel{namedText: namedText{l[0], levelText(l[0], l[1])}})
		}
	})
	got := map[string]string{}
	for _, e := range p.Shelf.Lister()(t.Context()) {
		got[e.Name()] = e.File.Name + " " + e.Level.Rows[0][:4]
	}
	if !maps.Equal(got, map[string]string{
		"Level 1": "level-1.json ####", "Level 2": "level-2.json .#..", "Level 3": "level-3.json ..#.", "Level 4": "level-4.json #...",
		"Stage 3": "stage-3.json ....", "Stage 7": "stage-7.json ....",
	}) {
		t.Errorf("the levels are %q", got)
	}
}

func TestAnExportWhoseNameIsTakenIsStillTheGamesOwnAndMayGoToTheSpareFolder(t *testing.T) {
	const name = "20270101-000000-000-level-goal-aaaaaa.json"
	p, r := restoring(t, holding(t), holding(t), func(f *backupFile) { f.Exports = []namedText{{name, "with no note"}} },
		full(holding(t, name, "with a note")), storage.Disk(t.TempDir()))
	if files := p.Replays.Exports(); r.Err != nil || len(files) != 2 || !recording.IsOwn(files[0]) || !recording.IsOwn(files[1]) {
		t.Errorf("the exports are %v, after %v", files, r.Err)
	}
}

func TestANewerVersionsFilesAreNotWrittenOverAndABackupSaysThatItLacksThem(t *testing.T) {
	clearRun := textOf(t, worldtest.Record(t, world.SetupOf(draft.Starter("A")), 1, worldtest.Frames(t, "62 x=1, 24 x=1 jump, 90 x=1")))
	newer := strings.Replace(clearRun, `"format": 1`, `"format": 9`, 1)
	levels := holding(t, "a.json", levelText("A", "...."), "runs/a-clear.json", newer)
	p, r := restoring(t, holding(t, "progress.json", `{"format": 9}`), levels, func(f *backupFile) {
		f.Levels = []backupLevel{{namedText: namedText{"a", levelText("A", "....")}, Clear: clearRun}}
	})
	if now, _ := (storage.File{Folder: levels, Name: "runs/a-clear.json"}).Read(); string(now) != newer || r.Err == nil {
		t.Errorf("the clear was written over, or nothing was said: %v", r.Err)
	}
	made, err := p.BackUp()()
	must(t, err)
	if made.Lacking == nil || !strings.Contains(made.Lacking.Error(), "progress.json") || !strings.Contains(made.Lacking.Error(), "a-clear.json") {
		t.Errorf("it lacks %v", made.Lacking)
	}
}

func TestARestoreWhoseSettingsAreNotWrittenSaysSo(t *testing.T) {
	_, r := restoring(t, full(holding(t)), holding(t), func(f *backupFile) { f.Settings = `{"format": 1, "music": 5}` })
	if !errors.Is(r.Err, errUnsaved) {
		t.Errorf("it says %v", r.Err)
	}
}
