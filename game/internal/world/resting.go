package world

import (
	"iter"
	"math/bits"

	"example.com/oncemore/game/internal/level"
)

// This file makes an entity at rest cost nothing. An idle entity does not change until it is touched. So a step visits
// only the entities that are awake.

// entitySet has a bit for each index of World.Entities.
type entitySet [level.MaxEntities / wordBits]uint64

const wordBits = 64

// bitOf returns the bit of an index, within its word of an entitySet.
func bitOf(i int) uint64 { return 1 << (uint(i) % wordBits) }

func (s *entitySet) has(i int) bool { return s[uint(i)/wordBits]&bitOf(i) != 0 }

func (s *entitySet) set(i int, member bool) {
	if s.has(i) != member {
		s[uint(i)/wordBits] ^= bitOf(i)
	}
}

// between yields the members that are from one index up to another, in order.
func (s *entitySet) between(from, to int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := uint(from); at < uint(to); at += wordBits - at%wordBits {
			for rest := s[at/wordBits] >> (at % wordBits); rest != 0; rest &= rest - 1 {
				if i := int(at) + bits.TrailingZeros64(rest); i >= to || !yield(i) {
					return
				}
			}
		}
	}
}

// refresh brings the world's sets up to date with Entities[i], which is idle and may have changed.
func (w *World) refresh(i int) {
	e := &w.Entities[i]
	w.awake.set(i, e.Phase != Resting)
	w.solid.set(i, e.Solid)
}
