package deep

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"sort"
	"unsafe"
)

// Copy returns a value that shares no memory with v, except what is compared by identity. Pointers and
// slices that alias in v also alias in the copy, even those that point into the middle of a slice or a struct.
// It panics with [ErrNoClone] if v holds a closure.
//
// It takes three passes, as a moving garbage collector does: find every block of memory
// that v reaches, copy the blocks that lie inside no other, and point the copies at each other.
func Copy[T any](v T) T {
	root := Root{TypeOf(reflect.TypeFor[T]()), unsafe.Pointer(&v)}
	root.MustAccept(root.Type)
	c := copier{root: root, seen: map[view]bool{}, maps: map[unsafe.Pointer]unsafe.Pointer{}}
	c.find(root.Type, root.At, true)
	if c.hasClosure {
		panic(ErrNoClone)
	}
	c.copyOutermost()
	for _, m := range c.moves {
		c.relinkAll(m.from.elem, m.to, m.from.length)
	}
	c.relink(root.Type, root.At)
	return v
}

// block is a run of values of one type, adjacent in memory.
type block struct {
	start  unsafe.Pointer
	elem   *Type
	length int
}

func (b block) size() uintptr { return b.elem.Size * uintptr(b.length) }

func (b block) end() uintptr { return uintptr(b.start) + b.size() }

// view is the memory behind a pointer or a slice. It includes a slice's spare capacity, which a pool may grow back into.
type view struct {
	block
	used int // the slice's length
}

func viewOf(t *Type, p unsafe.Pointer) view {
	if t.Kind == reflect.Slice {
		s := (*sliceHeader)(p)
		return view{block{s.first, t.Elem(), s.capacity}, s.length}
	}
	return view{block{Word(p), t.Elem(), 1}, 1}
}

type move struct {
	from block
	to   unsafe.Pointer
}

type copier struct {
	root       Root
	hasClosure bool
	seen       map[view]bool
	blocks     []block
	moves      []move                            // Sorted by address.
	maps       map[unsafe.Pointer]unsafe.Pointer // The copy of each map, once it has been made.
}

// find notes the blocks and maps that the value at p leads to. A value is not in use if it lies in
// a slice's spare capacity. A closure there is left over from a queue, and the copy has nil in its place.
func (c *copier) find(t *Type, p unsafe.Pointer, inUse bool) {
	switch {
	case t.assignable:
	case t.Kind == reflect.Struct:
		for _, f := range t.Fields {
			c.find(f.Type, unsafe.Add(p, f.Offset), inUse)
		}
	case t.Kind == reflect.Array:
		for i := range t.Go.Len() {
			c.find(t.Elem(), t.Elem().Index(p, i), inUse)
		}
	case Word(p) == nil:
	case t.Kind == reflect.Func:
		c.hasClosure = c.hasClosure || inUse && isClosure(p)
	case t.Kind == reflect.Interface:
		inner, at := t.Inside(p)
		c.root.MustAccept(inner)
		if t.Go != errorType || inner.Kind != reflect.Pointer { // An error may be a sentinel, so it is shared.
			c.find(inner, at, inUse)
		}
	case t.Kind == reflect.Map:
		c.findInMap(t, p)
	default:
		c.findInView(viewOf(t, p))
	}
}

var errorType = reflect.TypeFor[error]()

func (c *copier) findInView(v view) {
	if v.size() == 0 || c.seen[v] {
		return
	}
	c.seen[v], c.blocks = true, append(c.blocks, v.block)
	for i := 0; i < v.length && !v.elem.assignable; i++ {
		c.find(v.elem, v.elem.Index(v.start, i), i < v.used)
	}
}

func (c *copier) findInMap(t *Type, p unsafe.Pointer) {
	if _, found := c.maps[Word(p)]; found {
		return
	}
	c.maps[Word(p)] = nil
	if t.Key().assignable && t.Elem().assignable {
		return
	}
	for key, value := range t.Entries(p) {
		c.find(t.Key(), key.Addr().UnsafePointer(), true)
		c.find(t.Elem(), value.Addr().UnsafePointer(), true)
	}
}

func (c *copier) copyOutermost() {
	slices.SortStableFunc(c.blocks, func(a, b block) int {
		return cmp.Or(cmp.Compare(uintptr(a.start), uintptr(b.start)), cmp.Compare(b.size(), a.size()))
	})
	for _, b := range c.blocks {
		if len(c.moves) == 0 || uintptr(b.start) >= c.moves[len(c.moves)-1].from.end() {
			c.moves = append(c.moves, move{from: b})
			continue
		}
		switch last := &c.moves[len(c.moves)-1].from; {
		case b.end() <= last.end():
		case b.elem == last.elem: // Two slices of one array.
			last.length += int((b.end() - last.end()) / b.elem.Size)
		default:
			panic(fmt.Errorf("a []%s and a []%s overlap, and so cannot be copied", last.elem.Go, b.elem.Go))
		}
	}
	for i, m := range c.moves {
		c.moves[i].to = m.from.copied()
	}
}

func (b block) copied() unsafe.Pointer {
	if b.length == 1 {
		return Addressed(b.elem.At(b.start))
	}
	from := reflect.SliceAt(b.elem.Go, b.start, b.length)
	to := reflect.MakeSlice(from.Type(), b.length, b.length)
	reflect.Copy(to, from)
	return to.UnsafePointer()
}

// moved returns where the memory at p has been copied to, or p if it is shared.
func (c *copier) moved(p unsafe.Pointer) unsafe.Pointer {
	i := sort.Search(len(c.moves), func(i int) bool { return c.moves[i].from.end() > uintptr(p) })
	if i == len(c.moves) || uintptr(p) < uintptr(c.moves[i].from.start) {
		return p
	}
	return unsafe.Add(c.moves[i].to, uintptr(p)-uintptr(c.moves[i].from.start))
}

// relink redirects the pointers in the value at p to the copies. It does not follow them, since Copy relinks each copied block.
func (c *copier) relink(t *Type, p unsafe.Pointer) {
	switch {
	case t.assignable:
		return
	case t.Kind == reflect.Struct:
		for _, f := range t.Fields {
			c.relink(f.Type, unsafe.Add(p, f.Offset))
		}
		return
	case t.Kind == reflect.Array:
		c.relinkAll(t.Elem(), p, t.Go.Len())
		return
	}
	switch word := (*unsafe.Pointer)(p); {
	case *word == nil:
	case t.Kind == reflect.Func:
		if isClosure(p) {
			*word = nil
		}
	case t.Kind == reflect.Interface:
		if inner, at := t.Inside(p); !inner.assignable {
			c.relink(inner, at)
			t.At(p).Set(inner.At(at))
		}
	case t.Kind == reflect.Map:
		*word = c.copyMap(t, p)
	case viewOf(t, p).size() > 0:
		*word = c.moved(*word)
	}
}

func (c *copier) relinkAll(elem *Type, first unsafe.Pointer, length int) {
	for i := 0; i < length && !elem.assignable; i++ {
		c.relink(elem, elem.Index(first, i))
	}
}

func (c *copier) copyMap(t *Type, p unsafe.Pointer) unsafe.Pointer {
	if made := c.maps[Word(p)]; made != nil {
		return made
	}
	to := reflect.MakeMapWithSize(t.Go, t.At(p).Len())
	c.maps[Word(p)] = to.UnsafePointer()
	for key, value := range t.Entries(p) {
		c.relink(t.Key(), key.Addr().UnsafePointer())
		c.relink(t.Elem(), value.Addr().UnsafePointer())
		to.SetMapIndex(key, value)
	}
	return to.UnsafePointer()
}
