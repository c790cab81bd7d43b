package art

import (
	"image"
	"image/color"

	"example.com/oncemore/internal/shell/canvas"
)

// DrawRing fills a hoop row by row, since a sprite for each radius would take megabytes. Rows that are alike share a fill.
func DrawRing(c canvas.Canvas, centre image.Point, radius, thickness int, colour color.NRGBA) {
	shown := c.Bounds()
	outer, inner, from := radius, max(0, radius-thickness), 0
	for y := 1; y <= radius; y++ {
		if Within(outer-1, y, radius) && (inner == 0 || Within(inner-1, y, radius-thickness)) {
			continue
		}
		for _, r := range [...]image.Rectangle{
			image.Rect(inner, from, outer, y), image.Rect(-outer, from, -inner, y),
			image.Rect(inner, -y, outer, -from), image.Rect(-outer, -y, -inner, -from),
		} {
			if r := r.Add(centre); r.Overlaps(shown) {
				c.Fill(r, colour)
			}
		}
		outer, inner, from = halfChord(outer, y, radius), halfChord(inner, y, radius-thickness), y
	}
}

// halfChord returns half the width of a disc in the row y, given that it is no more than most.
func halfChord(most, y, radius int) int {
	for most > 0 && !Within(most-1, y, radius) {
		most--
	}
	return most
}
