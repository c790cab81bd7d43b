package command

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/oncemore/internal/reports/plain"
	"example.com/oncemore/internal/reports/report"
	"example.com/oncemore/replay"
)

// LevelLinks converts a game's levels to and from links.
type LevelLinks[S any] struct {
	// Read is [App.One] for an argument that may be a level.
	Read func(cmd *cobra.Command, arg string, out *Output) (name string, c Contents[S], err error)
	// Link returns the link that plays a level. Unless run is nil, its inputs must win the level.
	Link func(base string, level S, run *replay.Replay[S]) (string, error)
	// File returns a level as a file.
	File func(S) []byte
}

// Contents is a replay, or a level with perhaps a run to beat.
type Contents[S any] struct {
	Level  *S
	Replay *replay.Replay[S]
}

func (a App[S, W]) contents(cmd *cobra.Command, arg string, out *Output) (name string, c Contents[S], err error) {
	if a.LevelLinks != nil {
		return a.LevelLinks.Read(cmd, arg, out)
	}
	name, c.Replay, err = a.One(cmd, arg, out)
	return name, c, err
}

func (a App[S, W]) link() *cobra.Command {
	var base BaseFlag
	var run string
	cmd := &cobra.Command{
		Use:     "link FILE|LINK --base URL",
		Short:   "Print a link that opens a replay in the web build",
		Long:    "Print a link that opens a replay in the web build. The whole replay is in the link, so no server keeps anything.",
		Example: a.examples("link report.json --base http://localhost:8080/"),
		Args:    Takes("one file or link", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			address, err := a.makeLink(cmd, args[0], run, string(base))
			if err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), address)
			if len(address) > report.ChatLimit {
				fmt.Fprintf(cmd.ErrOrStderr(), "This link has %d characters, and some chats take only %d: there, send the file.\n", len(address), report.ChatLimit)
			}
			return nil
		},
	}
	cmd.Flags().Var(&base, "base", "where the web build is served")
	Require(cmd, "base")
	if a.LevelLinks != nil {
		cmd.Use, cmd.Short = "link FILE|LINK|LEVEL [--run REPLAY] --base URL", cmd.Short+", or plays a level"
		cmd.Long += "\n\nGiven a level, the link plays it. With --run it has a time to beat, and does not show the route."
		cmd.Example += "\n" + a.examples("link mine.json --run win.json --base http://localhost:8080/")
		cmd.Flags().StringVar(&run, "run", "", "a `replay` whose inputs win the level, as the time to beat")
	}
	return cmd
}

func (a App[S, W]) makeLink(cmd *cobra.Command, arg, run, base string) (address string, err error) {
	name, c, err := a.contents(cmd, arg, &Output{})
	switch {
	case err != nil:
		return "", err
	case c.Level == nil && run != "":
		return "", Misuse(cmd, About(name, errors.New("--run goes with a level, and this is a replay")))
	case c.Level == nil:
		address, err = report.MakeLink(a.Game, a.Finder.Links, base, c.Replay)
		return address, About(name, err)
	case run != "":
		name, c.Replay, err = a.One(cmd, run, &Output{})
		if err != nil {
			return "", err
		}
	}
	address, err = a.LevelLinks.Link(base, *c.Level, c.Replay)
	return address, About(name, err)
}

func (a App[S, W]) unpack() *cobra.Command {
	var out Output
	var expect expectFlag
	cmd := &cobra.Command{
		Use:   "unpack LINK|FILE -o FILE [--expect KIND]",
		Short: "Write the replay in a link, a text, a gzip or a zip as a plain file",
		Long: `Write the replay in a link, a text, a gzip or a zip as a plain file.

A link holds only the final hash. If it is exact on this build, the file gets the check of every tick again.`,
		Example: a.examples("unpack message.txt -o report.json", "unpack report.zip --expect stopped -o guard.json"),
		Args:    Takes("one link or file", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			name, c, err := a.contents(cmd, args[0], &out)
			if err != nil {
				return err
			}
			if c.Level != nil && !cmd.Flags().Changed("expect") {
				return a.writeLevel(cmd, &out, *c.Level)
			}
			r := c.Replay
			if r == nil {
				return Misuse(cmd, About(name, errors.New("--expect goes with a replay, and this is a level")))
			}
			if r.IsBrief() {
				r, err = a.restoreChecks(cmd, name, r)
				if err != nil {
					return About(name, err)
				}
			}
			r.Expect = expect.or(r.Expect)
			return a.writeAndDescribe(cmd, &out, r, plain.Outcome(r.Outcome))
		},
	}
	out.AddFlag(cmd, "the `file` to write")
	cmd.Flags().Var(&expect, "expect", `give the file this "expect": death, goal, stopped or crash`)
	Require(cmd, "output")
	if a.LevelLinks != nil {
		cmd.Long += "\nA link that plays a level gives the level's file."
	}
	return cmd
}

func (a App[S, W]) writeLevel(cmd *cobra.Command, out *Output, level S) error {
	if err := out.Write(cmd, a.LevelLinks.File(level)); err != nil {
		return err
	}
	fmt.Fprintf(out.Words(cmd), "%s: a level\n", plain.Text(out.Path))
	return nil
}

func (a App[S, W]) restoreChecks(cmd *cobra.Command, name string, brief *replay.Replay[S]) (*replay.Replay[S], error) {
	opened, err := a.Open(cmd, brief)
	if err != nil {
		return nil, err
	}
	WarnOfDivergence(cmd, name, brief, opened.Result, "it keeps only its final hash")
	return opened.Replay, nil
}
