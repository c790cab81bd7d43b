package textfile

import (
	"bytes"
	"encoding/json"
	"strings"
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
	out := make([]byte, 0, len(compact)*5/4)
	depth, listDepth := 0, 0 // listDepth is that of the outermost open list, or 0
	newline := func() {
		out = append(append(out, '\n'), strings.Repeat("  ", depth)...)
	}
	spread := func() bool { return listDepth == 0 || depth == listDepth }
	for i := 0; i < len(compact); i++ {
		switch c := compact[i]; c {
		case '"':
			end := endOfString(compact, i)
			out, i = append(out, compact[i:end+1]...), end
		case '{', '[':
			out = append(out, c)
			if next := compact[i+1]; next == '}' || next == ']' {
				out, i = append(out, next), i+1
				continue
			}
			depth++
			if c == '[' && listDepth == 0 {
				listDepth = depth
			}
			if spread() {
				newline()
			}
		case '}', ']':
			wasSpread := spread()
			if depth == listDepth {
				listDepth = 0
			}
			depth--
			if wasSpread {
				newline()
			}
			out = append(out, c)
		default:
			out = append(out, c)
			if c == ',' && spread() {
				newline()
			} else if c == ':' && spread() {
				out = append(out, ' ')
			}
		}
	}
	return append(out, '\n'), nil
}

// endOfString returns the index of the quote that closes the one at start, in valid JSON.
func endOfString(data []byte, start int) int {
	i := start + 1
	for data[i] != '"' {
		if data[i] == '\\' {
			i++
		}
		i++
	}
	return i
}
