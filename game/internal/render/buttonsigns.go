package render

import "example.com/oncemore/internal/shell/ui"

// The symbols on the round touch buttons.
var (
	JumpSign = ui.SpriteFromRows(1,
		".....#.....",
		"....###....",
		"...#####...",
		"..#######..",
		".#########.",
		"###########")
	// TakeBackSign is a minus and a small figure.
	TakeBackSign = ui.SpriteFromRows(1,
		".......###.",
		".......###.",
		"...........",
		"####..#####",
		"####..#####",
		".......###.",
		".......#.#.",
		".......#.#.")
	DashSign = ui.SpriteFromRows(1,
		"#.....#....",
		"##....##...",
		"###...###..",
		"####..####.",
		"###...###..",
		"##....##...",
		"#.....#....")
)
