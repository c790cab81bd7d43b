package replaytest

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/explore"
)

// trait is one field with a rounded value, such as "lines 1". The search knows nothing
// of a game, so it tells worlds apart by the rarest trait that each has.
type trait struct{ field, value string }

func (t trait) String() string { return fmt.Sprintf("%s = %s", t.field, t.value) }

// traits counts how often each trait has been seen.
type traits struct {
	counts map[trait]int
	words  map[string]int // the number of different texts that each field has had
}

func newTraits() *traits { return &traits{map[trait]int{}, map[string]int{}} }

// rarest counts the traits among fields, and returns the one that has been seen least.
func (ts *traits) rarest(fields []replay.Field) (rarest trait) {
	least := math.MaxInt
	for _, f := range fields {
		t := ts.of(f)
		ts.counts[t]++
		if n := ts.counts[t]; n < least {
			rarest, least = t, n
		}
	}
	return rarest
}

// of returns the trait of f. A number is rounded to its top five bits. Only a field's first few texts are told apart, since a hash never repeats.
func (ts *traits) of(f replay.Field) trait {
	const hashLength, maxWords, kept = 16, 8, 1 << 5
	t := trait{f.Name, f.Value.String()}
	if number, err := strconv.ParseFloat(t.value, 64); err == nil && len(t.value) != hashLength {
		if math.Abs(number) < kept {
			return trait{f.Name, strconv.Itoa(int(number))}
		}
		fraction, exponent := math.Frexp(number)
		return trait{f.Name, strconv.FormatFloat(math.Ldexp(math.Trunc(fraction*kept)/kept, exponent), 'f', -1, 64)}
	}
	if ts.counts[t] == 0 {
		if ts.words[f.Name] == maxWords {
			return trait{f.Name, "another"}
		}
		ts.words[f.Name]++
	}
	return t
}

// sampleInterval is the number of ticks between two readings of a world's fields, which cost more than a step.
const sampleInterval = 16

// probe is a world with its rarest trait.
type probe[W replay.World[W]] struct {
	world      W
	ticks      int
	trait      trait
	seen       *traits
	beforeStep func()
}

func (p *probe[W]) Step(f input.Frame) {
	p.beforeStep()
	p.world.Step(f)
	p.ticks++
	if p.ticks%sampleInterval == 0 {
		p.trait = p.seen.rarest(replay.Fields(p))
	}
}

func (p *probe[W]) Clone() *probe[W] {
	c := *p
	c.world = p.world.Clone()
	return &c
}

// State adds the tick, so that a long attempt counts as a trait too.
func (p *probe[W]) State(s *replay.State) {
	p.world.State(s)
	replay.Int(s, "the tick", p.ticks)
}

func (p *probe[W]) Ending() replay.Ending { return p.world.Ending() }

// rarity is a trait, with how many searches have found it and the first input that reached it.
type rarity struct {
	trait    trait
	searches int
	seed     uint64
	way      *explore.Way
}

type rarities struct {
	list    []*rarity
	byTrait map[trait]*rarity
}

// add counts the traits of one search.
func (rs *rarities) add(found []rarity) {
	if rs.byTrait == nil {
		rs.byTrait = map[trait]*rarity{}
	}
	for _, r := range found {
		if rs.byTrait[r.trait] == nil {
			rs.byTrait[r.trait], rs.list = &r, append(rs.list, &r)
		}
		rs.byTrait[r.trait].searches++
	}
}

// rarest returns the n rarest traits, with at most one for each field.
func (rs *rarities) rarest(n int) (found []*rarity) {
	slices.SortStableFunc(rs.list, func(a, b *rarity) int { return cmp.Compare(a.searches, b.searches) })
	for _, r := range rs.list {
		if len(found) < n && !slices.ContainsFunc(found, func(other *rarity) bool { return other.trait.field == r.trait.field }) {
			found = append(found, r)
		}
	}
	return found
}
