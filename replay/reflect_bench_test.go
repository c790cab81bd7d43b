package replay_test

import (
	"testing"

	"example.com/oncemore/replay"
)

// BenchmarkReflection measures worlds shaped like those of three kinds of game. A tick includes its share of the keyframes.
func BenchmarkReflection(b *testing.B) {
	type tile struct{ Value, X, Y, NextValue, NextX, NextY, Moving, Popping, Age int }
	tiles := map[*tile]struct{}{}
	for i := range 12 {
		tiles[&tile{Value: i}] = struct{}{}
	}
	var well struct {
		pieces [7]*[][]int
		cells  [24][]int
	}
	for i := range well.pieces {
		well.pieces[i] = &[][]int{{1, 1, 0}, {0, 1, 1}}
	}
	for i := range well.cells {
		well.cells[i] = make([]int, 10)
	}
	for _, c := range []struct {
		name  string
		value any
	}{{"12tiles", tiles}, {"well", &well}, {"16384cells", new([128 * 128]int)}, {"500entities", make([]tile, 500)}} {
		b.Run("tick/"+c.name, func(b *testing.B) {
			rec := ok(holding(c.value).Record(nil, struct{}{}, 1))
			for b.Loop() {
				if rec.Ticks() == 3600 {
					rec = ok(holding(c.value).Record(nil, struct{}{}, 1))
				}
				rec.Step()
			}
		})
		b.Run("copy/"+c.name, func(b *testing.B) {
			for b.Loop() {
				replay.Copy(c.value)
			}
		})
	}
}
