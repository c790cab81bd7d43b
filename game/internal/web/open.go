//go:build !js

package web

// Open returns nil: there is no page outside a browser.
func Open() Page { return nil }
