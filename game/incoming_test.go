package game

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/storage/storagetest"
	"example.com/oncemore/internal/reports/report"
)

// These tests are of reports that come from outside while the game runs.

func holding(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }

func zipOf(t *testing.T, files fstest.MapFS) *fstest.MapFile {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	must(t, errors.Join(w.AddFS(files), w.Close()))
	return holding(packed.String())
}

func gzipOf(t *testing.T, text string) *fstest.MapFile {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write([]byte(text))
	must(t, errors.Join(err, w.Close()))
	return holding(packed.String())
}

func linkTo(t *testing.T, r *world.Replay) string {
	address, err := report.MakeLink(world.Game(), catalog.Finder().Links, "http://localhost/", r)
	must(t, err)
	return address
}

func (r *rig) drop(files fstest.MapFS) {
	r.machine.dropped = files
	r.settle()
}

func TestEveryKindOfReportOpensWhenDroppedOrChosen(t *testing.T) {
	death := yardRun(t, intoSpikes)
	file := fileOf(t, death)
	for name, content := range map[string]*fstest.MapFile{
		"a.json":      holding(file),
		"a.txt":       holding(file),
		"message.txt": holding("Look (" + linkTo(t, death) + ")."),
		"a.json.gz":   gzipOf(t, file),
		"a.zip":       zipOf(t, fstest.MapFS{"bug/a.json": holding(file), "__MACOSX/bug/._a.json": holding("\x00")}),
	} {
		dropped, chosen := start(t, inMemory(), Options{}), startInBrowser(t, inMemory(), Options{})
		dropped.drop(fstest.MapFS{name: content})
		chosen.page.(*browser).status.Chosen = []report.File{catalog.Finder().Bytes(name, content.Data)}
		chosen.settle()
		for _, r := range []*rig{dropped, chosen} {
			if got := r.in("the viewer").Replay; got.Hash() != death.Hash() || r.reads("diverged") {
				t.Errorf("%s opens as %+v", name, got.Outcome)
			}
		}
	}
}

func TestSeveralReportsAreListedWithWhatWasSkipped(t *testing.T) {
	r := start(t, inMemory(), Options{})
	r.drop(fstest.MapFS{"all.zip": zipOf(t, fstest.MapFS{
		"death.json": holding(fileOf(t, yardRun(t, intoSpikes))), "win.txt": holding(linkTo(t, yardRun(t, overSpikes))), "shot.png": holding("PNG"),
	})})
	r.shows("Reports", "1 of 3, 1 skipped", "death.json", "shot.png")
	r.choose(down, confirm)
	if got := r.in("the viewer").Replay.Outcome.Kind; got != "goal" {
		t.Errorf("win.txt shows a %s", got)
	}
	r.choose(back)
	r.choose(down, confirm)
	r.complains("Cannot open the replay", "all.zip/shot.png: not .json, .txt, .gz or .zip")
	r.in("the list of replays")
}

func TestALinkThatDivergesNamesNoTick(t *testing.T) {
	death := yardRun(t, "50, "+intoSpikes)
	death.Frames = death.Frames[10:]
	death.Frames = append(death.Frames, death.Frames[:10]...)
	r := start(t, inMemory(), Options{})
	r.drop(fstest.MapFS{"a.txt": holding(linkTo(t, death))})
	r.shows("diverged")
	if r.reads("at tick") {
		t.Error("it names a tick")
	}
}

func TestADroppedFileOpensAndOneThatDivergesIsMarkedAndPlaysOn(t *testing.T) {
	file := strings.Replace(fileOf(t, yardRun(t, "50, 20 x=1")), `"50"`, `"29", "21 jump"`, 1)
	r := inYard(t)
	r.script("5 x=1")
	r.machine.dropped = fstest.MapFS{"folder/bug.JSON": holding(file)}
	r.wait(130)
	r.shows("diverged", "at tick 30: the file was edited after recording")
	played := r.in("the viewer").Tick()
	r.tap(previousMark)
	if mark := r.in("the viewer").Tick(); played != 70 || mark != 30 {
		t.Errorf("it played to tick %d, and has a mark at %d", played, mark)
	}
	if n := len(r.Archive.Files()); n != 1 {
		t.Errorf("%d files were saved, want the attempt that was in play", n)
	}
}

func TestABadDropGivesAMessageAndTheGameGoesOn(t *testing.T) {
	for want, drop := range map[string]fstest.MapFS{
		"a.json: the file is cut off": {"a.json": holding(`{"format": 1`)},
		"there is no file":            {},
		"a.zip: it is not a zip":      {"a.zip": holding("PK")},
		"no report in a.png, b.txt":   {"a.png": holding("PNG"), "b.txt": holding("Hello")},
	} {
		r := inYard(t)
		r.script("1 y=1")
		r.drop(drop)
		r.complains("Cannot open the file", want)
		if len(r.recorded()) != r.updates {
			t.Errorf("the attempt has %d ticks after %d updates", len(r.recorded()), r.updates)
		}
	}
}

// slowFS is a drop whose files do not open until ready is closed.
type slowFS struct {
	fs.FS
	ready chan struct{}
}

func (s slowFS) Open(name string) (fs.File, error) {
	<-s.ready
	return s.FS.Open(name)
}

// opensWhen makes a folder as slow as a slowFS.
func opensWhen(ready chan struct{}) func(storagetest.Op, string) error {
	return func(op storagetest.Op, _ string) error {
		if op == storagetest.Open {
			<-ready
		}
		return nil
	}
}

func TestASlowLoadIsCancelledOnceThePlayerHasMovedOn(t *testing.T) {
	file := fileOf(t, yardRun(t, intoSpikes))
	for name, startLoading := range map[string]func(r *rig, folder *storagetest.Faulty, ready chan struct{}){
		"chosen from the list": func(r *rig, folder *storagetest.Faulty, ready chan struct{}) {
			r.choose(down, down, confirm)
			folder.Fail(opensWhen(ready))
			r.lagging = true
			r.choose(confirm)
			r.shows("Winding up the replay")
			r.choose(back)
			r.choose(back)
			r.tap(up, up)
		},
		"dropped": func(r *rig, _ *storagetest.Faulty, ready chan struct{}) {
			r.lagging = true
			r.machine.dropped = slowFS{fstest.MapFS{"slow.json": holding(file)}, ready}
			r.wait(1)
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				f, folder, ready := inMemory(), &storagetest.Faulty{Folder: &storage.Memory{}}, make(chan struct{})
				f.Replays[0] = folder
				putReplay(t, f, "slow.json", file)
				r := start(t, f, Options{})
				startLoading(r, folder, ready)
				r.toMap()
				r.choose(confirm)
				r.in("live play")
				close(ready)
				synctest.Wait() // Until the load has come to its end.
				r.settle()
				r.in("live play")
			})
		})
	}
}
