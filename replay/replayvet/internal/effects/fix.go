package effects

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"go/version"
	"slices"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ast/inspector"
	"golang.org/x/tools/go/ssa"
)

// sortKeys adds the edits that make a range loop visit its keys in order, if the loop then does what it could have done before.
func (o *follower) sortKeys(finding *program.Finding) {
	nodes := o.Enclosing(finding.Pos)
	i := slices.IndexFunc(nodes, func(n ast.Node) bool { return is[*ast.RangeStmt](n) })
	if i < 0 || o.first == nil || o.first.source == nil || !o.first.keepsEntries() {
		return
	}
	file, pkg := o.FileAt(finding.Pos)
	loop, info := nodes[i].(*ast.RangeStmt), pkg.TypesInfo
	slicesName, hasSlices := o.ImportName(loop.Pos(), "slices")
	mapsName, hasMaps := o.ImportName(loop.Pos(), "maps")
	// A generic function may have instances whose keys have no order, and a key that is NaN cannot be looked up.
	m, isMap := info.TypeOf(loop.X).Underlying().(*types.Map)
	if !hasSlices || !hasMaps || version.Compare(info.FileVersions[file], "go1.23") < 0 || loop.Tok != token.DEFINE ||
		!isMap || !isBasic(m.Key(), types.IsInteger|types.IsString) {
		return
	}
	key, value := types.ExprString(loop.Key), "_"
	if loop.Value != nil {
		value = types.ExprString(loop.Value)
	}
	if key == "_" {
		key = "key"
		if mentions(loop, key) {
			return
		}
	}
	edits := program.Wrap(fmt.Sprintf("%s.Sorted(%s.Keys(", slicesName, mapsName), loop.X, "))")
	edits = append(edits, program.Edit{Pos: loop.Key.Pos(), End: loop.TokPos, Text: "_, " + key + " "})
	if value != "_" {
		if program.Names(loop.X) == nil || mentions(loop.X, key) || o.reassigns(loop) ||
			info.Scopes[loop.Body].Lookup(value) != nil || len(loop.Body.List) == 0 {
			return
		}
		lookup := fmt.Sprintf("\n%s := %s[%s];", value, types.ExprString(loop.X), key)
		at := loop.Body.Lbrace + 1
		if lines := o.Fset.File(at); lines.Line(loop.Body.List[0].Pos()) > lines.Line(at) { // A comment stays on the loop's line.
			at, lookup = lines.LineStart(lines.Line(at)+1), lookup[1:]+"\n"
		}
		edits = append(edits, program.Insert(at, lookup))
	}
	finding.Edits, finding.Imports = edits, []string{"maps", "slices"}
}

// keepsEntries reports whether the loop leaves the map's other entries alone, and the variable that holds the map.
func (l *loop) keepsEntries() bool {
	var holders []place
	for v := l.source; v != nil; v, _, _ = operand(v, "") {
		if load, ok := v.(*ssa.UnOp); ok {
			holders = append(holders, l.places(load.X, deref)...)
		}
	}
	return !l.mayDelete() &&
		!slices.ContainsFunc(l.memoryWrites(), func(w write) bool { return l.changesMap(w) || slices.ContainsFunc(holders, w.overlaps) })
}

// mayDelete reports whether the loop may delete an entry other than its own, which the sorted keys would still list.
// It goes by the map's type, because a fix cannot afford to miss an alias.
func (l *loop) mayDelete() bool {
	deletes := func(instr ssa.Instruction) bool {
		call, ok := instr.(ssa.CallInstruction)
		if !ok || !deletesEntries[calleeName(call)] {
			return false
		}
		args := call.Common().Args
		return types.Identical(args[0].Type().Underlying(), l.source.Type().Underlying()) && (len(args) == 1 || args[1] != l.key)
	}
	var run []ssa.Instruction
	var callees []*ssa.Function
	for call := range program.Instructions[ssa.CallInstruction](l.body.Parent()) {
		if l.repeats[call.Block()] {
			run, callees = append(run, call), slices.Concat(callees, l.Callees(call), l.Callbacks(call))
		}
	}
	return slices.ContainsFunc(slices.AppendSeq(run, instructions(l.Reachable(callees...)...)), deletes)
}

var deletesEntries = set("delete clear maps.DeleteFunc")

func mentions(node ast.Node, name string) bool {
	for n := range ast.Preorder(node) {
		if ident, ok := n.(*ast.Ident); ok && ident.Name == name {
			return true
		}
	}
	return false
}

// reassigns reports whether a loop assigns to a variable or field that its map's expression names.
func (a *analysis) reassigns(loop *ast.RangeStmt) bool {
	return slices.ContainsFunc(program.Names(loop.X), func(name *ast.Ident) bool {
		v, ok := a.Info.Uses[name].(*types.Var)
		return ok && slices.ContainsFunc(a.Reassignments(v), func(at inspector.Cursor) bool { return program.Contains(loop, at.Node()) })
	})
}
