package textfile_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"example.com/oncemore/internal/base/textfile"
)

func TestLimitsCountValuesAndNotSpacingOrWhatIsInsideText(t *testing.T) {
	data := []byte(`{"note": "a, \"b\", [\\", "list" : [1, {"z": 2} , "z"], "z": 0}`)
	exact := map[string]textfile.Size{"note": {Bytes: 15}, "list": {Bytes: 14, Values: 2}, "z": {Bytes: 1}}
	for _, c := range []struct {
		whole textfile.Size
		parts map[string]textfile.Size
		want  string
	}{
		{textfile.Size{Bytes: 49, Values: 4}, exact, "<nil>"},
		{textfile.Size{Bytes: 49, Values: 3}, exact, "more than the limit of 3 values"},
		{textfile.Size{Bytes: 40, Values: 4}, exact, "larger than the limit of 0 MiB, spacing aside"},
		{textfile.Size{Bytes: 49, Values: 4}, map[string]textfile.Size{"list": {Bytes: 14, Values: 1}}, "list: more than the limit of 1 values"},
		{textfile.Size{Bytes: 49, Values: 4}, map[string]textfile.Size{"note": {Bytes: 14}}, "note: larger than the limit of 0 MiB, spacing aside"},
	} {
		if got := fmt.Sprint(textfile.CheckLimits(data, c.whole, c.parts)); got != c.want {
			t.Errorf("within %v and %v: got %s, want %s", c.whole, c.parts, got, c.want)
		}
	}
}

func TestEncodeSpreadsObjectsAndListsButNotAListsElements(t *testing.T) {
	got, err := textfile.Encode(json.RawMessage(`{"a":{"b":"<,:\\\"[","c":[]},"d":[{"e":[1,2]},3]}`))
	want := `{
  "a": {
    "b": "<,:\\\"[",
    "c": []
  },
  "d": [
    {"e":[1,2]},
    3
  ]
}
`
	if string(got) != want || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}
