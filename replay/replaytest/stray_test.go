package replaytest_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/reportstest"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/replaytest"
)

// stray scores whenever something outside the world says so.
type stray struct {
	tick, score int32
	began       time.Time // not reported
	scores      func(*stray) bool
}

func (w *stray) Step(input.Frame) {
	w.tick++
	if w.scores(w) {
		w.score++
	}
}

func (w *stray) Clone() *stray         { return new(*w) }
func (w *stray) State(s *replay.State) { s.Int("score", w.score) }
func (*stray) Ending() replay.Ending   { return replay.Ending{} }

func strayGame(scores func(*stray) bool) *replay.Game[int, *stray] {
	return &replay.Game[int, *stray]{Name: "stray", Rules: 1, Start: func(int, uint64, int) (*stray, error) {
		return &stray{began: time.Now(), scores: scores}, nil
	}}
}

func verdictOn[S any, W replay.World[W]](t *testing.T, game *replay.Game[S, W], setup S, o replaytest.Options) string {
	w := &recordingT{TB: t}
	replaytest.CheckWith(w, game, setup, o)
	return w.output
}

func TestAWorldThatReadsTheClockFails(t *testing.T) {
	justNow, longAgo := time.Now(), time.Now().Add(-time.Hour)
	for name, scores := range map[string]func(*stray) bool{
		"since Start":                   func(w *stray) bool { return time.Since(w.began) > time.Minute },
		"since the program began":       func(*stray) bool { return time.Since(justNow) > time.Minute },
		"since it began, some time ago": func(*stray) bool { return time.Since(longAgo) > time.Second },
	} {
		got := verdictOn(t, strayGame(scores), 0, replaytest.Options{Ticks: 20, Steps: -1})
		if !regexp.MustCompile(`a run by a clock that .* differs at tick 1, and later in field score: .* time.Since, which replayvet finds`).MatchString(got) {
			t.Errorf("%s: it says %q", name, got)
		}
		if got := verdictOn(t, strayGame(scores), 0, replaytest.Options{Ticks: 20, Steps: -1, RealClock: true}); got != "" {
			t.Errorf("%s: by the real clock alone it says %q", name, got)
		}
	}
}

func TestARandomCallThatSeldomMattersIsNotBlamedOnCloneOrJSON(t *testing.T) {
	for _, odds := range []int{2, 5} {
		game := strayGame(func(w *stray) bool { return w.tick == 10 && rand.IntN(odds) == 0 })
		for range 30 {
			got := verdictOn(t, game, 0, replaytest.Options{Ticks: 20, Steps: -1})
			if !strings.Contains(got, "global randomness") || !strings.Contains(got, "replayvet") || strings.Contains(got, "Clone") || strings.Contains(got, "JSON") {
				t.Fatalf("with odds of 1 in %d it says %q", odds, got)
			}
		}
	}
}

func TestAWorldThatCannotBeCopiedIsCheckedAndSearched(t *testing.T) {
	for _, when := range reportstest.Copyables {
		o := replaytest.Options{Ticks: 30, Steps: 2000}
		replaytest.CheckWith(t, reportstest.CourierGame(func(*reportstest.Courier) {}), when, o)

		random := reportstest.CourierGame(func(c *reportstest.Courier) { c.Pay += rand.IntN(1000) })
		if got := verdictOn(t, random, when, o); !strings.Contains(got, "a second run from the start differs") {
			t.Errorf("%s: of a random call it says %q", when, got)
		}

		fragile := reportstest.CourierGame(func(c *reportstest.Courier) {
			if c.X == 35 {
				panic("too far")
			}
		})
		o.Steps = 20_000
		if got := verdictOn(t, fragile, when, o); !regexp.MustCompile(`(?s)tick 35: the game panics: too far.*with 1 input line`).MatchString(got) {
			t.Errorf("%s: of a deep panic it says %q", when, got)
		}
	}
}
