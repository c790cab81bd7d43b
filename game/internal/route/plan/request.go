package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

// request is the flags that choose a run.
type request struct {
	seed   uint64
	via    string
	script string
	noDash bool
	effort int
	style  route.Style
}

func (r *request) bind(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Uint64Var(&r.seed, "seed", 1, "the seed")
	flags.StringVar(&r.via, "via", "", `cells to pass in order, and "cog" for the cog, as in "40,12 cog 90,5"`)
	flags.StringVar(&r.script, "script", "", "play the input lines in this file (- for standard input) and plan nothing")
	flags.BoolVar(&r.noDash, "no-dash", false, "plan without the dash")
	flags.IntVar(&r.effort, "effort", 1, "search this many times longer before giving up")
	cmd.MarkFlagsMutuallyExclusive("script", "via")
}

func (r request) planner(setup world.Setup) (*route.Planner, error) {
	if r.effort < 1 {
		return nil, fmt.Errorf("--effort: %d is less than 1", r.effort)
	}
	via, err := parseWaypoints(r.via, &setup.Level)
	if err != nil {
		return nil, err
	}
	return route.NewPlanner(setup, route.Options{Style: r.style, Via: via, NoDash: r.noDash, Effort: r.effort})
}

// frames returns the run. With the error of a planner that got stuck, it
// returns the run up to there.
func (r request) frames(setup world.Setup, stdin io.Reader) ([]input.Frame, error) {
	if r.script != "" {
		return readScript(r.script, stdin)
	}
	planner, err := r.planner(setup)
	if err != nil {
		return nil, err
	}
	frames, err := planner.Plan(r.seed)
	if stuck, ok := errors.AsType[*route.Stuck](err); ok {
		frames = stuck.Frames
	}
	return frames, err
}

func readScript(path string, stdin io.Reader) ([]input.Frame, error) {
	read := func() ([]byte, error) { return os.ReadFile(path) }
	if path == "-" {
		read = func() ([]byte, error) { return io.ReadAll(stdin) }
	}
	data, err := read()
	if err != nil {
		return nil, err
	}
	frames, err := world.Actions().ParseScript(string(data), replay.MaxTicks)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return frames, nil
}

func parseWaypoints(text string, l *level.Level) ([]route.Waypoint, error) {
	var via []route.Waypoint
	for word := range strings.FieldsSeq(text) {
		if word == "cog" {
			cogs := route.Cogs(l)
			if len(cogs) == 0 {
				return nil, errors.New("the level has no cog to take")
			}
			via = append(via, cogs...)
			continue
		}
		x, y, ok := parsePair(word, ",")
		if !ok {
			return nil, fmt.Errorf(`waypoint %q: write a cell as column,row, or "cog"`, word)
		}
		via = append(via, route.Waypoint{Cell: level.Cell{X: x, Y: y}})
	}
	return via, nil
}

func parsePair(text, separator string) (a, b int32, ok bool) {
	first, second, _ := strings.Cut(text, separator)
	x, errX := strconv.ParseInt(first, 10, 16)
	y, errY := strconv.ParseInt(second, 10, 16)
	return int32(x), int32(y), errX == nil && errY == nil
}
