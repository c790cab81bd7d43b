package program

import (
	"go/types"
)

// Name returns the import path of a function's package, and its name there: "Now", or "Rand.IntN" for a method.
// An instance has the name of its generic function. Both are empty for an object that is not a package's function.
func Name(object types.Object) (path, name string) {
	fn, ok := object.(*types.Func)
	if !ok || fn.Pkg() == nil {
		return "", ""
	}
	if receiver := fn.Signature().Recv(); receiver != nil {
		if named, ok := pointee(receiver.Type()).(*types.Named); ok {
			return fn.Pkg().Path(), named.Obj().Name() + "." + fn.Name()
		}
	}
	return fn.Pkg().Path(), fn.Name()
}

// Is reports whether t is the named type of a package, or a pointer to it.
func Is(t types.Type, path, name string) bool {
	named, ok := pointee(t).(*types.Named)
	return ok && named.Obj().Name() == name && named.Obj().Pkg() != nil && named.Obj().Pkg().Path() == path
}

// StructOf returns the struct that t is or points to, or nil.
func StructOf(t types.Type) *types.Struct {
	s, _ := pointee(t).Underlying().(*types.Struct)
	return s
}

// IsKind reports whether the underlying type of t is a T, as in IsKind[*types.Map](t).
func IsKind[T types.Type](t types.Type) bool {
	_, ok := t.Underlying().(T)
	return ok
}

// pointee returns what t points to, or t if it is no pointer.
func pointee(t types.Type) types.Type {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	return types.Unalias(t)
}

// isReference reports whether a copy of a value shares memory with the original.
func isReference(t types.Type) bool {
	return IsKind[*types.Pointer](t) || IsKind[*types.Slice](t) || IsKind[*types.Map](t) || IsKind[*types.Chan](t)
}
