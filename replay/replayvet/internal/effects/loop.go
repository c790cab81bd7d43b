package effects

import (
	"cmp"
	"go/token"
	"slices"

	"golang.org/x/tools/go/ssa"
)

// A loop runs a body for each element of something that has no fixed order.
type loop struct {
	*analysis
	header, body *ssa.BasicBlock // The header is nil if the body is a function, as in a range over an iterator.
	key, value   ssa.Value       // Either may be nil.
	source       ssa.Value       // It is the map, if the loop ranges over it directly.
	counter      ssa.Value       // It is the hidden index of a range over a slice.
	filter       bool            // The body's result does not end the loop.
	follow       *follower

	repeats map[*ssa.BasicBlock]bool // These blocks can go on to another element. The others are on the way out.
}

// A reason is why order matters, and the place that shows it. The zero value means that order does not.
type reason struct {
	text string
	pos  token.Pos
}

const (
	firstMatch = "which match comes first"
	tied       = "which of two equal candidates wins"
	cutShort   = "which elements are changed before the loop ends early"
	seenByNext = "what one element sees of the changes made for another"
	inserted   = "whether the loop visits an entry that it adds or deletes"
)

var reasons = map[kind]string{
	overwrite: "which write comes last",
	appended:  "the order of a slice that is not sorted afterwards",
	floatSum:  "how a float sum is rounded",
	text:      "the order of a text's parts",
	random:    "which element gets which random number",
}

// judge returns why the order of the loop's elements matters.
func (l *loop) judge() reason {
	l.findRepeats()
	writes := slices.Concat(l.localWrites(), l.memoryWrites())
	return cmp.Or(l.judgeWrites(writes), l.judgeExits(writes))
}

// findRepeats finds the blocks that repeat.
func (l *loop) findRepeats() {
	l.repeats = map[*ssa.BasicBlock]bool{}
	var mark func(*ssa.BasicBlock)
	mark = func(b *ssa.BasicBlock) {
		if l.inside(b) && !l.repeats[b] {
			l.repeats[b] = true
			for _, before := range b.Preds {
				mark(before)
			}
		}
	}
	for _, b := range l.body.Parent().Blocks {
		r, returns := b.Instrs[len(b.Instrs)-1].(*ssa.Return)
		if slices.Contains(b.Succs, l.header) || returns && l.header == nil && (l.filter || len(r.Results) == 0 || r.Results[0].Name() != "false:bool") {
			mark(b)
		}
	}
}

func (l *loop) inside(b *ssa.BasicBlock) bool {
	return b.Parent() == l.body.Parent() && (b == l.header || l.body != l.header && l.body.Dominates(b))
}

func (l *loop) defines(v ssa.Value) bool {
	instr, ok := v.(ssa.Instruction)
	return ok && l.inside(instr.Block())
}

// invariant reports whether v is the same whichever element the loop is at.
func (l *loop) invariant(v ssa.Value) bool {
	seen := map[ssa.Value]bool{}
	var varies func(v ssa.Value) bool
	varies = func(v ssa.Value) bool {
		if v == nil || seen[v] || v != l.key && v != l.value && !l.defines(v) {
			return false
		}
		seen[v] = true
		return v == l.key || v == l.value || is[*ssa.Phi](v) ||
			is[*ssa.Alloc](v) && slices.ContainsFunc(uses(v), func(use ssa.Instruction) bool { return is[*ssa.Call](use) }) ||
			slices.ContainsFunc(l.byRoot[v], func(s assignment) bool { return varies(s.value) }) ||
			slices.ContainsFunc(v.(ssa.Instruction).Operands(nil), func(op *ssa.Value) bool { return varies(*op) })
	}
	return !varies(v)
}
