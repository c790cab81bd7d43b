package catalog

// cogsToOpen has the price of each hard level, by the number that starts its name. The hard levels come after all the
// others.
var cogsToOpen = map[string]int{"17": 3, "18": 6, "19": 10, "20": 14}

// CogsToOpen returns how many cogs open a hard level, or 0 for any other.
func CogsToOpen(name string) int { return cogsToOpen[numberOf(name)] }

// IsHard reports whether it takes cogs to open a shipped level.
func IsHard(name string) bool { return CogsToOpen(name) > 0 }
