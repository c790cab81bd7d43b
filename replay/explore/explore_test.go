package explore_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/explore"
)

// maze is a walk through a picture, a cell a tick. G wins, x kills, and ! is a bug.
type maze struct {
	rows []string
	at   point
}

type point struct{ x, y int32 }

var actions = input.Actions{Axes: []string{"x", "y"}}

const winding = `
	#################
	#.....#.....#..G#
	#####.#.###.#.###
	#.....#.#x..#...#
	#.#####.#.#####.#
	#.......#.......#
	#################`

func newMaze(picture string) *maze { return &maze{strings.Fields(picture), point{1, 1}} }

func (m *maze) tile(p point) byte { return m.rows[p.y][p.x] }

func (m *maze) Step(f input.Frame) {
	if to := (point{m.at.x + f.Axis(0)/input.Full, m.at.y + f.Axis(1)/input.Full}); m.tile(to) != '#' {
		m.at = to
	}
	if m.tile(m.at) == '!' {
		panic("a bug")
	}
}

func (m *maze) Clone() *maze { return new(*m) }

func (m *maze) State(s *replay.State) {
	s.Int("x", m.at.x)
	s.Int("y", m.at.y)
}

func (m *maze) Ending() replay.Ending {
	return replay.Ending{Kind: map[byte]replay.Kind{'G': replay.Goal, 'x': replay.Death}[m.tile(m.at)]}
}

type options = explore.Options[*maze, point]

func begin(picture string, o options) *explore.Search[*maze, point] {
	o.Actions, o.Cell = actions, func(m *maze) point { return m.at }
	search := explore.New(o)
	search.Add(newMaze(picture))
	return search
}

func play(picture string, frames []input.Frame) *maze {
	m := newMaze(picture)
	for _, f := range frames {
		m.Step(f)
	}
	return m
}

func Example() {
	search := explore.New(explore.Options[*maze, point]{
		Actions: actions,
		Cell:    func(m *maze) point { return m.at },
	})
	search.Add(newMaze(winding))
	for find := range search.Run(100_000) {
		if find.World.Ending().Kind == replay.Goal {
			fmt.Println("a win at", play(winding, find.Way.Frames()).at)
			break
		}
	}
	// Output: a win at {15 1}
}

// story tells every find of a search that is run in portions.
func story(search *explore.Search[*maze, point], portion, finds int) (told []string) {
	for len(told) < finds {
		for find := range search.Run(portion) {
			told = append(told, fmt.Sprint(find.Cell, find.First, input.Lines(find.Way.Frames())))
			if len(told)%portion == 0 || len(told) == finds {
				break
			}
		}
	}
	return told
}

func TestTheFindsAreTheSameOnAnyNumberOfCoresAndInAnyPortions(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	want := story(begin(winding, options{Trips: 16}), 1000, 80)
	for _, c := range []struct{ cores, portion int }{{1, 3}, {2, 1000}, {7, 1}} {
		runtime.GOMAXPROCS(c.cores)
		if got := story(begin(winding, options{Trips: 16}), c.portion, 80); !slices.Equal(got, want) {
			t.Errorf("%+v: the finds differ", c)
		}
	}
	if slices.Equal(story(begin(winding, options{Trips: 16, Seed: 1}), 1000, 80), want) {
		t.Error("another seed gives the same finds")
	}
}

func TestEachFindsWayLeadsToItAndIsShorterThanTheOneBefore(t *testing.T) {
	ticks, endings := map[point]int{}, map[replay.Kind]int{}
	for find := range begin(winding, options{}).Run(200_000) {
		frames := find.Way.Frames()
		before, known := ticks[find.Cell]
		if play(winding, frames).at != find.Cell || find.World.at != find.Cell || find.First == known || known && len(frames) >= before {
			t.Fatalf("%v, first %v, after %d ticks and before that %d", find.Cell, find.First, len(frames), before)
		}
		ticks[find.Cell] = len(frames)
		endings[find.World.Ending().Kind]++
	}
	if open := strings.Count(winding, ".") + 2; len(ticks) != open || endings[replay.Goal] == 0 || endings[replay.Death] == 0 {
		t.Errorf("it reached %d of %d cells, with the endings %v", len(ticks), open, endings)
	}
}

func TestAPanicReachesTheCallerWithItsInput(t *testing.T) {
	buggy := strings.Replace(winding, "G", "!", 1)
	for _, trips := range []int{1, 16} {
		search := begin(buggy, options{Trips: trips})
		value := func() (value any) {
			defer func() { value = recover() }()
			for range search.Run(1_000_000) {
			}
			return nil
		}()
		if value != "a bug" || play(winding, search.Trying()).at != (point{15, 1}) {
			t.Errorf("with %d trips: the panic is %v, after %v", trips, value, input.Lines(search.Trying()))
		}
	}
}

