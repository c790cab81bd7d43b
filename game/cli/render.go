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

// shot is what render was asked for.
type shot struct {
	from, to, tick, scale int
	given                 func(flag string) bool
	gif                   bool
}

func renderCommand() *cobra.Command {
	var s shot
	var out output
	cmd := &cobra.Command{
		Use:     "render FILE -o OUT.gif|OUT.png [--from N] [--to N] [--tick N]",
		Short:   "Draw a replay as a GIF or a PNG, with its inputs shown",
		Long:    "Draw a replay with its inputs shown: by default its last three seconds as a GIF, or its last tick as a PNG.",
		Example: "  oncemore render report.json -o report.gif\n  oncemore render report.json -o spawn.png --tick 0",
		Args:    takes("one replay", false),
		RunE: func(cmd *cobra.Command, args []string) error {
			s.given = cmd.Flags().Changed
			if err := s.check(out.path); err != nil {
				return misuse(cmd, err)
			}
			r, err := out.source(cmd, args[0])
			if err != nil {
				return err
			}
			data, ticks, err := s.take(r)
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
	cmd.Flags().IntVar(&s.from, "from", 0, "the GIF's first tick (default three seconds before its last)")
	cmd.Flags().IntVar(&s.to, "to", 0, "the GIF's last tick (default the end)")
	cmd.Flags().IntVar(&s.tick, "tick", 0, "the PNG's tick (default the end)")
	cmd.Flags().IntVar(&s.scale, "scale", 2, "screen pixels for each of the game's")
	require(cmd, "output")
	return cmd
}

func (s *shot) check(path string) error {
	ending := strings.ToLower(filepath.Ext(path))
	s.gif = ending == ".gif"
	switch {
	case !s.gif && ending != ".png":
		return fmt.Errorf("%s: the output must end in .gif or .png", path)
	case s.gif && s.given("tick"):
		return errors.New("--tick is for a PNG; a GIF takes --from and --to")
	case !s.gif && (s.given("from") || s.given("to")):
		return errors.New("--from and --to are for a GIF; a PNG takes --tick")
	case s.scale < 1 || s.scale > maxScale:
		return fmt.Errorf("--scale %d is outside the range 1 to %d", s.scale, maxScale)
	}
	return nil
}

// take returns the picture, and which ticks it shows.
func (s *shot) take(r *world.Replay) (data []byte, ticks string, err error) {
	f, err := film.New(r)
	if err != nil {
		return nil, "", err
	}
	if !s.given("tick") {
		s.tick = f.Len()
	}
	if !s.given("to") {
		s.to = f.Len()
	}
	if !s.given("from") {
		s.from = max(0, min(s.to, f.Len())-gifTicks)
	}
	if err := cmp.Or(checkTick("tick", s.tick, f.Len()), checkTick("to", s.to, f.Len()), checkTick("from", s.from, f.Len())); err != nil {
		return nil, "", err
	}
	if s.from > s.to {
		return nil, "", fmt.Errorf("--from %d is after --to %d", s.from, s.to)
	}
	if s.gif {
		data, err = f.GIF(s.from, s.to, s.scale)
		return data, fmt.Sprintf("ticks %d to %d", s.from, s.to), err
	}
	data, err = f.PNG(s.tick, s.scale)
	return data, fmt.Sprintf("tick %d", s.tick), err
}
