package render

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/render/layout"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/player"
)

const (
	// noticeTicks is how long a thing must have been on screen when the player reaches it.
	noticeTicks = world.TicksPerSecond / 2
	// A hazard is reached when the player comes this near, in pixels.
	hazardReach = 12
	// To be on screen is to be this far inside its edges, in pixels.
	sightMargin = 4
)

// sight is a run as the game's camera shows it, tick by tick.
type sight struct {
	worlds []*world.World
	views  []image.Rectangle
}

func sightOf(t *testing.T, r *world.Replay) (s sight) {
	w := worldtest.StartOf(t, r)
	view := NewView(w)
	view.Shake = false
	for tick := 0; ; tick++ {
		s.worlds, s.views = append(s.worlds, w.Clone()), append(s.views, layout.Bounds().Add(view.Camera()).Inset(sightMargin))
		if tick == len(r.Frames) {
			return s
		}
		w.Step(r.Frames[tick])
		view.Observe(w)
	}
}

// thing is a landing or a hazard. One that moves has a box for each tick.
type thing struct {
	name string
	box  func(*world.World) player.Box
}

func still(name string, b player.Box) thing {
	return thing{fmt.Sprintf("%s at %d,%d", name, b.X/cell, b.Y/cell), func(*world.World) player.Box { return b }}
}

func entity(w *world.World, i int) thing {
	return thing{fmt.Sprintf("the %s of %v", w.Kind(i).Name, w.Spec(i).Cell()), func(w *world.World) player.Box { return w.Entities[i].Box }}
}

// landings returns what the player has just come down on, kicked off or been thrown on by.
func landings(w *world.World) (found []thing) {
	for _, e := range w.Events() {
		b := e.Box
		switch e.Kind {
		case world.Landed:
			b.Y, b.H = b.Bottom(), 1
		case world.WallJumped:
			b.X, b.W = b.X+b.W/2-w.Player.Facing*cell, 1
		case world.Sprung, world.Refilled, world.Stomped:
		default:
			continue
		}
		landing := still("the "+string(e.Kind), b)
		if i := slices.IndexFunc(w.Entities, func(e world.Entity) bool { return e.Box.Overlaps(b) && (e.Solid || e.Box == b) }); i >= 0 {
			landing = entity(w, i)
		}
		found = append(found, landing)
	}
	return found
}

// hazardsNear returns all within reach that kills.
func hazardsNear(w *world.World) (found []thing) {
	b := w.Player.Box()
	reach := player.Box{X: b.X - hazardReach, Y: b.Y - hazardReach, W: b.W + 2*hazardReach, H: b.H + 2*hazardReach}
	for y := reach.Y / cell; y <= reach.Bottom()/cell; y++ {
		for x := reach.X / cell; x <= reach.Right()/cell; x++ {
			if spike, isSpike := world.SpikeBox(w.Level().At(x, y), level.Cell{X: x, Y: y}); isSpike && spike.Overlaps(reach) {
				found = append(found, still("the spike", spike))
			}
		}
	}
	for i, e := range w.Entities {
		if w.Deadly(i) && e.Box.Overlaps(reach) {
			found = append(found, entity(w, i))
		}
	}
	return found
}

// notice returns for how many ticks a thing has been on screen without a break.
func (s sight) notice(of thing, tick int) int {
	for before := tick; before >= 0; before-- {
		if !bounds(of.box(s.worlds[before])).Overlaps(s.views[before]) {
			return tick - before - 1
		}
	}
	return max(tick, noticeTicks) // The first attempt waits for the player.
}

// unseen describes all that is reached with too little notice, and returns the least notice of all.
func (s sight) unseen() (faults []string, reached, least int) {
	least = len(s.worlds)
	var before []thing
	for tick, w := range s.worlds {
		now := slices.Concat(landings(w), hazardsNear(w))
		for _, thing := range now {
			if slices.ContainsFunc(before, thing.is) {
				continue
			}
			notice := s.notice(thing, tick)
			reached, least = reached+1, min(least, notice)
			if notice < noticeTicks {
				faults = append(faults, fmt.Sprintf("tick %d, from cell %v: %s has been on screen for %d ticks", tick, w.Cell(), thing.name, max(0, notice)))
			}
		}
		before = now
	}
	return faults, reached, least
}

func (a thing) is(b thing) bool { return a.name == b.name }

func TestAlongEachDemoEveryLandingAndHazardIsOnScreenHalfASecondEarly(t *testing.T) {
	demos := worldtest.Kept(t, "demos")
	for _, name := range slices.Sorted(maps.Keys(demos)) {
		t.Run(name, func(t *testing.T) {
			faults, reached, least := sightOf(t, demos[name]).unseen()
			for _, fault := range faults {
				t.Error(fault)
			}
			t.Logf("%d landings and hazards; the least notice is %d ticks", reached, least)
		})
	}
}

// A later throw may be taken on trust, but the first shows what the level is about.
func TestTheFirstLandingOfSlingshotIsOnScreenAtTakeOff(t *testing.T) {
	s := sightOf(t, worldtest.Demo(t, "18-slingshot"))
	takeOff := slices.IndexFunc(s.worlds, func(w *world.World) bool {
		return slices.ContainsFunc(w.Events(), func(e world.Event) bool { return e.Kind == world.Jumped })
	})
	landed := s.worlds[takeOff+slices.IndexFunc(s.worlds[takeOff:], func(w *world.World) bool { return w.Player.Grounded })]
	ledge := landed.Player.Box().Moved(0, 1)
	for landed.Solid(ledge.Moved(-cell, 0)) {
		ledge.X--
	}
	if view := s.views[takeOff]; !bounds(ledge.Moved(2*cell, 0)).In(view) {
		t.Errorf("the view is %v, and the ledge starts at %v", view, ledge)
	}
}

func TestTheMeasureFindsSpikesUnderAFallThatIsTooFast(t *testing.T) {
	setup := worldtest.Setup(t, "..... G.P.. "+strings.Repeat("..... ", 100)+"..^.. #####")
	for speed, want := range map[int32]int{160: 0, 600: 2} {
		setup.Tuning.FallSpeed = speed
		faults, _, _ := sightOf(t, worldtest.Record(t, setup, 1, worldtest.Frames(t, "600"))).unseen()
		if len(faults) != want {
			t.Errorf("at %d pixels a second it finds %q, want %d: the spike and the floor, or neither", speed, faults, want)
		}
	}
}
