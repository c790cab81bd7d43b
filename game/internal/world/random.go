package world

import (
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
)

// randomStream is the half of the generator's state that the seed does not give.
const randomStream = 0x6f6e63656d6f7265 // "oncemore"

// generator is the two words of a PCG. They are plain fields, since every tick's check reads them.
type generator struct{ hi, lo uint64 }

// between draws a number from low to high. The reduction is written out here,
// so that no Go release can change it.
func (g *generator) between(low, high int32) int32 {
	var pcg rand.PCG
	pcg.Seed(g.hi, g.lo)
	n, _ := bits.Mul64(pcg.Uint64(), uint64(high-low+1))

	// PCG shows its state only as bytes: a tag, and then its two words.
	var buffer [20]byte
	state, _ := pcg.AppendBinary(buffer[:0])
	g.hi, g.lo = binary.BigEndian.Uint64(state[len(state)-16:]), binary.BigEndian.Uint64(state[len(state)-8:])
	return low + int32(n)
}
