package sound

// Effect is a short sound. Each has a recipe in assets/sounds/effects.txt.
type Effect uint8

// The effects.
const (
	Jump     Effect = iota // The robot leaves the ground.
	WallJump               // It kicks off a wall.
	Land                   // It lands.
	Dash                   // It dashes.
	Death                  // It falls apart.
	Goal                   // It rings the bell.
	Spring                 // A spring throws it.
	Crack                  // A crumbling block starts to give.
	Crumble                // The block falls.
	Refill                 // The dash comes back.
	Collect                // A cog is taken.
	Stomp                  // A beetle is stomped.
	Charge                 // A turret warns.
	Shoot                  // The turret fires.
	Rumble                 // A rock warns.
	Smash                  // The rock lands.
	Rewind                 // A replay starts.
	Move                   // A menu's cursor moves.
	Confirm                // A menu's item is chosen.
	Back                   // A menu is left.
	Export                 // A file is written.
	Refuse                 // Something cannot be done.
	Count                  // The count-in ticks.
	Go                     // The count-in ends.

	effectCount
)

// effectNames are the headings of the recipes.
var effectNames = [effectCount]string{
	Jump: "jump", WallJump: "wall-jump", Land: "land", Dash: "dash",
	Death: "death", Goal: "goal", Spring: "spring", Crack: "crack",
	Crumble: "crumble", Refill: "refill", Collect: "collect", Stomp: "stomp",
	Charge: "charge", Shoot: "shoot", Rumble: "rumble", Smash: "smash",
	Rewind: "rewind", Move: "move", Confirm: "confirm", Back: "back",
	Export: "export", Refuse: "refuse", Count: "count", Go: "go",
}
