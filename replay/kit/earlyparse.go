//go:build !js

package kit

import (
	"flag"
	"io"
	"os"
	"slices"
	"strings"
)

// This file is for a game that calls flag.Parse before it starts the kit. The kit cannot declare its
// flags ahead of that, since a game's own -seed would then panic. So it declares one when Parse misses it.

// kitFlags are those that may come before a command.
var kitFlags = []string{"replays", "seed", "version"}

func init() { admitKitFlags(flag.CommandLine, os.Args[1:]) }

// admitKitFlags lets set parse the kit's flags among args. It leaves set alone if there are none.
func admitKitFlags(set *flag.FlagSet, args []string) {
	if !slices.ContainsFunc(args, func(arg string) bool { return slices.Contains(kitFlags, flagName(arg)) }) {
		return
	}
	errs, usage := &flagErrors{Writer: set.Output()}, set.Usage
	set.SetOutput(errs)
	set.Usage = func() {
		name := errs.missed
		errs.missed = ""
		if name == "" {
			usage()
			return
		}
		set.Var(&kitFlag{name: name}, name, "see the command help")
		if set.Parse(args[len(args)-set.NArg()-1:]) == nil { // From the flag that was missed.
			set.Init(set.Name(), flag.ContinueOnError) // The first Parse must not exit.
		}
	}
}

// flagName returns the name in an argument such as --seed=1, or "" if it is no flag.
func flagName(arg string) string {
	name, _, _ := strings.Cut(strings.TrimLeft(arg, "-"), "=")
	if !strings.HasPrefix(arg, "-") {
		return ""
	}
	return name
}

// flagErrors is the output of a FlagSet. It holds back the error about a flag of the kit's.
type flagErrors struct {
	io.Writer
	missed string
}

func (e *flagErrors) Write(p []byte) (int, error) {
	name, undefined := strings.CutPrefix(strings.TrimSpace(string(p)), "flag provided but not defined: -")
	if undefined && slices.Contains(kitFlags, name) {
		e.missed = name
		return len(p), nil
	}
	return e.Writer.Write(p)
}

// kitFlag keeps a value for the kit's own parser.
type kitFlag struct{ name, value string }

func (f *kitFlag) String() string   { return f.value }
func (f *kitFlag) IsBoolFlag() bool { return f.name == "version" }

func (f *kitFlag) Set(value string) error {
	f.value = value
	return nil
}

func isKitFlag(f *flag.Flag) bool {
	_, is := f.Value.(*kitFlag)
	return is
}

// kitArguments returns the kit's flags that set has parsed.
func kitArguments(set *flag.FlagSet) (args []string) {
	set.Visit(func(f *flag.Flag) {
		if isKitFlag(f) {
			args = append(args, "--"+f.Name+"="+f.Value.String())
		}
	})
	return args
}
