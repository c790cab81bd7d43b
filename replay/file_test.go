package replay_test

import (
	"encoding/json"
	"io"
	"math"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/oncemore/replay"
)

func sample(t *testing.T) *toyReplay {
	t.Helper()
	r := ok(toys.Run(toySetup{Cliff: 5}, math.MaxUint64, script(t, "2,3 walk=1 hop,9 walk=1")))
	r.Note, r.Marks, r.Date = "<b>ünï</b> \"quoted\"", []string{"slowed"}, "2026-01-02T03:04:05Z"
	r.Expect, r.Build.Platform = replay.Ending{Kind: replay.Goal}, "linux/amd64"
	return r
}

// The hash, the checks and the digest are all in here, so this pins them.
const sampleFile = `{
  "format": 1,
  "game": {
    "name": "toy",
    "version": "0.1",
    "rules": 2,
    "platform": "linux/amd64"
  },
  "date": "2026-01-02T03:04:05Z",
  "note": "<b>ünï</b> \"quoted\"",
  "marks": [
    "slowed"
  ],
  "outcome": {
    "kind": "death",
    "tick": 7,
    "cause": "cliff",
    "place": "edge"
  },
  "expect": {
    "kind": "goal"
  },
  "seed": "18446744073709551615",
  "setup": {
    "cliff": 5
  },
  "inputs": [
    "2",
    "3 walk=1 hop",
    "2 walk=1"
  ],
  "checks": {
    "hash": "8ddc78083059b88e",
    "digest": "0d2097cbafe63dd1",
    "states": [
      {"tick":7,"fields":{"fell":1,"hops":3,"seed":"ffffffffffffffff","x":5}}
    ],
    "ticks": [
      "JHRcUPMisp+JkSUwzvdAkQ=="
    ]
  }
}
`

func TestTheFileIsAsReleased(t *testing.T) {
	if got := fileOf(sample(t)); got != sampleFile {
		t.Errorf("the file is now\n%s", got)
	}
}

func TestAFileAsPeopleSaveItReadsTheSame(t *testing.T) {
	var keys map[string]json.RawMessage
	if err := json.Unmarshal([]byte(sampleFile), &keys); err != nil {
		t.Fatal(err)
	}
	utf16 := func(order unicode.Endianness) string {
		return ok(unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(sampleFile))
	}
	for name, text := range map[string]string{
		"clean":           sampleFile,
		"byte-order mark": "\ufeff" + sampleFile,
		"UTF-16 LE":       utf16(unicode.LittleEndian),
		"UTF-16 BE":       utf16(unicode.BigEndian),
		"CRLF":            strings.ReplaceAll(sampleFile, "\n", "\r\n"),
		"sorted, compact": string(ok(json.Marshal(keys))),
		"extra keys":      edit(t, edit(t, sampleFile, `"seed"`, `"ticket":{"id":[1]},"Outcome":"fixed","NOTE":"x","seed"`), `"cliff": 5`, `"cliff":5,"z":0`),
		"split lines":     edit(t, sampleFile, `"3 walk=1 hop"`, `"1 HOP walk=1.0", "2 walk=1 hop"`),
	} {
		r, err := decode(text)
		if err != nil || !reflect.DeepEqual(r, sample(t)) {
			t.Errorf("%s: got %+v, %v", name, r, err)
		} else if result := ok(toys.Verify(r)); result.Divergence != nil || result.Edited {
			t.Errorf("%s: %+v", name, result)
		}
	}
}

