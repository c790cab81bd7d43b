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

// Measure returns the size of a JSON object, and of the values of some of its
// keys. It is many times quicker than decoding, so that a huge file is refused at
// once. It checks nothing: of broken JSON it gives a rough figure.
func Measure(data []byte, keys ...string) (whole Size, parts []Size) {
	parts = make([]Size, len(keys))
	var other Size
	part, depth, wantKey := &other, 0, false
	for i := 0; i < len(data); i++ {
		from := i
		switch data[i] {
		case ' ', '\t', '\r', '\n':
			continue
		case '{', '[':
			depth++
			wantKey = depth == 1
		case '}', ']':
			depth--
		case ',':
			whole.Values++
			if wantKey = depth == 1; !wantKey {
				part.Values++
			}
		case '"':
			i = endOfString(data, i)
			if wantKey {
				part, wantKey = &other, false
				for n, key := range keys {
					if i-from-1 == len(key) && bytes.EqualFold(data[from+1:i], []byte(key)) {
						part = &parts[n]
					}
				}
			}
		}
		whole.Bytes += i - from + 1
		part.Bytes += i - from + 1
	}
	return whole, parts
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
