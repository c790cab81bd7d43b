package catalog

import "strings"

// cogsToOpen has the hard levels, by the number that starts their names. They come after all the others.
var cogsToOpen = map[string]int{"17": 3, "18": 6, "19": 10, "20": 14}

// CogsToOpen returns how many cogs open a hard level, or 0 for any other.
func CogsToOpen(name string) int {
	number, _, _ := strings.Cut(name, "-")
	return cogsToOpen[number]
}

// IsHard reports whether a shipped level is one that cogs open.
func IsHard(name string) bool { return CogsToOpen(name) > 0 }
