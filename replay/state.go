package replay

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Hash is a running 64-bit hash. Stored checks depend on its arithmetic, so
// that may never change.
type Hash uint64

// Add returns h with v mixed in.
func (h Hash) Add(v uint64) Hash {
	h = ((h ^ Hash(v)) + 0x2545f4914f6cdd1d) * 0xd6e8feb86659fd93
	return h ^ h>>32
}

func hashOf[T string | []byte](data T) Hash {
	h := Hash(0).Add(uint64(len(data)))
	for i := range len(data) {
		h = h.Add(uint64(data[i]))
	}
	return h
}

// String returns 16 hexadecimal digits.
func (h Hash) String() string {
	return hex.EncodeToString(binary.BigEndian.AppendUint64(nil, uint64(h)))
}

// MarshalText implements [encoding.TextMarshaler].
func (h Hash) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (h *Hash) UnmarshalText(text []byte) error {
	v, err := strconv.ParseUint(string(text), 16, 64)
	if err != nil || len(text) != 16 {
		return fmt.Errorf("expected 16 hexadecimal digits, found %.40q", text)
	}
	*h = Hash(v)
	return nil
}

// State receives a world's values. On most ticks it only hashes them; now and
// then it keeps them by name, so that a divergence can say what differs.
type State struct {
	sum         uint64 // the sum of this tick's values, each times its own power of multiplier
	keepsFields bool
	hasFloats   bool // whether any tick has reported a float
	fields      []Field

	// These are the caches and a buffer of [State.Reflect].
	grids     []gridCache
	gridsUsed int
	rows      [][]byte
}

// multiplier is odd, so that a change in any one value changes the sum. A sum takes
// half the time of a round of the hash, which then runs only once a tick.
const multiplier = 0x9fb21c651e98df25

// emptySum is not 0, so that a leading field of 0 still changes the sum.
const emptySum = 1

// reset starts the sum of a new tick.
func (s *State) reset() { s.sum, s.gridsUsed = emptySum, 0 }

// Int reports a number. The functions [Int] and [Float] take the other numeric types.
func (s *State) Int(name string, v int32) {
	s.sum = s.sum*multiplier + uint64(uint32(v))
	if s.keepsFields {
		s.fields = append(s.fields, Field{name, Value{number: v}})
	}
}

// Ints is [State.Int] for many numbers, in half the time. Each has the name at its index.
func (s *State) Ints(names []string, values []int32) {
	if s.keepsFields {
		for i, v := range values {
			s.Int(names[i], v)
		}
		return
	}
	// Eight at a time, as a tree, so that the processor need not wait for each multiplication.
	const (
		squared = multiplier * multiplier % (1 << 64)
		fourth  = squared * squared % (1 << 64)
		eighth  = fourth * fourth % (1 << 64)
	)
	two := func(v []int32) uint64 { return uint64(uint32(v[0]))*multiplier + uint64(uint32(v[1])) }
	four := func(v []int32) uint64 { return two(v)*squared + two(v[2:]) }
	sum, i := s.sum, 0
	for ; i < len(values)-7; i += 8 {
		eight := values[i : i+8 : i+8]
		sum = sum*eighth + (four(eight)*fourth + four(eight[4:]))
	}
	for ; i < len(values); i++ {
		sum = sum*multiplier + uint64(uint32(values[i]))
	}
	s.sum = sum
}

// Bool reports a flag, as 0 or 1.
func (s *State) Bool(name string, v bool) {
	var number int32
	if v {
		number = 1
	}
	s.Int(name, number)
}

// Bits reports 64 bits that are not a quantity: a generator's state, or a
// [Hash] of things too many to name.
func (s *State) Bits(name string, v uint64) {
	s.wide(name, v, func() Value { return Value{text: Hash(v).String()} })
}

// wide reports 64 bits. Their Value is built only when fields are kept.
func (s *State) wide(name string, bits uint64, value func() Value) {
	s.sum = s.sum*multiplier + uint64(Hash(0).Add(bits))
	if s.keepsFields {
		s.fields = append(s.fields, Field{name, value()})
	}
}

// Int64 reports a number that may not fit in 32 bits. A file holds it as text.
func (s *State) Int64(name string, v int64) {
	s.wide(name, uint64(v), func() Value { return Value{text: strconv.FormatInt(v, 10)} })
}

// Int reports an integer of any type. Only its value counts, so it is the same as [State.Int] for a value that fits in 32 bits.
func Int[T ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr](s *State, name string, v T) {
	switch {
	case v > 0 && uint64(v) > math.MaxInt32:
		s.wide(name, uint64(v), func() Value { return Value{text: strconv.FormatUint(uint64(v), 10)} })
	case v < 0 && int64(v) < math.MinInt32:
		s.Int64(name, int64(v))
	default:
		s.Int(name, int32(v))
	}
}

// Float reports a float by all its bits, and shows it as a number.
//
// As they are usually written, floats repeat themselves only on one kind of processor: Go fuses
// a*b + c on arm64 and not on amd64, and functions such as [math.Sin] differ too. The command
// replayvet -fix rewrites both, so that a replay is exact everywhere.
func Float[T ~float32 | ~float64](s *State, name string, v T) {
	s.hasFloats = true
	s.wide(name, floatBits(float64(v)), func() Value { return floatValue(float64(v), reflect.TypeFor[T]().Bits()) })
}

func floatBits(f float64) uint64 {
	if math.IsNaN(f) {
		f = math.NaN() // Processors give NaN different bits.
	}
	return math.Float64bits(f)
}

// Bytes reports data by its hash: a grid, some text, or a marshalled generator.
func (s *State) Bytes(name string, data []byte) { s.Bits(name, uint64(hashOf(data))) }

// Field is one named value of a world.
type Field struct {
	Name  string
	Value Value
}

// Fields returns the state of w by name, in the order reported. A name that is
// reported again gets a suffix: "#2", "#3" and so on.
func Fields[W World[W]](w W) []Field { return new(fieldReader).read(w.State) }

// usualFields is room for the fields of most worlds.
const usualFields = 48

// fieldReader reads the fields of many worlds into one buffer.
type fieldReader struct {
	state  State
	unique []Field // the last fields that had no repeated name
	byName []int   // the indexes of the last fields, in order of name
}

// read returns fields that are valid until the next call.
func (r *fieldReader) read(report func(*State)) []Field {
	r.state = State{keepsFields: true, fields: slices.Grow(r.state.fields[:0], usualFields)}
	report(&r.state)
	fields := r.state.fields
	if len(fields) > 0 && slices.EqualFunc(fields, r.unique, func(a, b Field) bool { return a.Name == b.Name }) {
		return fields
	}
	seen := make(map[string]int, len(fields))
	for i, f := range fields {
		seen[f.Name]++
		if seen[f.Name] > 1 {
			fields[i].Name += "#" + strconv.Itoa(seen[f.Name])
		}
	}
	r.unique, r.byName = r.unique[:0], r.byName[:0]
	if len(seen) == len(fields) {
		r.unique = append(r.unique, fields...)
	}
	for i := range fields {
		r.byName = append(r.byName, i)
	}
	slices.SortFunc(r.byName, func(i, j int) int { return strings.Compare(fields[i].Name, fields[j].Name) })
	return fields
}
