package textfile_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.com/oncemore/internal/base/textfile"
)

type version struct {
	Format int `json:"format"`
}

type settings struct {
	version
	Volume int                 `json:"volume"`
	Keys   map[string][]string `json:"keys"`
}

func defaults() settings {
	return settings{Volume: 7, Keys: map[string][]string{"jump": {"Z", "C"}, "dash": {"X"}}}
}

func TestDecodeReadsOverDefaults(t *testing.T) {
	got := defaults()
	err := textfile.Decode([]byte(`{"Format": 1, "volume": null, "keys": {"jump": ["A"], "Jump": []}}`), &got)
	want := settings{version{1}, 7, map[string][]string{"jump": {"A"}, "Jump": {}, "dash": {"X"}}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAFaultInOneValueIsPlacedAndTheRestIsRead(t *testing.T) {
	for keys, want := range map[string]string{
		`"keys": {"jump": ["A", 1]}`: "keys.jump[1]: expected text in quotes, found number",
		`"volume": 1.5`:              "volume: expected a whole number in range, with no point or quotes, found number 1.5",
		`"volume": 1, "Volume": 2`:   `"volume" and "Volume" are two spellings of one key: keep one`,
	} {
		got := defaults()
		err := textfile.Decode([]byte(`{`+keys+`, "format": 2}`), &got)
		if !textfile.HasPlace(err) || err.Error() != want || got.Format != 2 {
			t.Errorf("%s: got format %d and %v, want %s", keys, got.Format, err, want)
		}
	}
}

func TestBrokenJSONIsPlacedAndChangesNothing(t *testing.T) {
	for text, want := range map[string]string{
		`{"volume": 1, "a": "\u00`:     "the file is cut off",
		"{\"volume\": 1,\n}":           "line 2, column 1: a trailing comma before }",
		"{\"volume\": 1}\n {}":         "line 2, column 2: more text after the end",
		`{"volume": 1, "ü": "C:\dir"}`: "line 1, column 23: not valid JSON: invalid escape sequence",
	} {
		got := defaults()
		if err := textfile.Decode([]byte(text), &got); err == nil || !strings.HasPrefix(err.Error(), want) || got.Volume != 7 {
			t.Errorf("%s: got volume %d and %v, want %s", text, got.Volume, err, want)
		}
	}
}

func TestDecodeNewReadsWhatDecodeReads(t *testing.T) {
	lists := []string{
		`[]`, `[ "" ]`, "[\"a, b\",\n\t\"]\", \"ü\"]", `["a\"b", "\u0063"]`, "[\"\xff\"]", `["a", null]`, `[1, "a"]`, `[["a"]]`,
		`null`, `"a"`, `["a",]`, `["a"`, `["a", "b"], "jump": ["c"]`,
	}
	texts := []string{``, `null`, `[]`, `{}`, `{"Volume": 1}`, `{"volume": 1, "Volume": 2}`, `{"volume": 1, "other": 2}`, `{"format": 1} 2`}
	for _, list := range lists {
		texts = append(texts, `{"keys": {"jump": `+list+`}, "volume": 3}`)
	}
	for _, text := range texts {
		var want settings
		wantErr := textfile.Decode([]byte(text), &want)
		if got, err := textfile.DecodeNew[settings]([]byte(text)); !reflect.DeepEqual(*got, want) || fmt.Sprint(err) != fmt.Sprint(wantErr) {
			t.Errorf("%s: got %+v and %v, want %+v and %v", text, *got, err, want, wantErr)
		}
	}
}
