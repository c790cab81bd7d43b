package main

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/replay/replayvet/internal/program"
	"example.com/oncemore/replay/replayvet/internal/vettest"
)

func vet(args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = run(args, &out, &errs)
	return status, out.String(), errs.String()
}

func TestOurGameAndExamplesHaveNoFindings(t *testing.T) {
	p := vettest.Load(t, "../..")
	vettest.Check(t, p, rules...)
	for _, name := range []string{"input", "player", "game/internal/level", "game/internal/world", "game/internal/search/coach", "examples/snake"} {
		if !slices.ContainsFunc(p.Funcs, func(f *program.Func) bool { return f.Source.PkgPath == program.Library+"/"+name }) {
			t.Errorf("nothing in %s was checked", name)
		}
	}
}

const generated = "spawn/generated.go:7:43: rand.IntN uses global randomness; call r.IntN instead (reached from world.Step via spawn.Generated)\n"

func TestTheCommandsOutputAndStatus(t *testing.T) {
	t.Chdir(vettest.Module(t, "testdata/game.txtar"))
	const plain = generated + "spawn/spawn.go:5:38: rand.IntN uses global randomness; call r.IntN instead (reached from world.Step via spawn.Next)\n"
	for _, c := range []struct {
		args           string
		status         int
		stdout, stderr string
	}{
		{"", 1, plain, "replayvet: -fix can rewrite 1 of these\n"},
		{"-tags cheat .", 1, "cheat.go:11:26: os.Getenv depends on the machine or its environment; put the value in the setup (reached from main.Step)\n" + plain, ""},
		{"./unported", 1, "unported/game.go:11:39: time.Now reads the clock; give this function a *port.Env, and call its Now (reached from main.New)\n" +
			"unported/game.go:13:46: ebiten.Wheel reads live input; give this function a *port.Env, and call its Wheel (reached from game.Update)\n" +
			"unported/game.go:17:31: time.Now reads the clock; give this function a *port.Env, and call its Now (reached from main.now)\n" +
			"unported/game.go:18:36: time.Now reads the clock; give this function a *port.Env, and call its Now (reached from game.begin)\n",
			"lists what a port"},
		{"./spawn", 2, "", "found no Step"},
		{"./broken", 2, "", "broken.go:3:13"},
		{"./missing", 2, "", "missing"},
		{"fmt", 2, "", "found no game"},
		{". -fix", 2, "", "flags go before"},
		{"-h", 0, "", "//replay:ignore"},
		{"-mend", 2, "", "usage"},
	} {
		status, stdout, stderr := vet(strings.Fields(c.args)...)
		if status != c.status || stdout != c.stdout || !strings.Contains(stderr, c.stderr) {
			t.Errorf("replayvet %s exits with %d, and prints:\n%s%s", c.args, status, stdout, stderr)
		}
	}
}

func TestAnUnknownTargetIsAnError(t *testing.T) {
	t.Chdir(vettest.Module(t, "testdata/game.txtar"))
	t.Setenv("GOOS", "plan10")
	if status, _, stderr := vet(); status != 2 || !strings.Contains(stderr, "cannot build") {
		t.Errorf("it exits with %d, and prints %s", status, stderr)
	}
}

func TestFixKeepsLineEndingsAndModesAndLeavesGeneratedFiles(t *testing.T) {
	t.Chdir(vettest.Module(t, "testdata/game.txtar"))
	const name, head = "spawn/spawn.go", "package spawn\r\n\r\nimport \"math/rand/v2\"\r\n\r\nfunc Next(r *rand.Rand) int "
	if err := errors.Join(os.WriteFile(name, []byte(head+"{ return rand.IntN(3) }\r\n"), 0), os.Chmod(name, 0o640)); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"replayvet: fixed 1 in spawn/spawn.go\n", ""} {
		if status, stdout, stderr := vet("-fix", "."); status != 1 || stdout != generated || stderr != want {
			t.Errorf("-fix exits with %d, and prints:\n%s%s", status, stdout, stderr)
		}
		text, _ := os.ReadFile(name)
		if info, err := os.Stat(name); err != nil || info.Mode() != 0o640 || string(text) != head+"{ return r.IntN(3) }\r\n" {
			t.Errorf("the file is %v, and holds %q", info, text)
		}
	}
}
