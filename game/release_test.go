package game

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input/device"
	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/replay"
)

// testdata/release-1.1 is the home folder of scripted runs of release 1.1.0, which began with the
// progress of 1.0.0. They ended with two games open, of which one crashed and one was killed.
// testdata/release-1.1-hang is that of a run that hung. Neither is ever made again.

// copyOfHome returns the folders in a copy of a stored home folder.
func copyOfHome(t *testing.T, name string) storage.Folders {
	home := t.TempDir()
	must(t, os.CopyFS(home, os.DirFS(filepath.Join("testdata", name))))
	in := func(dir string) storage.Folder { return storage.Disk(filepath.Join(home, dir)) }
	return storage.Folders{
		Config: in("config/oncemore"), Data: in("data/oncemore"), Levels: in("data/oncemore/levels"),
		Replays: []storage.Folder{in("data/oncemore/replays")},
	}
}

func TestTheSettingsAndRecordsOfRelease1_1OpenWhole(t *testing.T) {
	r := restart(t, copyOfHome(t, "release-1.1"))
	type (
		keys = []ebiten.Key
		pad  = []device.Control
	)
	wantSettings := profile.Settings{
		Format: 1, Music: 30, Effects: 40, Speed: 90, DeadZone: 15, FullScreen: true, DeathReplay: profile.Off,
		Bindings: device.Bindings{
			"dash":     {Keys: keys{ebiten.KeyX, ebiten.KeyShiftLeft}, Pad: pad{device.Left}, Mouse: []ebiten.MouseButton{ebiten.MouseButton3}},
			"practise": {Keys: keys{ebiten.KeyP}, Pad: pad{device.LeftStickPress}},
			"restart":  {Keys: keys{ebiten.KeyQ}, Pad: pad{device.LeftTrigger}},
			"share":    {Keys: keys{ebiten.KeyK}, Pad: pad{device.RightStickPress}},
		},
	}
	if !reflect.DeepEqual(*r.settings.Current, wantSettings) {
		t.Errorf("the settings are %+v", r.settings.Current)
	}
	for action, want := range wantSettings.Bindings {
		if got := r.machine.bindings[action]; !reflect.DeepEqual(got, want) {
			t.Errorf("%s is bound to %+v", action, got)
		}
	}

	// A time stays on show, even once its level or the rules have changed.
	for name, want := range map[string]string{"01-first-steps": "19.28", "02-up-the-wall": "21.13*", "16-echo-chamber": "25.68*"} {
		if got := r.records.Standing(name).Shown().String(); got != want {
			t.Errorf("%s shows %s, want %s", name, got, want)
		}
	}
	if totals := r.records.Standings().Totals(); totals.Won != 4 || totals.Timed != 3 || totals.Cogs != 1 || totals.Deaths != 2 {
		t.Errorf("the totals are %+v", totals)
	}
	var hashes []string
	for _, file := range r.records.BestRuns() {
		if run := r.load(file); run.Build.Rules <= 2 {
			hashes = append(hashes, run.Hash().String())
		}
	}
	slices.Sort(hashes)
	if !slices.Equal(hashes, []string{"16d000544b896f2a", "3d8cabd6ccc79483", "9e54c63e1ec54f22", "baa3041f982309ff"}) || r.err.Len() > 0 {
		t.Errorf("the best runs are %q, and it printed %q", hashes, r.err.String())
	}
}

func TestALogOfRelease1_1IsRecoveredWithItsNoteAndItsStart(t *testing.T) {
	orphans := recovered(t, copyOfHome(t, "release-1.1"))
	if len(orphans) != 1 {
		t.Fatalf("it recovers %+v", orphans)
	}
	got, flag := orphans[0], level.Cell{X: 30, Y: 5}
	if got.Hash().String() != "7dede6ff1e5e19bf" || got.Note != "The gate shut on me: ü" || !slices.Equal(got.Marks, []string{"slowed", "recovered"}) ||
		!reflect.DeepEqual(got.Setup.Start, &world.Start{Cell: flag, Taken: []level.Cell{flag}}) {
		t.Errorf("it recovers %s from %+v, with the note %q and the marks %q", got.Hash(), got.Setup.Start, got.Note, got.Marks)
	}
}

func TestACrashAndAHangOfRelease1_1AreReportedAtTheNextStart(t *testing.T) {
	for _, c := range []struct {
		home, heading, message, hash string
	}{
		{"release-1.1", "The game crashed last time", "planted", "b85de06560fa96d6"},
		{"release-1.1-hang", "The game froze last time", "the game hung", "832abd2bb495298e"},
	} {
		r := restart(t, copyOfHome(t, c.home))
		if !strings.Contains(r.out.String(), c.heading+": /home/player/") {
			t.Errorf("%s: it printed %q", c.home, r.out.String())
		}
		r.in(reportScene)
		r.choose(confirm)
		if got := r.in("the viewer").Replay; got.Outcome.Kind != replay.Crash || got.Outcome.Message != c.message || got.Hash().String() != c.hash {
			t.Errorf("%s: it shows %s, %+v", c.home, got.Hash(), got.Outcome)
		}
	}
}

// playersHome is a folder that gives the paths of /home/player.
type playersHome struct{ storage.Folder }

func (playersHome) Path(name string) string { return "/home/player/" + name }

func TestTheLevelsMadeInRelease1_1OpenWithTheirTrailsAndClears(t *testing.T) {
	folder := copyOfHome(t, "release-1.1").Levels
	shelf := profile.NewShelf(folder, &background.Queue{}, func(heading string, err error) { t.Error(heading, err) })
	open := func(in storage.Folder, name string) *profile.Work {
		w, err := shelf.Open(storage.File{Folder: in, Name: name})
		must(t, err)
		return w
	}

	w := open(folder, "gatehouse.json")
	if w.Last == nil || !slices.Equal(w.Last.Frames, worldtest.Frames(t, "20 x=1, 10 x=1 jump")) || w.Seed != 7 {
		t.Errorf("the trail is %+v, with the seed %d", w.Last, w.Seed)
	}
	w.Update()
	shelf.Update()
	if best, final := w.Best(); !final || best.String() != "4.25*" {
		t.Errorf("the clear takes %s", best)
	}
	played, err := storage.Parse(storage.File{Folder: folder, Name: "runs/gatehouse-clear.json"}, world.Decode)
	must(t, err)
	if !reflect.DeepEqual(w.Level(), played.Setup.Level) { // A replay has every default written out.
		t.Errorf("the level is %+v", w.Level())
	}

	if unfinished := open(folder, "level-1.json").Level(); len(unfinished.Find(level.Spawn)) > 0 || unfinished.At(3, 18) != level.Solid {
		t.Errorf("the level with no start is %q", unfinished.Rows)
	}

	// The runs of a level that is kept elsewhere are found by its path.
	home := playersHome{&storage.Memory{}}
	must(t, home.Write("mine.json", played.Setup.Level.File("")))
	if last := open(home, "mine.json").Last; last == nil || !slices.Equal(last.Frames, worldtest.Frames(t, "12 x=1")) {
		t.Errorf("the trail of the level outside is %+v", last)
	}
}
