//go:build !js

package kit

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"example.com/oncemore/internal/reports/command"
)

// runLine runs a command line in a game that declares some flags, and perhaps parses them itself first.
// It returns what each flag was set to, what the kit would play with, and all that was printed.
func runLine(line string, parsesFirst bool, declared ...string) string {
	var out strings.Builder
	args, tests := strings.Fields(line), flag.CommandLine
	flag.CommandLine = flag.NewFlagSet("toy", flag.PanicOnError)
	defer func() { flag.CommandLine = tests }()
	flag.CommandLine.SetOutput(&out)
	flag.BoolFunc("mute", "", func(string) error { return second(fmt.Fprint(&out, "mute; ")) })
	for _, name := range declared {
		flag.Func(name, "", func(value string) error { return second(fmt.Fprintf(&out, "%s=%s; ", name, value)) })
	}
	if parsesFirst {
		_ = flag.CommandLine.Parse(args) // As flag.Parse does, it leaves errors to the set.
	}
	root := newToy().commands(func(_ *cobra.Command, o options[string]) {
		fmt.Fprintf(&out, "play %q %d %v", o.replays, *cmp.Or(o.seed, new(uint64)), o.watch != nil)
	})
	command.Run(root, shareFlags(root, flag.CommandLine, args), strings.NewReader("3 walk=1"), &out, &out)
	return out.String()
}

func second(_ int, err error) error { return err }

func TestTheGamesFlagsAreSetOnceAndTheKitsWorkBesideThem(t *testing.T) {
	t.Chdir(t.TempDir())
	runLine("record - -o run.json", false)
	for _, c := range []struct{ line, declared, want string }{
		{"-mute", "", `mute; play "" 0 false`},
		{"--mute run.json", "", `mute; play "" 0 true`},
		{"watch run.json -mute", "", `mute; play "" 0 true`},
		{"-mute verify run.json", "", "mute; run.json: exact"},
		{"verify --mute run.json", "", "mute; run.json: exact"},
		{"-seed 7 run.json --replays kept", "seed", `seed=7; play "kept" 0 true`},
		{"-replays 3 run.json -seed=7", "replays", `replays=3; play "" 7 true`},
		{"record - --seed 7 -o seven.json", "seed o", "seven.json: stopped"},
		{"-mute help verify", "", "mute; "},
	} {
		for _, parsesFirst := range []bool{false, true} {
			if got := runLine(c.line, parsesFirst, strings.Fields(c.declared)...); !strings.HasPrefix(got, c.want) {
				t.Errorf("%s, parsed first: %v; got %q, want %q", c.line, parsesFirst, got, c.want)
			}
		}
	}
	if text, err := os.ReadFile("seven.json"); !strings.Contains(string(text), `"seed": "7"`) {
		t.Errorf("a command's own flags do not win: %v\n%s", err, text)
	}
}

func TestTheKitsFlagsComeAnywhereUnlessTheGameParsesFirst(t *testing.T) {
	for _, c := range []struct {
		line        string
		parsesFirst bool
		want        string
	}{
		{"--seed 7 -mute -replays=kept -v 2", false, `mute; v=2; play "kept" 7 false`},
		{"--version", false, "toy-walk "},
		{"--seed 1 --loud", false, "unknown flag: --loud"},
		{"-mute -- --seed 7 --replays kept", true, `mute; play "kept" 7 false`},
		{"-- --version", true, "toy-walk "},
	} {
		if got := runLine(c.line, c.parsesFirst, "v"); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.line, got, c.want)
		}
	}
}
