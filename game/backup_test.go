package game

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/profile"
	"example.com/oncemore/game/internal/scene"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/storage/storagetest"
	"example.com/oncemore/internal/reports/report"
)

func (r *rig) browser() *browser { return r.page.(*browser) }

// backUp saves a backup from the title, and returns its text.
func (r *rig) backUp() string {
	r.t.Helper()
	r.Toasts.Clear()
	r.handIn(desktop).click("Settings", "Backup…", "Save a backup")
	r.shows("Backup saved")
	r.Toasts.Clear()
	r.choose(back)
	printed := strings.Split(r.out.String(), "Saved a backup: ")
	where, _, _ := strings.Cut(printed[len(printed)-1], "\n")
	if r.page != nil {
		return string(r.browser().downloads[where])
	}
	if data, err := os.ReadFile(where); err == nil {
		return string(data)
	}
	data, err := storage.File{Folder: r.folders.Data, Name: where}.Read()
	must(r.t, err)
	return string(data)
}

func (r *rig) dropBackup(backup string) {
	r.t.Helper()
	r.drop(fstest.MapFS{"backup.json": holding(backup)})
}

// kept is all that a player would miss.
type kept struct {
	Settings  profile.Settings
	Standings profile.Standings
	BestRuns  []string          // their hashes
	Files     map[string]string // levels, their runs, and exports
}

func (r *rig) kept() kept {
	k := kept{Settings: *r.settings.Current, Standings: r.records.Standings(), Files: map[string]string{}}
	k.Settings.FullScreen = false
	for _, file := range r.records.BestRuns() {
		k.BestRuns = append(k.BestRuns, file.Name+" "+r.load(file).Hash().String())
	}
	files := r.Archive.Exports()
	for _, name := range slices.Concat(r.folders.Levels.List("."), r.folders.Levels.List("runs")) {
		if strings.HasSuffix(name, ".json") && !strings.HasPrefix(name, "runs/mine-") { // That level was kept outside the game's folders.
			files = append(files, storage.File{Folder: r.folders.Levels, Name: name})
		}
	}
	for _, file := range files {
		text, err := file.Read()
		must(r.t, err)
		k.Files[file.Name] = string(text)
	}
	return k
}

func (r *rig) keeps(want kept) {
	r.t.Helper()
	got := reflect.ValueOf(r.kept())
	for field, value := range reflect.ValueOf(want).Fields() {
		if have := got.FieldByIndex(field.Index).Interface(); !reflect.DeepEqual(have, value.Interface()) {
			r.t.Errorf("%s differs: %.300q, want %.300q", field.Name, fmt.Sprint(have), fmt.Sprint(value))
		}
	}
}

// inRelease1_1 is at the title, in the profile of that release.
func inRelease1_1(t *testing.T) *rig {
	r := restart(t, copyOfHome(t, "release-1.1"))
	r.choose(back)
	r.in("the title")
	return r
}

func TestABackupOfRelease1_1RestoresWholeInABrowserAndBackAgain(t *testing.T) {
	old := inRelease1_1(t)
	want := old.kept()
	if len(want.Files) != 6 || len(want.BestRuns) != 7 || want.Standings.Totals().Won != 4 {
		t.Fatalf("the profile has %q and %q", slices.Collect(maps.Keys(want.Files)), want.BestRuns)
	}
	backup := old.backUp()

	page := startInBrowser(t, inMemory(), Options{})
	page.settle()
	page.handIn(desktop).click("Settings", "Backup…", "Restore a backup…")
	page.browser().status.Chosen = []report.File{catalog.Finder().Bytes("backup.json", []byte(backup))}
	page.settle()
	page.in("the settings")
	page.shows("Backup restored", "You have won 4 levels", "2 levels and 2 exports")
	page.keeps(want)
	page.choose(back)

	f := inMemory()
	home := start(t, f, Options{})
	home.dropBackup(page.backUp())
	home.keeps(want)
	home.close()
	again := restart(t, f)
	again.keeps(want)
	if said := page.err.String() + home.err.String() + again.err.String(); said != "" {
		t.Errorf("it printed %q", said)
	}
}

func TestRestoringTwiceOrOnTheSameMachineChangesNothing(t *testing.T) {
	r := inRelease1_1(t)
	want, backup := r.kept(), r.backUp()
	for range 2 {
		r.dropBackup(backup)
		r.shows("0 levels and 0 exports")
		r.keeps(want)
	}
}

