package level

import (
	"slices"

	"example.com/oncemore/internal/base/textfile"
)

// Kind is a kind of entity.
type Kind string

// The kinds of entity.
const (
	Platform   Kind = "platform"
	Crumble    Kind = "crumble"
	Spring     Kind = "spring"
	Refill     Kind = "refill"
	Cog        Kind = "cog"
	Checkpoint Kind = "checkpoint"
	Plate      Kind = "plate"
	Gate       Kind = "gate"
	Saw        Kind = "saw"
	Beetle     Kind = "beetle"
	Turret     Kind = "turret"
	Rock       Kind = "rock"
	Echo       Kind = "echo"
)

// KindInfo is a row of the table of kinds.
type KindInfo struct {
	Kind  Kind
	Name  string // what players call it
	Does  string // in a few words, for the editor
	Since int    // the first rules that have it

	Idle    bool // It does nothing until it is touched.
	Taken   bool // Once taken it stays taken, even after a retry from a later checkpoint.
	Seeded  bool // The seed times it, by the keys min_wait, max_wait and warning.
	InWalls bool // It works from inside a wall.
	Upright bool // It stands or falls, and so has no upside-down form.
	Death   Death

	Roles Roles
	Boost Boost

	Numbers  []Number
	Switches []Switch
	Facings  []Direction // the first is the default
	HasPath  bool        // it has the keys path and loop
}

// New returns an entity of the kind, with every default.
func (k KindInfo) New(at Cell) Entity {
	e := Entity{Kind: k.Kind, X: at.X, Y: at.Y}
	for _, n := range k.Numbers {
		*n.In(&e) = n.Default
	}
	if k.Facings != nil {
		e.Facing = k.Facings[0]
	}
	return e
}

// Roles is what a kind means to the search, as a set. The simulation never reads it.
type Roles uint16

// The roles.
const (
	Lifts    Roles = 1 << iota // The player can stand on it, anywhere along its path.
	Paves                      // Its top joins the floor on each side, so the player can walk across.
	GivesWay                   // It may stop holding the player up.
	Blocks                     // Unless it has a path, the player cannot walk through its cells.
	Throws                     // It launches the player at its speed, in the way that it faces.
	Refills                    // It gives the dash back in mid-air.
	Switches                   // Standing on it works its circuit.
	Switched                   // Its circuit works it.
	Follows                    // It repeats the player's path.
	Walks                      // It needs a floor, and turns at a wall.
	Falls                      // It needs room below.
)

// Has reports whether r includes any of others.
func (r Roles) Has(others Roles) bool { return r&others != 0 }

// Boost is how an entity gives the player a new start in mid-air. It is zero for one that does not.
type Boost struct {
	Event string // the world's event when it does
	Word  string // for the coach, as in "after the bounce"
}

// Death is how an entity kills on touch. It is zero for one that does not.
type Death struct {
	Fate  int32  // its number in the state, which never changes
	Cause string // for files
	Words string // for players
}

// Kinds returns the table of kinds, in the order in which they are stepped and drawn.
// Hazards come last, so that nothing hides one. docs/extending.md says how to add a row.
func Kinds() []KindInfo { return slices.Clone(kinds) }

// kinds never changes. All copies of a row share its lists.
var kinds = newKinds()

func newKinds() []KindInfo {
	return []KindInfo{
		{
			Kind: Platform, Name: "platform", Does: "carries the player", Since: 1, Roles: Lifts,
			HasPath: true, Numbers: []Number{width(3), height(1), speed(40, 240), wait(), offset()},
		},
		{
			Kind: Crumble, Name: "crumbling block", Does: "gives way underfoot", Since: 1, Idle: true, Roles: Lifts | Paves | GivesWay | Blocks,
			Numbers: []Number{width(1), warning(30, 1), respawn()},
		},
		{
			Kind: Spring, Name: "spring", Does: "throws the player", Since: 1, Idle: true, Roles: Throws, Boost: Boost{"spring", "spring"},
			Facings: []Direction{Up, Left, Right}, Numbers: []Number{speed(SpringSpeed, 600)},
		},
		{
			Kind: Refill, Name: "diamond", Does: "gives the dash back", Since: 1, Idle: true, Roles: Refills, Boost: Boost{"refill", "diamond"},
			Numbers: []Number{respawn()},
		},
		{Kind: Cog, Name: "cog", Does: "is a prize for a detour", Since: 1, Idle: true, Taken: true},
		{Kind: Checkpoint, Name: "checkpoint", Does: "is where a retry begins", Since: 2, Idle: true, Taken: true, Upright: true},
		{
			Kind: Plate, Name: "plate", Does: "works the gates of its circuit", Since: 2, Idle: true, Upright: true,
			Roles: Switches, Numbers: []Number{circuit()},
		},
		{
			Kind: Gate, Name: "gate", Does: "opens while its plates are down", Since: 2, Idle: true, Roles: Lifts | GivesWay | Switched,
			Numbers:  []Number{width(1), height(3), circuit(), {"wait", 10, 1, 3600, Ticks, "how long it stays once a plate is up"}},
			Switches: []Switch{{"bridge", "solid only while its plates are down"}},
		},
		{
			Kind: Saw, Name: "saw", Does: "kills", Since: 1, InWalls: true, Roles: Blocks, Death: Death{5, "saw", "Caught by a saw"},
			HasPath: true, Numbers: []Number{speed(50, 240), wait(), offset()},
		},
		{
			Kind: Beetle, Name: "beetle", Does: "patrols, and can be bounced on", Since: 1, Upright: true, Death: Death{6, "beetle", "Nipped by a beetle"},
			Roles: Walks, Boost: Boost{"stomp", "bounce"}, Facings: []Direction{Left, Right}, Numbers: []Number{speed(25, 120), respawn()},
		},
		{
			Kind: Turret, Name: "turret", Does: "warns and fires", Since: 1, Seeded: true, InWalls: true, Death: Death{7, "shot", "Shot by a turret"},
			Facings: []Direction{Left, Right, Up, Down}, Numbers: append(seededTiming(), speed(110, 240)),
		},
		{
			Kind: Rock, Name: "rock", Does: "shakes and falls", Since: 1, Seeded: true, InWalls: true, Death: Death{8, "rock", "Hit by a rock"},
			Upright: true, Roles: Falls, Numbers: seededTiming(),
		},
		{
			Kind: Echo, Name: "echo", Does: "follows the player who wakes it", Since: 2, Upright: true, Death: Death{9, "echo", "Caught by your echo"},
			Roles: Follows, Numbers: []Number{{"delay", 120, MinWarning, 300, Ticks, "how far behind it follows"}},
			Switches: []Switch{{"chases", "it kills"}},
		},
	}
}

// Info returns the row of k.
func (k Kind) Info() (KindInfo, error) {
	for _, info := range kinds {
		if info.Kind == k {
			return info, nil
		}
	}
	var known []Kind
	for _, info := range kinds {
		known = append(known, info.Kind)
	}
	return KindInfo{}, textfile.Errorf("kind", "%.40q is not one of %q", k, known)
}
