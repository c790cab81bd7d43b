// Package textfile reads text and JSON as people save them, and says what is
// wrong in their terms when it cannot.
package textfile

import (
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxBytes is the size limit of any file.
const maxBytes = 64 << 20

var errTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB", maxBytes>>20)

// Read returns all of r as UTF-8, following its byte-order mark if it has one.
func Read(r io.Reader) ([]byte, error) {
	limited := &io.LimitedReader{R: r, N: maxBytes + 1}
	data, err := io.ReadAll(transform.NewReader(limited, unicode.BOMOverride(transform.Nop)))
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