// playerWith has won the first level after a wait, and has made Level 1 with a block in a column and cleared it after that wait.
func playerWith(t *testing.T, wait, column int, settings string) *rig {
	f := inMemory()
	putSettings(t, f, settings)
	first := inFirstLevel(t, f)
	first.win(wait)
	first.close()
	r := start(t, f, Options{})
	m := newLevel(r, desktop)
	m.drag(m.cell(column, 10))
	r.try(strings.Repeat("1, ", wait) + overTheGap)
	r.close()
	return restart(t, f)
}

func (r *rig) levelsAndClears() (levels []string) {
	for _, e := range r.workshop.Shelf.Lister()(r.t.Context()) {
		levels = append(levels, e.Name()+": "+e.Best.String())
	}
	slices.Sort(levels)
	return levels
}

func TestRestoringKeepsTheBetterRecordAndClearAndBothVersionsOfALevel(t *testing.T) {
	for _, c := range []struct {
		name               string
		backupWait, myWait int
		myColumn           int
		want               []string
	}{
		{"a faster backup", 0, 6, 9, []string{"Level 1: 2.68"}},
		{"a slower backup", 6, 0, 9, []string{"Level 1: 2.68"}},
		{"another level of that name", 0, 6, 10, []string{"Level 1: 2.78", "Level 2: 2.68"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			other := playerWith(t, c.backupWait, 9, `{"format": 1, "music": 10}`)
			r := playerWith(t, c.myWait, c.myColumn, `{"format": 1, "music": 20, "coach": false}`)
			best := min(other.records.Standings()[0].Best.Ticks, r.records.Standings()[0].Best.Ticks)
			backup := other.backUp()
			r.dropBackup(backup)
			r.dropBackup(backup)
			r.hasRecord(best)
			if got := r.levelsAndClears(); !slices.Equal(got, c.want) {
				t.Errorf("the levels are %q", got)
			}
			if s := r.settings.Current; s.Music != 10 || s.Coach {
				t.Errorf("the settings are %+v", s)
			}
		})
	}
}

func TestABackupHasWhatAFullStorageWouldNotTakeAndALevelWithAMistake(t *testing.T) {
	f := inMemory()
	must(t, f.Levels.Write("typo.json", []byte(`{"rows": ["..P`)))
	putReplay(t, f, junk, `{"password": "none of the game's business"}`)
	faulty(&f.Data).Fail(storagetest.Full)
	faulty(&f.Levels).Fail(storagetest.Full)
	r := startInBrowser(t, f, Options{})
	r.settle()
	r.handIn(desktop).click("Play")
	r.skipTheOpening()
	r.win(0)
	r.scenes.Apply(scene.Start(r.title))
	newLevel(r, desktop)
	r.try(overTheGap)
	r.scenes.Apply(scene.Start(r.title))
	r.settle()
	backup := r.backUp()

	home := start(t, inMemory(), Options{})
	home.dropBackup(backup)
	home.hasRecord(r.records.Standings()[0].Best.Ticks)
	if got := home.levelsAndClears(); !slices.Equal(got, []string{"Level 1: 2.68", "typo: 0.00"}) || strings.Contains(backup, "password") {
		t.Errorf("the levels are %q", got)
	}
}

func TestABackupThatCannotBeWrittenWholeSaysSoAndRestoresLater(t *testing.T) {
	old := inRelease1_1(t)
	want, backup := old.kept(), old.backUp()
	f := inMemory()
	levels := faulty(&f.Levels)
	r := start(t, f, Options{})
	levels.Fail(storagetest.Full)
	r.dropBackup(backup)
	r.complains("The backup was restored only in part", "no space left")
	levels.Fail(nil)
	r.dropBackup(backup)
	r.keeps(want)
}

