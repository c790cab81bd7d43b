// Package deep copies any plain Go value by reflection, private fields and all.
package deep

import (
	"iter"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"unsafe"
)

// Type holds the facts about a type that are too slow to look up for every value. A value is a Type and an address.
type Type struct {
	Go   reflect.Type
	Kind reflect.Kind
	Size uintptr
	// Name has no packages, since a test knows package main by another name.
	Name string
	// Fields are those of a struct, except the ones tagged `replay:"-"`.
	Fields []Field
	// Elem and Key are lazy, since a type may lead back to itself.
	Elem, Key func() *Type
	// Flat is whether a value leads to no other memory.
	Flat bool
	// Picture is whether this is a pointer to Ebitengine's Image or Shader.
	Picture bool

	// shared is whether a value is compared by identity, so that what it points to is never copied.
	shared bool
	// assignable is whether assignment makes a right copy: all that a value points to is shared.
	assignable bool
	// refused reports whether a value could hold, outside its interfaces, something that cannot be copied.
	refused func() bool
}

// Field is one field of a struct.
type Field struct {
	Name   string
	Offset uintptr
	Type   *Type
}

var types sync.Map // From reflect.Type to *Type.

// TypeOf returns the facts about t.
func TypeOf(t reflect.Type) *Type {
	known, ok := types.Load(t)
	if !ok {
		known, _ = types.LoadOrStore(t, newType(t))
	}
	return known.(*Type)
}

var packages = regexp.MustCompile(`[^\s\[\](){}*,;]+\.`)

func newType(of reflect.Type) *Type {
	t := &Type{Go: of, Kind: of.Kind(), Size: of.Size(), Name: packages.ReplaceAllString(of.String(), "")}
	t.Elem = sync.OnceValue(func() *Type { return TypeOf(of.Elem()) })
	t.Key = sync.OnceValue(func() *Type { return TypeOf(of.Key()) })
	t.refused = sync.OnceValue(func() bool { return t.leadsTo(func(part *Type) bool { return part.refusal() != "" }) })
	switch t.Kind {
	case reflect.Struct:
		t.Flat, t.assignable = true, true
		for f := range of.Fields() {
			if f.Name != "_" && f.Tag.Get("replay") != "-" {
				field := TypeOf(f.Type)
				t.Fields = append(t.Fields, Field{f.Name, f.Offset, field})
				t.Flat, t.assignable = t.Flat && field.Flat, t.assignable && field.assignable
			}
		}
		t.shared = fullName(of) == "unique.Handle"
	case reflect.Array:
		t.Flat, t.assignable = t.Elem().Flat, t.Elem().assignable
	case reflect.Pointer:
		target := fullName(of.Elem())
		t.Picture = target == engine+".Image" || target == engine+".Shader"
		t.shared = t.Picture || comparedByIdentity[target]
	default:
		t.Flat = t.Kind <= reflect.Complex128 || t.Kind == reflect.String
	}
	t.assignable = t.assignable || t.Flat || t.shared
	return t
}

const engine = "github.com/hajimehoshi/ebiten/v2"

// comparedByIdentity lists the standard library's types that never change, and whose pointers programs compare.
var comparedByIdentity = map[string]bool{
	"time.Location": true, "reflect.rtype": true, "image/color.modelFunc": true,
	"errors.errorString": true, "errors.joinError": true, "fmt.wrapError": true, "fmt.wrapErrors": true,
}

// fullName returns the package path and the name of t, without type arguments.
func fullName(t reflect.Type) string {
	name, _, _ := strings.Cut(t.Name(), "[")
	return t.PkgPath() + "." + name
}

// parts returns the types that a t holds or points to. It stops at what is shared.
func (t *Type) parts() (parts []*Type) {
	switch {
	case t.shared:
	case t.Kind == reflect.Map:
		parts = append(parts, t.Key(), t.Elem())
	case t.Kind == reflect.Pointer || t.Kind == reflect.Slice || t.Kind == reflect.Array:
		parts = append(parts, t.Elem())
	default:
		for _, f := range t.Fields {
			parts = append(parts, f.Type)
		}
	}
	return parts
}

// leadsTo reports whether t, or any type that its parts lead to, matches.
func (t *Type) leadsTo(matches func(*Type) bool) bool {
	seen := map[*Type]bool{t: true}
	for queue := []*Type{t}; len(queue) > 0; queue = queue[1:] {
		if matches(queue[0]) {
			return true
		}
		for _, part := range queue[0].parts() {
			if !seen[part] {
				seen[part], queue = true, append(queue, part)
			}
		}
	}
	return false
}

// At returns the value at p. It can be read and set even if it is a private field.
func (t *Type) At(p unsafe.Pointer) reflect.Value { return reflect.NewAt(t.Go, p).Elem() }

// List returns the first element and the length of the array or slice at p.
func (t *Type) List(p unsafe.Pointer) (first unsafe.Pointer, length int) {
	if t.Kind == reflect.Array {
		return p, t.Go.Len()
	}
	s := (*sliceHeader)(p)
	return s.first, s.length
}

// Index returns the address of element i of a list of t.
func (t *Type) Index(first unsafe.Pointer, i int) unsafe.Pointer {
	return unsafe.Add(first, uintptr(i)*t.Size)
}

type sliceHeader struct {
	first            unsafe.Pointer
	length, capacity int
}

// Word returns the first word of the pointer, slice, map, func or interface at p. It is nil if that value is.
func Word(p unsafe.Pointer) unsafe.Pointer { return *(*unsafe.Pointer)(p) }

// Addressed returns the address of a copy of v. The keys and values of a map, and the value in an interface, have none of their own.
func Addressed(v reflect.Value) unsafe.Pointer {
	copied := reflect.New(v.Type())
	copied.Elem().Set(v)
	return copied.UnsafePointer()
}

// Inside returns a copy of the value in the interface at p, which must not be nil.
func (t *Type) Inside(p unsafe.Pointer) (*Type, unsafe.Pointer) {
	v := t.At(p).Elem()
	return TypeOf(v.Type()), Addressed(v)
}

// Entries yields addressable copies of the keys and values of the map at p. Each is overwritten by the next.
func (t *Type) Entries(p unsafe.Pointer) iter.Seq2[reflect.Value, reflect.Value] {
	return func(yield func(key, value reflect.Value) bool) {
		key, value := reflect.New(t.Key().Go).Elem(), reflect.New(t.Elem().Go).Elem()
		for entries := t.At(p).MapRange(); entries.Next(); {
			key.SetIterKey(entries)
			value.SetIterValue(entries)
			if !yield(key, value) {
				return
			}
		}
	}
}
