package check_test

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/search/check"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
)

// small is quick to search.
func small(t *testing.T, entities ...string) world.Setup {
	return worldtest.Setup(t, `
		................
		................
		................
		................
		.P............G.
		#####...########
		#####...########`, entities...)
}

func TestLikelyMistakesAreNamedWithTheirPlace(t *testing.T) {
	setup := small(t,
		`{"kind":"spring","x":2,"y":5}`, `{"kind":"saw","x":10,"y":0,"path":[[10,0]]}`, `{"kind":"turret","x":3,"y":6}`,
		`{"kind":"rock","x":9,"y":5}`, `{"kind":"beetle","x":6,"y":0}`, `{"kind":"checkpoint","x":6,"y":3}`,
		`{"kind":"refill","x":4,"y":2}`, `{"kind":"refill","x":4,"y":2}`, `{"kind":"cog","x":12,"y":6}`)
	setup.Level.Signs = []level.Sign{{Text: "{jump} or {Jump}"}, {Text: "{grab} it"}}
	report, _ := checked(t, setup)
	want := []string{
		"entities[0]: the spring is inside solid cells",
		"entities[1]: the saw never moves: its path has only its own cell",
		"entities[2]: the turret faces into a solid cell",
		"entities[3]: the rock has no room to fall",
		"entities[4]: the beetle has no floor under it, so it cannot walk",
		"entities[5]: the checkpoint has no floor under it, so a retry begins with a fall",
		"entities[7]: the diamond is the same as entities[6]",
		"entities[8]: the cog is inside solid cells",
		"signs[0]: {Jump} is shown as it is typed: write {jump}",
		"signs[1]: {grab} is no control, and is shown as it is typed",
		"entities[8]: no win with the cog was found",
	}
	if !slices.EqualFunc(report.Warnings, want, func(w check.Warning, want string) bool { return w.String() == want && w.Place != nil }) {
		t.Errorf("got %q", report.Warnings)
	}
}

func TestWhatCannotBeReachedIsNamed(t *testing.T) {
	for want, setup := range map[string]world.Setup{
		"rows: the goal is walled off":                                                           worldtest.Setup(t, "...#.. .P^#.G ######"),
		"rows: a player who stands at the spawn dies":                                            worldtest.Setup(t, "...... .P..G. #.####"),
		"entities[0]: no run was found that stands at the checkpoint":                            worldtest.Setup(t, "....#.. .P.G#.. #######", `{"kind":"checkpoint","x":6,"y":1}`),
		"entities[0]: a player who retries at the checkpoint dies":                               worldtest.Setup(t, "........ ........ ........ ........ ........ .P.....G ########", `{"kind":"checkpoint","x":4,"y":5}`, `{"kind":"saw","x":4,"y":5,"path":[[4,0]]}`),
		"entities: no win with all 2 cogs was found: the run that took most left the one at 7,1": worldtest.Setup(t, "....#... .P.G#... ########", `{"kind":"cog","x":2,"y":0}`, `{"kind":"cog","x":7,"y":1}`),
	} {
		if report, _ := checked(t, setup); len(report.Warnings) != 1 || !strings.HasPrefix(report.Warnings[0].String(), want) {
			t.Errorf("got %q, want %q", report.Warnings, want)
		}
	}
}

func TestAStartThatKillsAnIdlePlayerIsNamedHoweverLongItTakes(t *testing.T) {
	const room, flag = "................ ................ ................ .P............G. ################", `{"kind":"checkpoint","x":5,"y":3}`
	for hazard, want := range map[string]string{
		`{"kind":"echo","x":6,"y":3,"delay":60,"chases":true}`:      "entities[0]: a player who retries at the checkpoint dies after 1.0 s (echo), if they stand still",
		`{"kind":"saw","x":5,"y":0,"path":[[5,3]],"wait":3000}`:     "entities[0]: a player who retries at the checkpoint dies after 50.3 s (saw), if they stand still",
		`{"kind":"rock","x":1,"y":0,"min_wait":900,"max_wait":900}`: "rows: a player who stands at the spawn dies after 15.9 s (rock)",
		`{"kind":"saw","x":9,"y":0,"path":[[9,3]]}`:                 "",
	} {
		got := fmt.Sprint(check.Mistakes(worldtest.Start(t, worldtest.Setup(t, room, flag, hazard), 1)))
		if got != "["+want+"]" {
			t.Errorf("with %s, it warns %s", hazard, got)
		}
	}
}

func TestEachAnswerIsToldAsItComesAndWinnableFirst(t *testing.T) {
	var told []string
	var last check.Result
	start := worldtest.Start(t, meadow(t, pit, plate, thing(`"kind":"gate","x":42,"y":9`), thing(`"kind":"cog","x":20,"y":9`)), 1)
	final := check.Level(start, check.Watcher{Spent: func(int) {}, Found: func(r check.Result) {
		if len(r.Findings) > len(last.Findings) {
			told = append(told, string(r.Findings[len(last.Findings)].Kind))
		} else if r.Winnable {
			told = append(told, "winnable")
		}
		last = r
	}})
	if want := []string{"winnable", "stuck", "cog", "win", "shortcut"}; !slices.Equal(told, want) || final.StepsWon*10 > final.Steps {
		t.Errorf("it told %q, and was won after %d of %d steps", told, final.StepsWon, final.Steps)
	}
}

