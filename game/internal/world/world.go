// Package world is the simulation: a pure function of a setup, a seed and one
// frame for each tick, in integers only.
package world

import (
	"slices"
	"strings"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/player"
)

// World is one attempt at one tick. Others may read its fields, but only Step
// changes them.
type World struct {
	Tick     int32
	Player   player.Player
	Entities []Entity // by kind, in the order of level.Kinds
	Fate     Fate
	Hazard   level.Cell // the place of what killed the player

	fixed  *fixedParts
	random generator
	ridden int32     // the index of the platform that the player stands on or can kick off, or noPlatform
	awake  entitySet // the idle entities that are not Resting
	solid  entitySet // the idle entities that are Solid
	past   past
	selves []Self
	ofSelf bool // This is an earlier self's own world, which is only lent the selves before it.

	// These only shorten a search, and so are not state.
	echoWoken bool   // an echo has been woken since the last flag was raised
	blockers  [3]int // of the platforms that move in turn, the last to block the player: left, up or down, and right

	// These last for one step, and so are not state.
	events    events
	shoved    vector    // how far platforms have moved the player
	carried   bool      // one of the platforms that move in turn has moved the player sideways
	falling   bool      // the player was falling before any entity was touched
	gaze      int32     // the y axis of the last frame
	unpressed entitySet // the plates that no echo or earlier self has pressed
}

// fixedParts is all of a world that never changes. Clones share it.
type fixedParts struct {
	grid
	level        level.Level
	tuning       player.Tuning
	rules        rules
	behaviours   []behaviour // one for each entity
	specs        []*level.Entity
	kindRanges   []kindRange
	platforms    []*platform   // the behaviours of the first entities
	alwaysAwake  []mover       // all but the platforms, the idle entities and the saws that stand still
	territories  []territories // one for each word of an entitySet
	circuits     []circuit
	playerFields []string // the names of the player's fields in the state
	selfFields   []string
	earlier      Earlier
	obstacles    obstacles
	hasSolids    bool
	restTerms    []restTerm // one for each entity

	// These are the entities of a sort. A still solid is one that is not a platform, even while it is open or gone.
	platformSet, stillSolids, plates, idle, touchable entitySet
}

// New returns the world at tick 0, under a version of the rules.
func New(setup Setup, seed uint64, version int) (*World, error) {
	if err := setup.Level.Validate(); err != nil {
		return nil, textfile.At("level", err)
	}
	if err := setup.Tuning.Validate(); err != nil {
		return nil, textfile.At("tuning", err)
	}
	if err := checkRules(setup, version); err != nil {
		return nil, err
	}
	if err := setup.Earlier.validate(&setup.Level); err != nil {
		return nil, err
	}
	w, err := build(setup, seed, version)
	if err != nil {
		return nil, err
	}
	if err := w.addPlayer(setup.Start); err != nil {
		return nil, err
	}
	if err := w.addSelves(setup.Earlier); err != nil {
		return nil, err
	}
	return w, nil
}

// Unplayed returns the entities of a draft at tick 0, with no player. It is only for drawing.
func Unplayed(draft level.Level) (*World, error) {
	return build(SetupOf(draft), 0, Rules)
}

func build(setup Setup, seed uint64, version int) (*World, error) {
	fixed := &fixedParts{level: setup.Level, tuning: setup.Tuning, rules: rulesOf(version), grid: newGrid(&setup.Level)}
	fixed.playerFields, fixed.selfFields = strings.Fields(playerFields), strings.Fields(selfFields)
	w := &World{fixed: fixed, ridden: noPlatform, random: generator{seed, randomStream}}
	return w, w.addEntities()
}

// Step advances the world by one tick. It does nothing once the attempt has ended.
func (w *World) Step(frame input.Frame) {
	w.events.count = 0
	if w.Fate != Alive {
		return
	}
	if len(w.selves) > 0 && !w.ofSelf {
		w.moveSelves()
	}
	if len(w.past.ring) > 0 {
		w.prepareEchoes()
	}
	w.Tick++
	from := w.position()
	controls := player.Controls{X: frame.Axis(X), Y: frame.Axis(Y), Jump: frame.Held(Jump), Dash: frame.Held(Dash)}
	w.gaze = controls.Y
	if len(w.Entities) > 0 { // First, so that the player moves among solids that stand still.
		w.moveScenery(controls)
	}
	if w.Fate != Alive || w.Tick <= 0 { // Up to tick 0 the player waits out the earlier selves' head start.
		return
	}
	happened := w.Player.Step(controls, &w.fixed.tuning, w.room())
	if happened != 0 {
		w.emitAll(happened)
	}
	w.touch(from)
}

func (w *World) moveScenery(controls player.Controls) {
	w.carried = false
	from := w.position()
	crusher := w.movePlatforms()
	w.shoved = w.position().minus(from)
	if crusher != nil {
		w.crush(crusher, controls)
	}
	w.moveEntities()
}

// room returns the tiles alone if it can: the room is asked several times a tick, and they are quicker.
func (w *World) room() player.Room {
	if w.fixed.hasSolids || len(w.selves) > 0 {
		return w
	}
	return &w.fixed.grid
}

func (w *World) emitAll(happened player.Events) {
	for _, e := range [...]struct {
		from player.Events
		to   EventKind
	}{{player.Dashed, Dashed}, {player.Jumped, Jumped}, {player.WallJumped, WallJumped}, {player.Landed, Landed}} {
		if happened&e.from != 0 {
			w.emit(e.to, w.Player.Box())
		}
	}
}

// Clone returns a copy that can be stepped on its own.
func (w *World) Clone() *World {
	c := *w
	c.Entities, c.past = slices.Clone(w.Entities), w.past.clone()
	c.selves = copySelves(nil, w.selves)
	return &c
}

// CopyFrom is Clone into a world that exists, for a search that must not allocate.
func (w *World) CopyFrom(from *World) {
	entities, ring, selves := w.Entities[:0], w.past.ring[:0], w.selves
	*w = *from
	w.Entities, w.past.ring = entities, ring
	w.Entities = append(w.Entities, from.Entities...)
	w.past.ring = append(w.past.ring, from.past.ring...)
	w.selves = copySelves(selves, from.selves)
}

// Among returns a copy of w among the entities and the earlier selves of a later world. It is only for drawing.
func (w *World) Among(later *World) *World {
	c := *w
	c.Entities, c.selves = later.Entities, later.selves
	return &c
}

// Level returns the level. All clones of a world return the same pointer.
func (w *World) Level() *level.Level { return &w.fixed.level }

// Tuning returns how the player moves.
func (w *World) Tuning() *player.Tuning { return &w.fixed.tuning }
