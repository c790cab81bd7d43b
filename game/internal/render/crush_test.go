package render

import (
	"image"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/shell/canvas"
	"example.com/oncemore/player"
)

// platformRoom reads rows, separated by spaces, in which o covers a platform and the
// digits from 1 mark the stops of its top left cell.
func platformRoom(rows string, loop bool) level.Level {
	var box image.Rectangle
	stops := map[rune]level.Cell{}
	for y, row := range strings.Fields(rows) {
		for x, r := range row {
			if r == 'o' {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
			stops[r] = level.Cell{X: int32(x), Y: int32(y)}
		}
	}
	spec := level.Entity{
		Kind: level.Platform, X: int32(box.Min.X), Y: int32(box.Min.Y), Width: int32(box.Dx()), Height: int32(box.Dy()),
		Speed: 40, Loop: loop,
	}
	for r := '1'; strings.ContainsRune(rows, r); r++ {
		spec.Path = append(spec.Path, stops[r])
	}
	return room(strings.NewReplacer("o", ".", "1", ".", "2", ".").Replace(rows), spec)
}

func TestOnlyFacesThatCrushAreStriped(t *testing.T) {
	for _, c := range []struct {
		name, rows string
		loop       bool
		want       sides
	}{
		{"a piston comes down on the floor", "... ... .o. .o. .1. ... ###", false, bottomSide},
		{"one cell of room is too little", "... ... .o. .o. .1. ... ... ###", false, bottomSide},
		{"two cells are enough", "... ... .o. .o. .1. ... ... ... ###", false, 0},
		{"rock under one corner is enough", ".... .... .oo. .oo. .1.. .... ..##", false, bottomSide},
		{"planks and spikes are not rock", ".... .... .oo. .oo. .1.. .... .=^.", false, 0},
		{"the way back counts too", "### .o. .o. .1. ... ###", false, topSide | bottomSide},
		{"a lift goes up to the ceiling", "### ... .1. ... .o. ...", false, topSide},
		{"the level's top is a ceiling", ".1. ... .o. ...", false, topSide},
		{"a lift rests on the floor", "... ... .1. ... .o. ###", false, 0},
		{"a thin press is no lift", "### .1. ... .o. ###", false, topSide | bottomSide},
		{"nobody gets under a column in a shaft", "... ... .1. ... #o# #o# ###", false, 0},
		{"unless the shaft has a door", "... ... .1. ... .o# .o# ###", false, bottomSide},
		{"sliding along the ceiling and the floor", "####### .o...1. .o..... #######", false, 0},
		{"a ferry docks at two ledges", "....... #o...1# #.....#", false, 0},
		{"a ferry docks at a high wall", "......# #o...1# #.....#", false, 0},
		{"a block docks at a ledge, but rams a high wall", "......# #o...1# #o....# #.....#", false, rightSide},
		{"a ram slides along the floor into a step", "....... #1...o. #######", false, leftSide},
		{"a cell from the wall is room enough", "#.....# #.o.1.# #######", false, 0},
		{"a loop meets the wall as it closes", "...... ...... #o..2. ##.... ...1..", true, leftSide},
		{"a loop never goes back", "...... ...... #o..1. ##.... .2....", true, 0},
		{"a platform with no path", "### #o# #o# ###", false, 0},
	} {
		l := platformRoom(c.rows, c.loop)
		if got := crushingSides(&l, &l.Entities[0]); got != c.want {
			t.Errorf("%s: sides %04b, want %04b", c.name, got, c.want)
		}
	}
}

func TestStripesStayOnTheirPlatformUnderOtherRules(t *testing.T) {
	// Later rules sort the platforms, which swaps these two.
	l := room("........ ........ ........ ........ ........ P......G ########",
		level.Entity{Kind: level.Platform, X: 5, Y: 2, Width: 1, Height: 2, Speed: 40, Path: []level.Cell{{X: 5, Y: 4}}},
		level.Entity{Kind: level.Platform, X: 2, Y: 2, Width: 1, Height: 2, Speed: 40})
	g := start(t, l)
	g.picture()
	first, err := world.New(world.Setup{Level: l, Tuning: player.DefaultTuning()}, 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	g.world = first
	fresh := canvas.NewImage(layout.Bounds())
	NewView(first).Draw(fresh, first)
	if !same(g.picture(), fresh.RGBA) {
		t.Error("a view that has drawn another world draws this one differently")
	}
}

func BenchmarkCrushingSidesOfTheLargestLevel(b *testing.B) {
	l := room(strings.Repeat(strings.Repeat(".", level.MaxColumns)+" ", level.MaxRows))
	spec := level.Entity{Kind: level.Platform, X: 9, Y: 9, Width: 64, Height: 64}
	for i := range int32(32) {
		spec.Path = append(spec.Path, level.Cell{X: 20 + 25*i, Y: 20 + i%2*150})
	}
	for b.Loop() {
		for range level.MaxEntities {
			crushingSides(&l, &spec)
		}
	}
}
