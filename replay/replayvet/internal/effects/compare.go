package effects

import (
	"fmt"
	"go/token"
	"slices"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
)

// conditions returns the comparisons that branch to a block or to one that dominates it.
func conditions(block *ssa.BasicBlock) (tests []*ssa.BinOp) {
	for b := block; b != nil; b = b.Idom() {
		for _, before := range b.Preds {
			if test, ok := program.Condition(before).(*ssa.BinOp); ok && !b.Dominates(before) {
				tests = append(tests, test)
			}
		}
	}
	return tests
}

// orders reports whether a test is <, <=, > or >=.
func orders(test *ssa.BinOp) bool {
	return test.Op == token.LSS || test.Op == token.LEQ || test.Op == token.GTR || test.Op == token.GEQ
}

// same reports whether two values are the same expression. SSA evaluates each occurrence anew.
func same(a, b ssa.Value) bool {
	if a == b || is[*ssa.Const](a) && is[*ssa.Const](b) || is[*ssa.Builtin](a) && is[*ssa.Builtin](b) {
		return a == b || a.Name() == b.Name()
	}
	x, ok := a.(ssa.Instruction)
	y, ok2 := b.(ssa.Instruction)
	if !ok || !ok2 || is[*ssa.Phi](a) || is[*ssa.Alloc](a) || is[*ssa.Next](a) || fmt.Sprintf("%T", a) != fmt.Sprintf("%T", b) {
		return false
	}
	_, pathA, _ := operand(a, "")
	_, pathB, _ := operand(b, "")
	if op, ok := a.(*ssa.BinOp); pathA != pathB || calleeName(a) != calleeName(b) || ok && op.Op != b.(*ssa.BinOp).Op {
		return false
	}
	if part, ok := a.(*ssa.Extract); ok && part.Index != b.(*ssa.Extract).Index {
		return false
	}
	return slices.EqualFunc(x.Operands(nil), y.Operands(nil), func(p, q *ssa.Value) bool { return same(*p, *q) })
}
