package replay

import (
	"cmp"
	"encoding"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/deep"
)

// Copy is a Clone by reflection, for a game that prefers ease to speed:
//
//	func (w *world) Clone() *world { return replay.Copy(w) }
//
// It copies all that v reaches, private fields too, and keeps shared pointers
// shared. A field tagged `replay:"-"` is shared and not copied: tag pictures, sounds and
// tables that Step never changes.
//
// If the type has a field that cannot be copied, such as a func, Copy panics with
// an error that names it. [Game.Record] returns that as its error.
func Copy[T any](v T) T { return deep.Copy(v) }

// Reflect reports all that v holds, as [Copy] finds it. Fields are named by their paths
// from name, which may be empty:
//
//	func (w *world) State(s *replay.State) { s.Reflect("", w) }
//
// More than 8 numbers in an array, a slice or a nested list are reported together, as one hash. Adding,
// renaming or reordering a field changes what is reported, so older replays diverge.
// A map's keys must be plain values, so that they can be sorted, and v may lead through at most 100,000 pointers.
func (s *State) Reflect(name string, v any) {
	r := reflector{state: s}
	r.report(name, reflect.ValueOf(v))
}

const (
	// maxListed is the length up to which numbers are reported one by one.
	maxListed = 8
	// maxFollowed bounds the work on shared pointers, which doubles with each level of sharing.
	maxFollowed = 100_000
)

// reflector reports values to a State. Stored checks depend on those values and their order, so neither may ever change.
type reflector struct {
	state    *State
	open     map[reference]int // the number of each pointer that is being followed, or that leads to a cycle
	followed int
	cycles   int // how often a pointer in open has been met again
}

type reference struct {
	to unsafe.Pointer
	of reflect.Type
}

// report takes any value. It checks the type and makes the value addressable, as walk requires.
func (r *reflector) report(name string, v reflect.Value) {
	if v.IsValid() {
		deep.MustBeOrdered(v.Type())
		r.walk(name, deep.Addressable(v))
	}
}

func (r *reflector) walk(name string, v reflect.Value) {
	s := r.state
	switch kind := v.Kind(); {
	case v.CanInt():
		Int(s, name, v.Int())
	case v.CanUint():
		Int(s, name, v.Uint())
	case kind == reflect.Float32:
		Float(s, name, float32(v.Float()))
	case kind == reflect.Float64:
		Float(s, name, v.Float())
	case v.CanComplex():
		Float(s, r.join(name, "real"), real(v.Complex()))
		Float(s, r.join(name, "imag"), imag(v.Complex()))
	case kind == reflect.Bool:
		s.Bool(name, v.Bool())
	case kind == reflect.String:
		s.text(name, v.String())
	case kind == reflect.Struct:
		r.walkStruct(name, v)
	case isList(kind):
		r.walkList(name, v)
	case kind == reflect.Map && v.Len() == 0:
		s.Int(r.join(name, "len"), 0)
	case v.IsNil():
		s.text(name, "nil")
	case kind == reflect.Interface:
		s.text(r.join(name, "type"), deep.Name(v.Elem().Type()))
		r.report(name, v.Elem())
	default:
		r.follow(name, v)
	}
}

// follow reports what a pointer or a map leads to, however often it is met: a copy of a
// shared table must report the same as the table. Only a pointer in a cycle is reported by its number.
func (r *reflector) follow(name string, v reflect.Value) {
	r.followed++
	if r.followed > maxFollowed {
		panic(fmt.Errorf("the world leads through more than the limit of %d pointers, counting a shared %s each time: keep an index in place of one", maxFollowed, v.Type()))
	}
	to := reference{v.UnsafePointer(), v.Type()}
	if number, met := r.open[to]; met {
		r.cycles++
		Int(r.state, r.join(name, "ref"), number)
		return
	}
	if r.open == nil {
		r.open = map[reference]int{}
	}
	r.open[to] = len(r.open) + 1
	cycles := r.cycles
	if v.Kind() == reflect.Map {
		r.walkMap(name, v)
	} else {
		r.walk(name, v.Elem())
	}
	if r.cycles == cycles {
		delete(r.open, to)
	}
}

