package profile

import (
	"os"
	"reflect"
	"testing"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
)

// release1_1Data is the data folder that release 1.1.0 wrote. It is never made again.
const release1_1Data = "../../testdata/release-1.1/data/oncemore"

func TestTheProgressOfRelease1_1OpensWholeAndEachRecordNamesItsRun(t *testing.T) {
	text, err := os.ReadFile(release1_1Data + "/progress.json")
	must(t, err)
	document := newProgressDocument(&storage.Memory{})
	must(t, document.Write(text))
	got, err := document.Load()
	must(t, err)
	want := map[string]levelProgress{
		"01-first-steps":    {Deaths: 2, Record: Record{1157, false, "r2-4c9980fb"}, Cog: true, Earlier: []Record{{1169, false, "r1-7027d43f"}}},
		"02-up-the-wall":    {Record: Record{1268, true, "r1-f22adac4"}},
		"03-second-wind":    {Cleared: true},
		"12-the-great-bell": {Open: true},
		"16-echo-chamber":   {Record: Record{1541, true, "r2-535d4c97"}},
	}
	if !reflect.DeepEqual(got.Levels, want) {
		t.Errorf("the progress is %#v", got.Levels)
	}

	for name, h := range want {
		for _, record := range append(h.Earlier, h.Record) {
			if !record.Exists() {
				continue
			}
			file := storage.File{Folder: storage.Disk(release1_1Data), Name: "best/" + contestOf(name, record.Version) + ".json"}
			run, err := storage.Parse(file, world.Decode)
			must(t, err)
			if recordOf(run) != record {
				t.Errorf("%s now sets %#v, so the stored record %#v would not count", file.Name, recordOf(run), record)
			}
		}
	}
}
