package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"

	"example.com/oncemore/game/internal/world"
)

// A GIF counts time in hundredths of a second. Three ticks are exactly five.
const (
	ticksPerPicture = 3
	pictureDelay    = 5
	endDelay        = 100
	burstTicks      = 36 // shown after an ending
)

// maxWork bounds a GIF's ticks times the square of its scale, since all its
// frames are held in memory: 30 seconds at a scale of 2.
const maxWork = 30 * world.TicksPerSecond * 2 * 2

// gif returns the ticks from one to another, in real time.
func (f *film) gif(from, to, scale int) ([]byte, error) {
	if limit := maxWork / (scale * scale); to-from > limit {
		return nil, fmt.Errorf("%d ticks is more than the limit of %d at a scale of %d: choose fewer, or a smaller scale", to-from, limit, scale)
	}
	f.playback.Cut(to)
	ticks := to - from
	if f.playback.World().Fate != world.Alive {
		ticks += max(burstTicks, f.view.RingsFor(f.playback.World()))
	}
	f.playback.Cut(from)
	var movie gif.GIF
	var before []byte
	for tick := 0; ; tick++ {
		if tick%ticksPerPicture == 0 || tick == ticks {
			f.view.Draw(f.canvas, f.playback.World())
			f.drawBar()
			movie.Image = append(movie.Image, changes(f.canvas.RGBA, before, scale))
			movie.Delay, movie.Disposal = append(movie.Delay, pictureDelay), append(movie.Disposal, gif.DisposalNone)
			before = append(before[:0], f.canvas.Pix...)
		}
		if tick == ticks {
			break
		}
		f.playback.Advance()
	}
	movie.Delay[len(movie.Delay)-1] = endDelay
	var out bytes.Buffer
	err := gif.EncodeAll(&out, &movie)
	return out.Bytes(), err
}

// changes returns the pixels of now that differ from before, over transparency.
func changes(now *image.RGBA, before []byte, scale int) *image.Paletted {
	changed := func(i int) bool { return before == nil || [4]byte(now.Pix[i:]) != [4]byte(before[i:]) }
	counts := map[[4]byte]int{}
	for i := 0; i < len(now.Pix); i += 4 {
		if changed(i) {
			counts[[4]byte(now.Pix[i:])]++
		}
	}
	// Pixel art has few colours. Where glows add too many, a rare colour takes the nearest common one.
	common := slices.SortedFunc(maps.Keys(counts), func(a, b [4]byte) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), bytes.Compare(a[:], b[:]))
	})
	palette, indexes := color.Palette{color.Transparent}, map[[4]byte]uint8{}
	for _, c := range common {
		if rgba := (color.RGBA{c[0], c[1], c[2], 0xff}); len(palette) < 256 {
			indexes[c], palette = uint8(len(palette)), append(palette, rgba)
		} else {
			indexes[c] = uint8(1 + palette[1:].Index(rgba))
		}
	}

	frame := image.NewPaletted(image.Rectangle{Max: now.Rect.Max.Mul(scale)}, palette)
	for i := 0; i < len(now.Pix); i += 4 {
		if !changed(i) {
			continue
		}
		index, x, y := indexes[[4]byte(now.Pix[i:])], i%now.Stride/4, i/now.Stride
		for n := range scale * scale {
			frame.SetColorIndex(x*scale+n%scale, y*scale+n/scale, index)
		}
	}
	return frame
}
