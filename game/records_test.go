package game

import (
	"bytes"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/storage/storagetest"
)

const firstLevel = "01-first-steps"

// win plays the first level's demo after a wait, and so wins in 1157 ticks more than that.
func (r *rig) win(wait int) {
	r.press(retry)
	r.feed(append(make([]input.Frame, wait), firstDemo(r.t).Frames...))
	r.wait(40)
}

func inFirstLevel(t *testing.T, f storage.Folders) *rig {
	r := inLevelOf(t, f, firstDemo(t))
	r.settle()
	return r
}

// afterAFastWin returns the folders of a player who has won the first level in 19.28.
func afterAFastWin(t *testing.T) storage.Folders {
	r := inFirstLevel(t, inMemory())
	r.win(0)
	r.close()
	return r.folders
}

// ghostTicks returns the length of the ghost that a visit to a level would race, or 0.
func (r *rig) ghostTicks(name string) (ticks int) {
	r.records.LoadBest(name, func(best *trace.Track) { ticks = best.Last() })
	r.Flush()
	return ticks
}

// hasRecord fails the test unless the first level's record and its ghost both have so many ticks.
func (r *rig) hasRecord(ticks int) {
	r.t.Helper()
	if ghost, record := r.ghostTicks(firstLevel), r.records.Standing(firstLevel).Best; ghost != ticks || record.Ticks != ticks {
		r.t.Errorf("the record is %+v and the ghost has %d ticks, want %d", record, ghost, ticks)
	}
}

func TestAWinIsRecordedAndLeadsOn(t *testing.T) {
	r := inFirstLevel(t, inMemory())
	r.script(intoFirstSpikes)
	r.win(0)
	r.choose(confirm)
	r.onTheMap()
	r.choose(confirm)
	if next := r.exportNow().Setup.Shipped; next != catalog.Names()[1] {
		t.Errorf("the next level is %s", next)
	}
	r.close()

	r = inFirstLevel(t, r.folders)
	r.hasRecord(1157)
	if deaths := r.records.Standing(firstLevel).Deaths; deaths != 1 || r.err.Len() > 0 {
		t.Errorf("%d deaths, and it printed %q", deaths, r.err.String())
	}
}

func TestASlowedWinIsMarkedInTheRecord(t *testing.T) {
	r := inFirstLevel(t, inMemory())
	r.settings.Change(func(s *profile.Settings) { s.Speed = 90 })
	r.win(0)
	r.shows("new best", "slowed")
	r.choose(back)
	r.shows("19.28*")
}

func TestTheBestRunDecidesWhenTheProgressIsLost(t *testing.T) {
	f := afterAFastWin(t)
	must(t, f.Data.Remove("progress.json"))
	r := inFirstLevel(t, f)
	r.complains("Records restored", "First steps")
	r.win(60)
	r.shows("Best 19.28")
	r.hasRecord(1157)

	must(t, f.Data.Remove("progress.json")) // And while the game runs.
	r.win(30)
	r.hasRecord(1157)
	r.close()
	inFirstLevel(t, f).hasRecord(1157)
}

// Each of these ruins the first level's best run.
var ruins = map[string]func(t *testing.T, best storage.File){
	"deleted": func(t *testing.T, best storage.File) { must(t, best.Folder.Remove(best.Name)) },
	"cut off": func(t *testing.T, best storage.File) { must(t, best.Write([]byte(`{"format": 1, "ga`))) },
	"edited": func(t *testing.T, best storage.File) {
		data, err := best.Read()
		must(t, err)
		must(t, best.Write(bytes.Replace(data, []byte(" x=1"), []byte(" x=-1"), 1)))
	},
}

func bestRunIn(f storage.Folders) storage.File {
	return storage.File{Folder: f.Data, Name: f.Data.List("best")[0]}
}

func TestARuinedBestRunComesBackFromTheRecentAttempts(t *testing.T) {
	for name, ruin := range ruins {
		t.Run(name, func(t *testing.T) {
			f := afterAFastWin(t)
			ruin(t, bestRunIn(f))
			r := inFirstLevel(t, f)
			r.complains("Best run restored", "First steps")
			r.hasRecord(1157)
		})
	}
}

