package profile

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/replay"
)

// crafted returns a backup that no game has made, with a true checksum.
func crafted(t testing.TB, change func(*backupFile)) []byte {
	f := backupFile{Format: backupFormat, Settings: `{"format": 1}`, Progress: `{"format": 2}`}
	change(&f)
	f.Checksum = f.sum()
	data, err := textfile.Encode(f)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func textOf(t testing.TB, r *world.Replay) string {
	data, err := world.Game().Encode(r)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func profileIn(t testing.TB, data, levels, replays storage.Folder) (*Profile, *background.Queue) {
	saves := &background.Queue{}
	p := &Profile{Replays: &archive{Game: world.Game(), Folders: []storage.Folder{replays}, Lock: storage.Lock{Folder: data, Name: "replays"}}}
	p.Replays.Title = func(s world.Setup) string { return s.Shipped }
	p.Book = OpenBook(worldtest.Shipped(t), data, data, p.Replays, saves, unheard{})
	p.Settings = OpenSettings(data, saves, unheard{}.Warn, func(*Settings) {})
	p.Shelf = NewShelf(levels, saves, unheard{}.Warn)
	return p, saves
}

func restoreInto(t testing.TB, p *Profile, saves *background.Queue, b *Backup) (r Restored) {
	p.Restore(b, func(done Restored) { r = done })
	saves.Wait()
	saves.Collect()
	if r.Err != nil {
		t.Fatal(r.Err)
	}
	return r
}

func TestNoNameInABackupLeadsOutOfItsFolderOrOverAnotherFile(t *testing.T) {
	names := []string{
		"../../escaped", "../../escaped.json", `..\..\escaped.json`, "/escaped.json", "C:escaped.json", "con.json", "", ".", "../progress.json",
		"20270101-000000-000-/../../../escaped-aaaaaa.json", `20270101-000000-000-\..\..\escaped-aaaaaa.json`, "best/x.json", strings.Repeat("long", 200),
	}
	b, err := ReadBackup(crafted(t, func(f *backupFile) {
		for _, name := range names {
			f.Levels, f.Exports = append(f.Levels, backupLevel{namedText: namedText{name, "level " + name}}), append(f.Exports, namedText{name, "export " + name})
		}
	}))
	must(t, err)
	root := t.TempDir()
	in := func(dir string) storage.Folder { return storage.Disk(filepath.Join(root, "a", "b", "c", dir)) }
	p, saves := profileIn(t, in("."), in("levels"), in("replays"))
	restoreInto(t, p, saves, b)

	counts := map[string]int{}
	must(t, filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if text, _ := storage.OnDisk(path).Read(); err == nil && strings.Contains(string(text), " ") && text[0] != '{' {
			counts[filepath.Dir(path)]++
			if strings.ContainsAny(entry.Name(), `\:`) || entry.Name() == "con.json" {
				t.Errorf("Windows would not take %s", entry.Name())
			}
		}
		return err
	}))
	if len(counts) != 2 || counts[in("levels").Path(".")] != len(names) || counts[in("replays").Path(".")] != len(names) {
		t.Errorf("the files are in %v", counts)
	}
}

