package store

import (
	"fmt"
	"runtime/debug"
	"sync"
)

// Queue does slow work off the game's tick, one job at a time and in order.
// Adding to it never blocks, however stuck the disk is. The zero Queue is ready.
type Queue struct {
	mu       sync.Mutex
	jobs     []func() func()
	finished []func()
	working  sync.WaitGroup
}

// Do runs job in the background. What job returns, if not nil, is called from
// the next Collect.
func (q *Queue) Do(job func() (then func())) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.jobs = append(q.jobs, job); len(q.jobs) == 1 {
		q.working.Go(q.work)
	}
}

func (q *Queue) work() {
	q.mu.Lock()
	defer q.mu.Unlock()
	for ; len(q.jobs) > 0; q.jobs = q.jobs[1:] {
		job := q.jobs[0]
		q.mu.Unlock()
		then := run(job)
		q.mu.Lock()
		if then != nil {
			q.finished = append(q.finished, then)
		}
	}
}

// Panic is a job's panic, raised again by Collect.
type Panic struct {
	Value any
	Stack []byte // of the job, which the new panic's is not
}

func (p Panic) String() string { return fmt.Sprint(p.Value, ", in the background") }

// run hands a job's panic to the game's goroutine, which alone can save the attempt.
func run(job func() func()) (then func()) {
	defer func() {
		if value := recover(); value != nil {
			stack := debug.Stack()
			then = func() { panic(Panic{value, stack}) }
		}
	}()
	return job()
}

// Collect calls what finished jobs have returned.
func (q *Queue) Collect() {
	q.mu.Lock()
	finished := q.finished
	q.finished = nil
	q.mu.Unlock()
	for _, then := range finished {
		then()
	}
}

// Wait returns once every job has finished.
func (q *Queue) Wait() { q.working.Wait() }
