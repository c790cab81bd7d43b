package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/command"
	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
)

// This file turns an argument into a level, whether it is a name, a file, a link or an archive.

func loadLevel(name string, stdin io.Reader) (world.Setup, error) {
	if catalog.Shipped(name) || !exists(name) && name != report.Stdin && !report.IsLink(name) && !strings.ContainsAny(name, "/#") {
		return catalog.Load(name) // For a mistyped name, it lists the right ones.
	}
	found, skipped := report.Gather(catalog.Finder().Find([]string{name}, stdin))
	if len(found) > 1 {
		return world.Setup{}, fmt.Errorf("%s holds %d things: name one, as in %q", name, len(found), found[0].Name)
	}
	lone := slices.Concat(found, skipped)[0] // If it was skipped, reading it says why.
	setup, err := report.Read(lone, catalog.ReadLevelLink)
	nameAfter(lone, &setup)
	return setup, command.About(lone.Name, err)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// isLevelFile reports whether path is a plain level file, which can be read again and written. A level in a link or an
// archive is not.
func isLevelFile(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	_, err := report.Read(report.Open(path), level.ReadDraft)
	return err == nil
}

// nameAfter names a level after its file, if it has no name of its own.
func nameAfter(r report.Report, setup *world.Setup) {
	if setup != nil && r.Name != report.Stdin {
		setup.Level.Name = cmp.Or(setup.Level.Name, catalog.NameOfFile(r.Name))
	}
}

func readContents(r report.Report) (catalog.Contents, error) {
	c, err := report.Read(r, catalog.ReadReport)
	nameAfter(r, c.Level)
	return c, err
}

// checkPlayable refuses a level that is only a draft.
func checkPlayable(c catalog.Contents) error {
	if c.Level == nil {
		return nil
	}
	return catalog.CheckPlayable(*c.Level)
}

// readEither reads a replay, a level or a shipped level's name. A file comes before a shipped level.
func readEither(cmd *cobra.Command, arg string, out *command.Output) (name string, c catalog.Contents, err error) {
	if !exists(arg) && catalog.Shipped(arg) {
		setup, err := catalog.Load(arg)
		return arg, catalog.Contents{Level: &setup}, cmp.Or(out.Check(cmd), err)
	}
	name, c, err = command.ReadOne(catalog.Finder(), cmd, arg, out, readContents)
	noteDropped(cmd, name, c)
	return name, c, err
}

func noteDropped(cmd *cobra.Command, name string, c catalog.Contents) {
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
		return catalog.LevelLink(base, setup.Level, nil)
	}
	again, err := world.Game().Run(onLevel(run.Setup, world.SetupOf(setup.Level)), run.Seed, run.Frames)
	if err != nil {
		return "", err
	}
	again.Marks = run.Marks
	return catalog.LevelLink(base, setup.Level, again)
}
