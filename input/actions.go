package input

import (
	"fmt"
	"slices"
	"strings"
)

// Actions names a game's buttons and axes. Files hold the names, and code uses
// the indexes as a [Button] or an [Axis].
type Actions struct {
	Buttons []string
	Axes    []string
}

func validName(name string) bool {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	return strings.IndexAny(name, letters) == 0 && strings.Trim(name, letters+"0123456789_") == ""
}

// Validate reports a list that does not fit in a [Frame], or a name that an
// input line could not hold.
func (a Actions) Validate() error {
	if len(a.Buttons) > MaxButtons || len(a.Axes) > MaxAxes {
		return fmt.Errorf("%d buttons and %d axes: a frame holds at most %d and %d",
			len(a.Buttons), len(a.Axes), MaxButtons, MaxAxes)
	}
	names := slices.Concat(a.Buttons, a.Axes)
	for i, name := range names {
		if !validName(name) {
			return fmt.Errorf("action %q: use a lower-case letter, then letters, digits or _", name)
		}
		if slices.Contains(names[:i], name) {
			return fmt.Errorf("action %q is named twice", name)
		}
	}
	return nil
}
