package textfile_test

import (
	"testing"

	"example.com/oncemore/internal/base/textfile"
)

func TestAKeyIsFoundInBrokenJSONButNotInText(t *testing.T) {
	for text, want := range map[string]bool{
		`{"rows":`: true, "{\"a\": {\"ROW\"\n :": true,
		`{"rows"`: false, `{"arrows": 1}`: false, `{"a": "rows"}`: false, `{"a": "\"rows\": 1"}`: false, `":`: false,
	} {
		if got := textfile.HasKey([]byte(text), "rows", "row"); got != want {
			t.Errorf("%s gives %v", text, got)
		}
	}
}