func TestARankLeadsTheSearchAndNeverStopsIt(t *testing.T) {
	search := begin(winding, options{Rank: func(*maze) int { return explore.Never }})
	for range search.Run(1000) {
	}
	if !search.Exhausted() || search.Steps() != 0 {
		t.Errorf("with no cell to go on from it took %d steps", search.Steps())
	}
	field := strings.Repeat("#", 900) + strings.Repeat(" #"+strings.Repeat(".", 897)+"G#", 30) + " " + strings.Repeat("#", 900)
	stepsToWin := func(o options) int {
		search := begin(field, o)
		for find := range search.Run(5_000_000) {
			if find.World.Ending().Kind == replay.Goal {
				break
			}
		}
		return search.Steps()
	}
	if blind, led := stepsToWin(options{}), stepsToWin(options{Rank: func(m *maze) int { return -int(m.at.x) }}); led*10 > blind {
		t.Errorf("it takes %d steps blind, and %d when it is led", blind, led)
	}
}

func TestAFewWorldsAreEnoughToGoOnWith(t *testing.T) {
	for find := range begin(winding, options{Worlds: 8}).Run(200_000) {
		if find.World.Ending().Kind == replay.Goal {
			return
		}
	}
	t.Error("no win was found")
}

func TestAddFilesTheCellsAlongItsFrames(t *testing.T) {
	search := explore.New(options{Actions: actions, Cell: func(m *maze) point { return m.at }})
	search.Add(newMaze(winding), slices.Repeat([]input.Frame{input.Frame{}.WithAxis(0, input.Full)}, 9)...)
	var cells []point
	for find := range search.Run(0) {
		cells = append(cells, find.Cell)
	}
	if want := []point{{1, 1}, {2, 1}, {3, 1}, {4, 1}, {5, 1}}; !slices.Equal(cells, want) {
		t.Errorf("got %v", cells)
	}
}

func TestSparesChangeNoFindAndServeTheNextSearchToo(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	want := story(begin(winding, options{Trips: 16, Worlds: 20}), 7, 60)
	spares, seen := &explore.Spares[*maze]{Copy: func(to, from *maze) { *to = *from }}, map[*maze]bool{}
	for n := range 3 {
		search := begin(winding, options{Trips: 16, Worlds: 20, Spares: spares})
		if !slices.Equal(story(search, 7, 60), want) {
			t.Errorf("search %d has other finds", n)
		}
		finds, reused := 0, 0
		for find := range search.Run(20_000) {
			if find.World.at != find.Cell {
				t.Fatalf("the find at %v has the world of %v", find.Cell, find.World.at)
			}
			finds++
			if seen[find.World] {
				reused++
			}
			seen[find.World] = true
		}
		search.Close()
		if !search.Exhausted() || n == 2 && reused == 0 {
			t.Errorf("search %d reuses %d worlds for %d finds, and is exhausted: %v", n, reused, finds, search.Exhausted())
		}
	}
}

func TestKeepingPicksCoversAFieldInFewerSteps(t *testing.T) {
	const columns, rows = 300, 6
	wall := strings.Repeat("#", columns+2)
	field := wall + strings.Repeat(" #"+strings.Repeat(".", columns)+"#", rows) + " " + wall
	stepsToCover := func(o options) int {
		search, cells := begin(field, o), 0
		for find := range search.Run(5_000_000) {
			if find.First {
				cells++
			}
			if cells == columns*rows {
				break
			}
		}
		return search.Steps()
	}
	if afresh, kept := stepsToCover(options{}), stepsToCover(options{KeepPicks: true}); kept >= afresh {
		t.Errorf("it takes %d steps, and %d when it keeps its picks", afresh, kept)
	}
}

func TestRerankTurnsASearchToANewAim(t *testing.T) {
	aim, pickedAt := int32(1), []int32{}
	search := explore.New(options{
		Cell: func(m *maze) point { return m.at },
		Rank: func(m *maze) int { return 100 * int(max(m.at.x-aim, aim-m.at.x)) },
		Move: func(m *maze, _ *rand.Rand) input.Line {
			pickedAt = append(pickedAt, m.at.x)
			return input.Line{}
		},
	})
	search.Add(newMaze(winding), slices.Repeat([]input.Frame{input.Frame{}.WithAxis(0, input.Full)}, 4)...)
	for _, aim = range []int32{1, 4} {
		search.Rerank()
		for range search.Run(1) {
		}
	}
	if got := slices.Compact(pickedAt); !slices.Equal(got, []int32{1, 4}) {
		t.Errorf("it went on from the columns %v", got)
	}
}

func TestRerankDropsACellThatIsNoLongerWorthPickingAndNeedsNoRank(t *testing.T) {
	rank := 0
	search, unranked := begin(winding, options{Rank: func(*maze) int { return rank }}), begin(winding, options{})
	rank = explore.Never
	search.Rerank()
	unranked.Rerank()
	if !search.Exhausted() || unranked.Exhausted() {
		t.Errorf("exhausted: %v, and with no rank %v", search.Exhausted(), unranked.Exhausted())
	}
}
