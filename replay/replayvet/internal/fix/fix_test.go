package fix_test

import (
	"go/ast"
	"go/types"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/oncemore/replay/replayvet/internal/fix"
	"example.com/oncemore/replay/replayvet/internal/program"
	"example.com/oncemore/replay/replayvet/internal/vettest"
	"golang.org/x/tools/go/packages"
)

// onCalls returns a rule that edits each call of a function.
func onCalls(name string, edit func(*ast.CallExpr) []program.Edit, imports ...string) program.Rule {
	return func(p *program.Program) (found []program.Finding) {
		for node := range ast.Preorder(p.Funcs[0].Syntax()) {
			if call, ok := node.(*ast.CallExpr); ok && types.ExprString(call.Fun) == name {
				found = append(found, program.Finding{Func: p.Funcs[0], Pos: call.Pos(), Message: name, Edits: edit(call), Imports: imports})
			}
		}
		return found
	}
}

func wrap(with string) func(*ast.CallExpr) []program.Edit {
	return func(c *ast.CallExpr) []program.Edit {
		return []program.Edit{{Pos: c.Pos(), End: c.Pos(), Text: with + "("}, {Pos: c.Fun.Pos(), End: c.Fun.End(), Text: "int"}, {Pos: c.End(), End: c.End(), Text: ", 0)"}}
	}
}

func TestNestedAndOverlappingEditsAreAllApplied(t *testing.T) {
	t.Parallel()
	swallow := func(c *ast.CallExpr) []program.Edit {
		return []program.Edit{{Pos: c.Pos(), End: c.End(), Text: "inner(7)"}}
	}
	vettest.Fix(t, vettest.Module(t, "testdata/game.txtar"), onCalls("outer", wrap("cmp.Or"), "cmp"), onCalls("inner", wrap("max")), onCalls("bits.Len", swallow))
}

func TestAFixThatDoesNotCompileIsUndone(t *testing.T) {
	t.Parallel()
	dir := vettest.Module(t, "testdata/game.txtar")
	before, _ := os.ReadFile(filepath.Join(dir, "world.go"))
	load := func() (*program.Program, error) { return program.Load(packages.Config{Dir: dir}) }
	_, fixed, err := fix.All(load, onCalls("outer", wrap("missing")))
	after, _ := os.ReadFile(filepath.Join(dir, "world.go"))
	if err == nil || !strings.Contains(err.Error(), "undone") || len(fixed) > 0 || string(after) != string(before) {
		t.Errorf("it returns %v and %v, and leaves:\n%s", fixed, err, after)
	}
}
