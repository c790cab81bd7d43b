package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/reports/command"
	"example.com/oncemore/internal/reports/plain"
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

func renderCommand(a app) *cobra.Command {
	var req renderRequest
	var out command.Output
	cmd := &cobra.Command{
		Use:     "render FILE|LINK|LEVEL -o OUT.gif|OUT.png [--from N] [--to N] [--tick N]",
		Short:   "Draw a replay as a GIF or a PNG, with its inputs shown, or a whole level",
		Long:    "Draw a replay with its inputs shown: by default its last three seconds as a GIF, or its last tick as a PNG.\nA level is drawn whole, as a PNG.",
		Example: "  oncemore render report.json -o report.gif\n  oncemore render report.json -o spawn.png --tick 0\n  oncemore render mine.json -o mine.png",
		Args:    command.Takes("one replay or level", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			req.given = cmd.Flags().Changed
			if err := req.check(out.Path); err != nil {
				return command.Misuse(cmd, err)
			}
			name, c, err := readEither(cmd, args[0], &out)
			if err != nil {
				return err
			}
			data, shows, err := req.draw(a, cmd, c)
			if err != nil {
				return command.About(name, err)
			}
			if err := out.Write(cmd, data); err != nil {
				return err
			}
			fmt.Fprintf(out.Words(cmd), "%s: %s, %d KB\n", plain.Text(out.Path), shows, (len(data)+999)/1000)
			return nil
		},
	}
	out.AddFlag(cmd, "the `file` to write; its ending chooses the format")
	cmd.Flags().IntVar(&req.from, "from", 0, "the GIF's first tick (default three seconds before its last)")
	cmd.Flags().IntVar(&req.to, "to", 0, "the GIF's last tick (default the end)")
	cmd.Flags().IntVar(&req.tick, "tick", 0, "the PNG's tick (default the end)")
	cmd.Flags().IntVar(&req.scale, "scale", 2, "screen pixels for each of the game's; 1 for a level, unless it is given")
	command.Require(cmd, "output")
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

// draw returns the picture, and what it shows.
func (req *renderRequest) draw(a app, cmd *cobra.Command, c catalog.Contents) (data []byte, shows string, err error) {
	if c.Level != nil {
		return req.drawLevel(c.Level.Level)
	}
	opened, err := a.Open(cmd, c.Replay)
	if err != nil {
		return nil, "", err
	}
	return req.drawReplay(newFilm(opened))
}

func (req *renderRequest) drawLevel(l level.Level) (data []byte, shows string, err error) {
	if req.gif || req.given("tick") {
		return nil, "", errors.New("a level is drawn as a PNG, with no --tick; a GIF needs a replay")
	}
	if !req.given("scale") {
		req.scale = 1
	}
	columns, rows := l.Size()
	data, err = levelPicture(l, req.scale)
	return data, fmt.Sprintf("%d×%d cells", columns, rows), err
}

func (req *renderRequest) drawReplay(f *film) (data []byte, ticks string, err error) {
	last := f.playback.Len()
	if !req.given("tick") {
		req.tick = last
	}
	if !req.given("to") {
		req.to = last
	}
	if !req.given("from") {
		req.from = max(0, min(req.to, last)-gifTicks)
	}
	if err := cmp.Or(command.CheckTick("tick", req.tick, last), command.CheckTick("to", req.to, last), command.CheckTick("from", req.from, last)); err != nil {
		return nil, "", err
	}
	if req.from > req.to {
		return nil, "", fmt.Errorf("--from %d is after --to %d", req.from, req.to)
	}
	if req.gif {
		data, err = f.gif(req.from, req.to, req.scale)
		return data, fmt.Sprintf("ticks %d to %d", req.from, req.to), err
	}
	data, err = f.png(req.tick, req.scale)
	return data, fmt.Sprintf("tick %d", req.tick), err
}
