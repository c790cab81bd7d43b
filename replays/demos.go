// Package replays builds the demos into the game, for its attract mode.
package replays

import "embed"

// Demos holds a scripted winning run of each shipped level, as demos/NAME.json.
//
//go:embed demos/*.json
var Demos embed.FS
