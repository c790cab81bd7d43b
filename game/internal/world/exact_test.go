package world_test

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/replaytest"
)

// everything is a level with each kind of tile and entity.
func everything(t testing.TB) world.Setup {
	t.Helper()
	setup, err := catalog.Load("testdata/everything.level.json")
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func encode(t testing.TB, r *world.Replay) []byte {
	t.Helper()
	data, err := world.Game().Encode(r)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// verifySaved verifies r after a trip through JSON.
func verifySaved(t *testing.T, r *world.Replay) replay.Result {
	t.Helper()
	saved, err := world.Decode(bytes.NewReader(encode(t, r)))
	if err != nil {
		t.Fatal(err)
	}
	result, err := world.Game().Verify(saved)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestAThousandRandomRunsAreExactAfterATripThroughJSON(t *testing.T) {
	demos := worldtest.Kept(t, "demos")
	endings := map[string]bool{}
	for n := range uint64(1000) {
		r := worldtest.RandomRun(t, demos, n)
		if result := verifySaved(t, r); result.Divergence != nil || result.Edited || result.Hash != r.Hash() {
			t.Fatalf("run %d, on %s: %+v", n, r.Setup.Shipped, result)
		}
		endings[r.Outcome.Cause] = true
	}
	if len(endings) < 7 {
		t.Errorf("the runs meet too little of the game: they end only in %q", slices.Sorted(maps.Keys(endings)))
	}
}

func TestEveryLevelIsDeterministicAndClonesWhole(t *testing.T) {
	for _, setup := range append(worldtest.Shipped(t), everything(t)) {
		t.Run(setup.Level.Name, func(t *testing.T) {
			t.Parallel()
			replaytest.CheckWith(t, world.Game(), setup, replaytest.Options{Steps: 5000})
		})
	}
}

func TestSeekingInAnyOrderAndRestoringAtEveryTickEqualStraightPlayback(t *testing.T) {
	for name, r := range worldtest.Kept(t, "demos") {
		straight, restored := worldtest.StartOf(t, r), &world.World{}
		want := []*world.World{straight.Clone()}
		for _, f := range r.Frames {
			restored.CopyFrom(straight.Clone())
			straight.Step(f)
			restored.Step(f)
			if !reflect.DeepEqual(restored.Entities, straight.Entities) || !slices.Equal(replay.Fields(restored), replay.Fields(straight)) {
				t.Fatalf("%s: a world restored before tick %d differs", name, straight.Tick)
			}
			want = append(want, straight.Clone())
		}
		p, err := world.Game().Play(nil, r)
		if err != nil {
			t.Fatal(err)
		}
		for _, tick := range rand.New(rand.NewPCG(1, 2)).Perm(len(want)) {
			p.Seek(tick)
			if p.World().Tick != int32(tick) || !slices.Equal(replay.Fields(p.World()), replay.Fields(want[tick])) {
				t.Fatalf("%s: seeking tick %d differs from playing to it", name, tick)
			}
		}
	}
}

func TestChangingTheInputOfTickNDivergesAtTickN(t *testing.T) {
	named := 0
	demos := worldtest.Kept(t, "demos")
	for name, r := range demos {
		for tick := 1; tick <= len(r.Frames); tick += 97 {
			changed := *r
			changed.Frames = slices.Clone(r.Frames)
			f := r.Frames[tick-1]
			changed.Frames[tick-1] = f.WithButton(world.Jump, !f.Held(world.Jump))
			result, err := world.Game().Verify(&changed)
			if d := result.Divergence; err != nil || d == nil || d.Tick != tick || !result.Edited {
				t.Fatalf("%s: jump flipped at tick %d gives %+v, %v", name, tick, d, err)
			}
			for _, field := range result.Divergence.Fields {
				if next := min((tick+299)/300*300, len(r.Frames)); field.Recorded == field.Replayed || field.Tick != next {
					t.Errorf("%s: %+v is no difference at the next stored state, tick %d", name, field, next)
				}
				named++
			}
		}
	}
	if named < len(demos) {
		t.Errorf("only %d fields were named", named)
	}
}

func TestAChangedSeedCellEntityOrTuningDiverges(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*world.Replay)
		tick   int
		field  string
	}{
		"seed":   {func(r *world.Replay) { r.Seed++ }, 0, "random.hi"},
		"entity": {func(r *world.Replay) { r.Setup.Level.Entities[3].Speed++ }, 0, "beetle"},
		"tuning": {func(r *world.Replay) { r.Setup.Tuning.RunSpeed++ }, 6, "player.rem_x"},
		"cell":   {func(r *world.Replay) { r.Setup.Level.Rows[10] = "#..P..#" + r.Setup.Level.Rows[10][7:] }, 14, "player.x"},
	} {
		r := worldtest.Record(t, everything(t), 1, worldtest.Frames(t, "40 x=1"))
		c.change(r)
		d := verifySaved(t, r).Divergence
		if d == nil || d.Tick != c.tick || !slices.ContainsFunc(d.Fields, func(f replay.Difference) bool { return f.Name == c.field }) {
			t.Errorf("%s: got %+v, want tick %d and %s", name, d, c.tick, c.field)
		}
	}
}

func TestAnOldReplayStaysExactAfterItsLevelAndTheTuningChange(t *testing.T) {
	// Its setup stands for an older release's: the same name, and other content.
	today := worldtest.Shipped(t)[0]
	old := today
	old.Level, old.Tuning.RunSpeed = everything(t).Level, 120
	frames := worldtest.Frames(t, "200 x=1")
	r := worldtest.Record(t, old, 1, frames)
	if result := verifySaved(t, r); !result.Exact() || result.Hash == worldtest.Record(t, today, 1, frames).Hash() {
		t.Errorf("got %+v", result)
	}
}

func TestAMinuteOfKeyboardPlayAddsAtMost25KB(t *testing.T) {
	// The costliest case: every kind of entity, and long lines, in a pen that keeps the player alive.
	setup := everything(t)
	for y, row := range setup.Level.Rows {
		setup.Level.Rows[y] = "#." + row[2:10] + "#" + row[11:]
	}
	frames := slices.Repeat(worldtest.Frames(t, "15 x=-1 y=-1 jump dash, 15 x=1 y=-1 jump, 15 x=-1 dash, 15 x=1 jump"), 60)
	minute := worldtest.Record(t, setup, 1, frames)
	added := len(encode(t, minute)) - len(encode(t, worldtest.Record(t, setup, 1, nil)))
	t.Logf("a minute adds %d bytes", added)
	if added > 25_000 || minute.Outcome.Tick != 3600 {
		t.Errorf("%d ticks add %d bytes", minute.Outcome.Tick, added)
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	for name, r := range worldtest.Kept(t, "demos") {
		start, w := worldtest.StartOf(t, r), worldtest.StartOf(t, r)
		state := &replay.State{}
		if n := testing.AllocsPerRun(1, func() {
			w.CopyFrom(start)
			for _, f := range r.Frames {
				w.Step(f)
				w.State(state)
			}
		}); n != 0 {
			t.Errorf("%s: %v allocations", name, n)
		}
	}
}