// walkStruct reports a few types through their methods, so that a change to their private fields changes no hash.
func (r *reflector) walkStruct(name string, v reflect.Value) {
	switch known := v.Addr().Interface().(type) {
	case *rand.PCG, *rand.ChaCha8:
		data, _ := known.(encoding.BinaryMarshaler).MarshalBinary() // Neither can fail.
		r.state.Bytes(name, data)
	case *rand.Rand:
		for _, source := range deep.Fields(v) {
			r.report(name, source.Elem())
		}
	case *input.Tracker:
		var h Hash
		for b := range input.Button(input.MaxButtons) {
			h = h.Add(uint64(known.HeldFor(b)))
		}
		r.state.Bits(name, uint64(h+hashFrame(known.Frame())))
	case *input.Frame:
		r.state.Bits(name, uint64(hashFrame(*known)))
	default:
		for field, value := range deep.Fields(v) {
			r.walk(r.join(name, field), value)
		}
	}
}

func hashFrame(f input.Frame) (h Hash) {
	for i := range uint8(input.MaxButtons) {
		if f.Held(input.Button(i)) {
			h = h.Add(uint64(i))
		}
		if v := f.Axis(input.Axis(i)); v != 0 {
			h = h.Add(uint64(i)).Add(uint64(v))
		}
		h += digestPointer(Hash(i), f, input.Pointer(i))
	}
	return h
}

func (r *reflector) walkList(name string, v reflect.Value) {
	if v.Kind() == reflect.Slice {
		Int(r.state, r.join(name, "len"), v.Len())
	}
	if isGrid(v.Type()) && countNumbers(v) > maxListed {
		r.state.Bits(name, uint64(hashNumbers(0, v)))
		return
	}
	for i := range v.Len() {
		r.walk(r.index(name, strconv.Itoa(i)), v.Index(i))
	}
}

// isGrid reports whether t is arrays or slices of numbers or flags, in up to four dimensions.
func isGrid(t reflect.Type) bool {
	for range 4 {
		if isList(t.Kind()) {
			t = t.Elem()
		}
	}
	return t.Kind() <= reflect.Float64
}

func isList(kind reflect.Kind) bool { return kind == reflect.Array || kind == reflect.Slice }

// countNumbers counts the numbers in v, and stops once there are too many to list.
func countNumbers(v reflect.Value) (n int) {
	if !isList(v.Kind()) {
		return 1
	}
	for i := 0; i < v.Len() && n <= maxListed; i++ {
		n += countNumbers(v.Index(i))
	}
	return n
}

func hashNumbers(h Hash, v reflect.Value) Hash {
	switch {
	case v.CanInt():
		return h.Add(uint64(v.Int()))
	case v.CanUint():
		return h.Add(v.Uint())
	case v.CanFloat():
		return h.Add(floatBits(v.Float()))
	case v.Kind() == reflect.Bool && v.Bool():
		return h.Add(1)
	case v.Kind() == reflect.Bool:
		return h.Add(0)
	}
	h = h.Add(uint64(v.Len()))
	for i := range v.Len() {
		h = hashNumbers(h, v.Index(i))
	}
	return h
}

func (r *reflector) walkMap(name string, v reflect.Value) {
	type entry struct {
		order      uint64
		key, value reflect.Value
	}
	entries := make([]entry, 0, v.Len())
	for key, value := range v.Seq2() {
		var alone State
		alone.reset()
		(&reflector{state: &alone}).report("", key)
		entries = append(entries, entry{alone.sum, key, value})
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.order, b.order) })
	Int(r.state, r.join(name, "len"), v.Len())
	for _, e := range entries {
		r.state.sum = r.state.sum*multiplier + e.order
		key := ""
		if r.state.keepsFields {
			key = fmt.Sprint(e.key)
		}
		r.report(r.index(name, key), e.value)
	}
}

// join and index build no name on a tick that is only hashed.
func (r *reflector) join(name, field string) string {
	if name == "" || !r.state.keepsFields {
		return field
	}
	return name + "." + field
}

func (r *reflector) index(name, index string) string {
	if !r.state.keepsFields {
		return ""
	}
	return name + "[" + index + "]"
}

// text reports a string: as it is if it is a short word or two, and otherwise by its hash.
func (s *State) text(name, text string) {
	const longest = 32
	h := hashOf(text)
	s.wide(name, uint64(h), func() Value {
		if len(text) > longest || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' }) {
			return Value{text: h.String()}
		}
		return Value{text: text}
	})
}
