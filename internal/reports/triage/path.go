package triage

import (
	"image"
	"strconv"
)

// pathTicks is how much of the end of an attempt its path shows.
const pathTicks = 600

// path is a line through a level, in pixels.
type path []image.Point

// simplified returns the corners of p, by the method of Douglas and Peucker. No point of p is more than a pixel off them.
func (p path) simplified() path {
	if len(p) < 3 {
		return append(path(nil), p...)
	}
	first, chord := p[0], p[len(p)-1].Sub(p[0])
	corner, furthest := 0, 1.0
	for i, point := range p {
		if d := squaredDistance(point.Sub(first), chord); d > furthest {
			corner, furthest = i, d
		}
	}
	if corner == 0 {
		return path{first, p[len(p)-1]}
	}
	return append(p[:corner+1].simplified(), p[corner:].simplified()[1:]...)
}

// squaredDistance measures from a point to the segment between the origin and end.
func squaredDistance(point, end image.Point) float64 {
	dot := func(a, b image.Point) int64 { return int64(a.X)*int64(b.X) + int64(a.Y)*int64(b.Y) }
	switch along := dot(point, end); {
	case along <= 0:
		return float64(dot(point, point))
	case along >= dot(end, end):
		return float64(dot(point.Sub(end), point.Sub(end)))
	default:
		across := dot(point, image.Pt(-end.Y, end.X))
		return float64(across*across) / float64(dot(end, end))
	}
}

func (p path) end() image.Point {
	if len(p) == 0 {
		return image.Point{}
	}
	return p[len(p)-1]
}

// split returns p as two paths that meet at a corner, of which the second is just over so many pixels long.
func (p path) split(pixels int) (before, last path) {
	i := len(p) - 1
	for ; i > 0 && pixels > 0; i-- {
		step := p[i].Sub(p[i-1])
		pixels -= max(step.X, -step.X, step.Y, -step.Y)
	}
	return p[:i+1], p[max(0, i):]
}

func pixelAt(p image.Point) image.Rectangle { return image.Rectangle{p, p.Add(image.Pt(1, 1))} }

func (p path) bounds() (r image.Rectangle) {
	for _, point := range p {
		r = r.Union(pixelAt(point))
	}
	return r
}

// String returns p as the data of an SVG path.
func (p path) String() string {
	var text []byte
	var at image.Point
	for i, point := range p {
		step := point.Sub(at)
		text = strconv.AppendInt(append(text, "Ml "[min(i, 2)]), int64(step.X), 10)
		text = strconv.AppendInt(append(text, ' '), int64(step.Y), 10)
		at = point
	}
	return string(text)
}