func TestDescriptiveValuesNeverKeepAFileShut(t *testing.T) {
	text := sampleFile
	for _, key := range []string{"version", "platform", "date", "note", "marks"} {
		text = edit(t, text, `"`+key+`":`, `"`+key+`": {"a": 1.5}, "old_`+key+`":`)
	}
	r, err := decode(text)
	if err != nil || r.Note != "" || ok(toys.Verify(r)).Edited {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestABadFileNamesItsCause(t *testing.T) {
	change := func(from, to string) string { return edit(t, sampleFile, from, to) }
	for want, text := range map[string]string{
		"the file is empty":                           " \n",
		"cut off: it ends at line 9":                  sampleFile[:strings.Index(sampleFile, `"note"`)-8],
		"line 1, column 1: a Markdown fence":          "```json\n" + sampleFile + "```",
		"a trailing comma before ]":                   change(`"slowed"`, `"slowed",`),
		"line 2, column 3: a comment":                 change(`"format"`, `// mine`+"\n"+`"format"`),
		"straight double quotes":                      change(`"format"`, `“format”`),
		"more text after the end":                     sampleFile + sampleFile,
		"UTF-16 with a byte-order mark":               ok(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(sampleFile)),
		"not an object":                               "[" + sampleFile + "]",
		`not a replay: it has no "game"`:              `{"format": 1, "rows": ["P.G"]}`,
		`another game, "chess"`:                       change(`"toy"`, `"chess"`),
		"format 2 is newer":                           edit(t, change(`"format": 1`, `"format": 2`), `"inputs": [`, `"inputs": [{},`),
		"rules 3 is newer":                            change(`"rules": 2`, `"rules": 3`),
		`"format" is missing`:                         change(`"format"`, `"fromat"`),
		`"checks.hash" is missing`:                    change(`"checks"`, `"chekcs"`),
		"seed: expected text in quotes, found number": change(`"18446744073709551615"`, `18446744073709551615`),
		"seed: \"18446744073709551616\" is not":       change(`551615"`, `551616"`),
		`inputs[1]: unknown action "hpo"`:             change(`1 hop`, `1 hpo`),
		"inputs[2]: the attempt runs past the limit":  change(`"2 walk=1"`, `"863996 walk=1"`),
		"setup: no cliff":                             change(`"cliff": 5`, `"cliff": 0`),
		"setup.cliff: expected a whole number":        change(`"cliff": 5`, `"cliff": 1.5`),
		`outcome.kind: "died" is not`:                 change(`"death"`, `"died"`),
		`outcome.in: "" is not`:                       change(`"death"`, `"crash"`),
		`expect.kind: "win" is not`:                   change(`"goal"`, `"win"`),
		"checks.ticks[0]: not base64":                 change(`"ticks": [`, `"ticks": ["!",`),
		"checks.states[1].tick: 7 is out of order":    change(`"states": [`, `"states": [{"tick":9},`),
		"inputs: the attempt runs past the limit":     change(`"inputs": [`, `"inputs": [`+strings.Repeat(`"1",`, 864_000)),
		"setup: larger than the limit of 4 MiB":       change(`"cliff": 5`, `"cliff": "`+strings.Repeat("a", 4<<20)+`"`),
		"more than the limit of 2000000 values":       change(`"seed"`, `"extra": [`+strings.Repeat(`0,`, 2_000_000)+`0], "seed"`),
	} {
		if _, err := decode(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

func TestAnEndlessStreamIsRefusedAtTheLimit(t *testing.T) {
	if _, err := toys.Decode(io.Reader(endless{})); err == nil || !strings.Contains(err.Error(), "limit of 64 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestAnAttemptEndsCleanlyAtTheLimitAndItsFileOpens(t *testing.T) {
	frames := script(t, "1 hop walk=-0.55,1 walk=0.55")
	for len(frames) <= replay.MaxTicks {
		frames = append(frames, frames...)
	}
	rec := live(toys, toySetup{Cliff: 5}, frames[:replay.MaxTicks+10], nil)
	r, err := decode(fileOf(rec.Replay()))
	if err != nil || !rec.Done() || r.Outcome.Kind != replay.Stopped || len(r.Frames) != replay.MaxTicks {
		t.Fatalf("done %v after %d ticks: %v", rec.Done(), rec.Ticks(), err)
	}
}
