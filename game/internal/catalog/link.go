package catalog

import (
	_ "embed" // For the dictionary.

	"example.com/oncemore/internal/reports/report"
)

// dictionary is what this game's replays have in common. Every link that has
// been sent needs it as it is: never edit it, even when the tuning changes.
//
//go:embed dictionary.txt
var dictionary string

// levelKeys mark JSON that is meant as a level, even if it has a typo.
var levelKeys = []string{"rows", "row"}

// backupKey marks a backup, even one that has been cut short.
const backupKey = "backup"

// Finder returns the finder of this game's reports.
func Finder() report.Finder {
	return report.Finder{Links: report.Links{Dictionary: dictionary}, LevelKeys: append([]string{backupKey}, levelKeys...)}
}
