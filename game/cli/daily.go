package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"example.com/oncemore/game"
	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/internal/reports/command"
	"example.com/oncemore/internal/reports/plain"
)

func dailyCommand(a app) *cobra.Command {
	var o game.Options
	var out command.Output
	var dateText string
	cmd := &cobra.Command{
		Use:   "daily [--date YYYY-MM-DD] [-o FILE]",
		Short: "Play today's run, or write a scripted win of it",
		Long: `Play a day's run. The date picks a level, a seed and a twist, which are the same for everyone.

A win of another day's run keeps that day's best time, but adds nothing to the streak.
With -o it needs no display, and writes a scripted win of the run instead.`,
		Example: "  oncemore daily\n  oncemore daily --date 2027-01-31 -o win.json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			date := daily.DateOf(time.Now())
			if cmd.Flags().Changed("date") {
				if err := date.UnmarshalText([]byte(dateText)); err != nil {
					return fmt.Errorf("--date: %w", err)
				}
			}
			if cmd.Flags().Changed("output") {
				return writeDailyWin(a, cmd, &out, date)
			}
			o.Day = &date
			return openWindow(cmd, o)
		},
	}
	cmd.Flags().StringVar(&dateText, "date", "", "the `day`, in place of today by this machine's clock")
	out.AddFlag(cmd, "write a scripted win to this `file`, and open no window")
	addWindowFlags(cmd, &o)
	return cmd
}

func writeDailyWin(a app, cmd *cobra.Command, out *command.Output, date daily.Date) error {
	if out.Path == "" {
		return errors.New("-o needs the name of a file")
	}
	if err := out.Check(cmd); err != nil {
		return err
	}
	win, err := daily.ScriptedWin(date)
	if err == nil {
		err = a.WriteReplay(cmd, out, win)
	}
	if err == nil {
		fmt.Fprintf(out.Words(cmd), "%s: %s, %s: %s\n", plain.Text(out.Path), date, win.Setup.Level.Name, plain.Outcome(win.Outcome))
	}
	return err
}
