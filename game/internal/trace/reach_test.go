package trace

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/level/draft"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/player"
)

// edge is the last cell of a cliff, from which the player jumps to the right.
var edge = image.Pt(5, 24)

func cliff() draft.Draft {
	d := draft.Draft{Level: level.Level{Format: level.Format, Area: level.Garden, Rows: slices.Repeat([]string{strings.Repeat(".", 70)}, 32)}}
	return d.Boxed(image.Rect(0, edge.Y+1, edge.X+1, 32), level.Solid).WithSpawn(image.Pt(1, edge.Y)).WithBell(image.Pt(69, 0))
}

func reachOf(d draft.Draft, tuning player.Tuning, from image.Point) *Reach {
	r := NewReach(d.Rows, &tuning, draft.CellOf(from))
	r.Extend(math.MaxInt)
	return r
}

// farthest returns the last column of a row that some means reach, or -1.
func (r *Reach) farthest(row int, means Means) int {
	x := r.Bounds.Max.X
	for x >= 0 && r.At(image.Pt(x, row)) < means {
		x--
	}
	return x
}

// highest returns the top row that some means reach.
func (r *Reach) highest(means Means) (row int) {
	for r.farthest(row, means) < 0 {
		row++
	}
	return row
}

// canLand builds ground from under a cell to the level's right side, and tries every tick for a jump and a dash in the real world.
func canLand(t *testing.T, d draft.Draft, tuning player.Tuning, on image.Point, means Means) bool {
	const mostTicks = 200
	setup := world.SetupOf(d.Boxed(image.Rectangle{on.Add(image.Pt(0, 1)), d.Bounds().Max}, level.Solid).Level)
	setup.Tuning = tuning
	run := input.Frame{}.WithAxis(world.X, input.Full)
	jump := run.WithButton(world.Jump, true)
	dash := jump.WithButton(world.Dash, true)
	up := dash.WithAxis(world.Y, -input.Full)
	var lands func(from *world.World, first input.Frame, dashes ...input.Frame) bool
	lands = func(from *world.World, first input.Frame, dashes ...input.Frame) bool {
		w := from.Clone()
		for w.Step(first); w.Fate == world.Alive && !w.Player.Grounded && w.Tick < mostTicks; w.Step(jump) {
			if w.Did(world.WallJumped) {
				return false
			}
			if slices.ContainsFunc(dashes, func(f input.Frame) bool { return lands(w, f) }) {
				return true
			}
		}
		return w.Player.Grounded && int(w.Player.Box().Bottom()) == (on.Y+1)*level.CellSize && int(w.Player.Box().Right()) > on.X*level.CellSize
	}
	dashes := map[Means][]input.Frame{ByDash: {dash, up, up.WithAxis(world.X, 0)}}[means]
	for w := worldtest.Start(t, setup, 1); w.Tick < mostTicks && (w.Player.Grounded || w.Player.Coyote > 0); w.Step(run) {
		if int(w.Player.X) >= (edge.X-1)*level.CellSize && lands(w, jump, dashes...) {
			return true
		}
	}
	return false
}

func TestGroundJustInsideTheReachCanBeLandedOnAndGroundOutsideCannot(t *testing.T) {
	usual, brisk := player.DefaultTuning(), player.DefaultTuning()
	brisk.RunSpeed, brisk.JumpSpeed, brisk.Gravity, brisk.DashSpeed, brisk.CoyoteTicks = 200, 220, 2000, 500, 2
	for name, c := range map[string]struct {
		draft.Draft
		player.Tuning
	}{
		"in the open":    {cliff(), usual},
		"under a roof":   {cliff().Boxed(image.Rect(0, 0, 60, edge.Y-2), level.Solid), usual},
		"another tuning": {cliff(), brisk},
	} {
		reach := reachOf(c.Draft, c.Tuning, edge)
		for _, means := range []Means{ByJump, ByDash} {
			t.Run(fmt.Sprint(name, " ", means), func(t *testing.T) {
				top := reach.highest(means)
				for _, row := range []int{top, edge.Y, edge.Y + 4} {
					last := image.Pt(reach.farthest(row, means), row)
					if !canLand(t, c.Draft, c.Tuning, last, means) {
						t.Errorf("%v is in reach, but cannot be landed on", last)
					}
					// A dash slips up a corner that is not there until the ground is built, which can gain a cell.
					if outside := last.Add(image.Pt(2, 0)); canLand(t, c.Draft, c.Tuning, outside, means) {
						t.Errorf("%v is out of reach, but can be landed on", outside)
					}
				}
				if above := image.Pt(edge.X+3, top-1); canLand(t, c.Draft, c.Tuning, above, means) {
					t.Errorf("%v is too high, but can be landed on", above)
				}
			})
		}
	}
}

