package deep

import (
	"errors"
	"reflect"
	"unsafe"
)

// ErrNoClone is the panic of a copy that has met a closure.
var ErrNoClone = errors.New("the world cannot be copied now, since it holds a closure")

// TryClone returns w.Clone(), or false if that panics with [ErrNoClone].
func TryClone[W interface{ Clone() W }](w W) (clone W, ok bool) {
	defer func() {
		value := recover()
		if err, _ := value.(error); value != nil && !errors.Is(err, ErrNoClone) {
			panic(value)
		}
	}()
	return w.Clone(), true
}

// isClosure reports whether the func at p may have captured variables, which no copy can reach.
//
// A func points to a record of its code and its captures. The linker puts the record of a func that
// captures nothing in the executable's image, after the types and before the variables. Any other is on the
// heap, which never lies inside the image. With another layout, every func would count as a closure, which is safe.
// The func's name could not tell: a closure may be named after a function that is inlined into it.
func isClosure(p unsafe.Pointer) bool {
	record := uintptr(Word(p))
	return record != 0 && (record < imageFrom || record > uintptr(unsafe.Pointer(&imageFrom)))
}

// imageFrom is an address early in the executable's image. The variable itself lies late in it.
var imageFrom = reflect.ValueOf(reflect.TypeFor[Type]()).Pointer()
