package textfile

import (
	"bytes"
	"encoding/json"

	"github.com/go-json-experiment/json/jsontext"
)

// Compact returns v as one line of JSON, leaving < and > as they are.
func Compact(v any) ([]byte, error) {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(v)
	return bytes.TrimSuffix(b.Bytes(), []byte("\n")), err
}

// Encode returns v as JSON that reads and diffs well: a line for each key of an
// object and for each element of a list, with the elements themselves compact.
func Encode(v any) ([]byte, error) {
	compact, err := Compact(v)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	out.Grow(len(compact) * 5 / 4)
	spread(&out, newDecoder(compact), "\n")
	out.WriteByte('\n')
	return out.Bytes(), nil
}

// spread writes the next value of valid JSON in the layout of [Encode]. newline is a line break
// and the value's indentation. The library's own indentation would also spread each element
// of a list, and so give a line to every field of every stored state.
func spread(out *bytes.Buffer, decoder *jsontext.Decoder, newline string) {
	copyValue := func() {
		value, _ := decoder.ReadValue()
		out.Write(value)
	}
	copyBracket := func() {
		token, _ := decoder.ReadToken()
		out.WriteString(token.String())
	}
	kind := decoder.PeekKind()
	if kind != '{' && kind != '[' {
		copyValue()
		return
	}
	copyBracket()
	inner := newline + "  "
	before, between, after := inner, ","+inner, ""
	for decoder.PeekKind() != '}' && decoder.PeekKind() != ']' {
		out.WriteString(before)
		copyValue() // An element, or a key.
		if kind == '{' {
			out.WriteString(": ")
			spread(out, decoder, inner)
		}
		before, after = between, newline
	}
	out.WriteString(after)
	copyBracket()
}
