package program

import (
	"cmp"
	"go/types"
	"iter"

	"golang.org/x/tools/go/ssa"
)

// Instructions yields the functions' instructions that are of type T.
func Instructions[T ssa.Instruction](funcs ...*ssa.Function) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, fn := range funcs {
			for _, block := range fn.Blocks {
				for _, instruction := range block.Instrs {
					if t, ok := instruction.(T); ok && !yield(t) {
						return
					}
				}
			}
		}
	}
}

// Condition returns what a block branches on, or nil.
func Condition(b *ssa.BasicBlock) ssa.Value {
	if branch, ok := b.Instrs[len(b.Instrs)-1].(*ssa.If); ok {
		return branch.Cond
	}
	return nil
}

// FieldOf returns the field that an instruction selects.
func FieldOf(addr *ssa.FieldAddr) *types.Var { return StructOf(addr.X.Type()).Field(addr.Field) }

// outermost returns the declared function that fn is a literal in, or an instance of.
func outermost(fn *ssa.Function) *ssa.Function {
	for fn.Parent() != nil {
		fn = fn.Parent()
	}
	return cmp.Or(fn.Origin(), fn)
}
