package textfile

import (
	"bytes"
	"fmt"
)

// Size is an amount of JSON. The time and memory that decoding takes grow with both measures.
type Size struct {
	Bytes  int // Spacing and colons do not count.
	Values int // Counted as the number of commas.
}

// Plus returns the sum of two sizes.
func (s Size) Plus(other Size) Size { return Size{s.Bytes + other.Bytes, s.Values + other.Values} }

// Fits reports whether s is within limit by both measures.
func (s Size) Fits(limit Size) bool { return s.Bytes <= limit.Bytes && s.Values <= limit.Values }

// LimitError is the error for JSON that is too large.
type LimitError struct {
	Key          string // The key of the part that is too large, or "" for the whole document.
	Found, Limit Size
}

func (e *LimitError) Error() string {
	if e.Found.Values > e.Limit.Values {
		return fmt.Sprintf("more than the limit of %d values", e.Limit.Values)
	}
	return fmt.Sprintf("larger than the limit of %d MiB, spacing aside", e.Limit.Bytes>>20)
}

// CheckLimits refuses JSON that is past the limit for the whole, or has a
// top-level key whose value is past its limit in parts. It builds nothing and
// stops at the first excess, so that a huge file is refused at once. It lets
// broken JSON pass, for Decode to describe.
func CheckLimits(data []byte, whole Size, parts map[string]Size) error {
	if fitsEveryLimit(data, whole, parts) {
		return nil
	}
	decoder := newDecoder(data)
	var total Size
	var part *LimitError // The part being read, if it has a limit.
	for {
		start := decoder.InputOffset()
		if _, err := decoder.ReadToken(); err != nil || decoder.StackDepth() == 0 {
			return nil //nolint:nilerr // The JSON has ended, or is broken.
		}
		token, commas := trimSeparators(data[start:decoder.InputOffset()])
		size := Size{len(token) + commas, commas}

		if within, n := decoder.StackIndex(1); within == '{' && n%2 == 1 { // The token is a top-level key.
			key := token[1 : len(token)-1]
			part = nil
			if limit, limited := parts[string(key)]; limited {
				part = &LimitError{Key: string(key), Limit: limit}
			}
		} else if part != nil {
			part.Found = part.Found.Plus(size)
			if !part.Found.Fits(part.Limit) {
				return At(part.Key, part)
			}
		}
		total = total.Plus(size)
		if !total.Fits(whole) {
			return &LimitError{Found: total, Limit: whole}
		}
	}
}

// fitsEveryLimit reports whether data is too small to exceed any limit, whatever its structure.
func fitsEveryLimit(data []byte, whole Size, parts map[string]Size) bool {
	upperBound := Size{len(data), bytes.Count(data, []byte(","))}
	for _, limit := range parts {
		if !upperBound.Fits(limit) {
			return false
		}
	}
	return upperBound.Fits(whole)
}

// trimSeparators removes the separators before a token, and counts the commas among them.
func trimSeparators(read []byte) (token []byte, commas int) {
	for i, c := range read {
		switch c {
		case ',':
			commas++
		case ':', ' ', '\t', '\r', '\n':
		default:
			return read[i:], commas
		}
	}
	return nil, commas
}
