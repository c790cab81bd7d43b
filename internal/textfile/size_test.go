package textfile_test

import (
	"encoding/json"
	"maps"
	"testing"

	"example.com/oncemore/internal/textfile"
)

func TestMeasureCountsValuesAndNotWhatIsInsideText(t *testing.T) {
	parts := map[string]textfile.Size{}
	whole := textfile.Measure([]byte(`{"note": "a, \"b\", [\\", "list": [1, {"z": 2}, "z"], "z": 0}`), func(key []byte, value textfile.Size) {
		parts[string(key)] = value
	})
	want := map[string]textfile.Size{"note": {Bytes: 15}, "list": {Bytes: 14, Values: 2}, "z": {Bytes: 1}}
	if whole != (textfile.Size{Bytes: 49, Values: 4}) || !maps.Equal(parts, want) {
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
