//go:build !js

package web

import "example.com/oncemore/internal/reports/report"

// Open returns nil: there is no page outside a browser.
func Open(report.Finder) Page { return nil }
