package viewer_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"example.com/oncemore/internal/reports/reportstest"
	"example.com/oncemore/internal/shell/viewer"
	"example.com/oncemore/replay"
)

type courier = *reportstest.Courier

type blindView struct{}

func (blindView) Observe(courier) {}
func (blindView) Idle(courier)    {}
func (blindView) Follow(courier)  {}
func (blindView) Reset(courier)   {}

// depot is a paused transport at the end of a courier's attempt, with a hold on that game's steps.
type depot struct {
	*viewer.Transport[courier]
	straight [][]replay.Field
	steps    atomic.Int64
	atTick   atomic.Pointer[func(tick int)]
}

func newDepot(t *testing.T, when reportstest.Copyable, seed uint64) *depot {
	d := &depot{}
	game := reportstest.CourierGame(func(c courier) {
		d.steps.Add(1)
		if do := d.atTick.Load(); do != nil {
			(*do)(c.Tick)
		}
	})
	r, _ := game.Run(when, seed, reportstest.Orders(seed, 1995))
	opened, err := game.Open(r, func(c courier) { d.straight = append(d.straight, replay.Fields(c)) })
	if err != nil {
		t.Fatal(err)
	}
	d.Transport = viewer.NewTransport(opened.Playback, blindView{}, 0)
	d.Playing = false
	d.steps.Store(0)
	d.Cut(d.Len())
	t.Cleanup(d.Close)
	return d
}

// holdAt blocks every step to tick until release is called.
func (d *depot) holdAt(tick int) (release func()) {
	gate := make(chan struct{})
	d.atTick.Store(new(func(now int) {
		if now == tick {
			<-gate
		}
	}))
	return func() { close(gate) }
}

// update lets the background do all that it can, and then updates. It is for a synctest bubble.
func (d *depot) update() {
	synctest.Wait()
	d.Update()
}

func (d *depot) expect(t *testing.T, what string, tick, target int, steps int64) {
	t.Helper()
	if d.Tick() != tick || d.World().Tick != tick || d.Target() != target || d.steps.Load() != steps || d.Err() != nil {
		t.Errorf("%s: tick %d is on show and the target is %d, after %d steps: %v", what, d.Tick(), d.Target(), d.steps.Load(), d.Err())
	}
}

func TestAnyMovesShowOnlyWorldsOfStraightPlayAndEndAtTheirTarget(t *testing.T) {
	for _, when := range reportstest.Copyables {
		for seed := range uint64(2) {
			d, random := newDepot(t, when, seed), rand.New(rand.NewPCG(seed, 3))
			check := func() {
				if d.Err() != nil || !slices.Equal(replay.Fields(d.World()), d.straight[d.Tick()]) {
					t.Fatalf("%s, seed %d: tick %d shows %+v: %v", when, seed, d.Tick(), d.World(), d.Err())
				}
			}
			for range 150 {
				switch tick := random.IntN(d.Len() + 200); random.IntN(7) {
				case 0:
					d.Cut(tick)
				case 1:
					d.Scrub(d.Target() - 9 + random.IntN(19))
				case 2:
					d.PlayFrom(tick)
				case 3:
					d.Playing, d.Backwards = true, true
				case 4:
					d.Prepare(tick)
				case 5:
					d.Playing = false
					d.Cut(tick)
					for ; d.Seeking(); runtime.Gosched() {
						d.Update()
					}
					if d.Tick() != min(tick, d.Len()) {
						t.Fatalf("%s, seed %d: a cut to %d ends at %d", when, seed, tick, d.Tick())
					}
				}
				check()
				d.Update()
				check()
			}
		}
	}
}

func TestThePictureStaysWhileAFarSeekRunsAndANewerOneRedirectsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDepot(t, reportstest.Never, 1)
		d.expect(t, "at the end", 2000, 2000, 0)
		release := d.holdAt(500)
		d.PlayFrom(1500)
		d.update()
		d.expect(t, "on the way", 2000, 1500, 500)
		if d.Finished() {
			t.Error("it has finished")
		}
		d.Cut(900)
		release()
		d.update()
		d.update()
		d.expect(t, "two ticks after the new target", 902, 902, 902)
	})
}

func TestANearSeekOrLeavingCancelsAFarOne(t *testing.T) {
	for name, cancel := range map[string]func(*depot){"a near seek": func(d *depot) { d.Cut(2000) }, "leaving": (*depot).Close} {
		synctest.Test(t, func(t *testing.T) {
			d := newDepot(t, reportstest.Never, 1)
			release := d.holdAt(512)
			d.Cut(1500)
			d.update()
			cancel(d)
			release()
			d.update()
			d.expect(t, name, 2000, 2000, 512)
		})
	}
}

func TestAStretchThatIsPlayedAgainStartsAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDepot(t, reportstest.Never, 1)
		d.PlayFrom(1900)
		for range 3 {
			for !d.Finished() {
				d.update()
			}
			d.PlayFrom(1900)
			if d.Tick() != 1900 {
				t.Fatalf("tick %d is on show", d.Tick())
			}
		}
	})
}

func TestReversePlayKeepsTimeAndShowsWhatItCan(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDepot(t, reportstest.Never, 1)
		d.Playing, d.Backwards, d.Speed = true, true, 1600
		for update := 1; d.Playing || d.Seeking(); update++ {
			d.update()
			if d.Target() != max(0, 2000-16*update) || d.Tick() > d.Target()+16 {
				t.Fatalf("update %d shows tick %d, and heads for %d", update, d.Tick(), d.Target())
			}
		}
	})
}

func TestAPanicInAFarSeekIsShownAndTheEndCanStillBeSeen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDepot(t, reportstest.Never, 1)
		d.atTick.Store(new(func(int) { panic("no parcel") }))
		d.PlayFrom(1500)
		d.update()
		if !strings.Contains(fmt.Sprint(d.Err()), "panic: no parcel, in ") || d.Playing || d.Seeking() {
			t.Errorf("got %v, and playing is %v", d.Err(), d.Playing)
		}
		d.Cut(2000)
		d.expect(t, "afterwards", 2000, 2000, 1)
	})
}
