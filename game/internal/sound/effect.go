package sound

// Effect is a short sound, by the name of its recipe in assets/sounds/effects.txt.
// Each event of the simulation has one of its own name.
type Effect string

// The effects of the menus.
const (
	Rewind  Effect = "rewind"  // A replay starts.
	Move    Effect = "move"    // A menu's cursor moves.
	Confirm Effect = "confirm" // A menu's item is chosen.
	Back    Effect = "back"    // A menu is left.
	Export  Effect = "export"  // A file is written.
	Refuse  Effect = "refuse"  // Something cannot be done.
	Count   Effect = "count"   // The count-in ticks.
	Go      Effect = "go"      // The count-in ends.
	Medal   Effect = "medal"   // A medal is won.
)
