package art

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"strconv"
	"strings"

	"example.com/oncemore/internal/shell/canvas"
)

// grid is a sprite as written: a heading, and rows that hold its frames side by side.
type grid struct {
	line    int
	name    string
	anchor  image.Point
	outline bool
	rows    [][]string
}

// parseSheet adds the sprites of text to sprites. Its errors start with a line number.
func parseSheet(text string, p *palette, sprites map[string][]*canvas.Sprite) error {
	var grids []grid
	for number, words := range lines(text) {
		var err error
		switch {
		case words[0] == "sprite":
			grids = append(grids, grid{line: number})
			err = grids[len(grids)-1].setHeading(words[1:])
		case len(grids) == 0:
			err = errors.New(`pixels before any heading: start with "sprite NAME X,Y"`)
		default:
			err = grids[len(grids)-1].addRow(words, p)
		}
		if err != nil {
			return fmt.Errorf("%d: %w", number, err)
		}
	}
	for _, g := range grids {
		if sprites[g.name] != nil {
			return fmt.Errorf("%d: there is already a sprite called %q: rename one", g.line, g.name)
		}
		if g.rows == nil {
			return fmt.Errorf("%d: the sprite %q has no rows", g.line, g.name)
		}
		sprites[g.name] = g.frames(p)
	}
	return nil
}

func (g *grid) setHeading(words []string) error {
	g.outline = len(words) == 3 && words[2] == "outline"
	if len(words) != 2 && !g.outline {
		return errors.New(`a heading is "sprite NAME X,Y", and then "outline" or nothing`)
	}
	left, top, _ := strings.Cut(words[1], ",")
	x, errX := strconv.Atoi(left)
	y, errY := strconv.Atoi(top)
	if errX != nil || errY != nil {
		return fmt.Errorf("%q is not an anchor: write two whole numbers, as in 4,8", words[1])
	}
	g.name, g.anchor = words[0], image.Pt(x, y)
	return nil
}

func (g *grid) addRow(row []string, p *palette) error {
	g.rows = append(g.rows, row)
	first := g.rows[0]
	if len(row) != len(first) {
		return fmt.Errorf("%d frames, but the first row of %q has %d", len(row), g.name, len(first))
	}
	for i, keys := range row {
		for _, key := range keys {
			if key != nothing && (int(key) >= len(p.keys) || p.keys[key].A == 0) {
				return fmt.Errorf("frame %d: %q is not a key of the palette", i+1, key)
			}
		}
		if len(keys) != len(first[i]) {
			return fmt.Errorf("frame %d is %d wide, but %d in the first row of %q", i+1, len(keys), len(first[i]), g.name)
		}
	}
	return nil
}

func (g *grid) frames(p *palette) []*canvas.Sprite {
	frames := make([]*canvas.Sprite, len(g.rows[0]))
	for i, top := range g.rows[0] {
		frames[i] = Shade(image.Rect(0, 0, len(top), len(g.rows)).Sub(g.anchor), func(x, y int) color.NRGBA {
			return p.keys[g.rows[y+g.anchor.Y][i][x+g.anchor.X]]
		})
	}
	if g.outline {
		return Each(frames, Outline)
	}
	return frames
}
