//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// followGuide does what docs/library.md says, in a new folder beside the
// repository's stand-in. It returns the folder, and what the commands printed.
func followGuide(t *testing.T) (dir, printed string) {
	t.Helper()
	guide, err := os.ReadFile(filepath.Join(root, "docs", "library.md"))
	check(t, err)
	clone, err := filepath.Abs(root)
	check(t, err)
	dir = filepath.Join(t.TempDir(), "dodge")
	check(t, os.Mkdir(dir, 0o755))
	check(t, os.Symlink(clone, filepath.Join(dir, "..", "oncemore")))

	fileName := regexp.MustCompile(`^(?://|<!--) ([\w/]+\.(?:go|html))( -->)?\n`)
	for _, block := range regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$").FindAllStringSubmatch(string(guide), -1) {
		language, text := block[1], block[2]
		switch name := fileName.FindStringSubmatch(text); {
		case language == "sh":
			printed += must(t, command(dir, noCgo, "sh", "-ec", text))
		case name != nil:
			check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name[1])), 0o755))
			check(t, os.WriteFile(filepath.Join(dir, name[1]), []byte(text), 0o644))
		default:
			t.Fatalf("this block of the guide is neither commands nor a named file, so nothing tests it:\n%s", text)
		}
	}
	return dir, printed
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
	dir, printed := followGuide(t)

	// The rock falls 3 pixels a tick, and is within 40 of the player at tick 64.
	for _, want := range []string{
		`rock.json: exact.* death \(rock\), tick 64`, `(?m)^x +200$`, `small.json: 1 line and`,
		`PASS: TestItRepeatsItself`, `PASS: TestOurRecordings`,
	} {
		if !regexp.MustCompile(want).MatchString(printed) {
			t.Errorf("the guide's commands did not print %s:\n%s", want, printed)
		}
	}
	if diff := must(t, command(dir, nil, "gofmt", "-d", ".")); diff != "" {
		t.Errorf("the guide's code is not formatted:\n%s", diff)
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
