package coach_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/search/coach"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/replay"
)

const (
	// The field needs one self, well out.
	thornField = `
		vvvvvvvvvvvvvvvvvvvvvvvvvv
		..........................
		..........................
		..........................
		..........................
		..........................
		.P.......................G
		######^^^^^^^^^^^^^^^^####
		##########################`
	walkIn, leapIn = "100 x=1", "24 x=1, 100 x=1 jump"

	// The gate stays open only while a self lies on the plate in the pit.
	plateInAPit = `
		####################
		..............#.....
		..............#.....
		..............#.....
		....................
		.P.................G
		#####...############
		#####^.^############
		####################`
	plate, gate = `{"kind":"plate","x":6,"y":7}`, `{"kind":"gate","x":14,"y":4,"height":2}`

	// A self that runs along the top opens the gate below for a moment.
	relay = `
		########################
		.......................<
		.P.....................<
		###..###################
		........................
		.......................G
		########################`
	relayPlate, relayGate = `{"kind":"plate","x":14,"y":2}`, `{"kind":"gate","x":12,"y":4,"height":2,"wait":20}`
	overThePlate          = "10 x=1, 8 x=1 jump, 200 x=1"
)

// deathAfter returns a death in a level with room for so many selves, after some earlier ones.
func deathAfter(t *testing.T, setup world.Setup, room int32, scripts ...string) *world.Replay {
	t.Helper()
	last := len(scripts) - 1
	setup = worldtest.WithSelves(t, setup, 1, scripts[:last]...)
	setup.Level.Selves = room
	r := worldtest.Record(t, setup, 1, worldtest.Frames(t, "%s", scripts[last]))
	if r.Outcome.Kind != replay.Death {
		t.Fatalf("%q ends in %+v", scripts[last], r.Outcome)
	}
	return r
}

func TestAUsefulDeathIsPraisedForWhatItDoes(t *testing.T) {
	t.Parallel()
	for want, r := range map[route.Use]*world.Replay{
		route.Step:       deathAfter(t, worldtest.Setup(t, thornField), 1, leapIn),
		route.HoldsPlate: deathAfter(t, worldtest.Setup(t, plateInAPit, plate, gate), 1, "24 x=1, 60"),
		route.StopsShots: deathAfter(t, worldtest.Setup(t, `
			########################################
			###.....################################
			###.P...################################
			###.....################################
			###.....vvvvvvvvvvvvvvvvvvvvvvvvvvvvvv..
			###....................................G
			########################################`, `{"kind":"turret","x":2,"y":5,"facing":"right","speed":240,"min_wait":0,"max_wait":0,"warning":30}`), 1, "200"),
		route.TreadsPlate: deathAfter(t, worldtest.Setup(t, relay, relayPlate, relayGate), 1, overThePlate),
	} {
		if got := explain(t, r); got.Self == nil || got.Self.Verdict != coach.Keep || got.Self.Use != want || got.Fix != nil || got.Misses != nil {
			t.Errorf("for a self that %s, it says %+v and %+v", want, got, got.Self)
		}
	}
}

func TestAUselessDeathIsChangedIntoOneThatIsPraised(t *testing.T) {
	t.Parallel()
	r := deathAfter(t, worldtest.Setup(t, thornField), 1, walkIn)
	got := explain(t, r)
	if got.Fix == nil || got.Fix.Reach != coach.Fall || got.Fix.IsTight() || !strings.HasSuffix(got.Fix.Then, "fall here on purpose") || got.Self.Verdict != coach.FallHere {
		t.Fatalf("it says %+v and %+v", got.Fix, got.Self)
	}
	after := explain(t, worldtest.Record(t, r.Setup, r.Seed, got.Fix.Apply(r.Frames))).Self
	if after == nil || after.Verdict != coach.Keep || after.Body != got.Self.Body {
		t.Errorf("of the fall at %v it then says %+v", got.Self.Body, after)
	}
}

func TestASlipIsFixedWithALandingOnASelf(t *testing.T) {
	t.Parallel()
	r := deathAfter(t, worldtest.Setup(t, thornField), 2, leapIn, "60, "+walkIn)
	got := explain(t, r)
	if got.Self != nil || got.Fix == nil || got.Fix.Reach != coach.Past || got.Fix.Advice.Hint != "Jump onto your earlier self" {
		t.Errorf("it says %+v and %+v", got.Fix, got.Self)
	}
}

// A jump over the pit leads only to the shut gate.
func TestADeadEndIsNotAdvisedAsTheWayOn(t *testing.T) {
	t.Parallel()
	const intoTheFarSpike = "20 x=1, 2 x=1 jump, 60 x=1"
	setup := worldtest.Setup(t, strings.NewReplacer("#####...####", "#####.......", "#####^.^####", "#####^.^^^^^").Replace(plateInAPit), plate, gate)
	if fix := explain(t, deathAfter(t, setup, 0, intoTheFarSpike)).Fix; fix == nil || fix.Reach != coach.Past {
		t.Fatalf("with no selves the fix is %+v, so the case shows nothing", fix)
	}
	if got := explain(t, deathAfter(t, setup, 1, intoTheFarSpike)); got.Fix == nil || got.Fix.Reach != coach.Fall || got.Self.Use != route.HoldsPlate {
		t.Errorf("with room for a self it says %+v and %+v", got.Fix, got.Self)
	}
	if got := explain(t, deathAfter(t, setup, 1, intoTheFarSpike, intoTheFarSpike)); got.Fix != nil || got.Self == nil || got.Self.Hint() != "Take back your last self" {
		t.Errorf("with a full crowd it says %+v and %+v", got.Fix, got.Self)
	}
}

// The search does not wait so long for the gate, and so finds a win only without the self.
func TestASelfIsNotTakenBackForAPlanThatFailsOnItsTiming(t *testing.T) {
	t.Parallel()
	r := deathAfter(t, worldtest.Setup(t, relay, relayPlate, relayGate), 1, "9000, "+overThePlate, overThePlate)
	if route.Play(worldtest.StartOf(t, r), worldtest.Frames(t, "9300 x=1")).Fate != world.Won {
		t.Fatal("the self is of no use, so the case shows nothing")
	}
	if got := explain(t, r).Self; got != nil {
		t.Errorf("it says %q", got.Hint())
	}
}

func TestAmongSelvesASearchInSlicesKeepsToItsBudgetAndFindsTheSame(t *testing.T) {
	t.Parallel()
	const budget = 1000
	r := deathAfter(t, worldtest.Setup(t, thornField), 2, "5000, "+walkIn, walkIn)
	whole, s := explain(t, r), coach.NewSearch(playback(t, r), r)
	for before := 0; !s.Advance(budget); before = s.Steps() {
		if s.Steps()-before > budget+6000 {
			t.Fatalf("a slice takes %d steps", s.Steps()-before)
		}
	}
	if got := s.Explanation(); whole.Fix == nil || !reflect.DeepEqual(got.Self, whole.Self) || !slices.Equal(got.Fix.Frames, whole.Fix.Frames) {
		t.Errorf("in slices it finds %+v, and all at once %+v", got, whole)
	}
}