func TestABackupWithOneBadPartIsRefusedByThatPartsName(t *testing.T) {
	demo := worldtest.Demo(t, "01-first-steps")
	escaping := demo.Setup
	escaping.Shipped = "../../escaped"
	longest := *demo
	longest.Frames = make([]input.Frame, replay.MaxTicks)
	for want, change := range map[string]func(*backupFile){
		"settings.music":    func(f *backupFile) { f.Settings = `{"format": 1, "music": 900}` },
		"progress: ":        func(f *backupFile) { f.Progress = `{"format": 2, "levels": {"a": {"deaths": -1}}}` },
		"best_runs[1]: ":    func(f *backupFile) { f.BestRuns = []string{textOf(t, demo), "{"} },
		"levels[0].clear: ": func(f *backupFile) { f.Levels = []backupLevel{{Clear: "{"}} },
		"wins[0]: it is no run of one of the game's levels": func(f *backupFile) {
			f.Wins = []string{textOf(t, worldtest.Record(t, escaping, demo.Seed, demo.Frames))}
		},
		"best_runs[0]: it is not a win": func(f *backupFile) {
			f.BestRuns = []string{textOf(t, worldtest.Record(t, demo.Setup, demo.Seed, demo.Frames[:9]))}
		},
		"longer than the limit of 32 hours": func(f *backupFile) { f.Levels = slices.Repeat([]backupLevel{{Clear: textOf(t, &longest)}}, 9) },
		"more than the limit of 20000":      func(f *backupFile) { f.Exports = make([]namedText, maxBackupFiles+1) },
	} {
		if _, err := ReadBackup(crafted(t, change)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestABackupLeavesOutTheOldestExportsThatItHasNoRoomForAndSaysSo(t *testing.T) {
	replays := &storage.Memory{}
	for _, day := range []string{"1", "2", "3"} {
		must(t, replays.Write("2027010"+day+"-000000-000-level-goal-aaaaaa.json", []byte(strings.Repeat(day, 22<<20))))
	}
	p, _ := profileIn(t, &storage.Memory{}, &storage.Memory{}, replays)
	made, err := p.BackUp()()
	must(t, err)
	if made.Lacking == nil || !strings.Contains(made.Lacking.Error(), "1 of your exports") || strings.Contains(string(made.Data), "20270101-") {
		t.Errorf("it has %d bytes, and lacks %v", len(made.Data), made.Lacking)
	}
}

func sampleBackup(t testing.TB, levels, exports int) []byte {
	return crafted(t, func(f *backupFile) {
		for _, setup := range worldtest.Shipped(t) {
			f.BestRuns = append(f.BestRuns, textOf(t, worldtest.Demo(t, setup.Shipped)))
		}
		starter := draft.Starter("Level 1")
		run := textOf(t, worldtest.Record(t, world.SetupOf(starter), 1, worldtest.Frames(t, "62 x=1, 24 x=1 jump, 90 x=1")))
		f.Levels = slices.Repeat([]backupLevel{{namedText{"level", string(starter.File(""))}, run, run}}, levels)
		for n := range exports {
			f.Exports = append(f.Exports, namedText{storage.Stamp(epoch.Add(time.Duration(n)*time.Second)) + "-aaaaaa.json", f.BestRuns[n%len(f.BestRuns)]})
		}
	})
}

var epoch = time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)

func BenchmarkBackup(b *testing.B) {
	for _, size := range []struct{ levels, exports int }{{5, 20}, {500, 2000}} {
		data, name := sampleBackup(b, size.levels, size.exports), fmt.Sprintf("%d levels and %d exports", size.levels, size.exports)
		restored := func() *Profile {
			backup, err := ReadBackup(data)
			if err != nil {
				b.Fatal(err)
			}
			p, saves := profileIn(b, storage.Disk(b.TempDir()), storage.Disk(b.TempDir()), storage.Disk(b.TempDir()))
			restoreInto(b, p, saves, backup)
			return p
		}
		b.Run("restore "+name, func(b *testing.B) {
			b.SetBytes(int64(len(data)))
			for b.Loop() {
				restored()
			}
		})
		b.Run("make "+name, func(b *testing.B) {
			p := restored()
			for b.Loop() {
				if _, err := p.BackUp()(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func FuzzReadBackup(f *testing.F) {
	f.Add(`{"format": 1}`, `{"format": 2, "levels": {"01-first-steps": {"best_ticks": 9}}}`, "../a", `{"rows": ["PG"]}`)
	f.Fuzz(func(t *testing.T, settings, progress, name, text string) {
		_, _ = ReadBackup([]byte(text))
		b, err := ReadBackup(crafted(t, func(f *backupFile) {
			f.Settings, f.Progress = asText(settings), asText(progress)
			file := namedText{asText(name), asText(text)}
			f.Levels, f.Exports = []backupLevel{{namedText: file, Last: file.Text}}, []namedText{file}
		}))
		if err != nil {
			return
		}
		p, saves := profileIn(t, &storage.Memory{}, &storage.Memory{}, &storage.Memory{})
		restoreInto(t, p, saves, b)
		if again := restoreInto(t, p, saves, b); again != (Restored{}) {
			t.Errorf("a second restore adds %+v", again)
		}
	})
}
