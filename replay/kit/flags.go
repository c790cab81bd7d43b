//go:build !js

package kit

import (
	"flag"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// gameDeclares reports whether the game has a flag of that name, which then takes the place of the kit's.
func gameDeclares(name string) bool { return flag.Lookup(name) != nil }

// shareFlags lets each command take the game's flags, unless it has one of the same name.
// It returns the arguments that are still to be parsed, with two dashes before each long flag.
func shareFlags(root *cobra.Command, game *flag.FlagSet, args []string) []string {
	if game.Parsed() {
		args = game.Args()
	} else {
		_ = game.Parse(nil) // Some packages ask whether the flags are parsed.
	}
	root.InitDefaultHelpCmd()
	commands := append(root.Commands(), root)
	game.VisitAll(func(f *flag.Flag) {
		for _, cmd := range commands {
			if cmd.Flags().Lookup(f.Name) == nil {
				shared := pflag.PFlagFromGoFlag(f)
				shared.Shorthand, shared.Hidden = "", cmd != root && cmd.Name() != "watch"
				cmd.Flags().AddFlag(shared)
			}
		}
	})

	args = slices.Clone(args)
	cmd := root
	for i, arg := range args {
		name, _, _ := strings.Cut(strings.TrimPrefix(arg, "-"), "=")
		named := slices.IndexFunc(commands, func(c *cobra.Command) bool { return c.Name() == arg })
		switch {
		case arg == "--":
			return args
		case named >= 0 && cmd == root:
			cmd = commands[named]
		case !strings.HasPrefix(arg, "-") || len(name) == 1 && cmd.Flags().ShorthandLookup(name) != nil:
		case cmd.Flags().Lookup(name) != nil || name == "version" || name == "help":
			args[i] = "-" + arg
		}
	}
	return args
}
