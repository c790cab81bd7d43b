package terrain

import (
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level"
)

func TestOnlyASealedEmptyPocketBecomesAWindow(t *testing.T) {
	const sealed = "##### ##.## #...# #...# #####"
	for _, c := range []struct {
		name, rows string
		entities   []level.Entity
		want       []image.Rectangle
	}{
		{"sealed", sealed, nil, []image.Rectangle{image.Rect(1, 1, 4, 4)}},
		{"with a door", "##### ##.## #.... #...# #####", nil, nil},
		{"open below", "##### ##.## #...# #...#", nil, nil},
		{"with the start in it", "##### ##.## #...# #.P.# #####", nil, nil},
		{"with a cog in it", sealed, []level.Entity{{Kind: level.Cog, X: 2, Y: 2}}, nil},
		{"with a saw's stop in it", sealed, []level.Entity{{Kind: level.Saw, Path: []level.Cell{{X: 2, Y: 2}}}}, nil},
		{"bent round other air", "##### #.#.. #.### #...# #####", nil, nil},
		{"too small", "#### #..# #..# ####", nil, nil},
	} {
		ground := New(&level.Level{Area: level.Belfry, Rows: strings.Fields(c.rows), Entities: c.entities})
		if !slices.Equal(ground.windows, c.want) {
			t.Errorf("%s: windows %v, want %v", c.name, ground.windows, c.want)
		}
		if walled := ground.solid(1, 2); walled != (c.want != nil) {
			t.Errorf("%s: the pocket is drawn as wall: %t", c.name, walled)
		}
	}
}

func BenchmarkNewOfTheLargestLevel(b *testing.B) {
	rows := slices.Repeat([]string{strings.Repeat(".", level.MaxColumns)}, level.MaxRows)
	for b.Loop() {
		terrainOf(level.Belfry, rows...)
	}
}
