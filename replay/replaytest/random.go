package replaytest

import (
	"image"
	"math/rand/v2"

	"example.com/oncemore/input"
)

// RandomFrames returns input like a busy player's, the same for the same seed: every few
// ticks one button or axis changes, or a pointer presses, lets go or sets off across the screen.
func RandomFrames(actions input.Actions, seed uint64, ticks int) []input.Frame {
	random := rand.NewPCG(seed, uint64(ticks))
	below := func(n int) int { return int(random.Uint64() % uint64(max(1, n))) }
	tilts := []int32{input.Full, input.Full, input.Full, 0, 0, -input.Full, -input.Full, 50, -25}
	buttons, axes := len(actions.Buttons), len(actions.Axes)
	targets := make([]image.Point, len(actions.Pointers))
	all := buttons + axes + len(targets)

	frames := make([]input.Frame, ticks)
	var f input.Frame
	for i := range frames {
		if all > 0 && below(4) == 0 {
			n := below(all)
			switch p := input.Pointer(n - buttons - axes); {
			case n < buttons:
				f = f.WithButton(input.Button(n), !f.Held(input.Button(n)))
			case n < buttons+axes:
				f = f.WithAxis(input.Axis(n-buttons), tilts[below(len(tilts))])
			case below(2) == 0:
				f = f.WithPointer(p, f.At(p), !f.Down(p))
			default:
				targets[p] = image.Pt(below(actions.Screen.X), below(actions.Screen.Y))
			}
		}
		for n, target := range targets {
			p := input.Pointer(n)
			f = f.WithPointer(p, target.Add(f.At(p).Sub(target).Div(2)), f.Down(p))
		}
		frames[i] = f
	}
	return frames
}
