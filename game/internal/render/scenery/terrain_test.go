package scenery

import (
	"image"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/art"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/internal/shell/canvas"
)

func terrainOf(area level.Area, rows ...string) *Terrain {
	return NewTerrain(&level.Level{Area: area, Rows: rows})
}

func TestEveryNeighbourhoodIsFilledAndOutlinedOnItsOpenSides(t *testing.T) {
	for _, area := range level.Areas() {
		for neighbours := range 1 << 8 {
			at := func(bit int) string { return ".#"[neighbours>>bit&1:][:1] }
			ground := terrainOf(area, at(0)+at(1)+at(2), at(3)+"#"+at(4), at(5)+at(6)+at(7))
			r := cellRect(1, 1)
			s := ground.Paint(r.Inset(-1))
			if !s.SubImage(r).(*canvas.Sprite).Opaque() {
				t.Fatalf("%s %q: the rock has holes", area, ground.level.Rows)
			}
			// The last rows, since a cap hangs over the first.
			for side, p := range map[image.Point]image.Point{{0, 1}: {r.Min.X - 1, r.Max.Y - 1}, {2, 1}: {r.Max.X, r.Max.Y - 1}, {1, 2}: {r.Min.X + 4, r.Max.Y}} {
				if !ground.solid(side.X, side.Y) && s.NRGBAAt(p.X, p.Y).A != 0xff {
					t.Fatalf("%s %q: no outline towards %v", area, ground.level.Rows, side)
				}
			}
		}
	}
}

func TestChunksJoinWithoutASeam(t *testing.T) {
	rows := make([]string, 32)
	for y := range rows {
		for x := range 48 {
			tile := "..##"[art.Hash(x/6, y/5, 0)%4:][:1]
			if odd := art.Hash(x/2, y, 1) % 90; odd < 6 {
				tile = "==^v<>"[odd:][:1]
			}
			rows[y] += tile
		}
	}
	for _, area := range level.Areas() {
		saw := level.Entity{Kind: level.Saw, X: 2, Y: 3, Path: []level.Cell{{X: 40, Y: 22}}}
		ground := NewTerrain(&level.Level{Area: area, Rows: rows, Entities: []level.Entity{saw}})
		view, chunked, whole := layout.Bounds().Add(image.Pt(-5, 37)), canvas.NewImage(layout.Bounds()), canvas.NewImage(layout.Bounds())
		ground.Draw(chunked, view)
		whole.Draw(ground.Paint(view), view.Min.Mul(-1))
		for i := range whole.Pix {
			if whole.Pix[i] != chunked.Pix[i] {
				t.Fatalf("%s: a seam at %v", area, image.Pt(i/4%layout.Width, i/4/layout.Width).Add(view.Min))
			}
		}
	}
}

func TestGroundAndPitsCarryOnPastTheEdges(t *testing.T) {
	ground := terrainOf(level.Garden, strings.Repeat(".", 40), "#."+strings.Repeat("#", 38))
	for at, want := range map[image.Point]bool{{0, 9}: true, {1, 9}: false, {-3, 1}: true, {-3, 0}: false, {5, -1}: true} {
		if ground.solid(at.X, at.Y) != want {
			t.Errorf("solid at %v is not %t", at, want)
		}
	}
}

func TestChunksOutOfViewAreForgotten(t *testing.T) {
	ground := terrainOf(level.Garden, strings.Repeat(".", level.MaxColumns))
	for x := 0; x < level.MaxColumns*cell; x += layout.Width {
		ground.Draw(canvas.Image{RGBA: &image.RGBA{}}, layout.Bounds().Add(image.Pt(x, 100)))
		if len(ground.chunks) > maxChunks {
			t.Fatalf("%d chunks are kept", len(ground.chunks))
		}
	}
}
