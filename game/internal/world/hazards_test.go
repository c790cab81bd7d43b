package world_test

import (
	"slices"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/replay"
)

func TestEachWayToEnd(t *testing.T) {
	const floor = "...........G ............ ............ .P.......... ############"
	death := func(cause, place string) replay.Ending {
		return replay.Ending{Kind: replay.Death, Cause: cause, Place: place}
	}
	for name, c := range map[string]struct {
		rows, entity, script string
		want                 replay.Ending
	}{
		"goal":                 {"..... .P..G #####", "", "60 x=1", replay.Ending{Kind: replay.Goal}},
		"floor spikes":         {"......G .P.^^.. #######", "", "60 x=1", death("spikes", "3,1")},
		"spikes from the back": {"G...... ..^^.P. #######", "", "60 x=-1", death("spikes", "2,1")},
		"ceiling spikes":       {"Gv. ... ... .P. ###", "", "30 jump", death("spikes", "1,0")},
		"wall spikes":          {"G..<# .P.<# #####", "", "60 x=1", death("spikes", "3,0")},
		"other wall spikes":    {"#>..G #>.P. #####", "", "60 x=-1", death("spikes", "1,0")},
		"pit":                  {"......G .P..... ##....#", "", "15 x=1, 60", death("pit", "2,2")},
		"crushed sideways":     {floor, `{"kind":"platform","x":4,"y":3,"width":1,"path":[[0,3]]}`, "90", death("crushed", "4,3")},
		"crushed from above":   {floor, `{"kind":"platform","x":0,"y":0,"path":[[0,3]]}`, "90", death("crushed", "0,0")},
		"saw":                  {floor, `{"kind":"saw","x":6,"y":3,"path":[[0,3]]}`, "90", death("saw", "6,3")},
		"beetle":               {floor, `{"kind":"beetle","x":4,"y":3}`, "90", death("beetle", "4,3")},
		"shot":                 {floor, `{"kind":"turret","x":9,"y":3}`, "300", death("shot", "9,3")},
		"rock":                 {floor, `{"kind":"rock","x":1,"y":0}`, "300", death("rock", "1,0")},
	} {
		r := play(t, worldtest.Setup(t, c.rows, c.entity), "%s", c.script)
		if got := r.Ending(); got != c.want {
			t.Errorf("%s: ended %+v, want %+v", name, got, c.want)
		}
		if ends := slices.Concat(r.events[world.Died], r.events[world.Finished]); !slices.Equal(ends, []int32{r.Tick}) {
			t.Errorf("%s: ended at ticks %v, and the world stopped at %d", name, ends, r.Tick)
		}
	}
}

func TestAOneWayPlatformLetsAJumpThroughAndThenHolds(t *testing.T) {
	r := play(t, worldtest.Setup(t, "G.. ... ... ... .=. ... .P. ###"), "60 jump")
	if rose := r.start.Y - r.Player.Y; rose != 24 || !r.Player.Grounded {
		t.Errorf("the player is %d pixels up, grounded %v; want standing at 24", rose, r.Player.Grounded)
	}
}

const gulf = `
	...............G
	................
	................
	................
	..P.............
	................
	................
	................
	................`

func TestAPlatformCarriesItsRiderEveryWay(t *testing.T) {
	for _, stop := range []string{"[9,5]", "[1,2]", "[1,8]", "[7,8]"} {
		setup := worldtest.Setup(t, gulf, `{"kind":"platform","x":1,"y":5,"speed":200,"path":[`+stop+`]}`)
		for ticks := 1; ticks < 50; ticks++ {
			r := play(t, setup, "%d", ticks)
			p, deck := r.Player, r.Entities[0].Box
			if p.X-deck.X != 8 || p.Box().Bottom() != deck.Y || !p.Grounded {
				t.Fatalf("towards %s, tick %d: the player at %d,%d has left the deck at %d,%d", stop, ticks, p.X, p.Y, deck.X, deck.Y)
			}
		}
	}
}

func TestAPlayerAstrideTwoPlatformsMovesOnce(t *testing.T) {
	r := playFromOffset(t, worldtest.Setup(t, gulf,
		`{"kind":"platform","x":2,"y":5,"width":1,"speed":60,"path":[[10,5]]}`,
		`{"kind":"platform","x":3,"y":5,"width":1,"speed":60,"path":[[11,5]]}`), 4, 0, "20")
	if moved := r.Player.X - r.start.X; moved != 20 {
		t.Errorf("carried %d pixels, want 20", moved)
	}
}

func TestAPathWaitsAtItsStopsAndStartsAtItsOffset(t *testing.T) {
	saw := func(extra string) world.Setup {
		return worldtest.Setup(t, hall, `{"kind":"saw","x":1,"y":1,"speed":60,"wait":4,"path":[[3,1],[3,3]]`+extra+`}`)
	}
	at := func(setup world.Setup, ticks int) [2]int32 {
		b := play(t, setup, "%d", ticks).Entities[0].Box
		return [2]int32{b.X - 7, b.Y - 7}
	}
	for ticks, want := range map[int][2]int32{4: {0, 0}, 5: {1, 0}, 24: {16, 0}, 40: {16, 16}, 60: {16, 0}, 80: {0, 0}} {
		if got := at(saw(""), ticks); got != want {
			t.Errorf("tick %d: at %v, want %v", ticks, got, want)
		}
	}
	if got, want := at(saw(`,"offset":110`), 1), at(saw(""), 31); got != want {
		t.Errorf("an offset of a round and 30 ticks is at %v, want %v", got, want)
	}
	if got := at(saw(`,"loop":true`), 55); got != [2]int32{8, 8} {
		t.Errorf("half-way home on a loop is at %v", got)
	}
}

