package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/route"
)

// tightMoves is how many moves are listed and marked. One digit numbers them.
const tightMoves = 5

// view is the flags that say how a run is drawn.
type view struct {
	chart   bool
	png     string
	columns string
}

func (v *view) bind(cmd *cobra.Command, chart bool) {
	cmd.Flags().BoolVar(&v.chart, "map", chart, "print the level with the run on it")
	cmd.Flags().StringVar(&v.png, "png", "", "draw the level with the run on it, to this file")
	cmd.Flags().StringVar(&v.columns, "columns", "", "draw only these columns, as in 80-160")
}

func (v view) draw(out io.Writer, r run) error {
	columns, _ := r.start.Level().Size()
	left, right := int32(0), columns
	if v.columns != "" {
		from, to, ok := parsePair(v.columns, "-")
		if !ok || from > to || from >= columns {
			return fmt.Errorf("--columns %q: give a range within 0-%d", v.columns, columns-1)
		}
		left, right = from, min(to+1, columns)
	}
	if v.chart {
		newChart(r).print(out, left, right)
	}
	if v.png != "" {
		return writePicture(v.png, r, left, right)
	}
	return nil
}

func routeCommand() *cobra.Command {
	var (
		req     request
		v       view
		fastest bool
		save    string
	)
	cmd := &cobra.Command{
		Use:   "route LEVEL",
		Short: "Plan one run, or play a script, and say how it ends; store no proof",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			setup, err := catalog.Load(args[0])
			if err != nil {
				return err
			}
			if fastest {
				req.style = route.Fastest
			}
			frames, failure := req.frames(setup, cmd.InOrStdin())
			if _, stuck := errors.AsType[*route.Stuck](failure); failure != nil && !stuck {
				return failure
			}
			r, err := newRun(setup, req.seed, frames)
			if err != nil {
				return err
			}
			r.report(cmd.OutOrStdout(), "run", tightMoves)
			if save != "" {
				err = os.WriteFile(save, []byte(route.Script(r.frames, "\n")), 0o644)
			}
			return errors.Join(err, v.draw(cmd.OutOrStdout(), r), failure)
		},
	}
	req.bind(cmd)
	v.bind(cmd, false)
	cmd.Flags().BoolVar(&fastest, "fastest", false, "look for a fast run, to see what can be skipped")
	cmd.Flags().StringVarP(&save, "output", "o", "", "write the run's script to this file")
	return cmd
}

func showCommand() *cobra.Command {
	var v view
	cmd := &cobra.Command{
		Use:   "show LEVEL",
		Short: "Draw a level and its entities, with no run",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			setup, err := catalog.Load(args[0])
			if err != nil {
				return err
			}
			r, err := newRun(setup, 1, nil)
			if err != nil {
				return err
			}
			return v.draw(cmd.OutOrStdout(), r)
		},
	}
	v.bind(cmd, true)
	return cmd
}
