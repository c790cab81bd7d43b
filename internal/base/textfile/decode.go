package textfile

import (
	"bytes"
	"errors"
	"iter"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

// readingRules are those of encoding/json, and are part of the file formats: a key
// matches in any letter case unless its field is tagged case:strict, a repeated key
// is read again, null leaves a number as it is, and bad UTF-8 is replaced.
var readingRules = jsonv1.DefaultOptionsV1()

// newDecoder reads data in place, which jsontext does only for a bytes.Buffer. It returns
// jsontext's own errors, which have the exact offset of a fault.
func newDecoder(data []byte) *jsontext.Decoder {
	return jsontext.NewDecoder(bytes.NewBuffer(data), readingRules, jsonv1.ReportErrorsWithLegacySemantics(false))
}

// Decode reads a JSON object into v. After a value of the wrong type, or a key
// in two spellings, it still fills in the rest, so that the caller can look at a
// version number first.
func Decode(data []byte, v any) error {
	text := bytes.TrimSpace(data)
	if len(text) == 0 {
		return errors.New("the file is empty")
	}
	var keys spellingChecker
	err := json.Unmarshal(data, v, readingRules, json.WithUnmarshalers(json.UnmarshalFromFunc(keys.visit)))
	if _, broken := errors.AsType[*jsonv1.SyntaxError](err); broken {
		return describeSyntax(data)
	}
	if text[0] != '{' {
		return errors.New("the file holds JSON, but not an object in { }")
	}
	if err != nil {
		return At("", err)
	}
	return keys.err
}

// DecodeValue reads any JSON value into v. It is for one part of a file, so it
// neither describes broken JSON nor looks for keys in two spellings.
func DecodeValue(data []byte, v any) error {
	return At("", json.Unmarshal(data, v, readingRules))
}

// Members returns the keys of a valid JSON object in order, repeats included,
// each with its value as a slice of data.
func Members(data []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		decoder := newDecoder(data)
		_, err := decoder.ReadToken()
		for err == nil && decoder.PeekKind() == '"' {
			token, _ := decoder.ReadToken()
			key := token.String()
			var value jsontext.Value
			value, err = decoder.ReadValue()
			// Yield a slice of data, since the decoder may reuse the buffer behind value.
			end := int(decoder.InputOffset())
			if err == nil && !yield(key, data[end-len(value):end]) {
				return
			}
		}
	}
}

// LineOf returns the line, from 1, of an element of the list under a key of a valid JSON object.
func LineOf(data []byte, key string, index int) int {
	want := jsontext.Pointer("").AppendToken(key).AppendToken(strconv.Itoa(index))
	decoder := newDecoder(data)
	for decoder.StackPointer() != want {
		if _, err := decoder.ReadToken(); err != nil {
			break
		}
	}
	return bytes.Count(data[:decoder.InputOffset()], []byte("\n")) + 1
}

// ValueLength returns the length of the JSON value that data starts with, and whether the value is complete.
func ValueLength(data []byte) (length int, complete bool) {
	decoder := newDecoder(data)
	_, err := decoder.ReadValue()
	return int(decoder.InputOffset()), err == nil
}
