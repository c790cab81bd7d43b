package outside

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ast/inspector"
)

// A holder is an expression, such as g.env, whose methods can replace a call.
type holder struct {
	text string
	v    *types.Var // The last variable or field in it.
}

// nearest returns the holders for a kind of call that are the fewest fields away from a function's variables.
// It leaves out those that may be nil, since a fix must not add a panic.
func (c *checker) nearest(f *program.Func, pos token.Pos, k *kind) (found []holder) {
	const deepest = 3
	level := inScope(f.Source.Types, pos)
	for depth := 0; depth <= deepest && len(found) == 0; depth++ {
		var next []holder
		for _, h := range level {
			t, assignments := h.v.Type(), c.Reassignments(h.v)
			switch {
			case slices.ContainsFunc(c.Mentions(h.v), c.comparesWithNil), slices.ContainsFunc(assignments, f.Contains):
			case isEnv(t) && k == random:
				generator, _, _ := types.LookupFieldOrMethod(t, true, nil, "Rand")
				found = append(found, holder{h.text + ".Rand", generator.(*types.Var)})
			case isEnv(t), k == liveInput && isRecorded(t), k == random && isGenerator(t):
				found = append(found, h)
			case len(assignments) == 0 || !program.IsKind[*types.Pointer](t): // A pointer that is set later starts as nil.
				next = append(next, h.fields(f.Source.Types)...)
			}
		}
		level = next
	}
	return found
}

// inScope returns the variables from which to look for a holder. Most local variables do not count:
// a new struct may not have its Env yet, and a local generator has a purpose of its own.
func inScope(pkg *types.Package, pos token.Pos) (all []holder) {
	here := pkg.Scope().Innermost(pos)
	for scope := here; scope != pkg.Scope(); scope = scope.Parent() {
		for _, name := range scope.Names() {
			v, ok := scope.Lookup(name).(*types.Var)
			if _, visible := here.LookupParent(name, pos); !ok || visible != v {
				continue
			}
			if v.Kind() == types.ParamVar || v.Kind() == types.RecvVar || v.Kind() == types.LocalVar && (isEnv(v.Type()) || isRecorded(v.Type())) {
				all = append(all, holder{name, v})
			}
		}
	}
	return all
}

// fields returns those of h's fields that a package can name.
func (h holder) fields(from *types.Package) (fields []holder) {
	if s := program.StructOf(h.v.Type()); s != nil {
		for field := range s.Fields() {
			if field.Exported() || field.Pkg() == from && field.Name() != "_" {
				fields = append(fields, holder{h.text + "." + field.Name(), field})
			}
		}
	}
	return fields
}

func (c *checker) comparesWithNil(mention inspector.Cursor) bool {
	test, ok := mention.Parent().Node().(*ast.BinaryExpr)
	return ok && (c.Info.Types[test.X].IsNil() || c.Info.Types[test.Y].IsNil())
}

func isEnv(t types.Type) bool { return program.Is(t, program.Library+"/replay/port", "Env") }

func isRecorded(t types.Type) bool { return program.Is(t, program.Library+"/input/device", "Recorded") }

func isGenerator(t types.Type) bool {
	return program.IsKind[*types.Pointer](t) && (program.Is(t, "math/rand/v2", "Rand") || program.Is(t, "math/rand", "Rand"))
}