func TestAJumpCrosses9CellsAndClimbs3AndADashMakesThat18And8OnEitherSide(t *testing.T) {
	from := image.Pt(35, 14)
	reach := reachOf(cliff(), player.DefaultTuning(), from)
	for means, want := range map[Means]struct{ gap, ledge int }{ByJump: {9, 3}, ByDash: {18, 8}} {
		if gap, ledge := reach.farthest(from.Y, means)-from.X-1, from.Y-reach.highest(means); gap != want.gap || ledge != want.ledge {
			t.Errorf("means %d crosses %d cells and climbs %d, want %v", means, gap, ledge, want)
		}
	}
	for y := range 32 {
		for dx := range 28 {
			if left, right := reach.At(image.Pt(from.X-dx, y)), reach.At(image.Pt(from.X+dx, y)); left != right {
				t.Errorf("%d cells away in row %d, the left is %d and the right %d", dx, y, left, right)
			}
		}
	}
}

func TestTheReachStopsAtRockAndRisesThroughPlanks(t *testing.T) {
	d := draft.Draft{Level: worldtest.Setup(t, `
		#######..
		#.....#..
		#.....#..
		#=====#..
		#..P..#.G
		#########`).Level}
	reach := reachOf(d, player.DefaultTuning(), image.Pt(3, 4))
	if want := image.Rect(1, 2, 6, 5); reach.Bounds != want {
		t.Errorf("it covers %v, want %v", reach.Bounds, want)
	}
}

func TestNoSolidCellIsInReach(t *testing.T) {
	for seed := range uint64(20) {
		setup := worldtest.RandomLevel(t, seed)
		d := draft.Draft{Level: setup.Level}
		reach := reachOf(d, setup.Tuning, draft.PointOf(d.Find(level.Spawn)[0]))
		for _, cell := range d.Find(level.Solid) {
			if reach.At(draft.PointOf(cell)) != OutOfReach {
				t.Errorf("level %d: %v is in reach", seed, cell)
			}
		}
	}
}

// BenchmarkAShareOfAReach times what the editor does in one update, with tunings at their limits.
func BenchmarkAShareOfAReach(b *testing.B) {
	fast, slow := player.DefaultTuning(), player.DefaultTuning()
	fast.RunSpeed, fast.RunAccel, fast.JumpSpeed, fast.JumpBoost, fast.FallSpeed, fast.DashSpeed, fast.DashEndSpeed = 600, 36000, 600, 600, 600, 600, 600
	fast.JumpHoldTicks, fast.CoyoteTicks, fast.DashTicks, fast.CornerPixels = 60, 60, 60, 7
	slow.RunSpeed, slow.RunAccel, slow.FallSpeed, slow.CoyoteTicks = 1, 1, 1, 60
	weightless := fast
	weightless.Gravity = 1
	d := cliff().Resized(image.Rect(0, 0, level.MaxColumns, level.MaxRows))
	for name, tuning := range map[string]player.Tuning{"usual": player.DefaultTuning(), "fast": fast, "weightless": weightless, "slow": slow} {
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				r := NewReach(d.Rows, &tuning, level.Cell{X: 500, Y: 240})
				for !r.Done() {
					start := time.Now()
					r.Extend(ReachShare)
					times = append(times, time.Since(start))
				}
			}
			slices.Sort(times)
			b.ReportMetric(float64(len(times))/float64(b.N), "shares")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
