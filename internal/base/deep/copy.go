package deep

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"sort"
	"unsafe"
)

// Copy returns a value that shares no memory with v. Pointers and slices that alias in v
// also alias in the copy, even those that point into the middle of a slice or a struct.
//
// It takes three passes, as a moving garbage collector does: find every block of memory
// that v reaches, copy the blocks that lie inside no other, and point the copies at each other.
func Copy[T any](v T) T {
	c := copier{seen: map[block]bool{}, maps: map[unsafe.Pointer]reflect.Value{}}
	root := reflect.ValueOf(&v).Elem()
	MustBePlain(root.Type())
	c.find(root)
	c.copyOutermost()
	for _, m := range c.moves {
		eachIn(m.to, c.relink)
	}
	c.relink(root)
	return v
}

// block is a run of values of one type, adjacent in memory.
type block struct {
	start  unsafe.Pointer
	elem   reflect.Type
	length int
}

func (b block) size() uintptr { return b.elem.Size() * uintptr(b.length) }

func (b block) end() uintptr { return uintptr(b.start) + b.size() }

func (b block) slice() reflect.Value { return reflect.SliceAt(b.elem, b.start, b.length) }

// blockOf returns the memory behind a pointer or a slice. It includes a slice's spare capacity, which a pool may grow back into.
func blockOf(v reflect.Value) block {
	switch {
	case v.IsNil():
		return block{elem: v.Type().Elem()}
	case v.Kind() == reflect.Slice:
		return block{v.UnsafePointer(), v.Type().Elem(), v.Cap()}
	default:
		return block{v.UnsafePointer(), v.Type().Elem(), 1}
	}
}

type move struct {
	from block
	to   reflect.Value // A slice.
}

type copier struct {
	seen   map[block]bool
	blocks []block
	moves  []move                           // Sorted by address.
	maps   map[unsafe.Pointer]reflect.Value // The copy of each map, once it has been made.
}

func (c *copier) find(v reflect.Value) {
	if IsFlat(v.Type()) {
		return
	}
	switch v.Kind() {
	case reflect.Pointer, reflect.Slice:
		if b := blockOf(v); b.size() > 0 && !c.seen[b] {
			c.seen[b], c.blocks = true, append(c.blocks, b)
			eachIn(b.slice(), c.find)
		}
	case reflect.Interface:
		if !v.IsNil() {
			MustBePlain(v.Elem().Type())
			c.find(Addressable(v.Elem()))
		}
	case reflect.Map:
		if _, found := c.maps[v.UnsafePointer()]; !found {
			c.maps[v.UnsafePointer()] = reflect.Value{}
			for key, value := range v.Seq2() {
				c.find(Addressable(key))
				c.find(Addressable(value))
			}
		}
	default:
		eachIn(v, c.find)
	}
}

// eachIn visits the fields of a struct, or the elements of an array or a slice.
func eachIn(v reflect.Value, visit func(reflect.Value)) {
	if v.Kind() == reflect.Struct {
		for _, field := range Fields(v) {
			visit(field)
		}
	} else if !IsFlat(v.Type().Elem()) {
		for i := range v.Len() {
			visit(v.Index(i))
		}
	}
}

func (c *copier) copyOutermost() {
	slices.SortStableFunc(c.blocks, func(a, b block) int {
		return cmp.Or(cmp.Compare(uintptr(a.start), uintptr(b.start)), cmp.Compare(b.size(), a.size()))
	})
	var outermost []block
	for _, b := range c.blocks {
		last := len(outermost) - 1
		switch {
		case last < 0 || uintptr(b.start) >= outermost[last].end():
			outermost = append(outermost, b)
		case b.end() <= outermost[last].end():
		case b.elem == outermost[last].elem: // Two slices of one array.
			outermost[last].length += int((b.end() - outermost[last].end()) / b.elem.Size())
		default:
			panic(fmt.Errorf("a []%s and a []%s overlap, and so cannot be copied", outermost[last].elem, b.elem))
		}
	}
	for _, b := range outermost {
		to := reflect.MakeSlice(reflect.SliceOf(b.elem), b.length, b.length)
		reflect.Copy(to, b.slice())
		c.moves = append(c.moves, move{b, to})
	}
}

// moved returns the copy of b, as a slice.
func (c *copier) moved(b block) reflect.Value {
	i := sort.Search(len(c.moves), func(i int) bool { return c.moves[i].from.end() > uintptr(b.start) })
	m := c.moves[i]
	b.start = unsafe.Add(m.to.UnsafePointer(), uintptr(b.start)-uintptr(m.from.start))
	return b.slice()
}

// relink redirects the pointers in v to the copies. It does not follow them, since Copy relinks each copied block.
func (c *copier) relink(v reflect.Value) {
	switch kind := v.Kind(); {
	case IsFlat(v.Type()):
	case kind == reflect.Struct || kind == reflect.Array:
		eachIn(v, c.relink)
	case v.IsNil():
	case kind == reflect.Interface:
		v.Set(c.relinked(v.Elem()))
	case kind == reflect.Map:
		v.Set(c.copyMap(v))
	case blockOf(v).size() == 0: // There is nothing to share.
	case kind == reflect.Slice:
		v.Set(c.moved(blockOf(v)).Slice(0, v.Len()))
	default:
		v.Set(c.moved(blockOf(v)).Index(0).Addr())
	}
}

func (c *copier) relinked(v reflect.Value) reflect.Value {
	v = Addressable(v)
	c.relink(v)
	return v
}

func (c *copier) copyMap(from reflect.Value) reflect.Value {
	to := c.maps[from.UnsafePointer()]
	if to.IsValid() {
		return to.Convert(from.Type())
	}
	to = reflect.MakeMapWithSize(from.Type(), from.Len())
	c.maps[from.UnsafePointer()] = to
	for key, value := range from.Seq2() {
		to.SetMapIndex(c.relinked(key), c.relinked(value))
	}
	return to
}
