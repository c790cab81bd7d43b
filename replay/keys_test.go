package replay_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/replay"
)

func TestWhatRelease1ReadIsReadTheSame(t *testing.T) {
	change := func(from, to string) string { return edit(t, sampleFile, from, to) }
	for name, text := range map[string]string{
		"a lone key in another case":        change(`"cause"`, `"CAUSE"`),
		"the same, in the setup":            change(`"cliff": 5`, `"Cliff": 5`),
		"the same, in a stored state":       change(`"fields"`, `"Fields"`),
		"an escape in a key at the top":     change(`"seed":`, `"\u0073eed":`),
		"a capital at the top, given last":  change(`"inputs"`, `"Outcome": {"kind": "goal"}, "SEED": "1", "\u0053eed": "2", "inputs"`),
		"a repeated key, whose last counts": change(`"cliff": 5`, `"cliff": 9, "cliff": 5`),
		"a repeated object, which merges":   change(`"tick": 7,`, `"tick": 7}, "outcome": {`),
		"null, which changes nothing":       change(`"cliff": 5`, `"cliff": 5, "cliff": null`),
		"unknown keys in two spellings":     change(`"cliff": 5`, `"cliff": 5, "mine": 1, "Mine": 2, "c_liff": 3`),
		"bad UTF-8 in an unknown key":       change(`"seed":`, "\"\xff\": \"\xfe\\ud800\", \"seed\":"),
		"a number too large for a float":    change(`"seed":`, `"mine": 1e999, "seed":`),
		"stored fields out of order":        change(`"fell":1,"hops":3`, `"hops":9,"fell":1,"hops":3`),
		"stored fields in two parts":        change(`"fell":1,`, `"x":9,"fell":1},"fields":{`),
		"an escape in a stored value":       change(`"ffffffffffffffff"`, `"\u0066fffffffffffffff"`),
	} {
		if r, err := decode(text); err != nil || !reflect.DeepEqual(r, sample(t)) {
			t.Errorf("%s: got %+v, %v", name, r, err)
		}
	}
}

func TestTwoSpellingsOfOneKeyAreNamed(t *testing.T) {
	change := func(from, to string) string { return edit(t, sampleFile, from, to) }
	for want, text := range map[string]string{
		`setup: "cliff" and "Cliff"`:          change(`"cliff": 5`, `"cliff": 5, "Cliff": 5`),
		`setup: "CLIFF" and "Cliff"`:          change(`"cliff": 5`, `"z": 1, "z": 2, "CLIFF": 5, "CLIFF": 5, "Cliff": 6`),
		`game: "Rules" and "rules"`:           change(`"rules": 2`, `"Rules": 1, "rules": 2`),
		`outcome: "tick" and "Tick"`:          change(`"expect"`, `"outcome": {"Tick": 3}, "expect"`),
		`expect: "kind" and "KIND"`:           change(`"kind": "goal"`, `"kind": "goal", "KIND": "death"`),
		`checks.states[0]: "tick" and "Tick"`: change(`"tick":7`, `"tick":7,"Tick":7`),
	} {
		if _, err := decode(text); err == nil || err.Error() != want+" are two spellings of one key: keep one" {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	newer := edit(t, change(`"format": 1`, `"format": 2`), `"rules": 2`, `"Rules": 1, "rules": 2`)
	if _, err := decode(newer); !errors.Is(err, textfile.ErrForeign) {
		t.Errorf("a newer file gave %v", err)
	}
}

type room struct{ Size int }

// richSetup leans on what is particular to encoding/json.
type richSetup struct {
	room
	Exact json.Number
	Named room `json:"named,inline"`
	Key   [2]byte
	Lower int `json:"x"`
	Upper int `json:"X"`
	Rooms map[string]*room
	Order []room
	Extra any
}

func TestAnotherGamesSetupIsReadAsEncodingJSONWroteIt(t *testing.T) {
	game := &replay.Game[richSetup, *counter]{Name: "rich", Rules: 1,
		Start: func(richSetup, uint64, int) (*counter, error) { return &counter{}, nil }}
	setup := richSetup{room{1}, "1.50", room{2}, [2]byte{3, 4}, 5, 6,
		map[string]*room{"a": {7}, "A": {8}}, []room{{9}, {10}}, map[string]any{"k": 1.0, "K": 2.0}}
	file := string(ok(game.Encode(ok(game.Run(setup, 1, nil)))))
	if r, err := game.Decode(strings.NewReader(file)); err != nil || !reflect.DeepEqual(r.Setup, setup) {
		t.Errorf("got %+v, %v", r, err)
	}
	for size, want := range map[string]string{`"Size": 1`: "setup", `"Size": 7`: "setup.Rooms.a", `"Size":10`: "setup.Order[1]"} {
		_, err := game.Decode(strings.NewReader(edit(t, file, size, size+`, "size": 0`)))
		if err == nil || !strings.HasPrefix(err.Error(), want+`: "Size" and "size"`) {
			t.Errorf("got %v, want two spellings in %s", err, want)
		}
	}
}
