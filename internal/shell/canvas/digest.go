package canvas

import (
	"hash/maphash"
	"image"
	"image/color"
)

// Digest is a canvas that only sums up its calls. A picture with the same sum as
// the last need not be drawn.
type Digest struct {
	maphash.Hash
	Rect image.Rectangle
}

type call struct {
	sprite *Sprite
	place  image.Rectangle
	colour color.NRGBA
	stamp  bool
}

// Bounds implements Canvas.
func (d *Digest) Bounds() image.Rectangle { return d.Rect }

// Fill implements Canvas.
func (d *Digest) Fill(r image.Rectangle, c color.NRGBA) { d.add(call{place: r, colour: c}) }

// Draw implements Canvas.
func (d *Digest) Draw(s *Sprite, at image.Point) { d.add(call{sprite: s, place: s.Rect.Add(at)}) }

// Stamp implements Canvas.
func (d *Digest) Stamp(s *Sprite, at image.Point, c color.NRGBA) {
	d.add(call{s, s.Rect.Add(at), c, true})
}

func (d *Digest) add(c call) { maphash.WriteComparable(&d.Hash, c) }
