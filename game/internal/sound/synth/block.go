// Package synth turns texts into sound. A recipe describes an effect or an instrument as layers of tone and noise, and
// a tune is a loop of notes for those instruments. The package renders a block at a time, and does not allocate while
// it plays.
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

// A Sample has a value for each speaker. Full scale is -1 to 1.
type Sample struct{ L, R float32 }

// A Block is the unit of rendering.
type Block [BlockFrames]Sample

// A Bus collects one block of every voice.
type Bus struct {
	Dry  Block
	Send [BlockFrames]float32 // What goes to the echo.
}