func TestARecordWhoseRunIsGoneStaysOnShowAndCountsAgainIfItTurnsUp(t *testing.T) {
	for name, ruin := range ruins {
		t.Run(name, func(t *testing.T) {
			f := afterAFastWin(t)
			elsewhere := storage.Folders{Config: f.Config, Data: f.Data, Replays: inMemory().Replays}
			ruin(t, bestRunIn(f))
			r := inFirstLevel(t, elsewhere)
			r.complains("Best run lost", "First steps")
			r.hasRecord(0)
			r.win(60)
			r.shows("new best", "Old record 19.28")
			r.close()

			r = inFirstLevel(t, elsewhere)
			r.hasRecord(1217)
			if r.err.Len() > 0 {
				t.Errorf("the next start says %q", r.err.String())
			}
			inFirstLevel(t, f).hasRecord(1157) // With the first replays folder again.
		})
	}
}

// refuse is the fault of Windows while a virus scanner holds the files whose names start with prefix.
func refuse(prefix string) func(storagetest.Op, string) error {
	return func(op storagetest.Op, name string) error {
		if op == storagetest.Write && strings.HasPrefix(name, prefix) {
			return fs.ErrPermission
		}
		return nil
	}
}

func TestAWinThatCannotBeWrittenIsKeptForTheNextSave(t *testing.T) {
	for prefix, heading := range map[string]string{"best/": "Best runs are not being saved", "progress": "Progress is not being saved"} {
		for _, nextSave := range []func(*rig){
			(*rig).close,
			func(r *rig) { r.press(retry); r.script(intoFirstSpikes); r.Flush() },
		} {
			f := inMemory()
			disk := faulty(&f.Data)
			r := inFirstLevel(t, f)
			r.win(60)
			disk.Fail(refuse(prefix))
			r.win(0)
			r.complains(heading, "permission denied")
			r.hasRecord(1157)

			disk.Fail(nil)
			nextSave(r)
			next := inFirstLevel(t, storage.Folders{Config: f.Config, Data: f.Data, Replays: inMemory().Replays})
			next.hasRecord(1157)
			if next.err.Len() > 0 {
				t.Errorf("%s: the next start had to mend it: %s", prefix, next.err.String())
			}
		}
	}
}

func TestAWinThatReachedOnlyItsLogCountsAtTheNextStart(t *testing.T) {
	for _, refused := range []string{"best/", ""} { // The best run alone, or the progress too.
		f := inMemory()
		data, replays := faulty(&f.Data), faulty(&f.Replays[0])
		data.Fail(refuse(refused))
		replays.Fail(refuse("recent/"))
		r := inFirstLevel(t, f)
		r.win(0)
		r.close()

		r = inFirstLevel(t, storage.Folders{Config: f.Config, Data: data.Folder, Replays: []storage.Folder{replays.Folder}})
		r.hasRecord(1157)
		if strings.Contains(r.err.String(), "lost") {
			t.Errorf("refusing %q: it says %q", refused, r.err.String())
		}
	}
}

func TestProgressThatIsDeletedWhileTheGameRunsIsWrittenBackOnClosing(t *testing.T) {
	r := inFirstLevel(t, inMemory())
	r.script(intoFirstSpikes)
	r.Flush()
	must(t, r.folders.Data.Remove("progress.json"))
	r.close()
	if deaths := inFirstLevel(t, r.folders).records.Standing(firstLevel).Deaths; deaths != 1 {
		t.Errorf("%d deaths", deaths)
	}
}

func TestARecordWhoseRunNoLongerWinsBelongsToItsOwnVersion(t *testing.T) {
	f := afterAFastWin(t)
	changed, err := catalog.All()
	must(t, err)
	// This saw rises too late for the old run, and in time for one that waits.
	saw := worldtest.Setup(t, "... P.G ###", `{"kind":"saw","x":1,"y":0,"speed":20}`).Level.Entities[0]
	saw.X, saw.Y, saw.Path = 10, 26, []level.Cell{{X: 10, Y: 0}}
	changed[0].Level.Entities = append(changed[0].Level.Entities, saw)
	startChanged := func() *rig { return startOn(t, host{folders: f, levels: changed}, Options{Seed: new(uint64(1))}) }

	r := startChanged()
	r.choose(confirm)
	r.choose(left)
	r.shows("19.28", "Old record 19.28", "The level has changed", fmt.Sprintf("1/%d", len(changed)))
	r.looksLike("map-old-record")
	r.hasRecord(0)
	r.choose(confirm)
	r.win(60)
	r.looksLike("results-old-record")
	r.close()

	startChanged().hasRecord(1217)
	r = inFirstLevel(t, f)
	r.hasRecord(1157) // The old version's run was kept too.
	if r.err.Len() > 0 {
		t.Errorf("going back to the old version says %q", r.err.String())
	}
}

