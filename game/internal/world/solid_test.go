package world_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/player"
	"example.com/oncemore/replay/replaytest"
)

func TestMain(m *testing.M) {
	// Seeded, so that a failure is the same for everyone. The flags still override.
	if flag.Set("rapid.seed", "1") != nil || flag.Set("rapid.checks", "400") != nil || flag.Set("rapid.nofailfile", "true") != nil {
		os.Exit(2)
	}
	os.Exit(m.Run())
}

// clutteredRoom draws a room of scattered blocks and moving solids, at up to the
// fastest tuning allowed. A wall one cell thick shuts it in on the right, and a
// floor one cell thick below.
func clutteredRoom(t *testing.T, r *rapid.T) world.Setup {
	const columns, rows, wall, floor = 20, 16, 16, 12
	var text []string
	for y := range rows {
		row := []byte(strings.Repeat(".", columns))
		for x := range row {
			switch {
			case x == wall || y == floor:
				row[x] = '#'
			case x == 1 && y == 1:
				row[x] = 'P'
			case x == columns-1 && y == 0:
				row[x] = 'G'
			case x > 2 || y > 2:
				row[x] = rapid.SampledFrom([]byte("..........#=")).Draw(r, "cell")
			}
		}
		text = append(text, string(row))
	}
	x, y := rapid.IntRange(0, columns-1), rapid.IntRange(0, rows-1)
	var entities []string
	for range rapid.IntRange(0, 5).Draw(r, "entities") {
		at := fmt.Sprintf(`"x":%d,"y":%d`, x.Draw(r, "x"), rapid.IntRange(3, rows-1).Draw(r, "y"))
		entities = append(entities,
			fmt.Sprintf(`{"kind":"platform",%s,"height":%d,"speed":%d,"path":[[%d,%d]]}`, at,
				rapid.IntRange(1, 3).Draw(r, "height"), rapid.IntRange(1, 240).Draw(r, "speed"), x.Draw(r, "x"), y.Draw(r, "y")),
			fmt.Sprintf(`{"kind":%s,"x":%d,"y":%d}`, rapid.SampledFrom([]string{`"crumble","respawn":9,"warning":3`, `"spring","speed":600`}).Draw(r, "kind"),
				x.Draw(r, "x"), rapid.IntRange(3, rows-1).Draw(r, "y")))
	}
	setup := worldtest.Setup(t, strings.Join(text, " "), entities...)
	if rapid.Bool().Draw(r, "fast") {
		u := &setup.Tuning
		u.RunSpeed, u.FallSpeed, u.JumpSpeed, u.DashSpeed, u.WallJumpSpeed = 600, 600, 600, 600, 600
		u.RunAccel, u.Gravity, u.CornerPixels = 36000, 9000, 7
	}
	return setup
}

// blockedBy reports whether a solid lies in b, without asking the world's own collision.
func blockedBy(w *world.World, b player.Box) bool {
	return inWall(w, b) || slices.ContainsFunc(w.Entities, func(e world.Entity) bool { return e.Solid && e.Box.Overlaps(b) })
}

func inWall(w *world.World, b player.Box) bool {
	for y := b.Y; y < b.Bottom(); y++ {
		for x := b.X; x < b.Right(); x++ {
			if w.Level().At(x>>3, y>>3) == level.Solid {
				return true
			}
		}
	}
	return false
}

func TestThePlayerNeverEndsATickInASolidOrPassesThroughOne(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		w := worldtest.Start(t, clutteredRoom(t, r), 1)
		for _, f := range replaytest.RandomFrames(world.Actions(), rapid.Uint64().Draw(r, "input"), 400) {
			from := w.Player.Box()
			w.Step(f)
			if w.Fate == world.Crushed {
				return
			}
			to := w.Player.Box()
			if blockedBy(w, to) {
				r.Fatalf("tick %d: alive inside a solid at %v", w.Tick, to)
			}
			if to.X >= 16*8 || to.Y >= 12*8 {
				r.Fatalf("tick %d: went from %v through the wall or the floor to %v", w.Tick, from, to)
			}
			// Being on the far side of a whole cell takes a move of 16 pixels.
			if max(to.X-from.X, from.X-to.X) >= 16 && blockedBy(w, player.Box{X: (from.X + to.X) / 2, Y: to.Y, W: 8, H: 11}) &&
				blockedBy(w, player.Box{X: (from.X + to.X) / 2, Y: from.Y, W: 8, H: 11}) {
				r.Fatalf("tick %d: went from %v across a solid to %v", w.Tick, from, to)
			}
		}
	})
}
