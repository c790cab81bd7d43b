package terrain

import (
	"image"
	"image/color"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/paint"
)

// The sizes of a pocket that becomes a window, in cells.
const (
	minWindowColumns, maxWindowColumns = 2, 8
	minWindowRows, maxWindowRows       = 3, 12
)

// A window's parts, in pixels.
const (
	frameWidth, sillHeight = 3, 3
	paneSize               = 6
	twoLightsWidth         = 32 // from this width, it has two lights under a round one
)

// findWindows returns the cells round each small pocket of air that is sealed in rock and
// holds nothing. Drawn as air, such a pocket would look like a room with a way in.
func findWindows(l *level.Level, size image.Point) (windows []image.Rectangle) {
	used := map[image.Point]bool{}
	for i := range l.Entities {
		e := &l.Entities[i]
		used[image.Pt(int(e.X), int(e.Y))] = true
		for _, stop := range e.Path {
			used[image.Pt(int(stop.X), int(stop.Y))] = true
		}
	}
	whole, seen := image.Rectangle{Max: size}, make([]bool, size.X*size.Y)
	var queue []image.Point
	visit := func(p image.Point) {
		if p.In(whole) && !seen[p.Y*size.X+p.X] && level.Tile(l.Rows[p.Y][p.X]) != level.Solid {
			seen[p.Y*size.X+p.X] = true
			queue = append(queue, p)
		}
	}
	for i := range seen {
		visit(image.Pt(i%size.X, i/size.X))
		var box image.Rectangle
		air := 0
		for ; len(queue) > 0; air++ { // A flood fill.
			p := queue[0]
			queue = queue[1:]
			if !p.In(box) {
				box = box.Union(paint.Rect(p.X, p.Y, 1, 1))
			}
			for _, step := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				visit(p.Add(step))
			}
		}
		// Air that reaches the level's edge is the sky outside.
		if windowSized(box) && box.In(whole.Inset(1)) && holdsOnly(l, box, air, used) {
			windows = append(windows, box)
		}
	}
	return windows
}

func windowSized(box image.Rectangle) bool {
	return box.Dx() >= minWindowColumns && box.Dx() <= maxWindowColumns && box.Dy() >= minWindowRows && box.Dy() <= maxWindowRows
}

// holdsOnly reports whether box has nothing in it but rock and a pocket of air cells.
func holdsOnly(l *level.Level, box image.Rectangle, air int, used map[image.Point]bool) bool {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			tile := level.Tile(l.Rows[y][x])
			if tile != level.Solid && tile != level.Empty || used[image.Pt(x, y)] {
				return false
			}
			if tile == level.Empty {
				air--
			}
		}
	}
	return air == 0
}

// wallUp returns a copy of rows with rock in the windows' cells.
func wallUp(rows []string, windows []image.Rectangle) [][]level.Tile {
	tiles := make([][]level.Tile, len(rows))
	for y, row := range rows {
		tiles[y] = []level.Tile(row)
	}
	for _, window := range windows {
		eachCell(pixelsOf(window), 0, func(x, y int) { tiles[y][x] = level.Solid })
	}
	return tiles
}

func pixelsOf(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{cells.Min.Mul(cell), cells.Max.Mul(cell)}
}

func (t *Terrain) touchesWindow(r image.Rectangle) bool {
	for _, window := range t.windows {
		if pixelsOf(window).Overlaps(r) {
			return true
		}
	}
	return false
}

func (t *Terrain) paintWindows(s *canvas.Sprite) {
	for _, window := range t.windows {
		r := pixelsOf(window)
		seen := r.Intersect(s.Rect)
		for y := seen.Min.Y; y < seen.Max.Y; y++ {
			for x := seen.Min.X; x < seen.Max.X; x++ {
				paint.Dot(s, x, y, t.style.windowPixel(r, image.Pt(x, y)))
			}
		}
	}
}

// windowPixel returns the colour at p of a leaded window that fills r. It has no outline,
// bright edge or cap, which are the signs of a surface.
func (st *style) windowPixel(r image.Rectangle, p image.Point) color.NRGBA {
	if below := p.Y - (r.Max.Y - sillHeight); below >= 0 {
		return st.tones[[sillHeight]int{3, 2, 0}[below]]
	}
	switch {
	case !inArch(r, p, 0):
		return paint.Clear
	case !inArch(r, p, 1):
		return st.tones[0]
	case !inArch(r, p, frameWidth):
		if (p.Y-r.Min.Y)%5 == 4 { // A joint.
			return st.tones[1]
		}
		return st.tones[3]
	case inLight(r, p, 1):
		return st.pane(r, p)
	case inLight(r, p, 0):
		return st.tones[0]
	}
	return st.tones[2]
}

// pane returns the colour at p of diamonds of glass, which are laid from the middle of r.
func (st *style) pane(r image.Rectangle, p image.Point) color.NRGBA {
	x, y := p.X-(r.Min.X+r.Max.X)/2, p.Y-r.Min.Y
	if x < 0 {
		x = -1 - x // The two halves mirror each other.
	}
	along, across := y+x, y-x
	if paint.Mod(along, paneSize) == 0 || paint.Mod(across, paneSize) == 0 {
		return st.tones[0]
	}
	return st.glass[paint.Hash(paint.Div(along, paneSize), paint.Div(across, paneSize), r.Min.X+r.Min.Y)%len(st.glass)]
}

// inLight reports whether p is at least inset pixels inside an opening of the window r.
func inLight(r image.Rectangle, p image.Point, inset int) bool {
	if r.Dx() < twoLightsWidth || r.Dy() < r.Dx() {
		return inArch(r, p, frameWidth+inset)
	}
	middle, radius := (r.Min.X+r.Max.X)/2, r.Dx()/5
	rose := image.Pt(middle, r.Min.Y+r.Dx()*2/5)
	left := image.Rect(r.Min.X+frameWidth, rose.Y+radius-1, middle-1, r.Max.Y)
	right := left.Add(image.Pt(left.Dx()+2, 0))
	return paint.Within(p.X-rose.X, p.Y-rose.Y, radius-inset) || inArch(left, p, inset) || inArch(right, p, inset)
}

// inArch reports whether p is at least inset pixels inside a pointed arch as wide as r, which
// is where two circles overlap. It is open below.
func inArch(r image.Rectangle, p image.Point, inset int) bool {
	radius, rise := r.Dx()*3/4, r.Dx()*7/10
	fromSide := min(p.X-r.Min.X, r.Max.X-1-p.X)
	if p.Y >= r.Min.Y+rise {
		return fromSide >= inset
	}
	return paint.Within(fromSide-radius, p.Y-r.Min.Y-rise, radius-inset)
}
