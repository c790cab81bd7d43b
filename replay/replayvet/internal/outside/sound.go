package outside

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
)

// inSound returns the fix that moves a call into Env.Sound. The call must be a whole statement, and mean the same after the step.
func (c *checker) inSound(f *program.Func, call *ast.CallExpr) (replacement, bool) {
	isStatement := slices.ContainsFunc(c.Enclosing(call.Lparen), func(node ast.Node) bool {
		statement, ok := node.(*ast.ExprStmt)
		return ok && statement.X == call
	})
	holders := c.nearest(f, call.Pos(), sound)
	if !isStatement || len(holders) != 1 {
		return replacement{}, false
	}
	method := holders[0].text + ".Sound"
	r := replacement{advice: "call it in " + method}
	names := program.Names(call.Fun)
	switch {
	case types.Identical(c.Info.TypeOf(call.Fun), new(types.Signature)): // A method value, such as p.Play, evaluates p at once.
		r.edits = []program.Edit{program.Insert(call.Pos(), method+"("), {Pos: call.Lparen, End: call.Rparen}}
	case names != nil && !slices.ContainsFunc(names, c.stepReassigns) &&
		!slices.ContainsFunc(call.Args, func(arg ast.Expr) bool { return c.Info.Types[arg].Value == nil }):
		r.edits = program.Wrap(method+"(func() { ", call, " })")
	}
	return r, r.edits != nil
}

// stepReassigns reports whether a name is of a variable or field that may hold something else by the end of the step.
func (c *checker) stepReassigns(name *ast.Ident) bool {
	v, ok := c.Info.Uses[name].(*types.Var)
	return ok && slices.ContainsFunc(c.Funcs, func(f *program.Func) bool { return slices.ContainsFunc(c.Reassignments(v), f.Contains) })
}

// soundHelper reports a call of the game's own function for playing a sound, if the call can move into Env.Sound.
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
	r, ok := c.inSound(f, call)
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
	for instruction := range program.Instructions[ssa.Instruction](c.Reachable(fn)...) {
		switch i := instruction.(type) {
		case *ssa.Store:
			if !isLocal(i.Addr) {
				return false
			}
		case *ssa.MapUpdate, *ssa.Send, *ssa.Go:
			return false
		case ssa.CallInstruction:
			if c.staysInStep(i) {
				return false
			}
			plays = plays || len(c.listedCallees(i)) > 0
		}
	}
	return plays
}

// staysInStep reports whether a call in a function for playing a sound keeps that function from running after the step.
func (c *checker) staysInStep(site ssa.CallInstruction) bool {
	if builtin, ok := site.Common().Value.(*ssa.Builtin); ok {
		return slices.Contains([]string{"clear", "copy", "delete"}, builtin.Name())
	}
	if f := c.Reached(site.Parent()); f != nil && f.Source != nil && site.Pos().IsValid() && len(c.nearest(f, site.Pos(), sound)) > 0 {
		return true // The fix goes there, and an Env.Sound within another would never play.
	}
	return slices.ContainsFunc(c.externalCallees(site, map[*ssa.Function]bool{}), func(fn *types.Func) bool {
		path, _ := program.Name(fn)
		return strings.HasPrefix(path, "math/rand") || !slices.Contains([]*kind{nil, sound, speaker, playing}, kindOf(fn))
	})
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
