package world

import "example.com/oncemore/game/internal/level"

// An echo is woken, steps out after its delay, and fades at the next flag.
const (
	Woken  EventKind = "echo-wake"
	Echoed EventKind = "echo-out"
	Faded  EventKind = "echo-fade"
)

// echo is a replay of the player. It sleeps in its mirror (Resting) until they pass, and waits for its
// delay (Warning). From then on it is where they were that long ago, as a friend (Helping) or a chaser
// (Active), and either sort holds plates down. It fades (Gone) when a flag is raised, and sleeps again.
type echo struct{ *level.Entity }

func (c *echo) start(w *World, e *Entity) {
	e.Box = w.doorway(c.Cell())
	if c.Delay > w.PastTicks() {
		w.past.ring = make([]PackedFigure, c.Delay)
	}
}

// prepareEchoes begins a tick in a level that has echoes.
func (w *World) prepareEchoes() {
	w.past.set(w.Tick, w.Figure().Pack())
	w.unpressed = w.fixed.plates
}

func (c *echo) move(w *World, e *Entity) {
	e.Age = min(e.Age+1, e.Span)
	switch {
	case e.Phase == Gone && e.expired():
		e.enter(Resting, 0)
		e.Box = w.doorway(c.Cell())
	case e.Phase == Warning && e.expired():
		c.stepOut(w, e)
	case e.Follows():
		c.follow(w, e)
	}
}

func (c *echo) stepOut(w *World, e *Entity) {
	e.enter(Helping, 0)
	if c.Chases {
		e.enter(Active, 0)
	}
	c.follow(w, e)
	w.emit(Echoed, e.Box)
}

func (c *echo) follow(w *World, e *Entity) {
	was := w.Past(c.Delay)
	e.Box = playerBox(vector{was.X, was.Y})
	w.pressUnder(e.Box)
}

func (c *echo) touch(w *World, e *Entity) {
	if e.Phase == Resting && w.inDoorway(e.Box, c.Cell()) {
		e.enter(Warning, c.Delay)
		w.echoWoken = true
		w.emit(Woken, cellBox(c.Cell()))
	}
}

// Follows reports whether an echo is out of its mirror.
func (e *Entity) Follows() bool { return e.Phase == Active || e.Phase == Helping }

// fadeEchoes leaves the player at a flag as alone as a retry from there would.
func (w *World) fadeEchoes() {
	const fadeTicks = 20
	if !w.echoWoken { // Of many flags that are raised together, only the first visits the echoes.
		return
	}
	w.echoWoken = false
	for _, m := range w.fixed.alwaysAwake {
		switch e := &w.Entities[m.index]; {
		case w.Spec(m.index).Kind != level.Echo:
		case e.Follows():
			e.enter(Gone, fadeTicks)
			w.emit(Faded, e.Box)
		case e.Phase == Warning:
			e.enter(Resting, 0)
		}
	}
}
