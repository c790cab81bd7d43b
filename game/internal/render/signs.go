package render

import "example.com/oncemore/internal/shell/ui"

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
