package catalog_test

import (
	"os"
	"reflect"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/storage"
	"example.com/oncemore/internal/reports/report"
)

// Release 1.1.0 made these links from files in its stored home folder. They are never made again.

func storedLink(t *testing.T, name string) string {
	address, err := os.ReadFile("testdata/release-1.1-" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(address)
}

func storedReplay(t *testing.T, name string) *world.Replay {
	r, err := storage.Parse(storage.File{Folder: storage.Disk("../../testdata/release-1.1/data/oncemore"), Name: name}, world.Decode)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestALinkOfRelease1_1ToAWinFromACheckpointOpens(t *testing.T) {
	want := storedReplay(t, "replays/recent/20261230-051344-447-03-second-wind-goal-v5syrx.json")
	if start := want.Setup.Start; start == nil || start.Cell.String() != "190,25" || len(start.Taken) != 3 || want.Hash().String() != "9152b59cd659af71" {
		t.Fatalf("the file starts at %+v, and has the hash %s", start, want.Hash())
	}
	mustUnpackTo(t, storedLink(t, "replay"), want)
}

func TestTheLinksOfRelease1_1ToALevelOpenWithAnyTimeToBeat(t *testing.T) {
	want := storedReplay(t, "levels/runs/gatehouse-clear.json").Setup.Level
	for name, wantTicks := range map[string]int{"level": 0, "to-beat": 255} {
		c, err := report.Read(catalog.Finder().Link(storedLink(t, name)).Reports()[0], catalog.ReadReport)
		if err != nil || c.Dropped != nil || c.Level == nil || !reflect.DeepEqual(c.Level.Level, want) {
			t.Fatalf("%s: it holds %+v, %v", name, c, err)
		}
		ticks := 0
		if c.ToBeat != nil {
			ticks = c.ToBeat.Outcome.Tick
		}
		if ticks != wantTicks {
			t.Errorf("%s: the time to beat is %d ticks, want %d", name, ticks, wantTicks)
		}
	}
}