func TestADamagedBackupIsRefusedWholeWithTheCause(t *testing.T) {
	backup := inRelease1_1(t).backUp()
	link, err := catalog.Finder().Links.To("", []byte(backup))
	must(t, err)
	for cause, text := range map[string]string{
		"is cut off":                         backup[:len(backup)/2],
		"does not match its checksum":        strings.Replace(backup, `\"deaths\": 2`, `\"deaths\": 7`, 1),
		"from a newer version":               strings.Replace(backup, `"backup": 1`, `"backup": 2`, 1),
		"more than the limit of 20000 files": strings.Replace(backup, `"exports": [`, `"exports": [`+strings.Repeat("{},", 200_000), 1),
		"larger than the limit of 64 MiB":    backup + strings.Repeat(" ", 64<<20),
		"restored only from a file":          "",
	} {
		r := startInBrowser(t, inMemory(), Options{})
		r.settle()
		want, heading := r.kept(), "Cannot open the file"
		if text == "" {
			heading = "Cannot open the link"
			r.browser().goTo(link)
			r.settle()
		} else {
			r.dropBackup(text)
		}
		r.complains(heading, cause)
		r.keeps(want)
	}
}

func TestABackupRestoresHoweverItWasSavedAgain(t *testing.T) {
	old := inRelease1_1(t)
	want, backup := old.kept(), old.backUp()
	var parsed map[string]json.RawMessage
	must(t, json.Unmarshal([]byte(backup), &parsed))
	sorted, err := json.MarshalIndent(parsed, "", "\t")
	must(t, err)
	for name, file := range map[string]*fstest.MapFile{
		"windows.json":    holding("\ufeff" + strings.ReplaceAll(backup, "\n", "\r\n")),
		"sorted.json":     holding(string(sorted)),
		"backup.json.txt": holding(backup),
		"backup":          holding(backup),
		"backup.zip":      zipOf(t, fstest.MapFS{"backup.json": holding(backup), "__MACOSX/._backup.json": holding("x")}),
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, inMemory(), Options{})
			r.drop(fstest.MapFS{name: file})
			r.keeps(want)
		})
	}
}

func TestADesktopSavesEachBackupInDownloadsUnderANameOfItsOwn(t *testing.T) {
	f, downloads := inMemory(), t.TempDir()
	f.Downloads = storage.Disk(downloads)
	r := restart(t, f)
	r.backUp()
	r.backUp()
	if saved, _ := filepath.Glob(filepath.Join(downloads, "*")); len(saved) != 2 || !strings.HasPrefix(filepath.Base(saved[0]), "once-more-backup-") {
		t.Errorf("it saved %q", saved)
	}
}

func TestABackupIsOfferedOnceThereIsSomethingToLoseInStorageThatMayNotLast(t *testing.T) {
	visit := func(f storage.Folders, lasting bool) *rig {
		r := startInBrowser(t, f, Options{})
		r.browser().status.Lasting = lasting
		r.wait(2 * answerUpdates)
		return r
	}
	f := inMemory()
	r := visit(f, false)
	if r.reads(mayBeErased) || r.browser().askedToLast {
		t.Error("there is nothing to lose yet")
	}
	r.handIn(desktop).click("Play")
	r.skipTheOpening()
	r.win(0)
	r.choose(back)
	r.wait(answerUpdates)
	if r.reads(mayBeErased) {
		t.Error("the offer covers the map's first repair")
	}
	r.choose(back)
	r.wait(answerUpdates)
	r.shows(mayBeErased)
	if !r.browser().askedToLast {
		t.Error("lasting storage was not asked for")
	}
	r.close()

	if visit(f, true).reads(mayBeErased) {
		t.Error("it is offered though the storage lasts")
	}
	r = visit(f, false)
	r.handIn(desktop).click(saveABackup)
	if len(r.browser().downloads) != 1 || visit(f, false).reads(mayBeErased) {
		t.Error("it is not saved, or is offered again with nothing new")
	}
}

func TestTheOfferOfABackupGoesWhenPlayBegins(t *testing.T) {
	r := startInBrowser(t, afterAFastWin(t), Options{})
	r.browser().status.Lasting = false
	r.wait(2 * answerUpdates)
	r.shows(mayBeErased)
	r.choose(confirm)
	r.choose(confirm)
	r.in("live play")
	if r.Toasts.Any() {
		t.Error("a message is still on show")
	}
}

func TestARestoreLeavesThePlayerWhereTheyWereAndAListShowsWhatItAdded(t *testing.T) {
	backup := inRelease1_1(t).backUp()
	r := inYard(t)
	r.script("10 x=1")
	r.tap(pause)
	r.dropBackup(backup)
	r.in("the pause menu")

	r = start(t, inMemory(), Options{Edit: &Edit{}})
	r.dropBackup(backup)
	r.Toasts.Clear()
	r.shows("Gatehouse")
}
