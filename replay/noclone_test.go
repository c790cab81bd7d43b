package replay_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/internal/reports/reportstest"
	"example.com/oncemore/replay"
)

type courier = *reportstest.Courier

var couriers = reportstest.CourierGame(func(courier) {})

// openCourier returns an attempt, and its fields at each tick of straight play.
func openCourier(game *replay.Game[reportstest.Copyable, courier], when reportstest.Copyable, seed uint64, ticks int) (*replay.Opened[reportstest.Copyable, courier], [][]replay.Field) {
	var straight [][]replay.Field
	opened := ok(game.Open(ok(game.Run(when, seed, reportstest.Orders(seed, ticks))), func(c courier) { straight = append(straight, replay.Fields(c)) }))
	return opened, straight
}

func TestAnyOrderOfSeeksEqualsStraightPlay(t *testing.T) {
	for _, when := range reportstest.Copyables {
		for seed := range uint64(3) {
			opened, straight := openCourier(couriers, when, seed, 1500)
			p, random := opened.Playback, rand.New(rand.NewPCG(seed, 2))
			fork := p.Fork()
			for range 80 {
				tick := []int{random.IntN(p.Len()), p.Tick() + 1, p.Tick() - 1, p.Tick(), 0, p.Len()}[random.IntN(6)]
				if random.IntN(3) > 0 {
					p.Seek(tick)
				} else {
					for over := false; !over; {
						over = fork.Approach(tick)
					}
					p.Swap(fork)
				}
				want := max(0, min(tick, p.Len()))
				if !opened.Result.Exact() || p.Tick() != want || p.Err() != nil || !slices.Equal(replay.Fields(p.World()), straight[want]) {
					t.Fatalf("%s, seed %d: a seek to %d gives tick %d, %+v, %v", when, seed, tick, p.Tick(), p.World(), p.Err())
				}
				p.StepPastEnd(input.Frame{})
			}
		}
	}
}

func TestWhatASeekCostsInAWorldThatCannotBeCopied(t *testing.T) {
	steps := 0
	game := reportstest.CourierGame(func(courier) { steps++ })
	cost := func(p *replay.Playback[courier], ticks ...int) int {
		steps = 0
		for _, tick := range ticks {
			p.Seek(tick)
		}
		return steps
	}
	opened, _ := openCourier(game, reportstest.Never, 1, 1000)
	p := opened.Playback
	if got := fmt.Sprint(cost(p, p.Len()), cost(p, 600), cost(p, 601, 602, 603), cost(p, 602)); got != "0 600 3 602" {
		t.Errorf("the end, a tick, three on and one back cost %s steps", got)
	}

	// A closure that lives for three ticks in every four only delays a keyframe.
	brief := &replay.Game[int, *blinker]{Name: "blinker", Rules: 1, Start: func(int, uint64, int) (*blinker, error) { return &blinker{}, nil }}
	blinking := ok(brief.Play(nil, ok(brief.Run(0, 0, make([]input.Frame, 3000)))))
	for tick := 3000; tick > 0; tick -= 7 {
		if blinking.Far(tick) {
			t.Fatalf("tick %d is far", tick)
		}
	}
}

// blinker has a Clone by hand, which works on one tick in four.
type blinker struct{ tick int32 }

func (b *blinker) Step(input.Frame)      { b.tick++ }
func (b *blinker) State(s *replay.State) { s.Int("tick", b.tick) }
func (*blinker) Ending() replay.Ending   { return replay.Ending{} }
func (b *blinker) Clone() *blinker {
	if b.tick%4 != 1 {
		panic(fmt.Errorf("it is busy: %w", replay.ErrNoClone))
	}
	return new(*b)
}

func TestAPlaybackNeverStepsTheRecordersWorldAndNoticesWhoDoes(t *testing.T) {
	opened, straight := openCourier(couriers, reportstest.Never, 1, 600)
	for _, tick := range []int{400, opened.Playback.Len()} {
		rec := ok(couriers.TakeOver(nil, opened, tick))
		p := rec.Playback()
		p.Seek(tick)
		p.Seek(10)
		if !slices.Equal(replay.Fields(rec.World()), straight[tick]) {
			t.Errorf("at tick %d, seeking has changed the recorder's world", tick)
		}
		rec.World().Step(input.Frame{})
		p.Seek(tick)
		if p.Err() != nil || !slices.Equal(replay.Fields(p.World()), straight[tick]) {
			t.Errorf("at tick %d, the playback shows the recorder's later world: %v", tick, p.Err())
		}
	}
}

func TestATakeOverIsExactWhetherOrNotTheWorldCanBeCopied(t *testing.T) {
	for _, when := range reportstest.Copyables {
		opened, straight := openCourier(couriers, when, 2, 1200)
		for _, tick := range []int{0, 1, 128, 700, 1200} {
			rec := ok(couriers.TakeOver(nil, opened, tick))
			for range 300 {
				rec.Step()
			}
			p := rec.Playback()
			p.Seek(tick + 200)
			if !ok(couriers.Verify(rec.Replay())).Exact() || p.Err() != nil {
				t.Errorf("%s: a take-over at tick %d does not play back: %v", when, tick, p.Err())
			}
			opened.Playback.Seek(tick)
			if !slices.Equal(replay.Fields(opened.Playback.World()), straight[tick]) {
				t.Errorf("%s: a take-over at tick %d has changed the replay", when, tick)
			}
		}
	}
}

func TestShrinkingGivesTheSameWhetherOrNotTheWorldCanBeCopied(t *testing.T) {
	for _, when := range reportstest.Copyables {
		shrunk := ok(couriers.Shrink(ok(couriers.Run(when, 3, reportstest.Orders(3, 600))), 1_000_000))
		if shrunk.Outcome.Kind != replay.Death || len(shrunk.Frames) != 5 {
			t.Errorf("%s: it shrinks to %+v", when, shrunk.Outcome)
		}
	}
}

func TestASeekFromTheStartThatGoesWrongDoesNotBlameClone(t *testing.T) {
	game, otherSeed, failure := new(*couriers), uint64(0), error(nil)
	game.Start = func(when reportstest.Copyable, seed uint64, rules int) (courier, error) {
		return ok(couriers.Start(when, seed+otherSeed, rules)), failure
	}
	opened, _ := openCourier(game, reportstest.Never, 1, 600)
	expect := func(want string) {
		t.Helper()
		opened.Playback.Seek(50)
		if !strings.Contains(fmt.Sprint(opened.Playback.Err()), want) {
			t.Errorf("got %v, want %q", opened.Playback.Err(), want)
		}
	}
	otherSeed = 1
	expect(": Start or Step does not repeat itself (run replayvet), or Draw changes the world")
	failure = errors.New("out of pictures")
	expect("must start the world again: out of pictures")
}
