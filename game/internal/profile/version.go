package profile

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/player"
)

// Version stands for all that decides how fast a level can be won: the rules,
// the cells, the entities, the number of selves and the tuning. It reads like "r1-5f0c9d2e". A new
// name, look or sign leaves it as it is.
type Version string

func versionOf(setup world.Setup, rules int) Version {
	// Only an unknown kind of entity fails to encode, and no world starts with one.
	data, _ := textfile.Compact(struct {
		Rows     []string       `json:"rows"`
		Entities []level.Entity `json:"entities,omitempty"`
		Selves   int32          `json:"selves,omitempty"`
		Tuning   player.Tuning  `json:"tuning"`
	}{setup.Level.Rows, setup.Level.Entities, setup.Level.Selves, setup.Tuning})
	sum := sha256.Sum256(data)
	return Version(fmt.Sprintf("r%d-%x", rules, sum[:4]))
}

// shippedLevel is a level as it is today.
type shippedLevel struct {
	setup   world.Setup
	version Version
}

func (l shippedLevel) name() string { return l.setup.Shipped }

// isToday reports whether a setup, under the given rules, is one of levels as it is today.
func isToday(levels []shippedLevel, setup world.Setup, rules int) bool {
	return slices.ContainsFunc(levels, func(l shippedLevel) bool {
		return l.name() == setup.Shipped && l.version == versionOf(setup, rules)
	})
}
