// Package textfile reads text and JSON as people save them, and says what is
// wrong in their terms when it cannot.
package textfile

import (
	"bytes"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxBytes is the size limit of any file.
const maxBytes = 64 << 20

// usualBytes is more than hours of play come to.
const usualBytes = 8 << 20

var errTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB", maxBytes>>20)

// Read returns all of r as UTF-8, following its byte-order mark if it has one.
func Read(r io.Reader) ([]byte, error) {
	limited := &io.LimitedReader{R: r, N: maxBytes + 1}
	text := transform.NewReader(limited, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(text, usualBytes))
	if len(data) == usualBytes {
		// All the room at once: growing to it by copies would take most of a second.
		large := bytes.NewBuffer(append(make([]byte, 0, maxBytes+usualBytes), data...))
		_, err = large.ReadFrom(text)
		data = large.Bytes()
	}
	if limited.N == 0 {
		return nil, errTooLarge
	}
	return data, err
}

// CheckSize refuses a size that is past the limit.
func CheckSize(size int64) error {
	if size > maxBytes {
		return errTooLarge
	}
	return nil
}
