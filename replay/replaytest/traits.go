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

// trait is one field with about one value, such as "lines 1". The search knows nothing
// of a game, so it tells worlds apart by the rarest trait that each has.
type trait struct{ field, value string }

func (t trait) String() string { return fmt.Sprintf("%s = %s", t.field, t.value) }

// traits counts how often each has been seen.
type traits struct {
	counts map[trait]int
	words  map[string]int // how many different ones each field has had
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

// of rounds a number to its first five bits. It takes only a field's first few words, since a hash never repeats.
func (ts *traits) of(f replay.Field) trait {
	const hashLength, mostWords, kept = 16, 8, 1 << 5
	t := trait{f.Name, f.Value.String()}
	if number, err := strconv.ParseFloat(t.value, 64); err == nil && len(t.value) != hashLength {
		if math.Abs(number) < kept {
			return trait{f.Name, strconv.Itoa(int(number))}
		}
		fraction, exponent := math.Frexp(number)
		return trait{f.Name, strconv.FormatFloat(math.Ldexp(math.Trunc(fraction*kept)/kept, exponent), 'f', -1, 64)}
	}
	if ts.counts[t] == 0 {
		if ts.words[f.Name] == mostWords {
			return trait{f.Name, "another"}
		}
		ts.words[f.Name]++
	}
	return t
}

// lookEvery is the number of ticks between two looks at a world's fields, which cost more than a step.
const lookEvery = 16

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
	if p.ticks%lookEvery == 0 {
		p.trait = p.seen.rarest(replay.Fields(p))
	}
}

func (p *probe[W]) Clone() *probe[W] {
	c := *p
	c.world = p.world.Clone()
	return &c
}

// State counts a long life as a trait too.
func (p *probe[W]) State(s *replay.State) {
	p.world.State(s)
	replay.Int(s, "the tick", p.ticks)
}

func (p *probe[W]) Ending() replay.Ending { return p.world.Ending() }

// rarity is a trait, with how many searches have found it and the first way there.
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

// add takes in the traits of one search.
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

// rarest returns at most n, each of another field.
func (rs *rarities) rarest(n int) (found []*rarity) {
	slices.SortStableFunc(rs.list, func(a, b *rarity) int { return cmp.Compare(a.searches, b.searches) })
	for _, r := range rs.list {
		if len(found) < n && !slices.ContainsFunc(found, func(other *rarity) bool { return other.trait.field == r.trait.field }) {
			found = append(found, r)
		}
	}
	return found
}
