// Package replays builds the demos into the game, for its attract mode.
//
// It is part of the program, not a library: its exports may change in any release.
package replays

import "embed"

// Demos holds a scripted winning run of each shipped level, as demos/NAME.json.
//
//go:embed demos/*.json
var Demos embed.FS
