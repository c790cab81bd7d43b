package viewer

import (
	"image"

	"example.com/oncemore/internal/shell/canvas"
)

// loop is a stretch of a replay that plays again and again. One button sets its start, then its end, and then clears it.
type loop struct {
	marked   int // how many of its ends are set
	from, to int // ticks
}

func (l loop) isSet() bool { return l.marked == 2 }

// loopWords has the button's prompt, by how many ends are set.
var loopWords = [...]string{"Loop A", "Loop B", "Unloop"}

// markLoop answers the button. A loop that is complete plays at once.
func (t *Transport[W]) markLoop() {
	switch l, tick := t.loop, t.Target(); {
	case l.marked == 0:
		t.loop = loop{1, tick, tick}
	case l.marked == 1 && tick != l.from:
		t.loop = loop{2, min(l.from, tick), max(l.from, tick)}
		t.PlayFrom(t.loop.from)
	default:
		t.loop = loop{}
	}
}

// playLoop is Update's work inside a loop. It shows each end before it cuts to the other.
func (t *Transport[W]) playLoop(ticks int) {
	switch {
	case ticks == 0:
	case t.Backwards && t.Target() <= t.loop.from:
		t.Cut(t.loop.to)
	case t.Backwards:
		t.Scrub(max(t.loop.from, t.Target()-ticks))
	case t.Target() >= t.loop.to:
		t.cutAndPrepare(t.loop.from)
	default:
		for range min(ticks, t.loop.to-t.Target()) {
			t.Advance()
		}
	}
}

// drawLoop puts a bracket at each end that is set, and tints what lies between.
func (t *Timeline) drawLoop(c canvas.Canvas, barTop int, l loop) {
	if l.marked == 0 {
		return
	}
	r := image.Rect(t.xOf(l.from), barTop+t.area.Min.Y, t.xOf(l.to)+1, barTop+t.area.Max.Y+1)
	c.Fill(r, canvas.Fade(canvas.Mint, 0x30))
	bracket := func(post, serifs int) {
		c.Fill(image.Rect(post, r.Min.Y, post+1, r.Max.Y), canvas.Mint)
		c.Fill(image.Rect(serifs, r.Min.Y-1, serifs+3, r.Min.Y), canvas.Mint)
		c.Fill(image.Rect(serifs, r.Max.Y, serifs+3, r.Max.Y+1), canvas.Mint)
	}
	bracket(r.Min.X-1, r.Min.X-1)
	if l.isSet() {
		bracket(r.Max.X, r.Max.X-2)
	}
}
