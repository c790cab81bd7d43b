// Package textfile reads text and JSON as people save them, and describes
// faults in plain words.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"unicode/utf8"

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
	data, err := readAll(limited, min(sizeOf(r), limited.N))
	if limited.N == 0 {
		return nil, errTooLarge("the file", limit)
	}
	return data, err
}

// readAll returns r as UTF-8. It allocates once if it is told the size, where io.ReadAll allocates more than twice the size.
func readAll(r io.Reader, size int64) ([]byte, error) {
	if size <= 0 {
		return io.ReadAll(asUTF8(r))
	}
	peeker := bufio.NewReader(r)
	r = peeker
	if first, err := peeker.Peek(1); err != nil || first[0] >= utf8.RuneSelf { // Only a byte-order mark needs the slower reader.
		r = asUTF8(peeker)
	}
	buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err := buffer.ReadFrom(r)
	return buffer.Bytes(), err
}

// sizeOf returns the number of bytes that r is likely to have, or 0 if it does not say.
func sizeOf(r io.Reader) int64 {
	switch r := r.(type) {
	case sizedReader:
		return r.size
	case *os.File: // Not any fs.File: a part of a zip may claim any size.
		if info, err := r.Stat(); err == nil {
			return info.Size()
		}
	}
	return 0
}

type sizedReader struct {
	io.Reader
	size int64
}

// Unread returns all of r again, given the head that has been read from it.
func Unread(head []byte, r io.Reader) io.Reader {
	return sizedReader{io.MultiReader(bytes.NewReader(head), r), sizeOf(r)}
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
