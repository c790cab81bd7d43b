package effects

import (
	"go/token"
	"go/types"
	"slices"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
)

// A kind says how a write makes the new value from the old.
type kind int

const (
	// Changes of these kinds give the same result in any order, if all are alike.
	constant kind = iota
	lazy          // It makes what was missing, as in if m == nil { m = make(M) }.
	sum
	extreme

	// These do not.
	overwrite
	appended
	floatSum
	text
	random
)

// A change is a kind of write. Its detail tells apart those that do not mix, such as two constants.
type change struct {
	kind   kind
	detail string
}

// An update is one way in which a variable gets a new value.
type update struct {
	change
	value ssa.Value
	block *ssa.BasicBlock
}

// A fold works out how a variable's new value depends on its old one.
type fold struct {
	old       func(ssa.Value) bool // It recognises the old value.
	invariant func(ssa.Value) bool // It recognises a value that is the same every time.
	inside    func(*ssa.BasicBlock) bool
	parts     map[ssa.Value]bool // The old value, and those that lead from it to the new one.
	updates   []update
}

// add records the updates by which the variable comes to hold v at the end of a block.
func (f *fold) add(v ssa.Value, block *ssa.BasicBlock) {
	if f.parts[v] {
		return
	}
	from := slices.IndexFunc(inputs(v), func(input ssa.Value) bool { return f.dependsOnOld(input, map[ssa.Value]bool{}) })
	switch {
	case f.old(v):
		f.parts[v] = true
	case from < 0 || !f.inside(v.(ssa.Instruction).Block()):
		f.updates = append(f.updates, update{f.replacement(v, block), v, block})
	case is[*ssa.Phi](v):
		f.parts[v] = true
		for i, edge := range inputs(v) {
			f.add(edge, v.(*ssa.Phi).Block().Preds[i])
		}
	default:
		f.parts[v] = true
		how := operation(v, from)
		if slices.ContainsFunc(inputs(v)[from+1:], func(input ssa.Value) bool { return f.dependsOnOld(input, map[ssa.Value]bool{}) }) {
			how = change{kind: overwrite}
		}
		f.updates = append(f.updates, update{how, v, v.(ssa.Instruction).Block()})
		f.add(inputs(v)[from], block)
	}
}

// inputs returns the operands of a value that may accumulate.
func inputs(v ssa.Value) []ssa.Value {
	switch v := v.(type) {
	case *ssa.Phi:
		return v.Edges
	case *ssa.BinOp:
		return []ssa.Value{v.X, v.Y}
	case *ssa.Call:
		if accumulates[calleeName(v)] {
			return v.Call.Args
		}
	}
	return nil
}

var accumulates = set("append min max math.Min math.Max")

func (f *fold) dependsOnOld(v ssa.Value, seen map[ssa.Value]bool) bool {
	if instr, ok := v.(ssa.Instruction); !ok || seen[v] || !f.inside(instr.Block()) {
		return false
	}
	seen[v] = true
	return f.old(v) || slices.ContainsFunc(inputs(v), func(input ssa.Value) bool { return f.dependsOnOld(input, seen) })
}

// operation classifies v, which has the old value as its input number from.
func operation(v ssa.Value, from int) change {
	op, ok := v.(*ssa.BinOp)
	switch {
	case calleeName(v) == "append":
		return change{kind: appended}
	case !ok:
		return change{kind: extreme}
	case isBasic(v.Type(), types.IsFloat|types.IsComplex):
		return change{kind: floatSum}
	case isBasic(v.Type(), types.IsString):
		return change{kind: text}
	case op.Op == token.SUB && from == 0:
		return change{sum, token.ADD.String()}
	case op.Op == token.AND_NOT && from == 0, slices.Contains([]token.Token{token.ADD, token.MUL, token.AND, token.OR, token.XOR}, op.Op):
		return change{sum, op.Op.String()}
	}
	return change{kind: overwrite}
}

func isBasic(t types.Type, info types.BasicInfo) bool {
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&info != 0
}

// replacement classifies a new value that is not made from the old one.
func (f *fold) replacement(v ssa.Value, block *ssa.BasicBlock) change {
	if (is[*ssa.MakeMap](v) || is[*ssa.MakeSlice](v) || is[*ssa.Alloc](v) && f.invariant(v)) && f.testsForMissing(block) {
		return change{kind: lazy}
	}
	if f.invariant(v) {
		return change{constant, v.Name()}
	}
	if phi, ok := v.(*ssa.Phi); ok && (phi.Comment == "||" || phi.Comment == "&&") && f.old(program.Condition(phi.Block().Preds[0])) {
		return change{constant, phi.Edges[0].Name()} // As in found = found || matches.
	}
	how := change{kind: overwrite}
	for _, test := range conditions(block) {
		for _, pair := range [][2]ssa.Value{{test.X, test.Y}, {test.Y, test.X}} {
			if f.old(pair[0]) && same(pair[1], v) && orders(test) {
				how = change{kind: extreme}
			}
		}
	}
	if how.kind == extreme { // The other tests are for a tie, or for the value that stands for none yet.
		for _, test := range conditions(block) {
			for _, side := range inputs(test) {
				if f.old(side) {
					f.parts[test], f.parts[side] = true, true
				}
			}
		}
	}
	return how
}

// testsForMissing reports whether a block runs on a test of whether the old value is nil, or is in its map.
func (f *fold) testsForMissing(block *ssa.BasicBlock) bool {
	if len(block.Preds) != 1 {
		return false
	}
	switch test := program.Condition(block.Preds[0]).(type) {
	case *ssa.BinOp:
		return f.old(test.X) && isConstant(test.Y)
	case *ssa.Extract:
		return f.old(test.Tuple)
	}
	return false
}

// otherUses returns the instructions that use the variable for anything but its own update.
func (f *fold) otherUses() (found []ssa.Instruction) {
	for part := range f.parts {
		for _, use := range uses(part) {
			value, _ := use.(ssa.Value)
			guards := is[*ssa.If](use) && is[*ssa.BinOp](part)
			if !f.parts[value] && f.inside(use.Block()) && !guards {
				found = append(found, use)
			}
		}
	}
	return found
}

// stored classifies a Store or MapUpdate, and returns the reads of the old value that are part of it.
func stored(instr ssa.Instruction, invariant func(ssa.Value) bool) (change, map[ssa.Value]bool) {
	f := fold{invariant: invariant, inside: func(*ssa.BasicBlock) bool { return true }, parts: map[ssa.Value]bool{}}
	switch instr := instr.(type) {
	case *ssa.Store:
		f.old = func(v ssa.Value) bool {
			load, ok := v.(*ssa.UnOp)
			return ok && load.Op == token.MUL && same(load.X, instr.Addr)
		}
		f.add(instr.Val, instr.Block())
	case *ssa.MapUpdate:
		f.old = func(v ssa.Value) bool {
			lookup, ok := v.(*ssa.Lookup)
			return ok && same(lookup.X, instr.Map) && same(lookup.Index, instr.Key)
		}
		f.add(instr.Value, instr.Block())
	}
	if len(f.updates) == 0 || slices.ContainsFunc(f.updates, func(u update) bool { return u.change != f.updates[0].change }) {
		return change{kind: overwrite}, nil
	}
	if slices.ContainsFunc(f.otherUses(), func(use ssa.Instruction) bool { return use != instr }) {
		return f.updates[0].change, nil
	}
	return f.updates[0].change, f.parts
}
