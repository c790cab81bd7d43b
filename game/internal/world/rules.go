package world

import (
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/internal/base/textfile"
)

// Rules is the newest version of the simulation's behaviour. A replay plays under the
// version that it was recorded with, so a released one never changes. docs/extending.md
// says how to add one.
const Rules = 3

// rules names each way in which the versions differ. The simulation tests these fields, and never a version number.
// Rules 1 has none of them.
type rules struct {
	// All platforms move, and only then is the player carried, pushed or nudged clear.
	// Without it each moves the player in its turn, and one pixel of overlap crushes.
	platformsMoveTogether bool
	// A jump takes the speed of the platform that it leaves. This needs platformsMoveTogether.
	jumpsKeepPlatformSpeed bool
	// No jump cuts a launch short, or gets the player past a spring.
	launchesBeatJumps bool
	// A fast player touches what lies along the way, and not only where the tick ends.
	touchesOnTheWay bool
	// Spikes hurt a player who runs away from them while a platform takes them in.
	spikesCountPlatforms bool
	// The goal wins a tie with any death, and not only with spikes.
	goalWinsTies bool
	// An attempt may begin away from the spawn.
	startsAnywhere bool
	// A level may keep earlier selves.
	earlierSelves bool
	// Solid entities stop hazards, gates stop platforms too, and no flag or mirror is reached through one: see obstacles.go.
	solidsStopEntities bool
	// A squeezed player slips aside as far as they round a corner.
	squeezesRoundCorners bool
	// The place of a death by an echo is where the player was, and not the echo's mirror.
	echoesKillInPlace bool

	// How many of the player's fields are in the state.
	playerFields int
}

func rulesOf(version int) rules {
	return rules{
		platformsMoveTogether:  version >= 2,
		jumpsKeepPlatformSpeed: version >= 2,
		launchesBeatJumps:      version >= 2,
		touchesOnTheWay:        version >= 2,
		spikesCountPlatforms:   version >= 2,
		goalWinsTies:           version >= 2,
		startsAnywhere:         version >= 2,
		earlierSelves:          version >= 3,
		solidsStopEntities:     version >= 3,
		squeezesRoundCorners:   version >= 3,
		echoesKillInPlace:      version >= 3,
		playerFields:           [...]int{1: 20, 2: 26, 3: 26}[version],
	}
}

// checkRules refuses a setup that has something which a version of the rules lacks.
func checkRules(setup Setup, version int) error {
	if version < 1 || version > Rules {
		return fmt.Errorf("rules %d: this build knows rules 1 to %d", version, Rules)
	}
	if setup.Start != nil && !rulesOf(version).startsAnywhere {
		return textfile.Errorf("start", "under rules %d every attempt begins at the spawn", version)
	}
	const needsSelves = "earlier selves need rules 3, and this is rules %d"
	if setup.Level.Selves > 0 && !rulesOf(version).earlierSelves {
		return textfile.Errorf("level.selves", needsSelves, version)
	}
	if len(setup.Earlier) > 0 && !rulesOf(version).earlierSelves {
		return textfile.Errorf("earlier", needsSelves, version)
	}
	for _, kind := range level.Kinds() {
		i := slices.IndexFunc(setup.Level.Entities, func(e level.Entity) bool { return e.Kind == kind.Kind })
		if i >= 0 && kind.Since > version {
			return textfile.Errorf(fmt.Sprintf("level.entities[%d]", i), "a %s needs rules %d, and this is rules %d", kind.Kind, kind.Since, version)
		}
	}
	return nil
}

// Under returns s as a version of the rules would have had it. It leaves out checkpoints
// where those are unknown, since they change nothing within an attempt. All versions so
// far have the same default tuning.
func (s Setup) Under(version int) Setup {
	if !rulesOf(version).startsAnywhere {
		s.Level.Entities = slices.DeleteFunc(slices.Clone(s.Level.Entities), func(e level.Entity) bool { return e.Kind == level.Checkpoint })
	}
	return s
}
