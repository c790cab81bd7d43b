package world_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/player"
	"example.com/oncemore/replay"
)

var gatedLevels = flag.Uint64("levels", 120, "how many random levels each property of rules 3 is tried on")

// eachCrowd calls check with the lives of each random level on which somebody died.
func eachCrowd(t *testing.T, check func(n uint64, lives []*world.Replay)) {
	crowds := uint64(0)
	for n := range *gatedLevels {
		if lives := worldtest.RandomLives(t, n); len(lives) > 1 {
			check(n, lives)
			crowds++
		}
	}
	if crowds < *gatedLevels/2 {
		t.Errorf("only %d levels have earlier selves", crowds)
	}
}

// worldsOf returns the world at each tick of a replay.
func worldsOf(t *testing.T, r *world.Replay) []*world.World {
	w := worldtest.StartOf(t, r)
	worlds := []*world.World{w.Clone()}
	for _, f := range r.Frames {
		w.Step(f)
		worlds = append(worlds, w.Clone())
	}
	return worlds
}

func TestARandomReplayWithSelvesVerifiesFromItsFileAndNotWithoutOneOfThem(t *testing.T) {
	eachCrowd(t, func(n uint64, lives []*world.Replay) {
		r := lives[len(lives)-1]
		if result := verifySaved(t, r); !result.Exact() || result.Edited || result.Hash != r.Hash() {
			t.Fatalf("level %d: %+v", n, result)
		}
		r.Setup = r.Setup.Before(len(lives) - 2)
		if verifySaved(t, r).Exact() {
			t.Fatalf("level %d is exact without its last self", n)
		}
	})
}

func TestARandomSelfIsWhereItWasInItsOwnAttemptWhateverThePlayerDoes(t *testing.T) {
	eachCrowd(t, func(n uint64, lives []*world.Replay) {
		last := len(lives) - 1
		now := worldsOf(t, lives[last])
		for i, life := range lives[:last] {
			own := worldsOf(t, life)
			body, lies := own[len(own)-1].Remains()
			for tick, w := range now {
				self, then := w.Selves()[i], tick+(last-i)*world.HeadStart
				running := then < len(own)-1
				if self.Figure != own[min(then, len(own)-1)].Figure() || running != (self.Phase == world.SelfRunning) ||
					!running && lies == (self.Phase == world.SelfAbsent) || self.Phase == world.SelfLying && self.Box != body {
					t.Fatalf("level %d: at tick %d self %d is %+v", n, tick, i+1, self)
				}
			}
		}
	})
}

func TestARandomSeekOrTakeOverAmongSelvesEqualsStraightPlay(t *testing.T) {
	eachCrowd(t, func(n uint64, lives []*world.Replay) {
		r, random := lives[len(lives)-1], rand.New(rand.NewPCG(n, 3))
		straight, want := worldtest.StartOf(t, r), [][]replay.Field{}
		for _, f := range r.Frames { // With no clone, since a fault in that is what this looks for.
			want = append(want, replay.Fields(straight))
			straight.Step(f)
		}
		opened, err := world.Game().Open(r, nil)
		if err != nil {
			t.Fatal(err)
		}
		for range 4 {
			tick := random.IntN(len(want))
			opened.Playback.Seek(tick)
			if !slices.Equal(replay.Fields(opened.Playback.World()), want[tick]) {
				t.Fatalf("level %d: seeking tick %d differs from playing to it", n, tick)
			}
			rec, err := world.Game().TakeOver(nil, opened, tick)
			if err != nil || rec.Replay().Hash() != worldtest.Record(t, r.Setup, r.Seed, r.Frames[:tick]).Hash() {
				t.Fatalf("level %d: taking over at tick %d differs from playing to it (%v)", n, tick, err)
			}
			for w := rec.World(); int(w.Tick) < len(want); w.Step(r.Frames[w.Tick]) {
				if !slices.Equal(replay.Fields(w), want[w.Tick]) || w.Fate != world.Alive {
					t.Fatalf("level %d: taken over at tick %d, it differs at tick %d", n, tick, w.Tick)
				}
			}
		}
	})
}

// breaches counts the ticks on which each sort of thing is in a solid that should have kept it out.
type breaches map[string]int

func (b breaches) count(t *testing.T, r *world.Replay) {
	worlds := worldsOf(t, r)
	for tick, w := range worlds[1:] {
		if w.Fate == world.Alive && blockedBy(w, w.Player.Box()) {
			b["the player in a solid"]++
		}
		for i, s := range w.Selves() {
			if s.Phase != world.SelfAbsent && inWall(w, s.Box) {
				b["a self in a wall"]++
			}
			b.countSelf(worlds[tick], w, i)
		}
		for i, solid := range w.Entities {
			if solid.Solid {
				b.countEntities(worlds[tick], w, i)
			}
		}
	}
}

