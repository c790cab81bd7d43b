// Package deep copies any plain Go value by reflection, private fields and all.
package deep

import (
	"cmp"
	"fmt"
	"iter"
	"reflect"
	"regexp"
	"strings"
	"sync"
)

// Fields yields the fields of a struct that has an address, less those tagged
// `replay:"-"`. The private ones can be read and set too.
func Fields(v reflect.Value) iter.Seq2[string, reflect.Value] {
	return func(yield func(string, reflect.Value) bool) {
		for _, f := range shapeOf(v.Type()).fields {
			if !yield(f.Name, reflect.NewAt(f.Type, v.Field(f.Index[0]).Addr().UnsafePointer()).Elem()) {
				return
			}
		}
	}
}

// Addressable returns a copy of v that has an address, as the keys and values of a map and the value in an interface do not.
func Addressable(v reflect.Value) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}

// MustBePlain panics with an error that names the field, if a t can hold something that cannot be copied.
// It goes by the type, so a callback is found before it is ever set.
func MustBePlain(t reflect.Type) {
	if err := shapeOf(t).refusal(); err != nil {
		panic(err)
	}
}

// MustBeOrdered is MustBePlain, and also refuses a map whose keys cannot be put in an order that repeats.
func MustBeOrdered(t reflect.Type) {
	if err := shapeOf(t).orderedRefusal(); err != nil {
		panic(err)
	}
}

// Name returns the name of t without its packages, since a test knows package main by another name.
func Name(t reflect.Type) string { return shapeOf(t).name }

var packages = regexp.MustCompile(`[^\s\[\](){}*,;]+\.`)

// IsFlat reports whether assigning a t copies all of it.
func IsFlat(t reflect.Type) bool { return shapeOf(t).flat }

// shape is what is worth knowing of a type, and slow to find out.
type shape struct {
	fields []reflect.StructField
	flat   bool
	name   string

	refusal, orderedRefusal func() error
}

var shapes sync.Map // by type

func shapeOf(t reflect.Type) *shape {
	known, ok := shapes.Load(t)
	if !ok {
		known, _ = shapes.LoadOrStore(t, newShape(t))
	}
	return known.(*shape)
}

func newShape(t reflect.Type) *shape {
	s := &shape{name: packages.ReplaceAllString(t.String(), "")}
	s.refusal = sync.OnceValue(func() error { return inspector{map[reflect.Type]bool{}, false}.refuse(t, t.String()) })
	s.orderedRefusal = sync.OnceValue(func() error { return inspector{map[reflect.Type]bool{}, true}.refuse(t, t.String()) })
	switch t.Kind() {
	case reflect.Struct:
		s.flat = true
		for f := range t.Fields() {
			if f.Name != "_" && f.Tag.Get("replay") != "-" {
				s.fields, s.flat = append(s.fields, f), s.flat && IsFlat(f.Type)
			}
		}
	case reflect.Array:
		s.flat = IsFlat(t.Elem())
	default:
		s.flat = t.Kind() <= reflect.Complex128 || t.Kind() == reflect.String
	}
	return s
}

const engine = "github.com/hajimehoshi/ebiten"

// inspector looks through a type for what it must not hold.
type inspector struct {
	seen    map[reflect.Type]bool
	ordered bool
}

func (in inspector) refuse(t reflect.Type, path string) error {
	if in.seen[t] {
		return nil
	}
	in.seen[t] = true
	switch t.Kind() {
	case reflect.Func, reflect.Chan, reflect.UnsafePointer:
		return fmt.Errorf("%s is of kind %s, which cannot be copied: keep plain data in its place, or tag a field on the way `replay:\"-\"` if Step never changes it or anything through it", path, t.Kind())
	case reflect.Pointer:
		return in.refuse(t.Elem(), path)
	case reflect.Array, reflect.Slice:
		return in.refuse(t.Elem(), path+"[]")
	case reflect.Map:
		if in.ordered && !IsFlat(t.Key()) {
			return fmt.Errorf("%s is a map whose keys have no order that repeats: use a slice, or plain keys such as numbers", path)
		}
		return cmp.Or(in.refuse(t.Key(), path+"[key]"), in.refuse(t.Elem(), path+"[]"))
	case reflect.Struct:
		for _, f := range shapeOf(t).fields {
			err := in.refuse(f.Type, path+"."+f.Name)
			if err != nil && strings.HasPrefix(t.PkgPath(), engine) { // The rest of the path is of no use to a game.
				return fmt.Errorf("%s holds Ebitengine's %s, which cannot be copied: tag the field `replay:\"-\"`", path, t)
			}
			if err != nil {
				return err
			}
		}
	default:
	}
	return nil
}
