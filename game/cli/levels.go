package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/link"
	"example.com/oncemore/game/internal/trail"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/command"
	"example.com/oncemore/internal/plain"
	"example.com/oncemore/internal/report"
	"example.com/oncemore/internal/textfile"
)

// This file is how an argument becomes a level, whichever way it has come.

func loadLevel(name string, stdin io.Reader) (world.Setup, error) {
	_, missing := os.Stat(name)
	switch {
	case name == report.Stdin:
		setup, err := catalog.Read(stdin)
		return setup, command.About(name, err)
	case missing != nil && report.IsLink(name) || missing == nil && strings.EqualFold(filepath.Ext(name), ".txt") && holdsLink(name):
		return levelInLink(link.Finder().Find([]string{name}, stdin)[0].Reports()[0])
	default:
		return catalog.Load(name)
	}
}

func holdsLink(path string) bool {
	text, _ := report.Read(report.Open(path), textfile.Read) // Reading it as a level will say what is wrong.
	return report.IsLink(string(text))
}

func levelInLink(r report.Report) (world.Setup, error) {
	c, err := readContents(r)
	if err == nil && c.Level == nil {
		err = errors.New("this is a link to a replay, not to a level")
	}
	if err != nil {
		return world.Setup{}, command.About(r.Name, err)
	}
	return *c.Level, command.About(r.Name, checkPlayable(c))
}

// readContents names a level that has no name after its file.
func readContents(r report.Report) (link.Contents, error) {
	c, err := report.Read(r, link.Read)
	if c.Level != nil {
		c.Level.Level.Name = cmp.Or(c.Level.Level.Name, catalog.NameOfFile(r.Name))
	}
	return c, err
}

// checkPlayable refuses a level that is only a draft.
func checkPlayable(c link.Contents) error {
	if c.Level == nil {
		return nil
	}
	return catalog.CheckPlayable(*c.Level)
}

// readEither reads a replay, a level or a shipped level's name. A file comes before a shipped level.
func readEither(cmd *cobra.Command, arg string, out *command.Output) (name string, c link.Contents, err error) {
	if _, missing := os.Stat(arg); missing != nil && catalog.Shipped(arg) {
		setup, err := catalog.Load(arg)
		return arg, link.Contents{Level: &setup}, cmp.Or(out.Check(cmd), err)
	}
	name, c, err = command.ReadOne(link.Finder(), cmd, arg, out, readContents)
	noteDropped(cmd, name, c)
	return name, c, err
}

func noteDropped(cmd *cobra.Command, name string, c link.Contents) {
	if c.Dropped != nil {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s has no time to beat: %s\n", plain.Text(name), plain.Text(c.Dropped.Error()))
	}
}

func readPlayable(cmd *cobra.Command, arg string, out *command.Output) (string, command.Contents[world.Setup], error) {
	name, c, err := readEither(cmd, arg, out)
	if err == nil {
		err = command.About(name, checkPlayable(c))
	}
	return name, command.Contents[world.Setup]{Level: c.Level, Replay: cmp.Or(c.Replay, c.ToBeat)}, err
}

// linkToLevel plays the run's inputs again, since it may have been recorded on another version of the level.
func linkToLevel(base string, setup world.Setup, run *world.Replay) (string, error) {
	if run == nil {
		return link.MakeLevel(base, setup.Level, nil)
	}
	again, err := trail.RunOf(run).Record(setup.Level)
	if err != nil {
		return "", err
	}
	return link.MakeLevel(base, setup.Level, again)
}
