package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
)

// prover makes all the proofs of one level.
type prover struct {
	demo              request
	cogVia, cogScript string
	view              view

	setup  world.Setup
	stdin  io.Reader
	out    io.Writer
	faults []error
}

func proveCommand() *cobra.Command {
	var p prover
	cmd := &cobra.Command{
		Use:   "prove LEVEL",
		Short: "Plan and check the demo, the cog run and the runs under 20 seeds; store those of a shipped level",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			p.setup, err = catalog.Load(args[0])
			if err != nil {
				return err
			}
			p.stdin, p.out = cmd.InOrStdin(), cmd.OutOrStdout()
			return p.prove(remakeLine(cmd, args[0]))
		},
	}
	p.demo.bind(cmd)
	p.view.bind(cmd, false)
	cmd.Flags().StringVar(&p.cogVia, "cog-via", "", `--via for the cog run; "cog" comes last unless it is named`)
	cmd.Flags().StringVar(&p.cogScript, "cog-script", "", "--script for the cog run")
	return cmd
}

// remakeLine returns the command line, with the flags that choose the runs.
func remakeLine(cmd *cobra.Command, name string) string {
	line := route.Command + " prove " + name
	for _, name := range []string{"seed", "via", "script", "no-dash", "effort", "cog-via", "cog-script"} {
		if flag := cmd.Flag(name); flag.Changed {
			line += " --" + name + "=" + strconv.Quote(flag.Value.String())
		}
	}
	return line
}

func (p *prover) prove(command string) error {
	demo, err := p.win("demo", p.demo, tightMoves)
	if demo.start != nil {
		err = errors.Join(err, p.view.draw(p.out, demo))
	}
	if err != nil {
		return err
	}
	if s := demo.seconds(); s < route.ShortestDemo || s > route.LongestDemo {
		p.fault("the demo lasts %.1f s, not %d to %d", s, route.ShortestDemo, route.LongestDemo)
	}
	if area := p.setup.Level.Area; route.Tightest(demo.moves) < route.LeastWindow(area) {
		p.fault("the demo has a window under the %d ticks of area %s: %v", route.LeastWindow(area), area, demo.moves[0])
	}
	recording, err := world.Game().Run(p.setup, p.demo.seed, demo.frames)
	if err != nil {
		return err
	}
	recording.Note = "A scripted run."
	others, err := route.OtherEndings(recording)
	if err != nil {
		return err
	}
	fmt.Fprintf(p.out, "%d of %d other seeds change the demo's ending\n", others, route.Seeds)
	cogRun := p.cogRun()
	if err := p.store(recording, cogRun, p.seedRuns(demo.frames), p.checkpointRuns(), command); err != nil {
		return err
	}
	if len(p.faults) == 0 {
		fmt.Fprintln(p.out, "ok")
	}
	return errors.Join(p.faults...)
}

func (p *prover) fault(format string, args ...any) {
	p.faults = append(p.faults, fmt.Errorf(format, args...))
}

// win makes a run and reports it. With an error, the run is as far as it got,
// if anywhere.
func (p *prover) win(title string, req request, moves int) (run, error) {
	frames, failure := req.frames(p.setup, p.stdin)
	if _, stuck := errors.AsType[*route.Stuck](failure); failure != nil && !stuck {
		return run{}, fmt.Errorf("%s: %w", title, failure)
	}
	r, err := newRun(p.setup, req.seed, frames)
	if err != nil {
		return run{}, err
	}
	r.report(p.out, title, moves)
	if r.end.Fate != world.Won {
		return r, fmt.Errorf("%s: %w", title, cmp.Or(failure, errors.New("the script does not win")))
	}
	return r, nil
}

func (p *prover) cogRun() []input.Frame {
	cogs := len(route.Cogs(&p.setup.Level))
	if cogs != 1 {
		p.fault("the level has %d cogs, not one", cogs)
	}
	if cogs == 0 {
		return nil
	}
	req := request{seed: p.demo.seed, via: p.cogVia, script: p.cogScript, effort: p.demo.effort}
	if !slices.Contains(strings.Fields(req.via), "cog") {
		req.via += " cog"
	}
	r, err := p.win("cog run", req, 2)
	if err != nil {
		p.fault("%w", err)
		return nil
	}
	if taken, _ := r.end.Cogs(); taken < cogs {
		p.fault("the cog run wins without the cog")
	}
	return r.frames
}

func (p *prover) seedRuns(demo []input.Frame) [][]input.Frame {
	if !route.Seeded(&p.setup.Level) {
		return nil
	}
	req := p.demo
	req.style = route.Plain
	planner, err := req.planner(p.setup)
	var runs [][]input.Frame
	for seed := uint64(1); seed <= route.Seeds && err == nil; seed++ {
		frames := demo
		if start, _ := world.New(p.setup, seed, world.Rules); route.Play(start, demo).Fate != world.Won { // The setup has been played.
			frames, err = planner.Plan(seed)
		}
		runs = append(runs, frames)
	}
	if err != nil {
		p.fault("seed %d: %w", len(runs), err)
		return nil
	}
	fmt.Fprintf(p.out, "won under seeds 1 to %d\n", route.Seeds)
	return runs
}

// checkpointRuns plans a win from each checkpoint, where the moving things are as at tick 0.
func (p *prover) checkpointRuns() (runs [][]input.Frame) {
	for _, cell := range route.Checkpoints(&p.setup.Level) {
		setup := p.setup
		setup.Start = &world.Start{Cell: cell}
		frames, err := request{seed: p.demo.seed, effort: p.demo.effort, style: route.Plain}.frames(setup, p.stdin)
		if err != nil {
			p.fault("from the checkpoint %v: %w", cell, err)
			return nil
		}
		runs = append(runs, frames)
	}
	return runs
}

func (p *prover) store(demo *world.Replay, cogRun []input.Frame, seedRuns, checkpointRuns [][]input.Frame, command string) error {
	if p.setup.Shipped == "" {
		fmt.Fprintln(p.out, "nothing is stored for a file: put it in assets/levels and give its name")
		return nil
	}
	if _, err := os.Stat(filepath.Join("assets", "levels")); err != nil {
		return fmt.Errorf("run this from the top of the repository: %w", err)
	}
	if err := (route.Proofs{Root: ".", Name: p.setup.Shipped}).Write(demo, cogRun, seedRuns, checkpointRuns, command); err != nil {
		return err
	}
	fmt.Fprintf(p.out, "wrote replays/demos/%s.json and game/internal/route/testdata/%[1]s/\n", p.setup.Shipped)
	return nil
}