func TestWithNoWinItShowsWhereTheSearchGotTo(t *testing.T) {
	report, start := checked(t, meadow(t, tiles('.', 22, 12, 23, 20)))
	if len(report.Findings) != 1 || report.Findings[0].Kind != check.Nearest || report.OutOfBudget {
		t.Fatalf("got %+v", report)
	}
	if f := report.Findings[0]; f.Place.X < 21 || f.Place.X > 22 || route.Place(&route.Play(start, f.Frames).Player) != f.Place {
		t.Errorf("it got to %v, want the edge of the chasm", f.Place)
	}
}

func TestTheRunsDoWhatTheySayAndAreTheSameOnAnyNumberOfCores(t *testing.T) {
	setup := meadow(t, tiles('.', 24, 12, 9, 20), tiles('.', 0, 12, 15, 16), thing(`"kind":"cog","x":20,"y":6`), thing(`"kind":"cog","x":55,"y":9`))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one, start := checked(t, setup)
	runtime.GOMAXPROCS(5)
	if five, _ := checked(t, setup); !reflect.DeepEqual(one, five) {
		t.Error("five cores give another report than one")
	}
	var got []string
	for _, f := range one.Findings {
		end := route.Play(start, f.Frames)
		taken, _ := end.Cogs()
		got = append(got, fmt.Sprint(f.Kind, " ", end.Fate == world.Won, " ", taken))
	}
	if want := []string{"stuck false 0", "cog true 2", "win true 0"}; !slices.Equal(got, want) {
		t.Errorf("the runs give %q", got)
	}
}

func TestTheTightestWindowIsThatOfTheHardestJump(t *testing.T) {
	windows := map[int]int{}
	for _, width := range []int{4, 16} {
		report, _ := checked(t, meadow(t, tiles('.', 24, 12, width, 20)))
		windows[width] = report.Tightest.Window
	}
	if windows[4] != route.MaxWindow || windows[16] < 4 || windows[16] > 14 {
		t.Errorf("the windows by the gap's width are %v", windows)
	}
}

func TestASlowDoorOrFerryIsNoTrapAndIsWaitedFor(t *testing.T) {
	for name, parts := range map[string][]part{
		"door":  {tiles('#', 30, 0, 2, 9), thing(`"kind":"platform","x":30,"y":9,"width":2,"height":3,"path":[[30,12]],"wait":1200`)},
		"ferry": {tiles('.', 20, 12, 24, 20), thing(`"kind":"platform","x":41,"y":12,"path":[[20,12]],"speed":15,"wait":300`)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if r, _ := checked(t, meadow(t, parts...)); !r.Has(check.Win) || r.Has(check.Stuck) || len(r.Warnings) > 0 || r.Tightest.Window < 8 {
				t.Errorf("win %v, trap %v, warnings %q, tightest %v", r.Has(check.Win), r.Has(check.Stuck), r.Warnings, r.Tightest)
			}
		})
	}
}

// largest has as many cells and moving things as a level may, which is too much to survey within the budget.
func largest(t testing.TB) world.Setup {
	var rows strings.Builder
	for y := range level.MaxRows {
		row := []byte(strings.Repeat(".", level.MaxColumns))
		if y%4 == 3 {
			row = []byte(strings.Repeat("======..", level.MaxColumns/8))
		}
		switch y {
		case 2:
			row[level.MaxColumns-3] = 'G'
		case level.MaxRows - 2:
			row[1] = 'P'
		}
		rows.WriteString(string(row) + " ")
	}
	var saws []string
	for n := range level.MaxEntities {
		saws = append(saws, fmt.Sprintf(`{"kind":"saw","x":%d,"y":%d,"path":[[%[1]d,0]]}`, 2*n, 1+n%200))
	}
	return worldtest.Setup(t, rows.String(), saws...)
}

// BenchmarkCheck times each shipped level and the largest legal one. Run one at a time for its
// MB, which is all the memory that the process has had from the system.
func BenchmarkCheck(b *testing.B) {
	for _, setup := range append(worldtest.Shipped(b), largest(b)) {
		b.Run(setup.Level.Name, func(b *testing.B) {
			var report check.Result
			var toWin time.Duration
			for b.Loop() {
				began, won := time.Now(), false
				report = check.Level(worldtest.Start(b, setup, 1), check.Watcher{Spent: func(int) {}, Found: func(r check.Result) {
					if r.Winnable && !won {
						toWin, won = time.Since(began), true
					}
				}})
			}
			b.ReportMetric(toWin.Seconds(), "s-to-win")
			if report.OutOfBudget != (setup.Shipped == "") {
				b.Errorf("out of budget: %v", report.OutOfBudget)
			}
			var stats runtime.MemStats
			runtime.ReadMemStats(&stats)
			b.ReportMetric(float64(stats.Sys)/1e6, "MB")
			b.ReportMetric(float64(report.StepsWon)/1e6, "Msteps-to-win")
			b.ReportMetric(float64(report.Steps)/1e6, "Msteps")
		})
	}
}
