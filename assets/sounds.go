package assets

import "embed"

// Sounds holds the folder sounds: recipes for effects and instruments, and a score for each tune.
//
//go:embed sounds
var Sounds embed.FS
