package level_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/internal/base/textfile"
)

const rows = `"rows": ["#..........#", "#.P..^^..G.#", "############"]`

func read(keys string) (level.Level, error) {
	return level.Read(strings.NewReader(`{"format": 1, ` + keys + `}`))
}

func TestEveryDefaultIsWrittenOutAndReadsBack(t *testing.T) {
	var entities []string
	for _, kind := range level.Kinds() {
		entities = append(entities, `{"kind": "`+string(kind.Kind)+`", "x": 7, "y": 0}`)
	}
	l, err := read(rows + `, "entities": [` + strings.Join(entities, ",") + `]`)
	if err != nil {
		t.Fatal(err)
	}
	data, err := textfile.Encode(l)
	// Level files rely on these defaults, so they belong to the format.
	want := `{
  "format": 1,
  "name": "",
  "area": "garden",
  "rows": [
    "#..........#",
    "#.P..^^..G.#",
    "############"
  ],
  "entities": [
    {"kind":"platform","x":7,"y":0,"width":3,"height":1,"speed":40,"wait":0,"offset":0,"path":[],"loop":false},
    {"kind":"crumble","x":7,"y":0,"width":1,"warning":30,"respawn":150},
    {"kind":"spring","x":7,"y":0,"facing":"up","speed":290},
    {"kind":"refill","x":7,"y":0,"respawn":150},
    {"kind":"cog","x":7,"y":0},
    {"kind":"checkpoint","x":7,"y":0},
    {"kind":"plate","x":7,"y":0,"circuit":1},
    {"kind":"gate","x":7,"y":0,"width":1,"height":3,"circuit":1,"wait":10,"bridge":false},
    {"kind":"saw","x":7,"y":0,"speed":50,"wait":0,"offset":0,"path":[],"loop":false},
    {"kind":"beetle","x":7,"y":0,"facing":"left","speed":25,"respawn":150},
    {"kind":"turret","x":7,"y":0,"facing":"left","min_wait":30,"max_wait":120,"warning":40,"speed":110},
    {"kind":"rock","x":7,"y":0,"min_wait":30,"max_wait":120,"warning":40},
    {"kind":"echo","x":7,"y":0,"delay":120,"chases":false}
  ],
  "signs": []
}
`
	if string(data) != want || err != nil {
		t.Errorf("got %s, %v", data, err)
	}
	if again, err := level.Read(strings.NewReader("\ufeff" + want)); err != nil || !reflect.DeepEqual(again, l) {
		t.Errorf("it reads back as %+v, %v", again, err)
	}
}

func TestABadLevelNamesThePlace(t *testing.T) {
	entity := func(keys string) string {
		return rows + `, "entities": [{"kind": "cog", "x": 1, "y": 1}, {` + keys + `}]`
	}
	for keys, want := range map[string]string{
		rows + `, "entites": []`:       `unknown key "entites"; the keys here are`,
		rows + `, "Name": "x"`:         `unknown key "Name"`,
		rows + `, ` + rows:             `the key "rows" is there twice`,
		rows + `, "area": "moon"`:      `area: "moon" is not one of`,
		rows + `, "name": 5`:           "name: expected text in quotes",
		rows + ", \"name\": \"\xe9\"":  "not UTF-8",
		`"inputs": [], "setup": {}`:    "this is a replay, not a level",
		`"name": "x"`:                  "rows: there are 0",
		`"rows": ["...", ".P.G"]`:      "the others have 3 cells, but rows[1] (line 1) has 4",
		`"rows": ["....", ".PxG"]`:     "rows[1] (line 1): column 2: unknown cell 'x'",
		`"rows": ["....", "...G"]`:     "there is no spawn",
		`"rows": ["....", ".P.."]`:     "there is no goal",
		`"rows": ["....", "P.PG"]`:     "rows[1]: column 2: a second spawn",
		`"rows": [".#..", ".P.G"]`:     "rows[1]: column 1: the spawn needs a free cell above it",
		rows + `, "signs": [{"x": 1}]`: `signs[0]: the key "y" is missing`,

		`"rows": ["` + strings.Repeat(".", 1025) + `"]`:                                       "rows[0] (line 1): 1025 cells is longer than the limit of 1024",
		`"rows": [` + strings.Repeat(`".",`, 256) + `"."]`:                                    "rows: there are 257, and the limit is 1 to 256",
		rows + `, "entities": [` + strings.Repeat(`{},`, 512) + `{}]`:                         "entities: 513 is more than the limit of 512",
		rows + `, "entities": [` + strings.Repeat(`0,`, 100_000) + `0]`:                       "more than the limit of 100000 values",
		`"name": "` + strings.Repeat("a", 2<<20) + `"`:                                        "limit of 2 MiB",
		entity(`"x": 1, "y": 1`):                                                              `entities[1]: the key "kind" is missing`,
		entity(`"kind": "sword", "x": 1, "y": 1`):                                             `entities[1].kind: "sword" is not one of`,
		entity(`"kind": "saw", "x": 1, "Y": 1`):                                               `entities[1]: unknown key "Y"`,
		entity(`"kind": "cog", "x": 1, "y": 1, "speed": 3`):                                   `entities[1]: unknown key "speed"`,
		entity(`"kind": "cog", "x": 12, "y": 1`):                                              "entities[1]: cell 12,1 is outside the level",
		entity(`"kind": "cog", "x": 1.5, "y": 1`):                                             "entities[1].x: expected a whole number",
		entity(`"kind": "saw", "x": 1, "y": 1, "speed": 241`):                                 "entities[1].speed: 241 is outside the range 1 to 240",
		entity(`"kind": "saw", "x": 1, "y": 1, "path": [[1]]`):                                "entities[1].path[0]: a stop is a cell",
		entity(`"kind": "saw", "x": 1, "y": 1, "path": [[1, 3]]`):                             "entities[1].path[0]: cell 1,3 is outside",
		entity(`"kind": "rock", "x": 1, "y": 1, "warning": 29`):                               "entities[1].warning: 29 is outside the range 30 to",
		entity(`"kind": "rock", "x": 1, "y": 1, "min_wait": 121`):                             "entities[1].min_wait: 121 is more than max_wait",
		entity(`"kind": "spring", "x": 1, "y": 1, "facing": "down"`):                          `entities[1].facing: "down" is not one of`,
		entity(`"kind":"saw","x":1,"y":1,"path":[` + strings.Repeat("[1,1],", 32) + "[1,1]]"): "entities[1].path: 33 stops is more than the limit",
	} {
		if _, err := read(keys); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.90s: got %v, want %s", keys, err, want)
		}
	}
}

func TestANewerFormatIsRefusedByNameWhateverElseItHolds(t *testing.T) {
	_, err := level.Read(strings.NewReader(`{"format": 2, "layers": [], "rows": 5}`))
	if err == nil || !strings.Contains(err.Error(), "format: 2 is newer") {
		t.Errorf("got %v", err)
	}
}

func TestALevelInsideAReplayIgnoresUnknownKeys(t *testing.T) {
	var l level.Level
	err := json.Unmarshal([]byte(`{"format": 1, "editor": 1, `+rows+`, "entities": [{"kind": "cog", "x": 1, "y": 1, "id": 9}]}`), &l)
	if err != nil || l.Validate() != nil || len(l.Entities) != 1 {
		t.Errorf("got %+v, %v", l, err)
	}
}
