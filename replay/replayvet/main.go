// Replayvet finds what would make a game's replays differ from the play that they recorded.
//
//	go tool replayvet [-fix] [-tags TAGS] PACKAGES
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/oncemore/replay/replayvet/internal/effects"
	"example.com/oncemore/replay/replayvet/internal/fix"
	"example.com/oncemore/replay/replayvet/internal/floatcheck"
	"example.com/oncemore/replay/replayvet/internal/outside"
	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/packages"
)

var rules = []program.Rule{
	outside.Check,
	effects.Check,
	floatcheck.Check,
}

const usage = `usage: replayvet [-fix] [-tags TAGS] [PACKAGES]

Replayvet finds what would make a game's replays differ from the play that they
recorded: live input, the clock, global randomness, map order, goroutines, writes
to package-level variables, files, sound, and floats that differ between processors.

It follows calls from each Step(input.Frame), from what starts a world, and from a
game given to port.New. With none of those it starts from each ebiten.Game's Update,
and so lists what a port needs. PACKAGES are as for go vet, and "." by default.

	//replay:ignore REASON   silences its line, or on a line of its own the next
	//replay:root            in a function's doc comment, checks that function too

The exit status is 1 if there are findings, and 2 if the game could not be checked.

`

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("replayvet", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprint(stderr, usage)
		flags.PrintDefaults()
	}
	fixing := flags.Bool("fix", false, "rewrite what has one safe answer, and then list what is left")
	tags := flags.String("tags", "", "comma-separated build `TAGS`, as for go build")
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2
	}
	if slices.ContainsFunc(flags.Args(), func(arg string) bool { return strings.HasPrefix(arg, "-") }) {
		fmt.Fprintln(stderr, "replayvet: flags go before the packages")
		return 2
	}
	var config packages.Config
	if *tags != "" {
		config.BuildFlags = []string{"-tags=" + *tags}
	}
	load := func() (*program.Program, error) { return program.Load(config, flags.Args()...) }

	var p *program.Program
	var fixed map[string]int
	var err error
	if *fixing {
		p, fixed, err = fix.All(load, rules...)
	} else {
		p, err = load()
	}
	for _, name := range slices.Sorted(maps.Keys(fixed)) {
		fmt.Fprintf(stderr, "replayvet: fixed %d in %s\n", fixed[name], relative(name))
	}
	if err != nil {
		fmt.Fprintln(stderr, "replayvet:", err)
		return 2
	}
	if p.Unported {
		fmt.Fprintln(stderr, "replayvet: there is no Step(input.Frame) or port.New yet, so this lists what a port of the ebiten.Game needs")
	}
	reports := p.Check(rules...)
	fixable := 0
	for _, r := range reports {
		if len(r.Edits) > 0 {
			fixable++
		}
		fmt.Fprintf(stdout, "%s:%d:%d: %s\n", relative(r.Position.Filename), r.Position.Line, r.Position.Column, r.Text)
	}
	if fixable > 0 {
		fmt.Fprintf(stderr, "replayvet: -fix can rewrite %d of these\n", fixable)
	}
	return min(len(reports), 1)
}

// relative returns a file's path from the working directory, if it has one.
func relative(name string) string {
	dir, _ := os.Getwd() // If this fails, so does Rel.
	if path, err := filepath.Rel(dir, name); err == nil {
		return path
	}
	return name
}
