package level_test

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level"
)

func TestSpacesAndSmallLettersReadAsTheCellsTheyStandFor(t *testing.T) {
	typed, err := read(`"rows": ["#  V  #", "#p   g#", "#######"]`)
	clean, _ := read(`"rows": ["#..v..#", "#P...G#", "#######"]`)
	if err != nil || !reflect.DeepEqual(typed, clean) {
		t.Errorf("got %q, %v", typed.Rows, err)
	}
}

func TestASlipOfTheKeyboardSaysWhereItIsAndWhatToType(t *testing.T) {
	saw := func(path string) string {
		return rows + `, "entities": [{"kind": "saw", "x": 1, "y": 1, "path": ` + path + `}]`
	}
	for keys, want := range map[string]string{
		"\"rows\": [\n\"...\",\n\"....\",\n\".P.G\",\n\"#####\",\n\"####\"]": "the others have 4 cells, but rows[0] (line 2) has 3, rows[3] (line 5) has 5",

		`"rows": [` + strings.Repeat(`"..", "...", "...", `, 8) + `"..."]`: "rows[15] (line 1) has 2, and 2 more differ",

		`"rows": ["", ""]`:               "rows: they are all empty",
		"\"rows\": [\n\"..\"\n\n\"PG\"]": "line 4, column 1: a comma is missing: type one at the end of line 2",
		"\"name\": \"a\"\n" + rows:       "a comma is missing: type one at the end of line 1",
		`"name": "a" ` + rows:            "a comma is missing: type one before this",
		`"name" "a", ` + rows:            "expecting ':'",
		saw("[21,26]"):                   "entities[0].path: each stop needs brackets of its own: write [[21, 26]]",
		saw("[2, 1, 3, 1]"):              "entities[0].path[0]: a stop is a cell, as in [12, 5]",
		saw("[[2 1]]"):                   "a comma is missing",
		saw("[[2, 1.5]]"):                "entities[0].path[0][1]: expected a whole number",
	} {
		if _, err := read(keys); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.90s: got %v, want %s", keys, err, want)
		}
	}
}

func TestAFileIsWrittenAsPeopleTypeIt(t *testing.T) {
	const typed = `{
  "$schema": "level.schema.json",
  "format": 1,
  "name": "<Up> \"and\" away",
  "area": "works",
  "rows": [
    "....",
    "#<>#"
  ],
  "entities": [
    {"kind": "platform", "x": 0, "y": 0, "width": 2, "path": [[2, 0], [1, 1]], "loop": true},
    {"kind": "turret", "x": 3, "y": 1, "facing": "up"}
  ],
  "signs": [
    {"x": 1, "y": 0, "text": "{jump} 跳"}
  ]
}
`
	l, err := level.ReadDraft(strings.NewReader(typed))
	if got := l.File("level.schema.json"); err != nil || string(got) != typed {
		t.Errorf("got %s, %v", got, err)
	}
	if _, err := level.Read(bytes.NewReader(l.File(""))); err == nil || !strings.Contains(err.Error(), "no spawn") {
		t.Errorf("a draft with no spawn reads as a level: %v", err)
	}
}
