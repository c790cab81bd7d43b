package replay

import (
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// Hash is a running 64-bit hash. Stored checks depend on its arithmetic, which
// therefore never changes.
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
	sum         uint64 // of this tick's values, each times its own power of stride
	keepsFields bool
	fields      []Field
}

// stride is odd, so that a change in any one value changes the sum. A sum takes
// half the time of a round of the hash, which then runs only once a tick.
const stride = 0x9fb21c651e98df25

// Int reports a number.
func (s *State) Int(name string, v int32) {
	s.sum = s.sum*stride + uint64(uint32(v))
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
	// Four at a time, so that the processor need not wait for each multiplication.
	const stride2, stride4 = stride * stride % (1 << 64), stride * stride * stride * stride % (1 << 64)
	pair := func(a, b int32) uint64 { return uint64(uint32(a))*stride + uint64(uint32(b)) }
	sum := s.sum
	for ; len(values) >= 4; values = values[4:] {
		sum = sum*stride4 + (pair(values[0], values[1])*stride2 + pair(values[2], values[3]))
	}
	for _, v := range values {
		sum = sum*stride + uint64(uint32(v))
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
	s.sum = s.sum*stride + uint64(Hash(0).Add(v))
	if s.keepsFields {
		s.fields = append(s.fields, Field{name, Value{text: Hash(v).String()}})
	}
}

// Int64 reports a number that may not fit in 32 bits. A file holds it as text.
func (s *State) Int64(name string, v int64) {
	s.sum = s.sum*stride + uint64(Hash(0).Add(uint64(v)))
	if s.keepsFields {
		s.fields = append(s.fields, Field{name, Value{text: strconv.FormatInt(v, 10)}})
	}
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

// fieldReader reads the fields of many worlds in the same memory.
type fieldReader struct {
	state  State
	unique []Field // the last that had no name twice
}

// read returns fields that are good until the next call.
func (r *fieldReader) read(report func(*State)) []Field {
	const usualFields = 48
	r.state = State{keepsFields: true, fields: slices.Grow(r.state.fields[:0], usualFields)}
	report(&r.state)
	fields := r.state.fields
	if slices.EqualFunc(fields, r.unique, func(a, b Field) bool { return a.Name == b.Name }) {
		return fields
	}
	seen := make(map[string]int, len(fields))
	for i, f := range fields {
		seen[f.Name]++
		if seen[f.Name] > 1 {
			fields[i].Name += "#" + strconv.Itoa(seen[f.Name])
		}
	}
	if len(seen) == len(fields) {
		r.unique = append(r.unique[:0], fields...)
	}
	return fields
}

// Value is a number, or text where a JSON number would be rounded. Values
// compare with ==.
type Value struct {
	number int32
	text   string
}

// String returns the number in decimal, or the text.
func (v Value) String() string {
	if v.text != "" {
		return v.text
	}
	return strconv.Itoa(int(v.number))
}

// MarshalJSON implements [json.Marshaler].
func (v Value) MarshalJSON() ([]byte, error) {
	if v.text != "" {
		return json.Marshal(v.text)
	}
	return []byte(v.String()), nil
}

// UnmarshalJSON implements [json.Unmarshaler]. What is neither a 32-bit number
// nor text is kept as its JSON, which then differs from any real value.
func (v *Value) UnmarshalJSON(data []byte) error {
	*v = Value{}
	switch jsontext.Value(data).Kind() {
	case 'n': // null is 0, like a field that is left out.
	case '"':
		text, _ := jsontext.AppendUnquote(nil, data) // Bad UTF-8 is replaced.
		v.text = string(text)
	default:
		if number, err := strconv.ParseInt(string(data), 10, 32); err == nil {
			v.number = int32(number)
		} else {
			v.text = string(data)
		}
	}
	return nil
}
