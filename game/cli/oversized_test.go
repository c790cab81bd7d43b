//go:build e2e

package cli_test

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io"
	"os/exec"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/internal/reports/reportstest"
)

// oversized returns files that are past a limit, by the words that must refuse them.
func oversized() map[string]arrival {
	// A gzip may have many members, which makes a large one quickly.
	megabytes := func(n int) string { return strings.Repeat(gzipOf(io.LimitReader(spaces{}, 1<<20)), n) }
	many, bombs := files{}, files{}
	for n := range 10_001 {
		many[fmt.Sprint(n, ".json")] = ""
	}
	for n := range 5 {
		bombs[fmt.Sprint(n, ".json.gz")] = megabytes(60)
	}
	links := reportstest.Nest{reportstest.Link2, reportstest.Text, reportstest.Zip}.Pack(reportstest.Padded(8<<20-99), 160)
	var large strings.Builder
	w := zip.NewWriter(&large)
	ok(io.CopyN(ok(w.Create("a.json")), spaces{}, 400<<20))
	ok(0, w.Close())
	return map[string]arrival{
		"once unpacked, the file is larger than the limit of 64 MiB": {"a.json.gz", files{"a.json.gz": megabytes(400)}},
		"a.zip: invalid: it unpacks to more than the limit":          {"a.zip", files{"a.zip": large.String()}},
		"b.zip: invalid: it unpacks to more than the limit":          {"b.zip", files{"b.zip": zipped(bombs)}},
		"c.zip: invalid: it unpacks to more than the limit":          {"c.zip", files{"c.zip": string(links["a.zip"])}},
		"more than the limit of 10000 entries":                       {"a.zip", files{"a.zip": zipped(many)}},
	}
}

func underRaceDetector() bool {
	build, _ := debug.ReadBuildInfo()
	return slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// The caps are on memory and on processor time, so a busy machine does not fail this.
func TestWhatIsOversizedIsRefusedByEveryCommandWithin2SecondsAnd512MB(t *testing.T) {
	if runtime.GOOS != "linux" || underRaceDetector() {
		t.Skip("the caps are Linux's, and the race detector is far beyond them")
	}
	for want, a := range oversized() {
		workIn(t, a.files)
		lines := []string{"check", "--level"} // These take a level.
		for _, c := range commands("", "") {
			lines = append(lines, c.line)
		}
		for _, line := range lines {
			cmd := exec.Command("sh", "-c", "ulimit -d 524288 && ulimit -t 2 && exec oncemore "+line+" "+a.arg)
			out, _ := cmd.CombinedOutput()
			_, cause, _ := strings.Cut(want, "invalid: ")
			if cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(out), cmp.Or(cause, want)) {
				t.Errorf("%q of %s: %v\n%.500s", line, a.arg, cmd.ProcessState, out)
			}
		}
	}
}
