package game

import (
	"fmt"
	"go/constant"
	"go/importer"
	"go/token"
	"go/types"
	"image"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/assets"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render"
	"example.com/oncemore/game/internal/sound/synth"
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

// declaredEvents returns every constant of the type world.EventKind, by the file that declares it.
// It reads the compiled package, so it does not matter how a declaration is spelt.
func declaredEvents(t *testing.T) map[string][]world.EventKind {
	eventKind, positions := reflect.TypeFor[world.EventKind](), token.NewFileSet()
	compiled, err := importer.ForCompiler(positions, "gc", func(path string) (io.ReadCloser, error) {
		file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
		must(t, err)
		return os.Open(strings.TrimSpace(string(file)))
	}).Import(eventKind.PkgPath())
	must(t, err)
	events, scope := map[string][]world.EventKind{}, compiled.Scope()
	for _, name := range scope.Names() {
		if c, ok := scope.Lookup(name).(*types.Const); ok && c.Type() == scope.Lookup(eventKind.Name()).Type() {
			file := filepath.Base(positions.Position(c.Pos()).Filename)
			events[file] = append(events[file], world.EventKind(constant.StringVal(c.Val())))
		}
	}
	return events
}

func checkEvents(t *testing.T, events []world.EventKind, met map[int]fixtures) {
	text, err := assets.Sounds.ReadFile("sounds/effects.txt")
	must(t, err)
	recipes, err := synth.ParseRecipes("effects.txt", string(text))
	must(t, err)
	for _, event := range events {
		if recipes[string(event)] == nil {
			t.Errorf("sound: assets/sounds/effects.txt has no recipe %q", event)
		}
		for rules, m := range met {
			if !m.events[event] {
				t.Errorf("fixture: nothing in replays/regressions/rules-%d has the event %q", rules, event)
			}
		}
	}
}

// drawsSomething reports false for a world that looks like an empty one, or whose drawing panics.
func drawsSomething(w *world.World, empty *image.RGBA) (draws bool) {
	defer func() { _ = recover() }()
	return !slices.Equal(render.Map(w).Pix, empty.Pix)
}

// checkNoEventIsMissed fails for an event, declared or met in a fixture, that is on no kind's checklist.
func checkNoEventIsMissed(t *testing.T, declared map[string][]world.EventKind, met fixtures) {
	missed := maps.Clone(met.events)
	for _, event := range slices.Concat(slices.Collect(maps.Values(declared))...) {
		missed[event] = true
	}
	listed := slices.Concat(declared["events.go"], declared["selves.go"])
	for _, kind := range level.Kinds() {
		listed = append(listed, declared[string(kind.Kind)+".go"]...)
	}
	for event := range missed {
		if !slices.Contains(listed, event) {
			t.Errorf("behaviour: the event %q needs an exported constant in its kind's file, or in events.go", event)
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
	case !drawsSomething(w, empty):
		t.Errorf("picture: game/internal/render/%s.go must call addLook, with a look that draws something", kind)
	}
}

func TestEveryKindOfEntityHasAllItsParts(t *testing.T) {
	all := map[int]fixtures{}
	for rules := 1; rules <= world.Rules; rules++ {
		all[rules] = fixturesOf(t, rules)
	}
	since := func(first int) map[int]fixtures {
		met := maps.Clone(all)
		maps.DeleteFunc(met, func(rules int, _ fixtures) bool { return rules < first })
		return met
	}
	events := declaredEvents(t)
	checkNoEventIsMissed(t, events, all[world.Rules])
	t.Run("the player", func(t *testing.T) {
		checkEvents(t, events["events.go"], all)
		for fate := world.Spiked; fate <= world.Crushed; fate++ {
			checkDeath(t, fate, all)
		}
	})
	t.Run("earlier selves", func(t *testing.T) { checkEvents(t, events["selves.go"], since(3)) })
	for _, kind := range level.Kinds() {
		t.Run(string(kind.Kind), func(t *testing.T) {
			met := since(kind.Since)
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
			own := events[string(kind.Kind)+".go"]
			checkEvents(t, own, met)
			if boosts := kind.Boost != (level.Boost{}) || kind.Roles.Has(level.Throws|level.Refills); boosts && !slices.Contains(own, world.EventKind(kind.Boost.Event)) {
				t.Errorf("search: the Boost in its row must name one of its events, %q", own)
			}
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
