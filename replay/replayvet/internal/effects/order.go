package effects

import (
	"cmp"
	"fmt"
	"go/token"
	"go/types"
	"path/filepath"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
)

// mapOrder finds where the simulation depends on the order of a map.
func (a *analysis) mapOrder() (findings []program.Finding) {
	for _, f := range a.Funcs {
		for instr := range instructions(f.Function) {
			o := &follower{analysis: a, seen: map[ssa.Value]bool{}}
			if why, key := o.source(instr); why != (reason{}) {
				findings = append(findings, o.finding(f, instr, why, key))
			}
		}
	}
	return findings
}

// finding says why the order of the elements that an instruction lists matters. The advice depends on the type of the keys.
func (o *follower) finding(f *program.Func, instr ssa.Instruction, why reason, key types.Type) program.Finding {
	finding := program.Finding{Func: f, Pos: o.CallStart(instr.Pos()), Message: "map order decides " + why.text}
	if why.pos.IsValid() && o.line(why.pos, finding.Pos) != o.line(finding.Pos, finding.Pos) {
		finding.Message += fmt.Sprintf(" (%s)", o.line(why.pos, finding.Pos))
	}
	switch {
	case key == nil:
		finding.Message += "; collect the keys and sort them first"
	case isBasic(key, types.IsOrdered):
		finding.Message += "; range over slices.Sorted(maps.Keys(m))"
		o.sortKeys(&finding)
	case program.IsKind[*types.Struct](key), program.IsKind[*types.Array](key):
		finding.Message += "; range over slices.SortedFunc(maps.Keys(m), compare)"
	default:
		finding.Message += "; keep the elements in a slice, or sort them by an ID first"
	}
	return finding
}

// A follower follows elements from one map to wherever their order may matter.
type follower struct {
	*analysis
	seen     map[ssa.Value]bool
	repeated bool  // The elements are a map's values, so two may be equal.
	first    *loop // It is the first loop over the elements.

	// In start-up code, order matters only in a package-level slice that the simulation reads.
	startup bool
	table   *ssa.Global
}

// source judges an instruction that lists a map's elements, and returns the type of its keys if that is known.
func (o *follower) source(instr ssa.Instruction) (why reason, key types.Type) {
	if r, ok := instr.(*ssa.Range); ok && keyType(r.X) != nil {
		next := uses(r)[0].(*ssa.Next)
		l := &loop{header: next.Block(), body: next.Block().Succs[0], source: r.X}
		for _, use := range uses(next) {
			if part := use.(*ssa.Extract); part.Index == 1 {
				l.key = part
			} else if part.Index == 2 {
				l.value = part
			}
		}
		if iterator := l.iterator(); iterator != nil {
			return o.values(iterator), keyType(r.X)
		}
		return o.loop(l), keyType(r.X)
	}
	call, ok := instr.(*ssa.Call)
	if !ok {
		return reason{}, nil
	}
	switch name := calleeName(call); name {
	case "maps.Keys", "maps.Values", "maps.All", "golang.org/x/exp/maps.Keys", "golang.org/x/exp/maps.Values":
		o.repeated = name == "maps.Values"
		return o.values(call), keyType(call.Call.Args[0])
	case "reflect.Value.MapKeys", "reflect.Value.MapRange":
		return o.values(call), nil
	case "sync.Map.Range", "maps.DeleteFunc":
		return o.callback(call.Call.Args[1], name == "maps.DeleteFunc"), nil
	}
	return reason{}, nil
}

func keyType(m ssa.Value) types.Type {
	if t, ok := m.Type().Underlying().(*types.Map); ok {
		return t.Key()
	}
	return nil
}

// iterator returns the function literal around l, if l hands its elements to that function's yield parameter.
func (l *loop) iterator() ssa.Value {
	f := l.body.Parent()
	if len(f.Params) != 1 || len(uses(f)) != 1 || f.Signature.Results().Len() > 0 {
		return nil
	}
	for _, use := range uses(f.Params[0]) {
		if call, ok := use.(*ssa.Call); ok && call.Call.Value == f.Params[0] && l.inside(call.Block()) {
			closure, _ := uses(f)[0].(ssa.Value)
			return closure
		}
	}
	return nil
}

func (o *follower) loop(l *loop) reason {
	l.analysis, l.follow = o.analysis, o
	if o.repeated && l.value == nil {
		l.key, l.value = nil, l.key
	}
	o.first = cmp.Or(o.first, l)
	return l.judge()
}

// callback judges a function that is called for each element. Its result says whether to go on, unless it is a filter.
func (o *follower) callback(v ssa.Value, filter bool) reason {
	f := function(v)
	if f == nil || f.Blocks == nil {
		return reason{}
	}
	l := &loop{body: f.Blocks[0], filter: filter}
	if len(f.Params) > 0 {
		l.key = f.Params[0]
	}
	if len(f.Params) > 1 {
		l.value = f.Params[1]
	}
	return o.loop(l)
}

// line names a position, for a message at another.
func (a *analysis) line(pos, from token.Pos) string {
	at := a.Fset.Position(pos)
	if at.Filename == a.Fset.Position(from).Filename {
		return fmt.Sprint("line ", at.Line)
	}
	return fmt.Sprint(filepath.Base(at.Filename), ":", at.Line)
}
