// Package assets holds the files that are built into the game.
package assets

import "embed"

// Levels holds the shipped levels as levels/NAME.json. Their names sort in the
// order of play.
//
//go:embed levels/*.json
var Levels embed.FS
