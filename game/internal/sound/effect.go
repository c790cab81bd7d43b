package sound

// Effect is a short sound, named after its recipe in assets/sounds/effects.txt. Each event of the simulation has an
// effect of the same name.
type Effect string

// Speaker plays effects. It is all that most users of a [Mixer] need.
type Speaker interface {
	Play(Effect)
}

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
)

// The fanfares of the medals.
const (
	Bronze Effect = "bronze"
	Silver Effect = "silver"
	Gold   Effect = "gold"
)

// The effects of the story.
const (
	GreatBell Effect = "great-bell" // The great bell tolls once.
	Wind      Effect = "wind"       // A key is wound by one click.
	Tick      Effect = "tick"       // The tower's clock beats one way,
	Tock      Effect = "tock"       // and back.
	RunDown   Effect = "run-down"   // Clockwork slows, and stops after 1.25 seconds.
	Mend      Effect = "mend"       // A piece of the tower is repaired.
)

// The effects of choosing earlier selves.
const (
	Keep     Effect = "keep"      // An attempt is kept as an earlier self.
	TakeBack Effect = "take-back" // The last self is taken back.
	Hurry    Effect = "hurry"     // Time rushes on.
)
