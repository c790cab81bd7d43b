package replays_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/oncemore/game/cli"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/replay"
)

// These tests pick up every file in demos/ and regressions/.

type verdict struct {
	File, Status string
	Expected     json.RawMessage
	line         string
}

func verify(t *testing.T, args ...string) (verdicts []verdict) {
	t.Helper()
	var out, errs strings.Builder
	cli.Run(append([]string{"verify", "--json"}, args...), nil, &out, &errs)
	for line := range strings.Lines(out.String()) {
		v := verdict{line: line}
		if err := json.Unmarshal([]byte(line), &v); err != nil {
			t.Fatal(err)
		}
		verdicts = append(verdicts, v)
	}
	if len(verdicts) == 0 {
		t.Fatal("nothing was verified:", errs.String())
	}
	return verdicts
}

// guards returns the verdicts on today's build of the regressions that state an ending, by file.
func guards(t *testing.T) map[string]verdict {
	stated := map[string]verdict{}
	for _, v := range verify(t, "--latest", "regressions") {
		if v.Expected != nil {
			stated[v.File] = v
		}
	}
	return stated
}

// A file that states an ending is let off: once a bug in the code is fixed, its
// report no longer matches its checks.
func TestEveryOtherKeptReplayIsExact(t *testing.T) {
	letOff := guards(t)
	delete(letOff, filepath.FromSlash("regressions/hole-in-first-steps.json")) // That bug was in the level.
	for _, v := range verify(t, "demos", "regressions") {
		if _, guard := letOff[v.File]; v.Status != "exact" && !guard {
			t.Error(v.line)
		}
	}
}

func TestEveryRegressionThatStatesAnEndingHasItToday(t *testing.T) {
	stated := guards(t)
	for _, v := range stated {
		if v.Status != "same" {
			t.Error(v.line)
		}
	}
	if len(stated) == 0 {
		t.Error("no regression states an ending")
	}
}

// The game ignores unknown keys, so a misspelt "expect" would silently disable a
// regression test.
func TestNoExpectationIsMisspelt(t *testing.T) {
	for _, v := range verify(t, "regressions") {
		file, err := os.Open(v.File)
		if err != nil || !strings.EqualFold(filepath.Ext(v.File), ".json") {
			t.Fatalf("%s is not a plain .json file: write it with 'oncemore unpack' (%v)", v.File, err)
		}
		data, err := textfile.Read(file)
		var keys map[string]json.RawMessage
		if err := errors.Join(err, file.Close(), json.Unmarshal(data, &keys)); err != nil {
			t.Fatal(err)
		}
		for key, value := range keys {
			if !strings.HasPrefix(strings.ToLower(key), "exp") {
				continue
			}
			strict := json.NewDecoder(bytes.NewReader(value))
			strict.DisallowUnknownFields()
			if err := strict.Decode(&replay.Ending{}); key != "expect" || err != nil {
				t.Errorf(`%s: "%s": %s should be "expect", with kind, cause and place only`, v.File, key, value)
			}
		}
	}
}
