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
	varies := slices.ContainsFunc(call.Args, func(arg ast.Expr) bool { return f.Source.TypesInfo.Types[arg].Value == nil })
	holders := nearest(f, call.Pos(), sound)
	if !alone || varies || !isName(call.Fun) || len(holders) != 1 {
		return replacement{}, false
	}
	return replacement{"call it in " + holders[0].text + ".Sound", []program.Edit{
		{Pos: call.Pos(), End: call.Pos(), Text: holders[0].text + ".Sound(func() { "},
		{Pos: call.End(), End: call.End(), Text: " })"},
	}}, true
}

// isName reports whether e is a name, or a field or method of one, and so has no calls or indexes to evaluate late.
func isName(e ast.Expr) bool {
	if selector, ok := e.(*ast.SelectorExpr); ok {
		return isName(selector.X)
	}
	_, ok := e.(*ast.Ident)
	return ok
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
	if sounds, other := c.soundsIn(callee, map[*ssa.Function]bool{}); sounds && !other {
		message := types.ExprString(call.Fun) + " " + sound.does + "; " + r.advice
		c.found = append(c.found, program.Finding{Func: f, Pos: call.Pos(), Message: message, Edits: r.edits})
	}
}

// soundsIn reports whether fn may use sound, and whether it may do anything else that outlasts its call.
func (c *checker) soundsIn(fn *ssa.Function, seen map[*ssa.Function]bool) (sounds, other bool) {
	if seen[fn] {
		return false, false
	}
	seen[fn] = true
	for instruction := range program.Instructions[ssa.Instruction](fn) {
		switch i := instruction.(type) {
		case *ssa.Store:
			other = other || !isLocal(i.Addr)
		case *ssa.MapUpdate, *ssa.Send, *ssa.Go:
			other = true
		case ssa.CallInstruction:
			for _, outside := range c.reachedOutside(i) {
				isSound := slices.Contains([]*kind{sound, speaker, playing}, c.kinds[outside])
				sounds, other = sounds || isSound, other || !isSound
			}
			for _, callee := range slices.Concat(c.Callees(i), c.Callbacks(i)) {
				calleeSounds, calleeOther := c.soundsIn(callee, seen)
				sounds, other = sounds || calleeSounds, other || calleeOther
			}
		}
		if other {
			break
		}
	}
	return sounds, other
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
