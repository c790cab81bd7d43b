package simulate

import (
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"example.com/oncemore/replay"
)

// Work has hung when so many looks in a row find no beat. Looks are counted, and
// not seconds, so that a suspended process or a sleeping laptop misses only one.
const (
	lookEvery = 100 * time.Millisecond
	mostLooks = 30
	// Outside a simulation, a slow machine may need longer: to paint a level, say.
	mostLooksOutside = 100
)

// Watch notices work that never returns. It runs one piece at a time, and the zero Watch is ready.
//
// Go cannot stop a goroutine. One that hangs is left behind, and may keep a core
// busy until the program ends.
type Watch struct {
	beats     atomic.Int64
	resting   atomic.Bool
	abandoned atomic.Bool
}

// Beat tells the watch that the work is getting on, and returns the number of
// beats so far. Once the watch has given up on any work, its caller ends here.
func (w *Watch) Beat() int64 {
	if w.abandoned.Load() {
		runtime.Goexit()
	}
	return w.beats.Add(1)
}

// Beats returns the number of beats so far.
func (w *Watch) Beats() int64 { return w.beats.Load() }

// Rest lets the present work take as long as it needs.
func (w *Watch) Rest() { w.resting.Store(true) }

// Run calls work on a new goroutine, and returns nil once it has returned. If it
// goes three seconds without a beat in a simulation, or computes for ten outside
// one, Run gives up and says where it is stuck. work must recover its own panics.
func (w *Watch) Run(work func()) *replay.Hang {
	w.resting.Store(false)
	worker, done := make(chan goroutine, 1), make(chan struct{})
	go func() {
		defer close(done)
		worker <- currentGoroutine()
		work()
	}()
	return w.await(<-worker, done)
}

func (w *Watch) await(worker goroutine, done <-chan struct{}) *replay.Hang {
	for beats, looks := w.Beats(), 0; ; looks++ {
		select {
		case <-done:
			return nil
		case <-time.After(lookEvery):
		}
		if now := w.Beats(); now != beats || w.resting.Load() {
			beats, looks = now, 0
		}
		if looks != mostLooks && looks != mostLooksOutside {
			continue
		}
		// Waiting outside a simulation is no hang: a slow disk or a held terminal may be the cause.
		calls, busy := worker.stuckIn()
		stuck := slices.ContainsFunc(calls, inSimulation) || busy && looks == mostLooksOutside
		if stuck && w.Beats() == beats {
			w.abandoned.Store(true)
			return &replay.Hang{Stack: describe(calls)}
		}
		looks %= mostLooksOutside
	}
}
