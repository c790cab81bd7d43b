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

// Fields yields the fields of an addressable struct, except those tagged
// `replay:"-"`. Private fields can be read and set too.
func Fields(v reflect.Value) iter.Seq2[string, reflect.Value] {
	return func(yield func(string, reflect.Value) bool) {
		for _, f := range infoOf(v.Type()).fields {
			if !yield(f.Name, reflect.NewAt(f.Type, v.Field(f.Index[0]).Addr().UnsafePointer()).Elem()) {
				return
			}
		}
	}
}

// Addressable returns an addressable copy of v. The keys and values of a map, and the value in an interface, are not addressable.
func Addressable(v reflect.Value) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}

// MustBePlain panics with an error that names the field, if a t can hold something that cannot be copied.
// It checks the type, so it finds a callback field before the field is ever set.
func MustBePlain(t reflect.Type) {
	if err := infoOf(t).checkPlain(); err != nil {
		panic(err)
	}
}

// MustBeOrdered is MustBePlain, and also refuses a map whose keys have no deterministic order.
func MustBeOrdered(t reflect.Type) {
	if err := infoOf(t).checkOrdered(); err != nil {
		panic(err)
	}
}

// Name returns the name of t without its packages, since a test knows package main by another name.
func Name(t reflect.Type) string { return infoOf(t).name }

var packages = regexp.MustCompile(`[^\s\[\](){}*,;]+\.`)

// IsFlat reports whether assigning a t copies all of it.
func IsFlat(t reflect.Type) bool { return infoOf(t).flat }

// typeInfo caches the facts about a type that are slow to compute.
type typeInfo struct {
	fields []reflect.StructField
	flat   bool
	name   string

	checkPlain, checkOrdered func() error
}

var typeInfos sync.Map // From reflect.Type to *typeInfo.

func infoOf(t reflect.Type) *typeInfo {
	known, ok := typeInfos.Load(t)
	if !ok {
		known, _ = typeInfos.LoadOrStore(t, newTypeInfo(t))
	}
	return known.(*typeInfo)
}

func newTypeInfo(t reflect.Type) *typeInfo {
	s := &typeInfo{name: packages.ReplaceAllString(t.String(), "")}
	s.checkPlain = sync.OnceValue(func() error { return typeChecker{map[reflect.Type]bool{}, false}.check(t, t.String()) })
	s.checkOrdered = sync.OnceValue(func() error { return typeChecker{map[reflect.Type]bool{}, true}.check(t, t.String()) })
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

const enginePath = "github.com/hajimehoshi/ebiten"

// typeChecker searches a type for fields that cannot be copied.
type typeChecker struct {
	seen    map[reflect.Type]bool
	ordered bool
}

func (c typeChecker) check(t reflect.Type, path string) error {
	if c.seen[t] {
		return nil
	}
	c.seen[t] = true
	switch t.Kind() {
	case reflect.Func, reflect.Chan, reflect.UnsafePointer:
		return fmt.Errorf("%s is of kind %s, which cannot be copied: keep plain data in its place, or tag a field on the way `replay:\"-\"` if Step never changes it or anything through it", path, t.Kind())
	case reflect.Pointer:
		return c.check(t.Elem(), path)
	case reflect.Array, reflect.Slice:
		return c.check(t.Elem(), path+"[]")
	case reflect.Map:
		if c.ordered && !IsFlat(t.Key()) {
			return fmt.Errorf("%s is a map whose keys have no order that repeats: use a slice, or plain keys such as numbers", path)
		}
		return cmp.Or(c.check(t.Key(), path+"[key]"), c.check(t.Elem(), path+"[]"))
	case reflect.Struct:
		for _, f := range infoOf(t).fields {
			err := c.check(f.Type, path+"."+f.Name)
			if err != nil && strings.HasPrefix(t.PkgPath(), enginePath) { // The rest of the path is of no use to a game.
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
