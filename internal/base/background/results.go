// Package background does slow work off the game's tick, and hands the results
// back to the game's goroutine.
//
// A job runs in the background and returns a function, or nil. That function is
// called from Collect, so only that function may touch the game's state.
package background

import (
	"fmt"
	"runtime/debug"
	"sync"
)

// Panic is a job's panic, raised again by Collect.
type Panic struct {
	Value any
	Stack []byte // The job's stack. The new panic has the stack of Collect.
}

func (p Panic) String() string { return fmt.Sprint(p.Value, ", in the background") }

// results holds the functions that finished jobs have returned.
type results struct {
	mu       sync.Mutex
	finished []func()
}

// run runs a job. It passes a panic on to the game's goroutine, since only that can save the attempt.
func (r *results) run(job func() func()) {
	defer func() {
		if value := recover(); value != nil {
			stack := debug.Stack()
			r.add(func() { panic(Panic{value, stack}) })
		}
	}()
	if then := job(); then != nil {
		r.add(then)
	}
}

func (r *results) add(then func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.finished = append(r.finished, then)
}

// Collect calls the functions that finished jobs have returned.
func (r *results) Collect() {
	r.mu.Lock()
	finished := r.finished
	r.finished = nil
	r.mu.Unlock()
	for _, then := range finished {
		then()
	}
}
