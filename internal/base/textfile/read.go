// Package textfile reads text and JSON as people save them, and describes
// faults in plain words.
package textfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size limit of a file, unless the caller gives another.
const MaxBytes = 64 << 20

// Read returns all of r as UTF-8, following its byte-order mark if it has one.
func Read(r io.Reader) ([]byte, error) { return ReadUpTo(r, MaxBytes) }

// ReadUpTo is [Read] with another size limit.
func ReadUpTo(r io.Reader, limit int) ([]byte, error) {
	limited := &io.LimitedReader{R: r, N: int64(limit) + 1}
	data, err := io.ReadAll(asUTF8(limited))
	if limited.N == 0 {
		return nil, errTooLarge("the file", limit)
	}
	return data, err
}

// Lines reads r as [Read] does, but a line at a time, with a size limit on each
// line and none on the file. The last line is what follows the last line break.
func Lines(r io.Reader, limit int) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		limited := &io.LimitedReader{R: asUTF8(r)}
		text := bufio.NewReader(limited)
		for {
			limited.N = int64(limit) + 1
			line, err := text.ReadBytes('\n')
			last := err != nil
			if len(line) > limit {
				line, err, last = nil, errTooLarge("a line", limit), true
			} else if errors.Is(err, io.EOF) {
				err = nil
			}
			if !yield(line, err) || last {
				return
			}
		}
	}
}

// CheckSize refuses a file's size if it is past [MaxBytes].
func CheckSize(size int64) error { return CheckSizeUpTo(size, MaxBytes) }

// CheckSizeUpTo is [CheckSize] with another limit.
func CheckSizeUpTo(size int64, limit int) error {
	if size > int64(limit) {
		return errTooLarge("the file", limit)
	}
	return nil
}

func asUTF8(r io.Reader) io.Reader { return transform.NewReader(r, unicode.BOMOverride(transform.Nop)) }

// ErrTooLarge is the cause of an error for a file or a line that is past its size limit.
var ErrTooLarge = errors.New("larger than the limit")

func errTooLarge(what string, limit int) error {
	return fmt.Errorf("%s is %w of %d MiB", what, ErrTooLarge, limit>>20)
}
