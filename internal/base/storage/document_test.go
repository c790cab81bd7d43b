package storage_test

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/base/storage/storagetest"
	"example.com/oncemore/internal/base/textfile"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type counter struct {
	Format int `json:"format"`
	Count  int `json:"count"`
}

func counterIn(folder storage.Folder) *storage.Document[counter] {
	return &storage.Document[counter]{
		File:    storage.File{Folder: folder, Name: "counter.json"},
		Format:  1,
		Default: func() *counter { return &counter{Format: 1} },
		Prepare: func(c *counter) error { return textfile.InRange("count", c.Count, 0, 1000) },
	}
}

func addOne(d *storage.Document[counter]) error {
	d.Change(func(c *counter) { c.Count++ })
	_, err := d.Save(nil)
	return err
}

func stored(t *testing.T, folder storage.Folder) int {
	c, err := counterIn(folder).Load()
	must(t, err)
	return c.Count
}

func TestTwoGamesAtOnceLoseNoChange(t *testing.T) {
	disk := storage.Disk(t.TempDir())
	var games sync.WaitGroup
	for range 2 {
		games.Go(func() {
			d := counterIn(disk)
			for range 15 {
				if err := addOne(d); err != nil {
					t.Error(err)
				}
			}
		})
	}
	games.Wait()
	if got := stored(t, disk); got != 30 {
		t.Errorf("the count is %d", got)
	}
}

func TestAChangeThatIsNotSavedIsMadeOnceAtTheNextSave(t *testing.T) {
	disk := &storagetest.Faulty{Folder: &storage.Memory{}}
	d := counterIn(disk)
	disk.Fail(storagetest.Full)
	failed := errors.Join(addOne(d), addOne(d))
	disk.Fail(nil)
	must(t, errors.Join(addOne(d), addOne(d)))
	if got := stored(t, disk); failed == nil || got != 4 || d.Unsaved() {
		t.Errorf("the count is %d, after %v", got, failed)
	}
}

func TestAFileThatGoesWhileTheGameRunsIsWrittenAgainWhole(t *testing.T) {
	for name, ruin := range map[string]func(storage.File) error{
		"deleted": func(f storage.File) error { return f.Folder.Remove(f.Name) },
		"damaged": func(f storage.File) error { return f.Write([]byte("junk")) },
	} {
		d := counterIn(&storage.Memory{})
		must(t, errors.Join(addOne(d), ruin(d.File)))
		_, _ = d.Save(nil) // There is no change to save.
		if got := stored(t, d.Folder); got != 1 {
			t.Errorf("%s: the count is %d", name, got)
		}
	}
}

func TestADamagedFileIsSetAsideAndANewerOneLeftAlone(t *testing.T) {
	for text, damaged := range map[string]bool{
		"":                               true,
		`{"format": 1, "count": 3`:       true,
		`{"count": 3}`:                   true,
		`{"format": 1, "count": -1}`:     true,
		`{"format": 1, "count": "many"}`: true,
		`{"format": 2, "count": "many"}`: false,
	} {
		disk := storage.Disk(t.TempDir())
		d := counterIn(disk)
		must(t, d.Write([]byte(text)))
		c, err := d.Load()
		if err == nil || errors.Is(err, storage.ErrSetAside) != damaged || *c != (counter{Format: 1}) {
			t.Errorf("%s: got %+v, %v; want the default and an error", text, c, err)
		}
		err = addOne(d)
		if (err == nil) != damaged {
			t.Errorf("%s: saving gave %v", text, err)
		}
		if !slices.ContainsFunc(disk.List("."), func(name string) bool {
			data, _ := storage.File{Folder: disk, Name: name}.Read()
			return string(data) == text && strings.HasPrefix(name, "counter") && strings.Contains(name, "damaged") == damaged
		}) {
			t.Errorf("%s is lost: the folder has %q", text, disk.List("."))
		}
	}
}
