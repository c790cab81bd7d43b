package outside

import (
	"go/ast"
	"go/types"
	"slices"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
)

// putOff returns the fix that moves a call into Env.Sound. The call must be a whole statement, and mean the same after the step.
func (c *checker) putOff(f *program.Func, call *ast.CallExpr) (replacement, bool) {
	alone := slices.ContainsFunc(c.Enclosing(call.Lparen), func(node ast.Node) bool {
		statement, ok := node.(*ast.ExprStmt)
		return ok && statement.X == call
	})
	varies := slices.ContainsFunc(call.Args, func(arg ast.Expr) bool { return c.Info.Types[arg].Value == nil })
	holders := nearest(f, call.Pos(), sound)
	if !alone || varies || program.Names(call.Fun) == nil || len(holders) != 1 {
		return replacement{}, false
	}
	return replacement{"call it in " + holders[0].text + ".Sound", program.Wrap(holders[0].text+".Sound(func() { ", call, " })")}, true
}

// soundHelper reports a call of the game's own function for playing a sound, if it can be put off.
// That function seldom has an Env, so its caller is the place for the fix.
func (c *checker) soundHelper(f *program.Func, site ssa.CallInstruction) {
	callee := site.Common().StaticCallee()
	if !f.Ported || callee == nil || callee.Blocks == nil {
		return
	}
	call := c.CallAt(site.Common().Pos())
	if call == nil {
		return
	}
	r, ok := c.putOff(f, call)
	if !ok || callee.Signature.Recv() != nil || callee.Parent() != nil { // A method or a closure may read what the step goes on to change.
		return
	}
	if c.onlyPlays(callee) {
		message := types.ExprString(call.Fun) + " " + sound.does + "; " + r.advice
		c.found = append(c.found, program.Finding{Func: f, Pos: call.Pos(), Message: message, Edits: r.edits})
	}
}

// onlyPlays reports whether fn uses sound, and does nothing else that outlasts its call.
func (c *checker) onlyPlays(fn *ssa.Function) (plays bool) {
	for fn := range c.Reachable(fn) {
		for instruction := range program.Instructions[ssa.Instruction](fn) {
			switch i := instruction.(type) {
			case *ssa.Store:
				if !isLocal(i.Addr) {
					return false
				}
			case *ssa.MapUpdate, *ssa.Send, *ssa.Go:
				return false
			case ssa.CallInstruction:
				for _, callee := range c.reachedOutside(i) {
					if k := c.kinds[callee]; k != sound && k != speaker && k != playing {
						return false
					}
					plays = true
				}
			}
		}
	}
	return plays
}

// isLocal reports whether an address is within a function's own variable or literal.
func isLocal(address ssa.Value) bool {
	switch a := address.(type) {
	case *ssa.FieldAddr:
		return isLocal(a.X)
	case *ssa.IndexAddr:
		return isLocal(a.X)
	}
	_, ok := address.(*ssa.Alloc)
	return ok
}
