//go:build !js

package game

// openPage returns nil: there is no page outside a browser.
func openPage() page { return nil }
