package replay

import (
	"bytes"
	"reflect"
	"slices"
	"unsafe"

	"example.com/oncemore/internal/base/deep"
)

// maxListed is the length up to which numbers are reported one by one.
const maxListed = 8

func (r *reflector) walkList(name string, t *deep.Type, p unsafe.Pointer) {
	first, length := t.List(p)
	if t.Kind == reflect.Slice {
		Int(r.state, r.join(name, "len"), length)
	}
	if isGrid(t) && countNumbers(t, p) > maxListed {
		r.state.hasFloats = r.state.hasFloats || cellOf(t).Kind == reflect.Float32 || cellOf(t).Kind == reflect.Float64
		r.state.Bits(name, uint64(r.state.hashGrid(t, p)))
		return
	}
	elem := t.Elem()
	for i := range length {
		r.walk(r.index(name, i), elem, elem.Index(first, i))
	}
}

// isGrid reports whether t is arrays or slices of numbers, flags or pictures, in up to four dimensions.
func isGrid(t *deep.Type) bool {
	cell := cellOf(t)
	return cell.Kind <= reflect.Float64 || cell.Picture
}

func cellOf(t *deep.Type) *deep.Type {
	for i := 0; i < 4 && isList(t); i++ {
		t = t.Elem()
	}
	return t
}

func isList(t *deep.Type) bool { return t.Kind == reflect.Array || t.Kind == reflect.Slice }

// countNumbers counts the numbers in a grid, and stops once there are too many to list.
func countNumbers(t *deep.Type, p unsafe.Pointer) (n int) {
	first, length := t.List(p)
	elem := t.Elem()
	if !isList(elem) {
		return length
	}
	for i := 0; i < length && n <= maxListed; i++ {
		n += countNumbers(elem, elem.Index(first, i))
	}
	return n
}

func hashNumbers(h Hash, t *deep.Type, p unsafe.Pointer) Hash {
	first, length := t.List(p)
	h = h.Add(uint64(length))
	elem := t.Elem()
	for i := range length {
		if isList(elem) {
			h = hashNumbers(h, elem, elem.Index(first, i))
		} else {
			h = h.Add(numberAt(elem, elem.Index(first, i)))
		}
	}
	return h
}

// numberAt returns the bits of a number, widened to 64. A flag or a picture gives 0 or 1.
func numberAt(t *deep.Type, p unsafe.Pointer) uint64 {
	switch t.Kind {
	case reflect.Int:
		return uint64(*(*int)(p))
	case reflect.Int8:
		return uint64(*(*int8)(p))
	case reflect.Int16:
		return uint64(*(*int16)(p))
	case reflect.Int32:
		return uint64(*(*int32)(p))
	case reflect.Uint, reflect.Uintptr:
		return uint64(*(*uint)(p))
	case reflect.Uint8, reflect.Bool:
		return uint64(*(*uint8)(p))
	case reflect.Uint16:
		return uint64(*(*uint16)(p))
	case reflect.Uint32:
		return uint64(*(*uint32)(p))
	case reflect.Int64, reflect.Uint64:
		return *(*uint64)(p)
	case reflect.Float32:
		return floatBits(float64(*(*float32)(p)))
	case reflect.Float64:
		return floatBits(*(*float64)(p))
	default:
		return min(1, uint64(uintptr(deep.Word(p))))
	}
}

// gridCache keeps a large grid and its hash from one tick to the next. A level's
// map seldom changes, and comparing its bytes is many times quicker than hashing its numbers.
type gridCache struct {
	of   *deep.Type
	rows [][]byte
	hash Hash
}

// minCachedBytes is the size from which a grid is worth caching.
const minCachedBytes = 512

// hashGrid is hashNumbers through the cache. The large grids of a tick take the caches in turn.
func (s *State) hashGrid(t *deep.Type, p unsafe.Pointer) Hash {
	rows, size := rowsOf(s.rows[:0], t, p), 0
	for _, row := range rows {
		size += len(row)
	}
	s.rows = rows
	if size < minCachedBytes || s.keepsFields {
		return hashNumbers(0, t, p)
	}
	if s.gridsUsed == len(s.grids) {
		s.grids = append(s.grids, gridCache{})
	}
	c := &s.grids[s.gridsUsed]
	s.gridsUsed++
	if c.of != t || !slices.EqualFunc(c.rows, rows, bytes.Equal) {
		c.of, c.hash = t, hashNumbers(0, t, p)
		c.rows = slices.Grow(c.rows[:0], len(rows))[:len(rows)]
		for i, row := range rows {
			c.rows[i] = append(c.rows[i][:0], row...)
		}
	}
	return c.hash
}

// rowsOf appends the memory of each innermost list of a grid. It gives nothing for a grid whose
// rows would not tell its shape: one with slices in more than two dimensions, or with arrays of no length.
func rowsOf(rows [][]byte, t *deep.Type, p unsafe.Pointer) [][]byte {
	first, length := t.List(p)
	switch elem := t.Elem(); {
	case isRow(t):
		return append(rows, unsafe.Slice((*byte)(first), uintptr(length)*elem.Size))
	case isList(elem) && isRow(elem):
		for i := range length {
			rows = rowsOf(rows, elem, elem.Index(first, i))
		}
	}
	return rows
}

func isRow(t *deep.Type) bool { return t.Elem().Flat && t.Elem().Size > 0 }
