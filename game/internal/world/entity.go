package world

import (
	"fmt"
	"slices"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/player"
)

// Phase is the part of its cycle that an entity is in.
type Phase uint8

// The phases. Each kind's file says what they mean for it.
const (
	Resting Phase = iota
	Warning
	Active
	Gone
	Helping
)

// Entity is the changing part of a level's entity. All kinds share this one
// flat type, so that a world clones with one copy and hashes with one loop.
type Entity struct {
	Box   player.Box // what the player can touch
	Age   int32      // ticks spent in this phase, or on this segment of a path
	Span  int32      // how long the phase lasts, if it is timed
	Speed int32      // sub-pixels a tick
	Rem   int32      // movement not yet made, in sub-pixels
	Leg   int32      // the index of the segment that it is on
	Phase Phase
	Solid bool

	movedX, movedY int8 // pixels that a platform has moved in this step
}

// behaviour is what one entity does. It holds only what never changes.
type behaviour interface {
	// start sets e up for tick 0.
	start(w *World, e *Entity)
	// move runs on each tick, before the player moves.
	move(w *World, e *Entity)
	// touch runs after the player has moved, if their boxes overlap or meet. A hazard
	// that is still Active afterwards kills.
	touch(w *World, e *Entity)
}

// mover is an entity that moves on every tick.
type mover struct {
	behaviour
	index int
}

// kindRange is the range of entities that are of one kind.
type kindRange struct {
	level.KindInfo
	from, to int
	restSum  uint64 // for an idle kind, its sum in the state while all are at rest
}

// newBehaviour returns nil for a kind that it does not know.
func newBehaviour(spec *level.Entity) behaviour {
	switch spec.Kind {
	case level.Platform:
		return &platform{spec, newPath(spec)}
	case level.Crumble:
		return &crumble{spec}
	case level.Spring:
		return &spring{spec}
	case level.Refill:
		return &refill{spec}
	case level.Cog:
		return &cog{spec}
	case level.Checkpoint:
		return &checkpoint{spec}
	case level.Plate:
		return &plate{spec}
	case level.Gate:
		return &gate{spec}
	case level.Saw:
		return &saw{spec, newPath(spec)}
	case level.Beetle:
		return &beetle{Entity: spec}
	case level.Turret:
		return &turret{Entity: spec}
	case level.Rock:
		return &rock{Entity: spec}
	case level.Echo:
		return &echo{spec}
	}
	return nil
}

func (w *World) addEntities() error {
	fixed := w.fixed
	for _, kind := range level.Kinds() {
		specs := fixed.specsOf(kind.Kind)
		if len(specs) > 0 {
			fixed.kindRanges = append(fixed.kindRanges, kindRange{KindInfo: kind, from: len(fixed.specs), to: len(fixed.specs) + len(specs)})
			fixed.specs = append(fixed.specs, specs...)
		}
	}
	w.Entities = make([]Entity, len(fixed.specs))
	for i, spec := range fixed.specs {
		b := newBehaviour(spec)
		if b == nil {
			return fmt.Errorf("a %s has no behaviour: give it a case in newBehaviour", spec.Kind)
		}
		b.start(w, &w.Entities[i])
		fixed.behaviours = append(fixed.behaviours, b)
		w.enrol(i)
	}
	fixed.circuits, fixed.territories = findCircuits(fixed.specs), w.indexTerritories()
	if fixed.rules.solidsStopEntities {
		fixed.obstacles = fixed.findObstacles()
		w.exposeHazards()
	}
	fixed.markCells(byStillSolid, &fixed.stillSolids)
	fixed.markCells(byPlatform, &fixed.platformSet)
	fixed.markCells(byTouchable, &fixed.touchable)
	w.noteRestingTerms()
	return nil
}

// enrol puts Entities[i] in the lists and the sets that a step finds it by.
func (w *World) enrol(i int) {
	fixed, spec := w.fixed, w.Spec(i)
	p, isPlatform := fixed.behaviours[i].(*platform)
	fixed.platformSet.set(i, isPlatform)
	fixed.touchable.set(i, !isPlatform)
	fixed.plates.set(i, spec.Kind == level.Plate)
	fixed.stillSolids.set(i, !isPlatform && w.Entities[i].Solid || spec.Kind == level.Gate)
	fixed.hasSolids = fixed.hasSolids || isPlatform || fixed.stillSolids.has(i)
	fixed.idle.set(i, w.Kind(i).Idle)
	switch {
	case isPlatform:
		fixed.platforms = append(fixed.platforms, p)
	case fixed.idle.has(i):
		w.refresh(i)
	case spec.Kind == level.Saw && len(spec.Path) == 0: // It never changes.
	default:
		fixed.alwaysAwake = append(fixed.alwaysAwake, mover{fixed.behaviours[i], i})
	}
}

func (f *fixedParts) specsOf(kind level.Kind) (specs []*level.Entity) {
	for i := range f.level.Entities {
		if spec := &f.level.Entities[i]; spec.Kind == kind {
			specs = append(specs, spec)
		}
	}
	if kind == level.Platform && f.rules.platformsMoveTogether {
		slices.SortFunc(specs, comparePlatforms) // So that their order in the file breaks no tie.
	}
	return specs
}

// moveEntities moves all but the platforms, which have moved already.
func (w *World) moveEntities() {
	for i := range w.awake.between(0, len(w.Entities)) {
		e := &w.Entities[i]
		w.fixed.behaviours[i].move(w, e)
		if e.Phase == Resting || e.Solid != w.solid.has(i) {
			w.refresh(i)
		}
	}
	if len(w.selves) > 0 {
		w.pressUnderSelves()
	}
	for _, m := range w.fixed.alwaysAwake {
		m.move(w, &w.Entities[m.index])
	}
	for i := range w.fixed.circuits {
		w.fixed.circuits[i].work(w)
	}
}

// Spec returns the level's description of Entities[i].
func (w *World) Spec(i int) *level.Entity { return w.fixed.specs[i] }

// Kind returns the row of the table of kinds for Entities[i].
func (w *World) Kind(i int) *level.KindInfo {
	k := 0
	for i >= w.fixed.kindRanges[k].to {
		k++
	}
	return &w.fixed.kindRanges[k].KindInfo
}

// Deadly reports whether touching Entities[i] would kill just now.
func (w *World) Deadly(i int) bool { return w.Entities[i].Phase == Active && w.Kind(i).Death.Fate != 0 }

func (e *Entity) enter(phase Phase, span int32) { e.Phase, e.Age, e.Span = phase, 0, span }

// expired reports whether the phase has run its span.
func (e *Entity) expired() bool { return e.Age >= e.Span }

// advance returns the whole pixels that e's speed covers on this tick.
func (e *Entity) advance() int32 {
	e.Rem += e.Speed
	pixels := e.Rem / player.SubPixels
	e.Rem -= pixels * player.SubPixels
	return pixels
}

// standsOn reports whether the player is standing on b.
func (w *World) standsOn(b player.Box) bool {
	feet := w.Player.Box()
	return w.Player.Grounded && feet.Bottom() == b.Y && feet.Moved(0, 1).Overlaps(b)
}

// centred returns a square of the given side in the middle of spec's cell.
func centred(spec *level.Entity, side int32) player.Box {
	return player.Box{X: spec.X*cell + (cell-side)/2, Y: spec.Y*cell + (cell-side)/2, W: side, H: side}
}

func perTick(pixelsPerSecond int32) int32 {
	return pixelsPerSecond * (player.SubPixels / TicksPerSecond)
}
