package replay

import (
	"encoding"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"time"
	"unsafe"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/deep"
)

// Reflect reports all that v holds, as [Copy] finds it. Fields are named by their paths
// from name, which may be empty:
//
//	func (w *world) State(s *replay.State) { s.Reflect("", w) }
//
// More than 8 numbers in an array, a slice or a nested list are reported together, as one hash. Adding,
// renaming or reordering a field changes what is reported, so older replays diverge.
//
// Of a func, it reports only whether it is set. An image or a shader in a struct's field is not reported, so Draw
// may fill it in; in a list or a map, it counts which places hold one. A map whose keys hold pointers is
// reported in an order that follows from its contents. The local time zone is reported alike on every machine.
// v may lead through at most 100,000 pointers.
func (s *State) Reflect(name string, v any) {
	if v == nil {
		return
	}
	value := reflect.ValueOf(v)
	r := reflector{state: s, root: deep.Root{Type: deep.TypeOf(value.Type()), At: deep.Addressed(value)}}
	r.root.MustAccept(r.root.Type)
	r.walk(name, r.root.Type, r.root.At)
	r.reportNestedMaps(name)
}

// maxFollowed bounds the work on shared pointers, which doubles with each level of sharing.
const maxFollowed = 100_000

// reflector reports values to a State. Stored checks depend on those values and their order, so neither may ever change.
type reflector struct {
	state    *State
	root     deep.Root
	open     openPointers
	followed int
	cycles   int // how often a pointer in open has been met again
	nested   nestedMaps
}

// walk reports the value of type t at p.
func (r *reflector) walk(name string, t *deep.Type, p unsafe.Pointer) {
	s := r.state
	switch kind := t.Kind; {
	case kind >= reflect.Uint && kind <= reflect.Uintptr:
		Int(s, name, numberAt(t, p))
	case kind <= reflect.Int64: // A bool is 0 or 1.
		Int(s, name, int64(numberAt(t, p)))
	case kind == reflect.Float32:
		Float(s, name, *(*float32)(p))
	case kind == reflect.Float64:
		Float(s, name, *(*float64)(p))
	case kind <= reflect.Complex128:
		Float(s, r.join(name, "real"), real(t.At(p).Complex()))
		Float(s, r.join(name, "imag"), imag(t.At(p).Complex()))
	case kind == reflect.String:
		s.text(name, *(*string)(p))
	case kind == reflect.Struct:
		r.walkStruct(name, t, p)
	case isList(t):
		r.walkList(name, t, p)
	case kind == reflect.Map && t.At(p).Len() == 0:
		s.Int(r.join(name, "len"), 0)
	case deep.Word(p) == nil:
		s.text(name, "nil")
	case kind == reflect.Func || t.Picture:
		s.text(name, "set")
	case kind == reflect.Interface:
		inner, at := t.Inside(p)
		s.text(r.join(name, "type"), inner.Name)
		r.root.MustAccept(inner)
		r.walk(name, inner, at)
	case t.Go == typeOfTypes:
		s.text(name, deep.TypeOf(t.At(p).Interface().(reflect.Type)).Name)
	default:
		r.follow(name, t, p)
	}
}

// typeOfTypes is what a reflect.Type holds. Its fields differ between builds.
var typeOfTypes = reflect.TypeOf(reflect.TypeFor[int]())

// follow reports what a pointer or a map leads to, however often it is met: a copy of a
// shared table must report the same as the table. Only a pointer in a cycle is reported by its number.
func (r *reflector) follow(name string, t *deep.Type, p unsafe.Pointer) {
	r.followed++
	if r.nested.shallow && r.followed > shallowPointers {
		return
	}
	if r.followed > maxFollowed {
		panic(fmt.Errorf("the world leads through more than the limit of %d pointers, counting a shared %s each time: keep an index in place of one", maxFollowed, t.Go))
	}
	to := reference{deep.Word(p), t}
	if number := r.open.numberOf(to); number > 0 {
		r.cycles++
		Int(r.state, r.join(name, "ref"), number)
		return
	}
	count, cycles := r.open.count(), r.cycles
	r.open.add(to)
	switch {
	case t.Kind == reflect.Pointer:
		r.walk(name, t.Elem(), to.address)
	case t.Key().Flat:
		r.walkMap(name, t, p)
	default:
		r.walkPointerMap(name, t, p)
	}
	if r.cycles == cycles {
		r.open.keep(count)
	}
}

