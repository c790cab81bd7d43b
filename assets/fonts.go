package assets

import _ "embed" // For the directives below.

// The fonts. Each block of lines starts with its characters, and below each
// character is its picture, with # for ink.
var (
	//go:embed fonts/text.txt
	TextFont string
	//go:embed fonts/small.txt
	SmallFont string
)
