//go:build !js

package lifecycle

import "github.com/atotto/clipboard"

func copyOnDesktop(text string) error { return clipboard.WriteAll(text) }
