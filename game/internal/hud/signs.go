// Package hud draws what only this game shows over a world: paths, the band of a replay, and the signs of its moves.
package hud

import "example.com/oncemore/internal/ui"

// The signs on the round buttons.
var (
	JumpSign = ui.SpriteFromRows(1,
		".....#.....",
		"....###....",
		"...#####...",
		"..#######..",
		".#########.",
		"###########")
	DashSign = ui.SpriteFromRows(1,
		"#.....#....",
		"##....##...",
		"###...###..",
		"####..####.",
		"###...###..",
		"##....##...",
		"#.....#....")
)
