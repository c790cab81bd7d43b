package textfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"reflect"
	"strconv"
	"strings"

	jsonv1 "github.com/go-json-experiment/json/v1"
)

// placeError is a fault at a path of keys and indexes, such as entities[2].speed.
type placeError struct {
	path string
	err  error
}

func (e *placeError) Error() string {
	if e.path == "" {
		return e.err.Error()
	}
	return e.path + ": " + e.err.Error()
}

func (e *placeError) Unwrap() error { return e.err }

// HasPlace reports whether err is about one value, in a file that was otherwise read.
func HasPlace(err error) bool {
	_, ok := errors.AsType[*placeError](err)
	return ok
}

// At puts path in front of the place that err names. It returns nil for nil.
func At(path string, err error) error {
	if err == nil {
		return nil
	}
	var inner string
	if place, ok := errors.AsType[*placeError](err); ok {
		inner, err = place.path, place.err
	} else if wrong, ok := errors.AsType[*jsonv1.UnmarshalTypeError](err); ok {
		inner, err = pathOf(strings.SplitSeq(wrong.Field, ".")), wrongType(wrong.Type, wrong.Value)
	} else if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		inner, err = wrong.Field, wrongType(wrong.Type, wrong.Value)
	}
	if path != "" && inner != "" && inner[0] != '[' {
		path += "."
	}
	return &placeError{path + inner, err}
}

// Errorf returns an error at path.
func Errorf(path, format string, args ...any) error {
	return &placeError{path, fmt.Errorf(format, args...)}
}

// InRange refuses the value of key unless it is between from and to, inclusive.
func InRange[T int | int32](key string, value, from, to T) error {
	if value < from || value > to {
		return Errorf(key, "%d is outside the range %d to %d", value, from, to)
	}
	return nil
}

// pathOf joins keys and indexes into a path.
func pathOf(parts iter.Seq[string]) (path string) {
	for part := range parts {
		if index, err := strconv.Atoi(part); err == nil {
			path += fmt.Sprintf("[%d]", index)
		} else {
			path += fmt.Sprintf(".%.40s", part)
		}
	}
	return strings.TrimPrefix(path, ".")
}

func wrongType(want reflect.Type, found string) error {
	return fmt.Errorf("expected %s, found %.40s", describeType(want), found)
}

func describeType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "text in quotes"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice, reflect.Array:
		return "a list in [ ]"
	case reflect.Struct, reflect.Map:
		return "an object in { }"
	case reflect.Int32, reflect.Int:
		return "a whole number in range, with no point or quotes"
	default:
		return t.String()
	}
}
