package world

import (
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
)

// Entity is the changing part of a level's entity. All kinds share this one
// flat type, so that a world clones with one copy and hashes with one loop.
type Entity struct {
	Box   player.Box // what the player can touch
	Age   int32      // ticks spent in this phase, or on this leg of a path
	Span  int32      // how long the phase lasts, if it is timed
	Speed int32      // sub-pixels a tick
	Rem   int32      // movement not yet made, in sub-pixels
	Leg   int32
	Phase Phase
	Solid bool
}

// behaviour is what one entity does. It holds only what never changes.
type behaviour interface {
	// start sets e up for tick 0.
	start(w *World, e *Entity)
	// move runs on each tick, before the player moves.
	move(w *World, e *Entity)
	// touch runs after the player has moved, if their boxes overlap or meet.
	touch(w *World, e *Entity)
}

// kindRange is the range of entities that are of one kind.
type kindRange struct {
	kind       level.Kind
	from, to   int
	idleAtRest bool // a resting one does nothing until touched, so move is skipped
}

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
	case level.Saw:
		return &saw{spec, newPath(spec)}
	case level.Beetle:
		return &beetle{spec}
	case level.Turret:
		return &turret{spec}
	case level.Rock:
		return &rock{spec}
	default:
		return &cog{spec}
	}
}

func (w *World) addEntities() {
	fixed := w.fixed
	for _, kind := range level.Kinds() {
		from := len(fixed.behaviours)
		for i := range fixed.level.Entities {
			if spec := &fixed.level.Entities[i]; spec.Kind == kind {
				fixed.behaviours, fixed.specs = append(fixed.behaviours, newBehaviour(spec)), append(fixed.specs, spec)
			}
		}
		if len(fixed.behaviours) > from {
			idleAtRest := kind == level.Crumble || kind == level.Spring || kind == level.Refill || kind == level.Cog
			fixed.kindRanges = append(fixed.kindRanges, kindRange{kind, from, len(fixed.behaviours), idleAtRest})
		}
	}
	w.Entities = make([]Entity, len(fixed.behaviours))
	for i, p := range fixed.behaviours {
		p.start(w, &w.Entities[i])
		if w.Entities[i].Solid {
			fixed.solids = i + 1
		}
	}
}

func (w *World) moveEntities() {
	for _, g := range w.fixed.kindRanges {
		for i := g.from; i < g.to; i++ {
			if e := &w.Entities[i]; e.Phase != Resting || !g.idleAtRest {
				w.fixed.behaviours[i].move(w, e)
			}
		}
	}
}

func (w *World) touchEntities() {
	w.falling = w.Player.SpeedY > 0 && !w.Player.Grounded
	b := w.Player.Box()
	reach := player.Box{X: b.X - 1, Y: b.Y - 1, W: b.W + 2, H: b.H + 2}
	for i := range w.Entities {
		if w.Entities[i].Box.Overlaps(reach) {
			w.fixed.behaviours[i].touch(w, &w.Entities[i])
		}
	}
}

// Spec returns the level's description of Entities[i].
func (w *World) Spec(i int) *level.Entity { return w.fixed.specs[i] }

// Deadly reports whether touching Entities[i] would kill just now.
func (w *World) Deadly(i int) bool {
	switch w.Spec(i).Kind {
	case level.Saw, level.Beetle, level.Turret, level.Rock:
		return w.Entities[i].Phase == Active
	default:
		return false
	}
}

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

// hurt kills the player if e is active and overlaps them.
func (w *World) hurt(e *Entity, fate Fate, spec *level.Entity) {
	if e.Phase == Active && e.Box.Overlaps(w.Player.HurtBox()) {
		w.kill(fate, cellOf(spec))
	}
}

// standsOn reports whether the player is standing on b.
func (w *World) standsOn(b player.Box) bool {
	feet := w.Player.Box()
	return w.Player.Grounded && feet.Bottom() == b.Y && feet.Moved(0, 1).Overlaps(b)
}

func cellOf(spec *level.Entity) level.Cell { return level.Cell{X: spec.X, Y: spec.Y} }

// centred returns a square of the given side in the middle of spec's cell.
func centred(spec *level.Entity, side int32) player.Box {
	return player.Box{X: spec.X*cell + (cell-side)/2, Y: spec.Y*cell + (cell-side)/2, W: side, H: side}
}

func perTick(pixelsPerSecond int32) int32 {
	return pixelsPerSecond * (player.SubPixels / TicksPerSecond)
}
