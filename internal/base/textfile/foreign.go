package textfile

import (
	"errors"
	"fmt"
)

// ErrForeign marks a file that is not damaged, but belongs to a newer version or
// to another game. Such a file must be left as it is.
var ErrForeign = errors.New("the file belongs to another program")

type foreignError string

func (e foreignError) Error() string { return string(e) }

func (foreignError) Is(target error) bool { return target == ErrForeign }

// Foreignf returns an error that has the given message and matches [ErrForeign].
func Foreignf(format string, args ...any) error { return foreignError(fmt.Sprintf(format, args...)) }
