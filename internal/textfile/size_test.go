package textfile_test

import (
	"encoding/json"
	"slices"
	"testing"

	"example.com/oncemore/internal/textfile"
)

func TestMeasureCountsValuesAndNotWhatIsInsideText(t *testing.T) {
	whole, parts := textfile.Measure([]byte(`{"note": "a, \"b\", [\\", "list": [1, {"list": 2}, "list"], "z": 0}`), "list", "absent")
	if want := []textfile.Size{{Bytes: 29, Values: 2}, {}}; whole != (textfile.Size{Bytes: 59, Values: 4}) || !slices.Equal(parts, want) {
		t.Errorf("got %v and %v", whole, parts)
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