func TestABlockCrumblesUnderfootAndComesBack(t *testing.T) {
	setup := worldtest.Setup(t, "G.... ..... ..P.. ..... ..... ..... #####", `{"kind":"crumble","x":2,"y":3,"warning":20,"respawn":50}`)
	r := play(t, setup, "70")
	if !slices.Equal(r.events[world.Crumbled], []int32{21}) || r.Entities[0].Solid || r.Player.Y <= r.start.Y {
		t.Errorf("crumbled at %v, solid %v; want it gone from tick 21", r.events[world.Crumbled], r.Entities[0].Solid)
	}
	if !play(t, setup, "71").Entities[0].Solid {
		t.Error("it is not back at tick 71")
	}
	if r := play(t, setup, "60, 12 jump"); r.Entities[0].Solid || !r.Entities[0].Box.Overlaps(r.Player.Box()) {
		t.Error("it closed round the player, or the jump missed it")
	}
}

func TestSpringsThrowAndGiveTheDashBack(t *testing.T) {
	up := play(t, worldtest.Setup(t, hall, `{"kind":"spring","x":9,"y":8}`), "3 dash, 20")
	if up.top != 44 || !up.Player.CanDash || up.Player.Grounded {
		t.Errorf("rose %d pixels with dash %v, want 44 and the dash", up.top, up.Player.CanDash)
	}
	side := play(t, worldtest.Setup(t, hall, `{"kind":"spring","x":9,"y":8,"facing":"left"}`), "25 x=1")
	if side.Player.X > side.start.X-16 || side.top == 0 {
		t.Errorf("a side spring left the player %d pixels along and %d up", side.Player.X-side.start.X, side.top)
	}
}

func TestARefillWorksOnlyForASpentDash(t *testing.T) {
	setup := worldtest.Setup(t, hall, `{"kind":"refill","x":7,"y":4}`)
	if play(t, setup, "40 jump").did(world.Refilled) {
		t.Error("it was taken with the dash unspent")
	}
	if r := play(t, setup, "3 y=-1 dash, 8, 3 x=1 dash"); len(r.events[world.Dashed]) != 2 || r.Entities[0].Phase != world.Gone {
		t.Errorf("dashes at %v, want two and the refill gone", r.events[world.Dashed])
	}
}

func TestACogIsTakenOnce(t *testing.T) {
	r := play(t, worldtest.Setup(t, hall, `{"kind":"cog","x":9,"y":8}`, `{"kind":"cog","x":0,"y":0}`), "30 x=1")
	if taken, all := r.Cogs(); taken != 1 || all != 2 || len(r.events[world.Collected]) != 1 {
		t.Errorf("%d of %d taken, at ticks %v", taken, all, r.events[world.Collected])
	}
}

func TestABeetleTurnsAtLedgesAndSpikesAndCanBeStomped(t *testing.T) {
	w := worldtest.Start(t, worldtest.Setup(t, "G........ .P.....^. ##.######", `{"kind":"beetle","x":4,"y":1,"speed":120}`), 1)
	left, right := w.Entities[0].Box.X, w.Entities[0].Box.X
	for _, f := range worldtest.Frames(t, "100") {
		w.Step(f)
		left, right = min(left, w.Entities[0].Box.X), max(right, w.Entities[0].Box.X)
	}
	if left != 3*8 || right != 6*8 {
		t.Errorf("it patrols from %d to %d, want 24 to 48", left, right)
	}
	r := playFromOffset(t, worldtest.Setup(t, hall, `{"kind":"beetle","x":7,"y":8,"speed":1}`), 0, -16, "30")
	if !r.did(world.Stomped) || r.Fate != world.Alive || r.top == 0 || r.Deadly(0) {
		t.Errorf("stomped %v, fate %v, bounced %d", r.did(world.Stomped), r.Fate, r.top)
	}
}

func TestAFallOntoTwoBeetlesOrASpringAndABeetleIsABounce(t *testing.T) {
	const beetle = `{"kind":"beetle","x":7,"y":8,"speed":1}`
	for _, other := range []string{beetle, `{"kind":"spring","x":7,"y":8}`} {
		for height := int32(16); height < 40; height++ {
			if r := playFromOffset(t, worldtest.Setup(t, hall, other, beetle), 0, -height, "30"); r.Fate != world.Alive || r.Deadly(1) {
				t.Errorf("from %d pixels onto %s and a beetle: fate %d", height, other, r.Fate)
			}
		}
	}
}

func TestSeededHazardsWarnForHalfASecondAndFollowTheSeedAlone(t *testing.T) {
	for _, kind := range []string{"turret", "rock"} {
		setup := worldtest.Setup(t, hall, `{"kind":"`+kind+`","x":2,"y":1,"warning":30}`)
		strikes := func(seed uint64, script string) (ticks []int32) {
			w, warned := worldtest.Start(t, setup, seed), int32(0)
			for _, f := range worldtest.Frames(t, "%s", script) {
				before := w.Entities[0].Phase
				w.Step(f)
				if w.Entities[0].Phase == world.Warning {
					warned++
				} else if before == world.Warning {
					if warned < level.MinWarning {
						t.Errorf("%s: only %d ticks of warning", kind, warned)
					}
					ticks, warned = append(ticks, w.Tick), 0
				}
			}
			return ticks
		}
		still := strikes(1, "900")
		if len(still) < 4 || !slices.Equal(still, strikes(1, "50 x=1, 50 jump, 800 dash")) || slices.Equal(still, strikes(2, "900")) {
			t.Errorf("%s strikes at %v: want the same whatever is pressed, and others under another seed", kind, still)
		}
	}
}