// countSelf allows for a self that had the help of an echo, or of a traveller that kept a gate open: the player's
// world lacks the one, and may have the other elsewhere.
func (b breaches) countSelf(before, w *world.World, self int) {
	was, s := before.Selves()[self], w.Selves()[self]
	pastMayDiffer := slices.ContainsFunc(w.Level().Entities, func(e level.Entity) bool {
		return e.Kind == level.Echo || e.Kind == level.Beetle || len(e.Path) > 0
	})
	for i, solid := range w.Entities {
		switch spec := w.Spec(i); {
		case s.Phase == world.SelfAbsent || !solid.Solid || spec.Kind == level.Platform || !solid.Box.Overlaps(s.Box):
		case !before.Entities[i].Solid || was.Phase == world.SelfLying && !solid.Box.Overlaps(was.Box):
			b["a solid closed round a self"]++
		case spec.Kind == level.Gate && !spec.Bridge && !pastMayDiffer:
			b["a self in a shut gate"]++
		}
	}
}

// countEntities allows an entity to leave a solid that it starts in, and a platform to pass over a beetle.
func (b breaches) countEntities(before, w *world.World, solid int) {
	box, wasSolid, kind := w.Entities[solid].Box, before.Entities[solid].Solid, w.Spec(solid).Kind
	if kind == level.Gate && wasSolid && crosses(before.Player.Box(), w.Player.Box(), box) {
		b["the player through a gate"]++
	}
	entered := func(from, to player.Box) bool { return to.Overlaps(box) && (!wasSolid || !from.Overlaps(box)) }
	for i, e := range w.Entities {
		from, spec, inside := before.Entities[i].Box, w.Spec(i), false
		switch spec.Kind {
		case level.Turret, level.Rock:
			home := player.Box{X: spec.X * level.CellSize, Y: spec.Y * level.CellSize, W: level.CellSize, H: level.CellSize}
			inside = wasSolid && w.Deadly(i) && e.Box.Overlaps(box) && !e.Box.Overlaps(home)
		case level.Beetle:
			inside = entered(from, e.Box)
		case level.Saw:
			inside = kind == level.Gate && len(spec.Path) > 0 && entered(hub(from), hub(e.Box))
		case level.Platform:
			inside = kind == level.Gate && entered(from, e.Box)
		default:
		}
		if inside {
			b[fmt.Sprint("a ", spec.Kind, " in a ", kind)]++
		}
	}
}

func hub(saw player.Box) player.Box {
	return player.Box{X: saw.X + 1, Y: saw.Y + 1, W: saw.W - 2, H: saw.H - 2}
}

// crosses reports whether a box has gone from one side of a solid to the other, with no room to go round.
func crosses(from, to, solid player.Box) bool {
	level := func(b player.Box) bool { return b.Y < solid.Bottom() && solid.Y < b.Bottom() }
	plumb := func(b player.Box) bool { return b.X < solid.Right() && solid.X < b.Right() }
	return level(from) && level(to) && (from.X < solid.X) != (to.X < solid.X) || plumb(from) && plumb(to) && (from.Y < solid.Y) != (to.Y < solid.Y)
}

func TestABodyLiesInNoWallAfterAFastDeathAtACorner(t *testing.T) {
	for _, n := range []uint64{563, 3683} {
		found, inCorner := breaches{}, false
		for _, r := range worldtest.RandomLives(t, n) {
			found.count(t, r)
			worlds := worldsOf(t, r)
			inCorner = inCorner || inWall(worlds[0], worlds[len(r.Frames)].Player.Box())
		}
		if len(found) > 0 || !inCorner {
			t.Errorf("level %d: %v; a death is in a corner: %v", n, found, inCorner)
		}
	}
}

func TestOnRandomLevelsNobodyIsInsideASolidAndNothingPassesAShutGate(t *testing.T) {
	old := breaches{}
	for n := range *gatedLevels {
		lives, now := worldtest.RandomLives(t, n), breaches{}
		for _, r := range lives {
			now.count(t, r)
		}
		if len(now) > 0 {
			t.Errorf("level %d: %v", n, now)
		}
		old.count(t, worldtest.RecordUnder(t, worldtest.RandomGatedLevel(t, n), n, 2, lives[0].Frames))
	}
	for _, breach := range []string{
		"a beetle in a gate", "a turret in a gate", "a saw in a gate", "a platform in a gate",
		"a beetle in a platform", "a turret in a platform", "a rock in a platform",
	} {
		if old[breach] == 0 {
			t.Errorf("rules 2 never has %s, so these levels would not show it", breach)
		}
	}
	t.Log("under rules 2:", old)
}
