package assets

import "embed"

// Medals holds the scripted runs that set each shipped level's medal times, as medals/NAME.txt.
//
//go:embed medals/*.txt
var Medals embed.FS
