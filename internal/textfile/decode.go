package textfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"
)

// Decode reads a JSON object into v. After a value of the wrong type it still
// fills in the rest, so that the caller can look at a version number first.
func Decode(data []byte, v any) error {
	text := bytes.TrimSpace(data)
	if len(text) == 0 {
		return errors.New("the file is empty")
	}
	err := json.Unmarshal(data, v)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return describeSyntax(data, syntax)
	}
	if text[0] != '{' {
		return errors.New("the file holds JSON, but not an object in { }")
	}
	return At("", err)
}

// Mistyped reports whether err is about the type of one value, in a file that
// was otherwise read.
func Mistyped(err error) bool {
	_, ok := errors.AsType[*placeError](err)
	return ok
}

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

// At puts path in front of the place that err names. It returns nil for nil.
func At(path string, err error) error {
	if err == nil {
		return nil
	}
	var inner string
	if place, ok := errors.AsType[*placeError](err); ok {
		inner, err = place.path, place.err
	} else if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		inner, err = mistyped.Field, fmt.Errorf("expected %s, found %.40s", describeType(mistyped.Type), mistyped.Value)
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

// InRange refuses the value of key unless it is from one bound to the other.
func InRange[T int | int32](key string, value, from, to T) error {
	if value < from || value > to {
		return Errorf(key, "%d is outside the range %d to %d", value, from, to)
	}
	return nil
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

func describeSyntax(data []byte, err *json.SyntaxError) error {
	if strings.Contains(err.Error(), "unexpected end") {
		return fmt.Errorf("the file is cut off: it ends at line %d, before its JSON does", bytes.Count(data, []byte("\n"))+1)
	}
	at := max(0, err.Offset-1)
	before, rest := data[:at], data[at:]
	line := bytes.Count(before, []byte("\n")) + 1
	column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
	found, _ := utf8.DecodeRune(rest)

	cause := "not valid JSON: " + err.Error()
	switch {
	case bytes.HasPrefix(rest, []byte("```")) || bytes.HasPrefix(rest, []byte("~~~")):
		cause = "a Markdown fence: keep only what lies between the fence lines"
	case (found == '}' || found == ']') && bytes.HasSuffix(bytes.TrimSpace(before), []byte(",")):
		cause = fmt.Sprintf("a trailing comma before %c: remove it", found)
	case found == '/':
		cause = "a comment, which JSON does not allow: remove it"
	case strings.ContainsRune("'“”‘’", found):
		cause = fmt.Sprintf(`the quote mark %c: JSON needs straight double quotes (")`, found)
	case found == 0:
		cause = "a NUL byte: save the file as UTF-8, or as UTF-16 with a byte-order mark"
	case strings.Contains(err.Error(), "after top-level value"):
		cause = "more text after the end of the JSON: a file holds one object"
	case found >= utf8.RuneSelf:
		cause = fmt.Sprintf("not valid JSON: unexpected character %+q", found)
	}
	return fmt.Errorf("line %d, column %d: %s", line, column, cause)
}
