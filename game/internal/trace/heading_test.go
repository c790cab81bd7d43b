package trace_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/trace"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/base/storage"
)

func TestAHeadingIsWhatAFullReadGivesWithoutDecodingTheInputs(t *testing.T) {
	setup := worldtest.Setup(t, "........ .P....^G ########")
	setup.Start = &world.Start{Cell: level.Cell{X: 3, Y: 1}}
	r := worldtest.Record(t, setup, 1, worldtest.Frames(t, "99 x=1"))
	r.Date, r.Marks = "2027-01-01T12:00:00Z", []string{"slowed"}
	data, err := world.Game().Encode(r)
	if err != nil {
		t.Fatal(err)
	}
	want, _ := trace.Ready("", r).Heading()
	for _, c := range []struct {
		old, new string
		opens    bool
	}{
		{"", "", true},
		{" x=1", " jmup", true},
		{`"marks"`, `"date": 5, "date": "2027-01-01T12:00:00Z", "marks"`, true},
		{`"oncemore"`, `"another game"`, false},
		{`"format": 1`, `"format": 99`, false},
		{`"checks"`, `"checks`, false},
	} {
		file := storage.File{Folder: storage.Disk(t.TempDir()), Name: "a.json"}
		if err := file.Write([]byte(strings.Replace(string(data), c.old, c.new, 1))); err != nil {
			t.Fatal(err)
		}
		got, err := trace.Stored(file).Heading()
		got.Format, got.Game = want.Format, want.Game // They only say whether the rest can be trusted.
		if (err == nil) != c.opens || c.opens && (!reflect.DeepEqual(got, want) || got.Checks.Hash != r.Hash()) {
			t.Errorf("with %s: got %+v and %v, want %+v", c.new, got, err, want)
		}
	}
}

func TestAHeadingHasTheLevelsTimeForAWinAndItsOwnLengthForADeath(t *testing.T) {
	setup := worldtest.WithSelves(t, worldtest.Setup(t, "..... ^P..G #####"), 1, "20, 99 x=-1")
	for script, counted := range map[string]int{"99 x=1": setup.Earlier.Ticks(), "99 x=-1": 0} {
		r := worldtest.Record(t, setup, 1, worldtest.Frames(t, "%s", script))
		file := storage.File{Folder: storage.Disk(t.TempDir()), Name: "a.json"}
		data, err := world.Game().Encode(r)
		if err := errors.Join(err, file.Write(data)); err != nil {
			t.Fatal(err)
		}
		for _, source := range []trace.Source{trace.Stored(file), trace.Ready("", r)} {
			if h, err := source.Heading(); err != nil || h.Ticks() != counted+len(r.Frames) {
				t.Errorf("%s: got %d ticks and %v, want %d", script, h.Ticks(), err, counted+len(r.Frames))
			}
		}
	}
}