func TestCogsFromTheFirstReleaseOpenHardLevelsAndWinningThoseOpensNothingElse(t *testing.T) {
	f := inMemory()
	var entries []string
	for _, name := range catalog.Names()[:6] {
		entries = append(entries, `"`+name+`": {"deaths": 1, "best_ticks": 900, "slowed": false, "cog": true}`)
	}
	must(t, f.Data.Write("progress.json", []byte(`{"format": 1, "levels": {`+strings.Join(entries, ",")+`}}`)))
	r := start(t, f, Options{Seed: new(uint64(1))})
	r.choose(confirm)
	levels := len(catalog.Names())
	r.shows(fmt.Sprintf("6/%d", levels), fmt.Sprintf("0/%d", 3*levels)) // Those times were set on other versions.
	h := r.handIn(desktop)
	h.restOn("19-needles-eye")
	r.shows("Needle's eye", "10 cogs")
	h.restOn("17-bramble")
	r.choose(confirm)
	for _, name := range []string{"17-bramble", "18-slingshot"} {
		r.feed(worldtest.Demo(t, name).Frames)
		r.wait(40)
		r.choose(confirm)
	}
	r.onTheMap()
	if all := r.records.Standings(); !all.IsOpen(8) || all.IsOpen(9) || all.Totals().Won != 8 {
		t.Errorf("it has reached level %d, with %+v", all.Reached(), all.Totals())
	}
}

func TestAWinByWayOfACheckpointComesBackFromItsRunWithItsCog(t *testing.T) {
	f := inMemory()
	r := inLongYard(t, f)
	r.script(pastTheFlag)
	r.wait(burst)
	r.press(retry)
	r.script(overSpikes)
	r.close()
	must(t, f.Data.Write("progress.json", []byte("{")))
	f.Replays = inMemory().Replays

	r = inLongYard(t, f)
	r.settle()
	if s := r.records.Standings()[0]; !s.Cleared || !s.Cog || s.Best.Exists() {
		t.Errorf("it is cleared: %t, with the cog: %t, in %s", s.Cleared, s.Cog, s.Best)
	}
	r.complains("Records restored", "The long yard")
}

func TestTheWinsOfRelease1_1GetStoredRunsFromItsRecentAttemptsAndBestRuns(t *testing.T) {
	f := copyOfHome(t, "release-1.1")
	r := restart(t, f)
	want := r.records.Standings().Totals()
	r.close()
	must(t, f.Data.Remove("progress.json"))
	f.Replays = inMemory().Replays
	if got := restart(t, f).records.Standings().Totals(); got.Won != want.Won || got.Cogs != want.Cogs || got.Medals != want.Medals {
		t.Errorf("the totals are %+v, and were %+v", got, want)
	}
}

func TestSettingsThatAreDeletedWhileTheGameRunsAreWrittenBackOnClosing(t *testing.T) {
	f := inMemory()
	putSettings(t, f, `{"format": 1, "music": 10}`)
	r := restart(t, f)
	must(t, f.Config.Remove("settings.json"))
	r.close()
	if music := restart(t, f).settings.Current.Music; music != 10 {
		t.Errorf("the music is at %d", music)
	}
}

func TestProgressAndSettingsAreSavedByThemselvesOnceThereIsRoom(t *testing.T) {
	f := inMemory()
	own := f
	data, config := faulty(&own.Data), faulty(&own.Config)
	own.Replays = inMemory().Replays
	r := inFirstLevel(t, own)
	data.Fail(storagetest.Full)
	config.Fail(storagetest.Full)
	r.settings.Change(func(s *profile.Settings) { s.Music = 10 })
	r.win(0)
	if r.profile.Unsaved() == nil {
		t.Error("it does not know that the win is unsaved")
	}
	data.Fail(nil)
	config.Fail(nil)
	r.wait(3 * world.TicksPerSecond)

	later := restart(t, f) // The first game has not been closed.
	later.hasRecord(1157)
	if names := r.profile.Unsaved(); names != nil || later.settings.Current.Music != 10 {
		t.Errorf("%q or the settings are unsaved", names)
	}
}
