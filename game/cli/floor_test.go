package cli_test

import (
	"math/bits"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
)

// floor is about the least work that a checked tick of a platformer can do: it moves
// one box through a grid and one lift up and down, and hashes eight numbers.
type floor struct {
	walls              [23][40]bool
	across, down, lift floorAxis
	hash               uint64
}

// floorAxis has a position in pixels, and a remainder and a speed in 256ths of one.
type floorAxis struct{ at, rest, speed int32 }

func (f *floor) inWall(x, y int32) bool {
	for row := y >> 3; row <= (y+10)>>3; row++ {
		if f.walls[row][x>>3] || f.walls[row][(x+7)>>3] {
			return true
		}
	}
	return false
}

func (f *floor) move(a *floorAxis) {
	a.rest += a.speed
	pixels := a.rest / 256
	a.rest %= 256
	way := pixels>>31 | 1
	for range pixels * way {
		a.at += way
		if f.inWall(f.across.at, f.down.at) {
			*a = floorAxis{at: a.at - way}
			return
		}
	}
}

func (f *floor) tick(steer int32, jump bool) {
	f.across.speed += max(-70, min(70, steer*384-f.across.speed))
	f.down.speed = min(f.down.speed+64, 680)
	if jump && f.inWall(f.across.at, f.down.at+1) {
		f.down.speed = -900
	}
	f.move(&f.across)
	f.move(&f.down)
	f.lift.at += f.lift.speed
	if f.lift.at <= 0 || f.lift.at >= 100 {
		f.lift.speed = -f.lift.speed
	}
	hash := f.hash
	for _, v := range [...]int32{f.across.at, f.down.at, f.across.rest, f.down.rest, f.across.speed, f.down.speed, f.lift.at, f.lift.speed} {
		hash = bits.RotateLeft64(hash^uint64(uint32(v)), 27) * 0x9e3779b97f4a7c15
	}
	f.hash = hash
}

func runFloor(ticks int) {
	f := &floor{across: floorAxis{at: 40}, down: floorAxis{at: 100}, lift: floorAxis{at: 1, speed: 1}}
	for y := range f.walls {
		for x := range f.walls[y] {
			f.walls[y][x] = x%39 == 0 || y%22 == 0 || y == 19 && x%9 < 3
		}
	}
	random, steer := rand.NewPCG(1, 2), int32(0)
	for range ticks {
		draw := random.Uint64()
		if draw%16 == 0 {
			steer = int32(draw>>8%3) - 1
		}
		f.tick(steer, draw>>32%25 == 0)
	}
}

const threeHours = 3 * 60 * 60 * world.TicksPerSecond

// wandering returns three hours of random input that changes about four times a second.
func wandering() []input.Frame {
	random, frames := rand.New(rand.NewPCG(1, 2)), make([]input.Frame, threeHours)
	var held input.Frame
	for i := range frames {
		if random.IntN(14) == 0 {
			held = input.Frame{}.WithAxis(world.X, (random.Int32N(3)-1)*input.Full).
				WithButton(world.Jump, random.IntN(2) == 0).WithButton(world.Dash, random.IntN(8) == 0)
		}
		frames[i] = held
	}
	return frames
}

// build returns the path of the program.
func build(b *testing.B) string {
	binary := filepath.Join(b.TempDir(), "oncemore")
	if out, err := exec.Command("go", "build", "-o", binary, "example.com/oncemore").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return binary
}

// BenchmarkFloor times the whole process of verify, on one core, as a multiple of the floor.
// Each round runs both, since the speed of a machine drifts. The figures are medians.
func BenchmarkFloor(b *testing.B) {
	binary := build(b)
	open := "#" + strings.Repeat(".", 38) + "#..G "
	room := strings.Repeat(open, 18) + "#...###......###.....P.###......###....#... " + strings.Repeat(open, 2) + strings.Repeat("#", 43)
	springs := worldtest.Kept(b, "regressions/rules-1")["demo-04-spring-fever.json"].Setup
	hops := slices.Repeat(worldtest.Frames(b, "15 jump, 15"), threeHours/30)
	for _, c := range []struct {
		name   string
		replay *world.Replay
	}{
		{"empty room", worldtest.Record(b, worldtest.Setup(b, room), 1, wandering())},
		{"65 entities", worldtest.Record(b, springs, 1, hops)},
	} {
		b.Run(c.name, func(b *testing.B) {
			file := filepath.Join(b.TempDir(), "long.json")
			if err := os.WriteFile(file, ok(world.Game().Encode(c.replay)), 0o644); err != nil || len(c.replay.Frames) != threeHours {
				b.Fatalf("%+v, %v", c.replay.Outcome, err)
			}
			compareWithFloor(b, func() {
				verify := exec.Command(binary, "verify", file)
				verify.Env = append(os.Environ(), "GOMAXPROCS=1")
				if out, err := verify.CombinedOutput(); err != nil {
					b.Fatalf("%v: %s", err, out)
				}
			})
		})
	}
}

func compareWithFloor(b *testing.B, verify func()) {
	perTick := func(ticks int, work func()) float64 {
		start := time.Now()
		work()
		return float64(time.Since(start).Nanoseconds()) / float64(ticks)
	}
	var floors, verifies, ratios []float64
	for b.Loop() {
		const floorTicks = 5 * threeHours
		least, ours := perTick(floorTicks, func() { runFloor(floorTicks) }), perTick(threeHours, verify)
		floors, verifies, ratios = append(floors, least), append(verifies, ours), append(ratios, ours/least)
	}
	for unit, values := range map[string][]float64{"floor-ns/tick": floors, "verify-ns/tick": verifies, "floors": ratios} {
		slices.Sort(values)
		b.ReportMetric(values[len(values)/2], unit)
	}
}
