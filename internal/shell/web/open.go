//go:build !js

package web

import "example.com/oncemore/internal/reports/report"

// Install does nothing outside a browser.
func Install(_, _ string) error { return nil }

// Fail does nothing outside a browser.
func Fail(string) {}

// Open returns nil: there is no page outside a browser.
func Open(report.Finder) Page { return nil }
