package outside

import (
	"go/token"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
)

// concurrency finds goroutines and the use of channels.
func (c *checker) concurrency(f *program.Func, instruction ssa.Instruction) {
	const advice = "keep the values in a slice in the world, or pass them in the setup"
	switch i := instruction.(type) {
	case *ssa.Go:
		c.report(f, i.Pos(), "go %s; %s", goroutine.does, goroutine.advice)
	case *ssa.Select:
		c.report(f, i.Pos(), "select depends on timing, and picks among ready cases at random; %s", advice)
	case *ssa.Send:
		c.report(f, i.Pos(), "a send on a channel depends on another goroutine; %s", advice)
	case *ssa.UnOp:
		if made, ok := i.X.(*ssa.Call); i.Op == token.ARROW && (!ok || len(c.listedCallees(made)) == 0) {
			c.report(f, i.Pos(), "a receive from a channel depends on another goroutine; %s", advice)
		}
	}
}
