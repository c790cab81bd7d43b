package catalog

import (
	_ "embed" // For the dictionary.
	"regexp"

	"example.com/oncemore/internal/reports/report"
)

// dictionary is what this game's replays have in common. Every link that has
// been sent needs it as it is: never edit it, even when the tuning changes.
//
//go:embed dictionary.txt
var dictionary string

// levelKey matches JSON that is meant as a level, even if it has a typo.
var levelKey = regexp.MustCompile(`(?i)"rows?"\s*:`)

// backupKey matches a backup, even one that has been cut short. A quote in a user's text is escaped, and cannot match.
var backupKey = regexp.MustCompile(`"backup"\s*:`)

var levelOrBackupKey = regexp.MustCompile(levelKey.String() + "|" + backupKey.String())

// Finder returns the finder of this game's reports.
func Finder() report.Finder {
	return report.Finder{Links: report.Links{Dictionary: dictionary}, LevelKey: levelOrBackupKey}
}
