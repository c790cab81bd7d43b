package simulate

import (
	"cmp"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"example.com/oncemore/replay"
)

// defaultLimit is the Limit of the zero Watch. The end-to-end tests shorten it in their own builds.
var defaultLimit = 3 * time.Second

// The watch looks at the work so many times within its limit.
const looksPerLimit = 30

// Watch notices work that never returns. It runs one piece at a time, and the zero Watch is ready.
//
// Go cannot stop a goroutine. One that hangs is left behind, and may keep a core
// busy until the program ends.
type Watch struct {
	// Limit is how long a simulation may go without a beat. Zero means three seconds.
	Limit time.Duration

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
// one, Run gives up and says where it is stuck. Limit scales both times, and neither
// passes while a debugger or the system holds the process. work must recover its own panics.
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
	limit := cmp.Or(w.Limit, defaultLimit)
	outsideLimit := limit * 10 / 3 // A slow machine may need long to paint a level, say.
	interval := limit / looksPerLimit
	beats, stalled := w.Beats(), stall{}
	budget := limit // The CPU time at which the stack is next sampled.
	for {
		select {
		case <-done:
			return nil
		case <-time.After(interval):
		}
		if now := w.Beats(); now != beats || w.resting.Load() {
			beats, stalled, budget = now, stall{}, limit
		}
		stalled.look(interval)
		if stalled.computed < budget && stalled.awake < limit {
			continue
		}

		calls, doing := worker.stuckIn()
		// Waiting outside a simulation is no hang: a slow disk or a held terminal may be the cause.
		stuck := doing == computing && stalled.computed >= outsideLimit
		if slices.ContainsFunc(calls, inSimulation) {
			stuck = doing == waiting || stalled.computed >= limit
		}
		if stuck && w.Beats() == beats {
			w.abandoned.Store(true)
			return &replay.Hang{Stack: describe(calls)}
		}
		stalled.awake = 0
		switch {
		case stalled.computed >= outsideLimit: // Other goroutines used that time.
			stalled.computed, budget = 0, limit
		case stalled.computed >= limit:
			budget = outsideLimit
		}
	}
}

// stall measures how long work has gone without a beat. The wall clock cannot: it runs
// on while a debugger holds the process at each line, or while a laptop sleeps.
type stall struct {
	// computed is the CPU time that the process has used, up to one core's worth. It measures an endless loop.
	computed time.Duration
	// awake is the time since a look last came late, as one does after the process was held.
	// It measures an endless wait, which uses no CPU time.
	awake time.Duration

	lastLook time.Time
	lastCPU  time.Duration
}

// look adds the time since the last look, which was meant to be interval.
func (s *stall) look(interval time.Duration) {
	now, cpu := time.Now(), cpuTime()
	if !s.lastLook.IsZero() {
		elapsed := now.Sub(s.lastLook)
		s.computed += min(cpu-s.lastCPU, elapsed)
		s.awake += interval
		if late := elapsed - interval; late > interval/2 {
			s.awake = 0
		}
	}
	s.lastLook, s.lastCPU = now, cpu
}
