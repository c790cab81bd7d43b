package assets

import "embed"

// Art holds the folder art: a palette, and sheets of sprites as character grids.
//
//go:embed art
var Art embed.FS
