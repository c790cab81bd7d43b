package synth

import "math"

const (
	tableBits = 10
	tableSize = 1 << tableBits
)

// A wave is one cycle of a tone. It is built from a few harmonics, without the
// corners of a true square or saw, so it is mellow and does not alias.
type wave struct {
	table     [tableSize + 1]float32 // The last entry repeats the first.
	harmonics int
}

var waves = map[string]*wave{
	"sine":     newWave(1),
	"triangle": newWave(1, 0, -1.0/9, 0, 1.0/25),
	"square":   newWave(1, 0, 0.31, 0, 0.15, 0, 0.07),
	"saw":      newWave(0.8, 0.39, 0.25, 0.17, 0.12, 0.08, 0.05, 0.03),
}

// newWave sums harmonics of the given strengths, the fundamental first.
func newWave(strengths ...float64) *wave {
	w := &wave{harmonics: len(strengths)}
	for i := range w.table {
		angle := 2 * math.Pi * float64(i) / tableSize
		for h, strength := range strengths {
			w.table[i] += float32(strength * math.Sin(angle*float64(h+1)))
		}
	}
	return w
}

// at returns the wave's value at a phase, where a cycle is 2³².
func (w *wave) at(phase uint32) float32 {
	const fractionBits = 32 - tableBits
	i := phase >> fractionBits
	fraction := float32(int32(phase&(1<<fractionBits-1))) / (1 << fractionBits)
	return w.table[i] + (w.table[i+1]-w.table[i])*fraction
}

// noiseSource is white noise through a band-pass filter, which gives it a pitch.
type noiseSource struct {
	seed      uint32
	band, low float32 // The state of the filter.
}

// fill writes a block of noise centred on hz. A higher ring narrows the band.
func (n *noiseSource) fill(out *[BlockFrames]float32, hz, ring float64) {
	// A trapezoidal state-variable filter stays stable however fast hz moves.
	g := float32(math.Tan(math.Pi * hz / SampleRate))
	a := 1 / (1 + g*(g+float32(1/ring)))
	// A narrow band passes little energy: make up for it, so that gain means
	// about the same loudness at any pitch and ring.
	boost := float32(math.Sqrt(SampleRate / (8 * hz * ring)))
	for i := range out {
		n.seed = n.seed*1664525 + 1013904223
		white := float32(int32(n.seed)) / (1 << 31)
		band := a * (n.band + g*(white-n.low))
		n.low += 2 * g * band
		n.band = 2*band - n.band
		out[i] = band * boost
	}
}
