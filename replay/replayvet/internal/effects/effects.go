// Package effects finds writes to package-level variables, loops whose result depends on the order of a map, and drawing
// that changes the world. The rules rest on a summary of what each function writes, and through which of its parameters.
//
// Read it in this order. place.go names memory, and trace.go follows a value back to the places that it may lead to.
// direct.go and library.go say what one instruction writes, change.go says how, and summary.go adds what its callees write.
// globals.go is the first rule. order.go is the second: it follows a map's elements (follow.go) into loops (loop.go),
// and judges what those write (writes.go) and how they end (exit.go). startup.go applies it to the code that builds tables.
// drawing.go is the third.
package effects

import (
	"slices"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
)

// Check runs the rules.
func Check(p *program.Program) []program.Finding {
	a := &analysis{
		Program:  p,
		byRoot:   map[ssa.Value][]assignment{},
		byField:  map[string][]assignment{},
		callers:  map[*ssa.Function][]ssa.CallInstruction{},
		compared: map[ssa.Value]bool{},
		returns:  map[result][]place{},
		folds:    map[*ssa.Function]map[ssa.Value]bool{},
		owners:   map[place]owner{},
	}
	a.writes = summarizer{a, directWrite, map[*ssa.Function][]access{}}
	a.reads = summarizer{a, a.directRead, map[*ssa.Function][]access{}}
	a.index()
	return slices.Concat(a.globals(), a.mapOrder(), a.startupOrder(), a.drawing())
}

type analysis struct {
	*program.Program
	writes, reads summarizer

	// These index the whole program.
	byRoot   map[ssa.Value][]assignment
	byField  map[string][]assignment
	callers  map[*ssa.Function][]ssa.CallInstruction
	compared map[ssa.Value]bool

	// These are caches.
	returns map[result][]place
	folds   map[*ssa.Function]map[ssa.Value]bool
	owners  map[place]owner
}

// callees returns the functions with source that a call may call.
func (a *analysis) callees(call ssa.CallInstruction) []*ssa.Function {
	return slices.DeleteFunc(slices.Clone(a.Callees(call)), func(f *ssa.Function) bool { return f.Blocks == nil })
}

var instructions = program.Instructions[ssa.Instruction]

// memo computes a key's value once. While it does, that key has the zero value, which ends recursion.
func memo[K comparable, V any](cache map[K]V, key K, compute func() V) V {
	value, ok := cache[key]
	if !ok {
		cache[key] = value
		value = compute()
		cache[key] = value
	}
	return value
}

// distinct removes repeats and keeps the order.
func distinct[T comparable](all []T) []T {
	seen := map[T]bool{}
	return slices.DeleteFunc(all, func(v T) bool {
		defer func() { seen[v] = true }()
		return seen[v]
	})
}

func is[T any](v any) bool {
	_, ok := v.(T)
	return ok
}

// simulated returns those of the calls that the simulation makes, or all if it makes none.
func (a *analysis) simulated(calls []ssa.CallInstruction) []ssa.CallInstruction {
	return preferring(calls, func(call ssa.CallInstruction) bool { return a.Reached(call.Parent()) != nil })
}

// preferring returns the preferred values, or all if there are none.
func preferring[T any](all []T, preferred func(T) bool) []T {
	if !slices.ContainsFunc(all, preferred) {
		return all
	}
	return slices.DeleteFunc(slices.Clone(all), func(v T) bool { return !preferred(v) })
}
