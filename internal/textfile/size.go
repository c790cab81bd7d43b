package textfile

import (
	"bytes"
	"fmt"
)

// Size is how much JSON there is. Decoding takes time and memory by both measures.
type Size struct {
	Bytes  int // spacing aside
	Values int // as counted by commas
}

// Limit refuses s if it is past limit.
func (s Size) Limit(limit Size) error {
	switch {
	case s.Values > limit.Values:
		return fmt.Errorf("more than the limit of %d values", limit.Values)
	case s.Bytes > limit.Bytes:
		return fmt.Errorf("larger than the limit of %d MiB, spacing aside", limit.Bytes>>20)
	}
	return nil
}

// Measure returns the size of a JSON object, and calls each, unless it is nil,
// with every key and the size of its value. The key is a slice of data.
//
// It is many times quicker than decoding, so that a huge file is refused at once.
// It checks nothing: of broken JSON it gives a rough figure.
func Measure(data []byte, each func(key []byte, value Size)) (whole Size) {
	var key []byte
	var before Size // whole, as it was just after key
	report := func() {
		if key != nil && each != nil {
			each(key, Size{whole.Bytes - before.Bytes, whole.Values - before.Values})
		}
		key = nil
	}
	for i, depth := 0, 0; i < len(data); i++ {
		switch data[i] {
		case ' ', '\t', '\r', '\n', ':':
			continue
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth == 0 {
				report()
			}
		case ',':
			if depth == 1 {
				report()
			}
			whole.Values++
		case '"':
			start := i
			i = endOfString(data, start)
			if whole.Bytes += i - start; depth == 1 && key == nil {
				key, before = data[start+1:i], Size{whole.Bytes + 1, whole.Values}
			}
		}
		whole.Bytes++
	}
	report()
	return whole
}

// endOfString returns the index of the quote that closes the one at start, or len(data).
func endOfString(data []byte, start int) int {
	for i := start + 1; ; i++ {
		n := bytes.IndexByte(data[i:], '"')
		if n < 0 {
			return len(data)
		}
		i += n
		if escapes := i - len(bytes.TrimRight(data[:i], `\`)); escapes%2 == 0 {
			return i
		}
	}
}
