package command

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/oncemore/internal/plain"
	"example.com/oncemore/internal/report"
	"example.com/oncemore/replay"
)

func (a App[S, W]) link() *cobra.Command {
	var base baseFlag
	cmd := &cobra.Command{
		Use:     "link FILE|LINK --base URL",
		Short:   "Print a link that opens a replay in the web build",
		Long:    "Print a link that opens a replay in the web build. The whole replay is in the link, so no server keeps anything.",
		Example: a.examples("link report.json --base http://localhost:8080/"),
		Args:    Takes("one replay", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			name, r, err := a.One(cmd, args[0], &Output{})
			if err != nil {
				return err
			}
			address, err := report.MakeLink(a.Game, a.Finder.Links, string(base), r)
			if err != nil {
				return About(name, err)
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
	return cmd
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
			name, r, err := a.One(cmd, args[0], &out)
			if err != nil {
				return err
			}
			if r.IsBrief() {
				r, err = a.restoreChecks(cmd, name, r)
				if err != nil {
					return About(name, err)
				}
			}
			r.Expect = expect.over(r.Expect)
			if err := a.WriteReplay(cmd, &out, r); err != nil {
				return err
			}
			fmt.Fprintf(out.Words(cmd), "%s: %s\n", plain.Text(out.Path), plain.Outcome(r.Outcome))
			return nil
		},
	}
	out.AddFlag(cmd, "the replay `file` to write")
	cmd.Flags().Var(&expect, "expect", `give the file this "expect": death, goal, stopped or crash`)
	Require(cmd, "output")
	return cmd
}

func (a App[S, W]) restoreChecks(cmd *cobra.Command, name string, brief *replay.Replay[S]) (*replay.Replay[S], error) {
	opened, err := a.Open(cmd, brief)
	if err != nil {
		return nil, err
	}
	if !opened.Result.Exact() {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s: diverged %s; it keeps only its final hash\n", plain.Text(name), plain.Divergence(brief, opened.Result))
	}
	return opened.Replay, nil
}
