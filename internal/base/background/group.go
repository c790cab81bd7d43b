package background

import (
	"context"
	"sync"
)

// Group runs jobs concurrently and can cancel them, which suits loading. Call its
// methods only on the game's goroutine. The zero Group is ready to use.
type Group struct {
	results
	running sync.WaitGroup
	ctx     context.Context
	cancel  context.CancelFunc
}

// Go starts job, and returns a function that cancels it. The context of a cancelled
// job ends, and the function that the job returns is never called.
func (g *Group) Go(job func(context.Context) (then func())) (cancel func()) {
	if g.ctx == nil {
		g.ctx, g.cancel = context.WithCancel(context.Background())
	}
	ctx, cancel := context.WithCancel(g.ctx)
	g.running.Go(func() {
		g.run(func() func() {
			then := job(ctx)
			return func() {
				defer cancel()
				if then != nil && ctx.Err() == nil {
					then()
				}
			}
		})
	})
	return cancel
}

// Wait returns once every job has finished.
func (g *Group) Wait() { g.running.Wait() }

// Cancel cancels every job started so far, without waiting for any.
func (g *Group) Cancel() {
	if g.ctx != nil {
		g.cancel()
		g.ctx = nil
	}
}
