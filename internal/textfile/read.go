// Package textfile reads text and JSON as people save them, and says what is
// wrong in their terms when it cannot.
package textfile

import (
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size limit of any file.
const MaxBytes = 64 << 20

// ErrTooLarge is the refusal of a file past MaxBytes.
var ErrTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB", MaxBytes>>20)

// Read returns all of r as UTF-8, following its byte-order mark if it has one.
func Read(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, ErrTooLarge
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return data, err
}
