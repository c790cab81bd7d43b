package cli_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/gif"
	_ "image/png" // For the picture command.
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/oncemore/game/cli"
	"example.com/oncemore/internal/reports/reportstest"
)

const root = "../.."

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"oncemore": func() { os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) },
	})
}

// Every script starts with these.
var samples = map[string]string{
	"yard.json": `{"format": 1, "name": "Yard", "rows": [
		"....................", "....................", "....................", "....................",
		"...............G....", ".P......^^.....G....", "####################"]}`,
	"die.txt": "# Straight into the spikes.\n99 x=1\n",
	"win.txt": "24 x=1\n20 X=1 Jump\n\n99 x=1\n",
}

func params(t *testing.T) testscript.Params {
	schema := reportstest.LoadSchema(t, root, "replay")
	return testscript.Params{
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			for name, text := range samples {
				if err := os.WriteFile(filepath.Join(env.WorkDir, name), []byte(text), 0o644); err != nil {
					return err
				}
			}
			repository, err := filepath.Abs(root)
			env.Setenv("REPO", repository)
			env.Setenv("LONG", strings.Repeat("long/", 160))
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits STATUS COMMAND... runs a command that must end with that status.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				status, err := 0, ts.Exec(args[1], args[2:]...)
				if exit, ok := errors.AsType[*exec.ExitError](err); ok {
					status, err = exit.ExitCode(), nil
				}
				ts.Check(err)
				if strconv.Itoa(status) != args[0] {
					ts.Fatalf("exit status %d, want %s", status, args[0])
				}
			},
			// edit FROM TO OLD NEW copies a file, replacing text that must be there.
			"edit": func(ts *testscript.TestScript, _ bool, args []string) {
				text := ts.ReadFile(args[0])
				if !strings.Contains(text, args[2]) {
					ts.Fatalf("%s does not have %q", args[0], args[2])
				}
				ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(strings.Replace(text, args[2], args[3], 1)), 0o644))
			},
			// schema FILE checks a replay against its JSON Schema.
			"schema": func(ts *testscript.TestScript, _ bool, args []string) {
				ts.Check(schema.Check([]byte(ts.ReadFile(args[0]))))
			},
			// picture FILE prints its format and size, and a GIF's frames and hundredths of a second.
			"picture": func(ts *testscript.TestScript, _ bool, args []string) {
				data := []byte(ts.ReadFile(args[0]))
				picture, format, err := image.Decode(bytes.NewReader(data))
				ts.Check(err)
				fmt.Fprint(ts.Stdout(), format, " ", picture.Bounds().Size())
				if movie, err := gif.DecodeAll(bytes.NewReader(data)); err == nil {
					fmt.Fprint(ts.Stdout(), " ", len(movie.Image), " ", movie.Delay[0])
				}
			},
		},
	}
}

func TestCommands(t *testing.T) {
	p := params(t)
	p.Dir = "testdata"
	testscript.Run(t, p)
}

var consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")

// TestTheManualsWalkThrough runs the console blocks of docs/bug-reports.md, and
// expects the output shown there, in which … matches anything.
func TestTheManualsWalkThrough(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(root, "docs", "bug-reports.md"))
	if err != nil {
		t.Fatal(err)
	}
	script := "cd docs\n"
	for _, block := range consoleBlock.FindAllStringSubmatch(string(page), -1) {
		for _, example := range strings.Split("\n"+block[1], "\n$ ")[1:] {
			line, output, _ := strings.Cut(example, "\n")
			command, status, stated := strings.Cut(line, "  # exits ")
			if !stated {
				status = "0"
			}
			want := strings.NewReplacer("\n", `\n`, "…", "(?s:.*)", "'", "''").Replace(regexp.QuoteMeta(strings.TrimSpace(output)))
			script += fmt.Sprintf("exits %s %s\nstdout '\\A%s\\n\\z'\n", status, command, want)
		}
	}
	if strings.Count(script, "exits") < 9 {
		t.Fatalf("too few commands were found:\n%s", script)
	}
	p := params(t)
	p.Files = []string{filepath.Join(t.TempDir(), "bug-reports.txtar")}
	if err := os.WriteFile(p.Files[0], []byte(script), 0o644); err != nil {
		t.Fatal(err)
	}
	p.Setup = func(env *testscript.Env) error {
		return errors.Join(
			os.CopyFS(filepath.Join(env.WorkDir, "docs/reports"), os.DirFS(filepath.Join(root, "docs/reports"))),
			os.CopyFS(filepath.Join(env.WorkDir, "replays/regressions"), os.DirFS(filepath.Join(root, "replays/regressions"))))
	}
	testscript.Run(t, p)
}
