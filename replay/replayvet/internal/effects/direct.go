package effects

import (
	"go/token"
	"go/types"
	"maps"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
)

// directWrite returns what an instruction writes by itself, with a nil root if nothing.
func directWrite(instr ssa.Instruction) (target place, how change, index ssa.Value) {
	switch instr := instr.(type) {
	case *ssa.Store:
		target = place{instr.Addr, deref}
	case *ssa.MapUpdate:
		target, index = place{instr.Map, elements}, instr.Key
	case *ssa.Send:
		return place{instr.Chan, deref}, change{kind: text}, nil
	case ssa.CallInstruction:
		return libraryWrite(instr)
	default:
		return target, how, nil
	}
	how, _ = stored(instr, isConstant)
	return target, how, index
}

func isConstant(v ssa.Value) bool { return is[*ssa.Const](v) }

// scalar stands in place of a change for the read of a number, a string or a flag.
var scalar = change{detail: "scalar"}

// directRead leaves out a read that only serves to update the same place, as in n++.
func (a *analysis) directRead(instr ssa.Instruction) (target place, how change, index ssa.Value) {
	switch instr := instr.(type) {
	case *ssa.UnOp:
		if instr.Op == token.MUL {
			target = place{instr.X, deref}
		}
		if program.IsKind[*types.Basic](instr.Type()) {
			how = scalar
		}
	case *ssa.Lookup:
		target, index = place{instr.X, elements}, instr.Index
	case *ssa.Range:
		target = place{instr.X, elements}
	case *ssa.Call:
		if calleeName(instr) == "len" && program.IsKind[*types.Map](instr.Call.Args[0].Type()) {
			target = place{instr.Call.Args[0], elements}
		}
	}
	if target.root == nil || a.folded(instr.Parent())[instr.(ssa.Value)] {
		return place{}, how, nil
	}
	return target, how, index
}

// folded returns the reads in f that only serve to update the place that they read.
func (a *analysis) folded(f *ssa.Function) map[ssa.Value]bool {
	return memo(a.folds, f, func() map[ssa.Value]bool {
		all := map[ssa.Value]bool{}
		for instr := range instructions(f) {
			_, parts := stored(instr, isConstant)
			maps.Copy(all, parts)
		}
		return all
	})
}
