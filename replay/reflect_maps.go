package replay

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"unsafe"

	"example.com/oncemore/internal/base/deep"
)

// entry is a copy of one of a map's entries, and the number that sorts it.
type entry struct {
	key, value unsafe.Pointer
	order      uint64
}

// sortedEntries returns the entries of the map at p, sorted by the sum of what report reports of each.
func (r *reflector) sortedEntries(t *deep.Type, p unsafe.Pointer, report func(entry)) []entry {
	m := t.At(p)
	keys := reflect.MakeSlice(reflect.SliceOf(t.Key().Go), m.Len(), m.Len())
	values := reflect.MakeSlice(reflect.SliceOf(t.Elem().Go), m.Len(), m.Len())
	entries := make([]entry, m.Len())
	s := r.state
	sum, keepsFields := s.sum, s.keepsFields
	s.keepsFields = false
	for i, next := 0, m.MapRange(); next.Next(); i++ {
		keys.Index(i).SetIterKey(next)
		values.Index(i).SetIterValue(next)
		entries[i] = entry{key: t.Key().Index(keys.UnsafePointer(), i), value: t.Elem().Index(values.UnsafePointer(), i)}
		s.sum = emptySum
		report(entries[i])
		entries[i].order = s.sum
	}
	s.sum, s.keepsFields = sum, keepsFields
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.order, b.order) })
	return entries
}

// walkMap reports a map with plain keys, in the order of their hashes.
func (r *reflector) walkMap(name string, t *deep.Type, p unsafe.Pointer) {
	entries := r.sortedEntries(t, p, func(e entry) { r.walk("", t.Key(), e.key) })
	Int(r.state, r.join(name, "len"), len(entries))
	for _, e := range entries {
		r.state.sum = r.state.sum*multiplier + e.order
		key := ""
		if r.state.keepsFields {
			key = fmt.Sprintf("%s[%v]", name, t.Key().At(e.key))
		}
		r.walk(key, t.Elem(), e.value)
	}
}

// walkPointerMap reports a map whose keys hold pointers or interfaces. Addresses differ between runs,
// so each entry is hashed as if it were the only one, and the hashes are sorted. Two that tie report the same.
func (r *reflector) walkPointerMap(name string, t *deep.Type, p unsafe.Pointer) {
	n := &r.nested
	Int(r.state, r.join(name, "len"), t.At(p).Len())
	switch {
	case n.shallow:
	case n.inEntry:
		n.queue(t, p)
		n.shallow = true
		r.state.Bits(name, r.hashEntries(t, p))
		n.shallow = false
	default:
		n.inEntry = true
		for i, e := range r.sortedEntries(t, p, func(e entry) { r.walkEntry("", t, e) }) {
			sum := r.state.sum
			if r.state.keepsFields {
				r.walkEntry(r.index(name, i), t, e)
			}
			r.state.sum = sum*multiplier + uint64(Hash(0).Add(e.order))
		}
		r.hashNestedMaps()
		n.inEntry = false
	}
}

// walkEntry leaves nothing behind that could change how the next entry is reported.
func (r *reflector) walkEntry(name string, t *deep.Type, e entry) {
	open, followed, cycles := r.open.count(), r.followed, r.cycles
	r.followed = 0
	r.walk(r.join(name, "key"), t.Key(), e.key)
	r.walk(r.join(name, "value"), t.Elem(), e.value)
	r.open.keep(open)
	r.followed, r.cycles = followed, cycles
}

func (r *reflector) hashEntries(t *deep.Type, p unsafe.Pointer) uint64 {
	var h Hash
	for _, e := range r.sortedEntries(t, p, func(e entry) { r.walkEntry("", t, e) }) {
		h = h.Add(e.order)
	}
	return uint64(h)
}

// nestedMaps handles the pointer-keyed maps inside the entries of another, such as each node's set of neighbours.
// Following them in place would take every path through the graph. So in place they
// get a shallow hash, and each is hashed in full just once, afterwards.
type nestedMaps struct {
	inEntry bool // an entry of a pointer-keyed map is being walked
	shallow bool // only its first shallowPointers are followed
	queued  map[reference]bool
	waiting []reference
	hashes  map[uint64]bool // a set, so that a map and its copy count once
}

const shallowPointers = 2

func (n *nestedMaps) queue(t *deep.Type, p unsafe.Pointer) {
	if n.queued == nil {
		n.queued, n.hashes = map[reference]bool{}, map[uint64]bool{}
	}
	if m := (reference{deep.Word(p), t}); !n.queued[m] {
		n.queued[m], n.waiting = true, append(n.waiting, m)
	}
}

func (r *reflector) hashNestedMaps() {
	for n := &r.nested; len(n.waiting) > 0; {
		m := n.waiting[0]
		n.waiting = n.waiting[1:]
		n.hashes[r.hashEntries(m.of, unsafe.Pointer(&m.address))] = true
	}
}

func (r *reflector) reportNestedMaps(name string) {
	if len(r.nested.hashes) == 0 {
		return
	}
	var h Hash
	for _, one := range slices.Sorted(maps.Keys(r.nested.hashes)) {
		h = h.Add(one)
	}
	r.state.Bits(r.join(name, "nested maps"), uint64(h))
}
