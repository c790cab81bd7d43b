package textfile

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// CheckSpellings refuses JSON in which two spellings of a key, such as "gravity"
// and "Gravity", would be read into one field of a T. It cannot see inside a
// type that has its own UnmarshalJSON, or a field tagged inline.
func CheckSpellings[T any](data []byte) error {
	var keys spellingChecker
	skip := func(decoder *jsontext.Decoder, _ json.Unmarshaler) error { return decoder.SkipValue() }
	hooks := json.JoinUnmarshalers(json.UnmarshalFromFunc(keys.visit), json.UnmarshalFromFunc(skip))
	_ = json.Unmarshal(data, new(T), readingRules, json.WithUnmarshalers(hooks)) // The caller's own decoding reports any other fault.
	return keys.err
}

// spellingChecker records which key fills each field of a struct. The library's own
// check for duplicates would also refuse a key repeated exactly, which files may have.
type spellingChecker struct {
	isStruct map[int]bool // For each depth, whether the object that is open there is read into a struct.
	keyOf    map[structField]string
	err      error
}

type structField struct {
	object  jsontext.Pointer
	address any
}

// visit is called before each value is read into address. It returns ErrUnsupported, so that the library reads the value.
func (s *spellingChecker) visit(decoder *jsontext.Decoder, address any) error {
	if s.keyOf == nil {
		s.isStruct, s.keyOf = map[int]bool{}, map[structField]string{}
	}
	depth := decoder.StackDepth()
	if decoder.PeekKind() == '{' {
		s.isStruct[depth+1] = reflect.TypeOf(address).Elem().Kind() == reflect.Struct
	}
	if within, _ := decoder.StackIndex(depth); within != '{' || !s.isStruct[depth] || s.err != nil {
		return errors.ErrUnsupported
	}
	place := decoder.StackPointer()
	field, key := structField{place.Parent(), address}, place.LastToken()
	if first := s.keyOf[field]; first != key && strings.EqualFold(first, key) {
		s.err = &placeError{pathOf(field.object.Tokens()), fmt.Errorf("%q and %q are two spellings of one key: keep one", first, key)}
	}
	s.keyOf[field] = key
	return errors.ErrUnsupported
}
