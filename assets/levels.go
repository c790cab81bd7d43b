// Package assets holds the files that are built into the game.
//
// It is part of the program, not a library: its exports may change in any release.
package assets

import "embed"

// Levels holds the shipped levels as levels/NAME.json. Their names sort in the
// order of play.
//
//go:embed levels/*.json
var Levels embed.FS
