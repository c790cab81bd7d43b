package viewer

import (
	"slices"
	"strconv"

	"example.com/oncemore/input"
)

// speeds are in percent.
var speeds = []int{10, 25, 50, 100, 200, 400, 800, 1600}

// ChangeSpeed goes to the next speed up for 1, or down for -1.
func (t *Transport[W]) ChangeSpeed(by int) {
	t.Speed = speeds[max(0, min(len(speeds)-1, slices.Index(speeds, t.Speed)+by))]
}

// Reverse plays backwards, or pauses if it does so already.
func (t *Transport[W]) Reverse() { t.Playing, t.Backwards = !t.Playing || !t.Backwards, true }

// Status returns a sign for what it is doing, and its speed as a factor.
func (t *Transport[W]) Status() (sign, speed string) {
	sign = "‖"
	if t.Playing && t.Backwards {
		sign = "◀"
	} else if t.Playing {
		sign = "▶"
	}
	return sign, strconv.FormatFloat(float64(t.Speed)/100, 'f', -1, 64) + "×"
}

// ScrubRate returns the ticks to move for a direction held so many updates: one
// for a tap, and then ever more, up to the whole replay in two seconds.
func ScrubRate(held, length int) int {
	const delay, doubleEvery, twoSeconds = 20, 30, 120
	switch {
	case held == 1:
		return 1
	case held <= delay:
		return 0
	default:
		doublings := min((held-delay)/doubleEvery, 16)
		return min(1<<doublings, max(4, length/twoSeconds))
	}
}

// LeadIn returns the tick from which to play a report that is about a later one: five
// seconds before it, or the start if that is not much further.
func LeadIn(about int) int {
	const fiveSeconds = 300
	if about <= 2*fiveSeconds {
		return 0
	}
	return about - fiveSeconds
}

// FrameAt returns the input frame whose step produced tick, or an empty one if there is none.
func FrameAt(frames []input.Frame, tick int) input.Frame {
	if tick < 1 || tick > len(frames) {
		return input.Frame{}
	}
	return frames[tick-1]
}
