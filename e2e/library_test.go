//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// followGuide does what a page of the docs says, in a new folder beside the
// repository's stand-in. It returns the folder, and what the commands printed.
func followGuide(t *testing.T, page, folder string) (dir, printed string) {
	t.Helper()
	clone, err := filepath.Abs(root)
	check(t, err)
	dir = filepath.Join(t.TempDir(), folder)
	check(t, os.Mkdir(dir, 0o755))
	check(t, os.Symlink(clone, filepath.Join(dir, "..", "oncemore")))

	fileName := regexp.MustCompile(`^(?://|<!--) ([\w/]+\.(?:go|html))( -->)?\n`)
	for _, block := range regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$").FindAllStringSubmatch(readText(t, filepath.Join(root, "docs", page)), -1) {
		language, text := block[1], block[2]
		switch name := fileName.FindStringSubmatch(text); {
		case language == "sh":
			printed += must(t, command(dir, noCgo, "sh", "-ec", text))
		case language == "console":
			followTranscript(t, dir, text)
		case language == "diff":
			followDiff(t, filepath.Join(dir, "main.go"), text)
		case name != nil:
			check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name[1])), 0o755))
			check(t, os.WriteFile(filepath.Join(dir, name[1]), []byte(text), 0o644))
		default:
			t.Fatalf("this block of the guide is neither commands nor a named file, so nothing tests it:\n%s", text)
		}
	}
	if diff := must(t, command(dir, nil, "gofmt", "-d", ".")); diff != "" {
		t.Errorf("the guide's code is not formatted:\n%s", diff)
	}
	return dir, printed
}

// followTranscript runs each line that starts with $, which must print the lines that follow it.
func followTranscript(t *testing.T, dir, transcript string) {
	t.Helper()
	for _, step := range strings.Split("\n"+transcript, "\n$ ")[1:] {
		line, want, _ := strings.Cut(step, "\n")
		got, _ := command(dir, noCgo, "sh", "-c", line).CombinedOutput() // Findings give a status of 1.
		if strings.TrimSpace(string(got)) != strings.TrimSpace(want) {
			t.Errorf("%s prints\n%s\nand the guide shows\n%s", line, got, want)
		}
	}
}

// followDiff applies a diff that has no line numbers.
func followDiff(t *testing.T, path, diff string) {
	t.Helper()
	side := func(hunk, other string) string {
		return regexp.MustCompile(`(?m)^(\`+other+`.*\n|.)`).ReplaceAllString(hunk, "")
	}
	for hunk := range strings.SplitSeq(diff, "@@\n") {
		rewrite(t, path, side(hunk, "+"), side(hunk, "-"))
	}
}

// rewrite replaces a piece of a file until the end of the test.
func rewrite(t *testing.T, path, from, to string) {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	if !strings.Contains(string(data), from) {
		t.Fatalf("%s no longer has %q", filepath.Base(path), from)
	}
	check(t, os.WriteFile(path, []byte(strings.Replace(string(data), from, to, 1)), 0o644))
	t.Cleanup(func() { check(t, os.WriteFile(path, data, 0o644)) })
}

// It is not parallel, since it steers the guide's game in real time.
func TestAnOutsideModuleFollowsTheGuide(t *testing.T) {
	dir, printed := followGuide(t, "library.md", "dodge")

	// The rock falls 3 pixels a tick, and is within 40 of the player at tick 64.
	for _, want := range []string{
		`rock.json: exact.* death \(rock\), tick 64`, `(?m)^x +200$`, `small.json: 1 line and`,
		`PASS: TestItRepeatsItself`, `PASS: TestOurRecordings`, `PASS: TestAnyTickCanBeDrawn`,
	} {
		if !regexp.MustCompile(want).MatchString(printed) {
			t.Errorf("the guide's commands did not print %s:\n%s", want, printed)
		}
	}

	t.Run("its tests catch global randomness, and new behaviour under the old rules", func(t *testing.T) {
		rewrite(t, filepath.Join(dir, "world.go"), "w.random.IntN(320)", "rand.IntN(320)")
		rewrite(t, filepath.Join(dir, "world.go"), "w.rock.Y += w.speed", "w.rock.Y += w.speed + 1")
		out, err := command(dir, noCgo, "go", "test").CombinedOutput()
		if err == nil || !strings.Contains(string(out), "a second run from the start differs") || !strings.Contains(string(out), "diverges at tick 1:") {
			t.Errorf("they give %v:\n%s", err, out)
		}
	})
	t.Run("a death is replayed, noted and exported", func(t *testing.T) { dieInTheKit(t, dir) })
	t.Run("a kill leaves a report", func(t *testing.T) { killTheKit(t, dir) })
	t.Run("with menus, a panic leaves a report", func(t *testing.T) { panicInTheKit(t, dir) })
	t.Run("it runs in a browser", func(t *testing.T) { browseTheKit(t, dir) })
}

// It is not parallel either.
func TestAnExistingGameFollowsTheGuideToAVerifiedReport(t *testing.T) {
	dir, _ := followGuide(t, "porting.md", "keepup")
	h, keepup := newHome(t), filepath.Join(dir, "keepup")
	if score, _ := filepath.Glob(filepath.Join(dir, "score.txt")); score != nil {
		t.Error("a command saved a score")
	}

	w := h.openTitled("Keep it up", keepup, "--replays", h.path("kept"))
	eventually(t, "a score from live play", func() bool { return len(h.glob("score.txt")) > 0 })
	w.xdotool("windowsize", w.id, "320", "180", "keydown", "Left")
	w.awaitReplayMark()
	w.xdotool("keyup", "Left", "sleep", "0.6")
	report := w.stdout.next(t, "Exported ", func() { w.xdotool("key", "e") })
	w.stop(syscall.SIGTERM)

	// The report is from a real window on amd64, and arm64 fuses what the guide's game first had.
	must(t, command(dir, append(noCgo, "GOARCH=arm64"), "go", "build", "-o", h.path("arm64")))
	for _, verify := range [][]string{{keepup}, {"qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", h.path("arm64")}} {
		v := parse[verdict](t, must(t, h.command(verify[0], append(verify[1:], "verify", "--json", report)...)))
		if v.Status != "exact" || v.Outcome.Cause != "dropped" {
			t.Errorf("%s verifies it as %+v", verify[0], v)
		}
	}
}

func TestTheExamplesNeedNothingOfThisGame(t *testing.T) {
	t.Parallel()
	packages := must(t, command(root, noCgo, "go", "list", "-deps", "-test", "./examples/..."))
	if !strings.Contains(packages, "example.com/oncemore/replay/kit\n") {
		t.Errorf("they do not import the kit:\n%s", packages)
	}
	if own := regexp.MustCompile(`(?m)^example\.com/oncemore/(game|player)\b.*`).FindAllString(packages, -1); own != nil {
		t.Errorf("they depend on %v", own)
	}
}
