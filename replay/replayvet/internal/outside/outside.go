// Package outside finds where a simulation depends on, or acts on, anything outside its world:
// live input, the clock, global randomness, other goroutines, sound, the window, files and the network.
package outside

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
	"golang.org/x/tools/go/types/typeutil"
)

// Check is the rule.
func Check(p *program.Program) []program.Finding {
	c := &checker{Program: p, kinds: map[*types.Func]*kind{}}
	variables := newOrigins(c)
	for _, f := range p.Funcs {
		for instruction := range program.Instructions[ssa.Instruction](f.Function) {
			c.concurrency(f, instruction)
			if site, ok := instruction.(ssa.CallInstruction); ok {
				for _, callee := range c.listedCallees(site) {
					c.call(f, site, callee)
				}
				c.soundHelper(f, site)
			}
		}
		variables.check(f)
	}
	for _, code := range p.Code {
		c.platform(code)
	}
	return c.found
}

type checker struct {
	*program.Program
	kinds map[*types.Func]*kind // A cache of kindOf.
	found []program.Finding
}

func (c *checker) report(f *program.Func, pos token.Pos, format string, args ...any) {
	c.found = append(c.found, program.Finding{Func: f, Pos: pos, Message: fmt.Sprintf(format, args...)})
}

func (k *kind) adviceFor(f *program.Func) string {
	if f.Ported && k.portAdvice != "" {
		return k.portAdvice
	}
	return k.advice
}

// listedCallees returns the functions in the table that a call may run, directly or as a callback.
func (c *checker) listedCallees(site ssa.CallInstruction) []*types.Func {
	return slices.DeleteFunc(c.externalCallees(site, map[*ssa.Function]bool{}), func(fn *types.Func) bool {
		if _, known := c.kinds[fn]; !known {
			c.kinds[fn] = kindOf(fn)
		}
		return c.kinds[fn] == nil || prints(site, fn)
	})
}

// externalCallees returns the functions with no source that a call may run. It looks through the wrappers that package ssa makes.
func (c *checker) externalCallees(site ssa.CallInstruction, wrappers map[*ssa.Function]bool) (found []*types.Func) {
	if method := site.Common().Method; method != nil && len(c.Callees(site)) == 0 {
		return []*types.Func{method} // Such a package made the value, as net.Dial makes a net.Conn.
	}
	for _, callee := range slices.Concat(c.Callees(site), c.Callbacks(site)) {
		if object, ok := callee.Object().(*types.Func); ok && callee.Blocks == nil {
			found = append(found, object)
		} else if c.SourceOf(callee) == nil && !wrappers[callee] {
			wrappers[callee] = true
			for wrapped := range program.Instructions[ssa.CallInstruction](callee) {
				found = append(found, c.externalCallees(wrapped, wrappers)...)
			}
		}
	}
	return found
}

// prints reports whether a call writes to what may be the terminal, as a log does. That cannot change a world.
func prints(site ssa.CallInstruction, callee *types.Func) bool {
	if path, name := program.Name(callee); path != "os" || name != "File.Write" && name != "File.WriteString" {
		return false
	}
	if direct := site.Common().StaticCallee(); direct == nil || direct.Object() != callee || direct.Blocks != nil {
		return true
	}
	root, _ := placeOf(site.Common().Args[0])
	global, ok := root.(*ssa.Global)
	return ok && global.Pkg.Pkg.Path() == "os"
}

func (c *checker) call(f *program.Func, site ssa.CallInstruction, callee *types.Func) {
	k, name := c.kinds[callee], nameOf(callee)
	call := c.CallAt(site.Common().Pos())
	if call == nil || callee.Signature().Recv() != nil && c.usesEarlierResult(site, k) {
		return
	}
	switch seeded := c.seededBy(call); {
	case seeded != nil && seeded.Name() == "Seed" && seeded.Signature().Recv() == nil:
		return // That call is the finding.
	case seeded != nil && (k == clock || k == random):
		c.report(f, call.Pos(), "%s %s %s; %s", name, k.does, badSeed.does, badSeed.adviceFor(f))
		return
	}
	mention := c.mentionIn(call, callee)
	pos, subject := call.Pos(), "this calls "+name+", which"
	if mention != nil {
		pos, subject = mention.Pos(), name
	}
	r := c.replacement(f, callee, call, mention)
	c.found = append(c.found, program.Finding{Func: f, Pos: pos, Message: subject + " " + k.does + "; " + r.advice, Edits: r.edits})
}

// nameOf returns a function's name as a game would write it.
func nameOf(fn *types.Func) string {
	path, name := program.Name(fn)
	if path == "crypto/rand" {
		return path + "." + name
	}
	return fn.Pkg().Name() + "." + name
}

// mentionIn returns the part of a call that names fn, as its callee or as an argument, or nil.
func (c *checker) mentionIn(call *ast.CallExpr, fn *types.Func) ast.Expr {
	for _, e := range slices.Concat([]ast.Expr{call.Fun}, call.Args) {
		name := ast.Unparen(e)
		if instance, ok := name.(*ast.IndexExpr); ok {
			name = instance.X
		}
		if selector, ok := name.(*ast.SelectorExpr); ok {
			name = selector.Sel
		}
		if ident, ok := name.(*ast.Ident); ok && c.Info.Uses[ident] == fn.Origin() {
			return e
		}
	}
	return nil
}

// usesEarlierResult reports whether a call works on what a call of the same kind just returned, as on a file after os.Open.
func (c *checker) usesEarlierResult(site ssa.CallInstruction, k *kind) bool {
	return slices.ContainsFunc(site.Operands(nil), func(operand *ssa.Value) bool {
		v := *operand
		for {
			switch inner := v.(type) {
			case *ssa.Extract:
				v = inner.Tuple
			case *ssa.MakeInterface:
				v = inner.X
			case *ssa.Call:
				return slices.ContainsFunc(c.listedCallees(inner), func(fn *types.Func) bool { return c.kinds[fn] == k })
			default:
				return false
			}
		}
	})
}

// seededBy returns the function of a rand package to which a call's result is passed as a seed, or nil.
func (c *checker) seededBy(call *ast.CallExpr) *types.Func {
	for _, node := range c.Enclosing(call.Lparen) {
		if _, ok := node.(ast.Expr); !ok {
			break
		}
		if outer, ok := node.(*ast.CallExpr); ok && outer != call {
			fn, ok := typeutil.Callee(c.Info, outer).(*types.Func)
			if ok && fn.Pkg() != nil && fn.Pkg().Name() == "rand" && slices.Contains([]string{"Seed", "NewSource", "NewPCG"}, fn.Name()) {
				return fn
			}
		}
	}
	return nil
}

// platform finds the constants that name the machine. They are gone from the SSA form.
func (c *checker) platform(code program.Code) {
	if selector, ok := code.Node().(*ast.SelectorExpr); ok && c.StartupUser(selector.Pos()) == nil && program.Own(code.User.Source) {
		constant, ok := c.Info.Uses[selector.Sel].(*types.Const)
		if ok && constant.Pkg().Path() == "runtime" && constant.Name() != "Compiler" {
			c.report(code.User, selector.Pos(), "runtime.%s %s; %s", constant.Name(), machine.does, machine.advice)
		}
	}
}
