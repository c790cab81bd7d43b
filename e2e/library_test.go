//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// noCgo is the environment of a machine with no C compiler.
var noCgo = []string{"CGO_ENABLED=0"}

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

	fileName := regexp.MustCompile(`^// (\w+\.go)\n`)
	for _, block := range regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$").FindAllStringSubmatch(string(guide), -1) {
		language, text := block[1], block[2]
		switch name := fileName.FindStringSubmatch(text); {
		case language == "sh":
			printed += must(t, command(dir, noCgo, "sh", "-ec", text))
		case language == "go" && name != nil:
			check(t, os.WriteFile(filepath.Join(dir, name[1]), []byte(text), 0o644))
		default:
			t.Fatalf("this block of the guide is neither commands nor a named Go file, so nothing tests it:\n%s", text)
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

func TestAnOutsideModuleFollowsTheGuide(t *testing.T) {
	dir, printed := followGuide(t)

	// Nobody steers, so the first rock hits: at 3 pixels a tick it passes 190 at tick 64.
	saved := readJSON[replayFile](t, filepath.Join(dir, "death.json"))
	if o := saved.Outcome; o.Kind != "death" || o.Cause != "rock" || o.Tick != 64 {
		t.Errorf("the window saved %+v, want a death by rock at tick 64", o)
	}
	for _, want := range []string{"PASS: TestDeterminism", "PASS: TestTheSavedDeath", "the rock is at 162\n", "the same death: 64\n"} {
		if !strings.Contains(printed, want) {
			t.Errorf("the guide's commands did not print %q:\n%s", want, printed)
		}
	}
	must(t, command(dir, noCgo, "go", "vet"))
	if diff := must(t, command(dir, nil, "gofmt", "-d", ".")); diff != "" {
		t.Errorf("the guide's code is not formatted:\n%s", diff)
	}

	for _, trap := range []struct{ name, from, to, want string }{
		{"global randomness", "w.random.Uint64()%320", "rand.Uint64()%320", "a second run from the start differs"},
		{"a Clone that misses the generator", "return new(*w)", "c := *w; c.random = rand.PCG{}; return &c", "field random"},
		{"a setup that JSON drops", `json:"speed"`, `json:"-"`, "a saved replay does not open"},
		{"new behaviour under the old rules", "w.rockY += w.Speed", "w.rockY += w.Speed + 1", "diverges at tick 1:"},
		{"a new field in State", `s.Int("x", w.x)`, `s.Int("x", w.x); s.Int("speed", w.Speed)`, "diverges at tick 0:"},
	} {
		t.Run("its tests catch "+trap.name, func(t *testing.T) {
			rewrite(t, filepath.Join(dir, "world.go"), trap.from, trap.to)
			out, err := command(dir, noCgo, "go", "test").CombinedOutput()
			if err == nil || !strings.Contains(string(out), trap.want) {
				t.Errorf("want a failure with %q, got %v:\n%s", trap.want, err, out)
			}
		})
	}
}

func TestSnakeNeedsOnlyTheLibrary(t *testing.T) {
	packages := must(t, command(root, noCgo, "go", "list", "-deps", "-test", "./examples/snake"))
	if !strings.Contains(packages, "example.com/oncemore/replay\n") {
		t.Errorf("snake does not import the library:\n%s", packages)
	}
	if own := regexp.MustCompile(`(?m)^example\.com/oncemore/(game|player|assets)\b.*`).FindAllString(packages, -1); own != nil {
		t.Errorf("snake depends on %v", own)
	}
}
