package input

import (
	"fmt"
	"image"
	"slices"
	"strings"
)

// Actions names a game's buttons, axes and pointers. Files hold the names, and
// code uses the indexes as a [Button], an [Axis] or a [Pointer].
type Actions struct {
	Buttons []string
	Axes    []string
	// There may be up to three pointers. The first is the mouse or a finger, and the others are more fingers.
	Pointers []string
	// Screen is the size that pointers are kept within. Only a game with pointers needs it.
	Screen image.Point
}

func validName(name string) bool {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	return strings.IndexAny(name, letters) == 0 && strings.Trim(name, letters+"0123456789_") == ""
}

// Validate returns an error for a list that does not fit in a [Frame], or for a
// name that an input line could not hold.
func (a Actions) Validate() error {
	if len(a.Buttons) > MaxButtons || len(a.Axes) > MaxAxes {
		return fmt.Errorf("%d buttons and %d axes: a frame holds at most %d and %d",
			len(a.Buttons), len(a.Axes), MaxButtons, MaxAxes)
	}
	if len(a.Pointers) > maxPointers {
		return fmt.Errorf("%d pointers: a frame holds at most %d", len(a.Pointers), maxPointers)
	}
	if len(a.Pointers) > 0 && !a.Screen.In(image.Rect(1, 1, maxPosition+2, maxPosition+2)) {
		return fmt.Errorf("pointers need a Screen from 1 to %d pixels each way, and it is %v", maxPosition+1, a.Screen)
	}
	names := slices.Concat(a.Buttons, a.Axes, a.Pointers)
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
