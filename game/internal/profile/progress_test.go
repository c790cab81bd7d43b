package profile

import (
	"os"
	"reflect"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/base/storage"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestOnlyAFasterRunOrOneAtFullSpeedOrOnAnotherVersionIsTheBest(t *testing.T) {
	p := &progress{Levels: map[string]levelProgress{}}
	for i, c := range []struct {
		win  Record
		best bool
	}{
		{Record{90, true, "a"}, true},
		{Record{200, false, "a"}, true},
		{Record{50, true, "a"}, false},
		{Record{200, false, "a"}, false},
		{Record{199, false, "a"}, true},
		{Record{300, true, "b"}, true},
	} {
		best := p.addWin("level", c.win, i == 0)
		if best != c.best {
			t.Errorf("win %d: want best %v", i, c.best)
		}
	}
	want := levelProgress{Record: Record{300, true, "b"}, Cog: true, Earlier: []Record{{199, false, "a"}}}
	if got := p.Levels["level"]; !reflect.DeepEqual(got, want) {
		t.Errorf("the history is %#v", got)
	}
}

func TestAVersionChangesWithAllThatDecidesATimeAndWithNothingElse(t *testing.T) {
	const rows, saw = ".... .P.G ####", `{"kind":"saw","x":2,"y":0}`
	original := versionOf(worldtest.Setup(t, rows, saw), 1)
	if original != "r1-698dd16e" {
		t.Errorf("the version is now %s, so no stored record would count", original)
	}
	for name, c := range map[string]struct {
		change func(*world.Setup)
		rules  int
		same   bool
	}{
		"a cell":            {func(s *world.Setup) { s.Level.Rows[0] = "#..." }, 1, false},
		"an entity":         {func(s *world.Setup) { s.Level.Entities[0].Speed++ }, 1, false},
		"the tuning":        {func(s *world.Setup) { s.Tuning.Gravity++ }, 1, false},
		"the selves":        {func(s *world.Setup) { s.Level.Selves = 1 }, 1, false},
		"the rules":         {func(*world.Setup) {}, 2, false},
		"the name and area": {func(s *world.Setup) { s.Level.Name, s.Level.Area = "New", level.Works }, 1, true},
		"a sign":            {func(s *world.Setup) { s.Level.Signs = []level.Sign{{Text: "Jump"}} }, 1, true},
	} {
		setup := worldtest.Setup(t, rows, saw)
		c.change(&setup)
		if same := versionOf(setup, c.rules) == original; same != c.same {
			t.Errorf("%s: the version is the same: %v", name, same)
		}
	}
}

func TestFormat1IsMigratedToTheVersionsOfRelease1AndWrittenInTodaysFormat(t *testing.T) {
	text, err := os.ReadFile("testdata/progress-1.json")
	must(t, err)
	document := newProgressDocument(&storage.Memory{})
	must(t, document.Write(text))
	document.Change(func(p *progress) { p.addWin("02-up-the-wall", Record{1500, false, "r2-00000000"}, false) })
	_, err = document.Save(nil)
	must(t, err)
	saved, err := document.Read()
	must(t, err)
	const want = `{
  "format": 3,
  "levels": {
    "01-first-steps": {
      "deaths": 7,
      "best_ticks": 1157,
      "slowed": false,
      "version": "r1-7027d43f",
      "cog": true
    },
    "02-up-the-wall": {
      "deaths": 12,
      "best_ticks": 1500,
      "slowed": false,
      "version": "r2-00000000",
      "cog": false,
      "earlier": [
        {"best_ticks":1400,"slowed":true,"version":"r1-f22adac4"}
      ]
    }
  }
}
`
	if string(saved) != want {
		t.Errorf("it is saved as\n%s", saved)
	}
	again, err := newProgressDocument(document.Folder).Load()
	if err != nil || again.Levels["02-up-the-wall"].Earlier[0] != (Record{1400, true, "r1-f22adac4"}) {
		t.Errorf("it reads back as %#v, %v", again, err)
	}
}

// release1Data has the progress and best runs that release 1.0.0 wrote.
const release1Data = "../../testdata/release-1/data/oncemore"

func TestRelease1sBestRunsAreOfTheVersionsThatTheMigrationGives(t *testing.T) {
	bests := newProgressFiles(nil, copyOf(t, release1Data), &storage.Memory{}, nil).bests
	for _, name := range []string{"01-first-steps", "02-up-the-wall"} {
		run, err := bests.Save(name)
		if err != nil || recordOf(run).Version != firstVersions[name] {
			t.Errorf("%s: the run's record is %#v, %v", name, recordOf(run), err)
		}
	}
}

func TestWinsAndCogsOfRelease1StandOnChangedLevelsEvenIfTheProgressFileIsLost(t *testing.T) {
	for _, lost := range []bool{false, true} {
		folder, levels := copyOf(t, release1Data), worldtest.Shipped(t)
		for i := range levels {
			levels[i].Tuning.Gravity *= 2
		}
		if lost {
			must(t, folder.Remove("progress.json"))
		}
		all := openedIn(folder, levels, unheard{}).Standings()
		if first := all[0]; first.Best.Exists() || first.Earlier.Ticks != 1169 || !first.Cog || !all.IsOpen(3) || len(folder.List("best")) != 2 {
			t.Errorf("lost %v: the first level has %v, earlier %v, cog %v; reached %d", lost, first.Best, first.Earlier, first.Cog, all.Reached())
		}
	}
}

// unheard is a player who is told nothing.
type unheard struct{}

func (unheard) Warn(string, error)    {}
func (unheard) Notify(string, string) {}
