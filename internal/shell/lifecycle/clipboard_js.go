package lifecycle

import "errors"

// A browser has its page's clipboard.
func copyOnDesktop(string) error { return errors.ErrUnsupported }
