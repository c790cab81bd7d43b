package game

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/internal/reports/reportstest"
)

// These tests are the checklists of docs/extending.md. Each failure names what is missing.

// mentions reports whether a file, by its path from the top of the project, has some text.
func mentions(path, text string) bool {
	data, _ := os.ReadFile(filepath.Join("..", path))
	return strings.Contains(string(data), text)
}

// fixtures is all that the kept replays of a version of the rules meet.
type fixtures struct {
	kinds  map[level.Kind]bool
	events map[world.EventKind]bool
	fates  map[world.Fate]bool
}

func fixturesOf(t *testing.T, rules int) fixtures {
	met := fixtures{map[level.Kind]bool{}, map[world.EventKind]bool{}, map[world.Fate]bool{}}
	for name, r := range worldtest.Kept(t, fmt.Sprint("regressions/rules-", rules)) {
		if r.Build.Rules != rules {
			t.Errorf("fixture: %s is under rules %d, and among those of rules %d", name, r.Build.Rules, rules)
		}
		w := worldtest.StartOf(t, r)
		for i := range w.Entities {
			met.kinds[w.Spec(i).Kind] = true
		}
		for _, f := range r.Frames {
			w.Step(f)
			for _, e := range w.Events() {
				met.events[e.Kind] = true
			}
		}
		met.fates[w.Fate] = true
	}
	return met
}

var eventName = regexp.MustCompile(`EventKind = "([^"]+)"`)

// checkEvents checks those that a file of package world declares.
func checkEvents(t *testing.T, file string, met map[int]fixtures) {
	source, err := os.ReadFile(filepath.Join("internal", "world", file))
	if err != nil {
		t.Errorf("behaviour: there is no game/internal/world/%s", file)
	}
	for _, match := range eventName.FindAllStringSubmatch(string(source), -1) {
		if !mentions("assets/sounds/effects.txt", "\n"+match[1]+":") {
			t.Errorf("sound: assets/sounds/effects.txt has no recipe %q", match[1])
		}
		for rules, m := range met {
			if !m.events[world.EventKind(match[1])] {
				t.Errorf("fixture: nothing in replays/regressions/rules-%d has the event %q", rules, match[1])
			}
		}
	}
}

func checkDeath(t *testing.T, fate world.Fate, met map[int]fixtures) {
	if fate.Cause() == "" || fate.Words() == "" {
		t.Errorf("words: the death %d needs a cause and words", fate)
	}
	if !mentions("docs/schemas/replay.schema.json", `"`+fate.Cause()+`"`) {
		t.Errorf("schema: docs/schemas/replay.schema.json lacks the cause %q", fate.Cause())
	}
	if !mentions("docs/formats.md", "`"+fate.Cause()+"`") {
		t.Errorf("docs: docs/formats.md lacks the cause %q", fate.Cause())
	}
	for rules, m := range met {
		if !m.fates[fate] {
			t.Errorf("fixture: nothing in replays/regressions/rules-%d ends with the cause %q", rules, fate.Cause())
		}
	}
}

func checkLevelWith(t *testing.T, kind level.Kind) {
	setup := worldtest.Setup(t, yard)
	with, err := level.Read(strings.NewReader(fmt.Sprintf(
		`{"format":1,"rows":["%s"],"entities":[{"kind":%q,"x":5,"y":3}]}`, strings.Join(setup.Level.Rows, `","`), kind)))
	must(t, err)
	file, err := textfile.Encode(with)
	must(t, err)
	if reportstest.LoadSchema(t, "..", "level").Check(file) != nil {
		t.Errorf("schema: docs/schemas/level.schema.json refuses a %s with its defaults", kind)
	}

	empty := render.Map(worldtest.Start(t, setup, 1))
	setup.Level = with
	switch w, err := world.New(setup, 1, world.Rules); {
	case err != nil:
		t.Errorf("behaviour: %v", err)
	case !render.HasLook(kind):
		t.Errorf("picture: game/internal/render/%s.go does not call addLook", kind)
	case slices.Equal(render.Map(w).Pix, empty.Pix):
		t.Errorf("picture: a %s draws nothing", kind)
	}
}

func TestEveryKindOfEntityHasAllItsParts(t *testing.T) {
	all := map[int]fixtures{}
	for rules := 1; rules <= world.Rules; rules++ {
		all[rules] = fixturesOf(t, rules)
	}
	t.Run("the player", func(t *testing.T) {
		checkEvents(t, "events.go", all)
		for fate := world.Spiked; fate <= world.Crushed; fate++ {
			checkDeath(t, fate, all)
		}
	})
	for _, kind := range level.Kinds() {
		t.Run(string(kind.Kind), func(t *testing.T) {
			met := maps.Clone(all)
			maps.DeleteFunc(met, func(rules int, _ fixtures) bool { return rules < kind.Since })
			if kind.Name == "" || kind.Since < 1 || kind.Since > world.Rules {
				t.Errorf("words: its row needs a Name, and a Since from 1 to %d", world.Rules)
			}
			if !mentions("docs/levels.md", "| `"+string(kind.Kind)+"` |") {
				t.Error("docs: the table of entities in docs/levels.md has no row for it")
			}
			for rules, m := range met {
				if !m.kinds[kind.Kind] {
					t.Errorf("fixture: nothing in replays/regressions/rules-%d has one", rules)
				}
			}
			checkEvents(t, string(kind.Kind)+".go", met)
			if fate := world.Fate(kind.Death.Fate); kind.Death != (level.Death{}) {
				if fate.Cause() != kind.Death.Cause || fate <= world.Crushed {
					t.Errorf("words: its death needs a Fate of its own, above %d", world.Crushed)
				}
				checkDeath(t, fate, met)
			}
			checkLevelWith(t, kind.Kind)
		})
	}
}

func TestEveryVersionOfTheRulesIsInTheManual(t *testing.T) {
	for rules := 1; rules <= world.Rules; rules++ {
		if !mentions("docs/formats.md", fmt.Sprintf("| Rules %d ", rules)) {
			t.Errorf("docs: the table of rules in docs/formats.md has no column for rules %d", rules)
		}
	}
}