type reference struct {
	address unsafe.Pointer
	of      *deep.Type
}

// openPointers numbers the pointers that are being followed, or that lead to a cycle, from 1.
type openPointers struct {
	stack   []reference
	numbers map[reference]int // for those past the first searchedInTurn
}

// searchedInTurn is the number of pointers up to which a search is quicker than a map.
const searchedInTurn = 16

func (o *openPointers) count() int { return len(o.stack) }

// numberOf returns 0 for a pointer that is not open.
func (o *openPointers) numberOf(to reference) int {
	for i, open := range o.stack[:min(len(o.stack), searchedInTurn)] {
		if open == to {
			return i + 1
		}
	}
	return o.numbers[to]
}

func (o *openPointers) add(to reference) {
	o.stack = append(o.stack, to)
	if len(o.stack) > searchedInTurn {
		if o.numbers == nil {
			o.numbers = map[reference]int{}
		}
		o.numbers[to] = len(o.stack)
	}
}

// keep closes all but the first count pointers.
func (o *openPointers) keep(count int) {
	for i := max(count, searchedInTurn); i < len(o.stack); i++ {
		delete(o.numbers, o.stack[i])
	}
	o.stack = o.stack[:count]
}

// walkStruct reports a few types through their methods, so that a change to their private fields changes no hash.
func (r *reflector) walkStruct(name string, t *deep.Type, p unsafe.Pointer) {
	switch t {
	case pcgType, chaChaType:
		data, _ := t.At(p).Addr().Interface().(encoding.BinaryMarshaler).MarshalBinary() // Neither can fail.
		r.state.Bytes(name, data)
	case randType:
		if source := t.Fields[0].Type; deep.Word(p) != nil {
			inner, at := source.Inside(p)
			r.root.MustAccept(inner)
			r.walk(name, inner, at)
		}
	case trackerType:
		tracker := (*input.Tracker)(p)
		var h Hash
		for b := range input.Button(input.MaxButtons) {
			h = h.Add(uint64(tracker.HeldFor(b)))
		}
		r.state.Bits(name, uint64(h+hashFrame(tracker.Frame())))
	case frameType:
		r.state.Bits(name, uint64(hashFrame(*(*input.Frame)(p))))
	case zoneType:
		if p == unsafe.Pointer(time.Local) { // Its tables are the machine's own, and are loaded at their first use.
			p = unsafe.Pointer(&unloadedZone)
		}
		fallthrough
	default:
		for _, f := range t.Fields {
			r.walkField(r.join(name, f.Name), f.Type, unsafe.Add(p, f.Offset))
		}
	}
}

var (
	pcgType     = deep.TypeOf(reflect.TypeFor[rand.PCG]())
	chaChaType  = deep.TypeOf(reflect.TypeFor[rand.ChaCha8]())
	randType    = deep.TypeOf(reflect.TypeFor[rand.Rand]())
	trackerType = deep.TypeOf(reflect.TypeFor[input.Tracker]())
	frameType   = deep.TypeOf(reflect.TypeFor[input.Frame]())
	zoneType    = deep.TypeOf(reflect.TypeFor[time.Location]())
)

var unloadedZone time.Location

// walkField reports a field the same before and after Draw has put a picture in it.
func (r *reflector) walkField(name string, t *deep.Type, p unsafe.Pointer) {
	switch {
	case t.Picture:
	case t.Kind == reflect.Interface && deep.Word(p) != nil && deep.TypeOf(t.At(p).Elem().Type()).Picture:
		r.state.text(name, "nil")
	default:
		r.walk(name, t, p)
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

// join and index build no name on a tick that is only hashed.
func (r *reflector) join(name, field string) string {
	if name == "" || !r.state.keepsFields {
		return field
	}
	return name + "." + field
}

func (r *reflector) index(name string, i int) string {
	if !r.state.keepsFields {
		return ""
	}
	return name + "[" + strconv.Itoa(i) + "]"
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
