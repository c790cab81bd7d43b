// Package synth turns recipes, small texts that describe a sound as layers of
// tone and noise, into samples. It renders a block at a time and does not
// allocate while it plays. It also reads tunes from a text notation, and plays them in a loop.
package synth

import "math"

const (
	// SampleRate is in frames a second.
	SampleRate = 48000
	// BlockFrames is the length of a block. Envelopes, slides and notes move
	// once a block, which leaves little to do for each sample.
	BlockFrames = 32
	// Second is the number of blocks in a second.
	Second Blocks = SampleRate / BlockFrames
)

// Blocks is a length of time.
type Blocks int

// Seconds returns the whole number of blocks nearest to s seconds.
func Seconds(s float64) Blocks {
	return Blocks(math.Round(s * float64(Second)))
}

// A Frame is one sample for each speaker. Full scale is -1 to 1.
type Frame struct{ L, R float32 }

// A Block is the unit of rendering.
type Block [BlockFrames]Frame

// A Bus collects one block of every voice.
type Bus struct {
	Dry  Block
	Send [BlockFrames]float32 // What goes to the echo.
}
