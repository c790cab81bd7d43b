package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/film"
	"example.com/oncemore/game/internal/plain"
	"example.com/oncemore/game/internal/world"
)

const (
	gifTicks = 3 * world.TicksPerSecond // by default
	maxScale = 6
)

// renderRequest holds the flags of the render command.
type renderRequest struct {
	from, to, tick, scale int
	given                 func(flag string) bool
	gif                   bool
}

func renderCommand() *cobra.Command {
	var req renderRequest
	var out output
	cmd := &cobra.Command{
		Use:     "render FILE -o OUT.gif|OUT.png [--from N] [--to N] [--tick N]",
		Short:   "Draw a replay as a GIF or a PNG, with its inputs shown",
		Long:    "Draw a replay with its inputs shown: by default its last three seconds as a GIF, or its last tick as a PNG.",
		Example: "  oncemore render report.json -o report.gif\n  oncemore render report.json -o spawn.png --tick 0",
		Args:    takes("one replay", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			req.given = cmd.Flags().Changed
			if err := req.check(out.path); err != nil {
				return misuse(cmd, err)
			}
			r, err := out.source(cmd, args[0])
			if err != nil {
				return err
			}
			data, ticks, err := req.draw(r)
			if err != nil {
				return about(args[0], err)
			}
			if err := out.write(cmd, data); err != nil {
				return err
			}
			fmt.Fprintf(out.words(cmd), "%s: %s, %d KB\n", plain.Text(out.path), ticks, (len(data)+999)/1000)
			return nil
		},
	}
	out.addFlag(cmd, "the `file` to write; its ending chooses the format")
	cmd.Flags().IntVar(&req.from, "from", 0, "the GIF's first tick (default three seconds before its last)")
	cmd.Flags().IntVar(&req.to, "to", 0, "the GIF's last tick (default the end)")
	cmd.Flags().IntVar(&req.tick, "tick", 0, "the PNG's tick (default the end)")
	cmd.Flags().IntVar(&req.scale, "scale", 2, "screen pixels for each of the game's")
	require(cmd, "output")
	return cmd
}

func (req *renderRequest) check(path string) error {
	ending := strings.ToLower(filepath.Ext(path))
	req.gif = ending == ".gif"
	switch {
	case !req.gif && ending != ".png":
		return fmt.Errorf("%s: the output must end in .gif or .png", path)
	case req.gif && req.given("tick"):
		return errors.New("--tick is for a PNG; a GIF takes --from and --to")
	case !req.gif && (req.given("from") || req.given("to")):
		return errors.New("--from and --to are for a GIF; a PNG takes --tick")
	case req.scale < 1 || req.scale > maxScale:
		return fmt.Errorf("--scale %d is outside the range 1 to %d", req.scale, maxScale)
	}
	return nil
}

// draw returns the picture, and which ticks it shows.
func (req *renderRequest) draw(r *world.Replay) (data []byte, ticks string, err error) {
	f, err := film.New(r)
	if err != nil {
		return nil, "", err
	}
	if !req.given("tick") {
		req.tick = f.Len()
	}
	if !req.given("to") {
		req.to = f.Len()
	}
	if !req.given("from") {
		req.from = max(0, min(req.to, f.Len())-gifTicks)
	}
	if err := cmp.Or(checkTick("tick", req.tick, f.Len()), checkTick("to", req.to, f.Len()), checkTick("from", req.from, f.Len())); err != nil {
		return nil, "", err
	}
	if req.from > req.to {
		return nil, "", fmt.Errorf("--from %d is after --to %d", req.from, req.to)
	}
	if req.gif {
		data, err = f.GIF(req.from, req.to, req.scale)
		return data, fmt.Sprintf("ticks %d to %d", req.from, req.to), err
	}
	data, err = f.PNG(req.tick, req.scale)
	return data, fmt.Sprintf("tick %d", req.tick), err
}
