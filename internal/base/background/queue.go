package background

import "sync"

// Queue runs jobs one at a time, in order, and never drops one, which suits saving.
// Adding a job never blocks, even if the disk is stuck. Any goroutine may add one or wait. The zero Queue is ready to use.
type Queue struct {
	results
	mu   sync.Mutex
	jobs []func() func() // The first job is the one that is running.
}

// Do runs job after those that are already waiting.
func (q *Queue) Do(job func() (then func())) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.jobs = append(q.jobs, job)
	if len(q.jobs) == 1 {
		go q.work()
	}
}

func (q *Queue) work() {
	q.mu.Lock()
	defer q.mu.Unlock()
	for len(q.jobs) > 0 {
		job := q.jobs[0]
		q.mu.Unlock()
		q.run(job)
		q.mu.Lock()
		q.jobs = q.jobs[1:]
	}
}

// Drained returns a channel that is closed once the jobs added so far are done.
func (q *Queue) Drained() <-chan struct{} {
	drained := make(chan struct{})
	q.Do(func() func() {
		close(drained)
		return nil
	})
	return drained
}

// Wait returns once the jobs added so far are done.
func (q *Queue) Wait() {
	q.mu.Lock()
	idle := len(q.jobs) == 0
	q.mu.Unlock()
	if !idle {
		<-q.Drained()
	}
}
