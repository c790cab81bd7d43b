package effects

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
)

// owns reports whether an access is to the element itself, or to an entry that the loop's key picks.
// Writes to m[k+1] are each to an entry of their own, but a read of it is of another's: shifted says which to assume.
func (l *loop) owns(e effect, shifted bool) bool {
	if e.root == l.key || e.root == l.value {
		return !l.leadsToShared(e.path)
	}
	fields := 0
	for _, part := range l.indexParts(e.indexes, shifted) {
		if part.path == "" && (part.root == l.key || part.root == l.value && program.IsKind[*types.Pointer](part.root.Type())) {
			return !l.leadsToShared(e.path[strings.LastIndex(e.path, element)+1:])
		} else if part.root == l.key {
			fields++
		}
	}
	if fields == 0 {
		return false
	}
	key, ok := l.key.Type().Underlying().(*types.Struct)
	return ok && fields >= key.NumFields()
}

// leadsToShared reports whether a path follows a pointer field that two elements may have in common.
// A field is the element's alone if all that it is ever given is made for it on the spot.
func (l *loop) leadsToShared(path string) bool {
	for i := range path {
		step := firstField(path[i:])
		if rest := path[i+len(step):]; step == "" || !strings.HasPrefix(rest, deref) || strings.HasPrefix(rest, elements) {
			continue
		}
		if slices.ContainsFunc(l.byField[step], func(s assignment) bool { return s.path == step && !l.isSoleUse(s) }) {
			return true
		}
	}
	return false
}

// isSoleUse reports whether an assignment is the only use of new memory.
func (l *loop) isSoleUse(s assignment) bool {
	return !slices.ContainsFunc(l.places(s.value, deref), func(p place) bool {
		made, ok := p.root.(ssa.Instruction)
		return !ok || made.Block() != s.at.Block() && !is[*ssa.Phi](s.value) ||
			len(slices.DeleteFunc(slices.Clone(uses(p.root)), func(use ssa.Instruction) bool { return is[*ssa.FieldAddr](use) })) > 1
	})
}

// indexParts returns the values, or their fields, that indexes are put together from without loss, as in
// grid[p.y][p.x] or cells[p.y*width+p.x]. A constant offset counts as a loss unless shifted is set.
func (a *analysis) indexParts(indexes []ssa.Value, shifted bool) (parts []place) {
	seen := map[place]bool{}
	var visit func(v ssa.Value, path string)
	visit = func(v ssa.Value, path string) {
		if v == nil || seen[place{v, path}] || isCyclic(path) {
			return
		}
		seen[place{v, path}] = true
		parts = append(parts, place{v, path})
		switch v := v.(type) {
		case *ssa.Convert:
			visit(v.X, path)
		case *ssa.BinOp:
			if v.Op == token.MUL || (v.Op == token.ADD || v.Op == token.SUB) && (shifted || !isConstant(v.X) && !isConstant(v.Y)) {
				visit(v.X, path)
				visit(v.Y, path)
			}
		case *ssa.Alloc: // A struct variable, or a literal.
			for _, s := range a.byRoot[v] {
				if rest, ok := strings.CutPrefix(path, s.path); ok || path == deref {
					visit(s.value, strings.TrimPrefix(rest, deref))
				}
			}
		case *ssa.Field, *ssa.FieldAddr, *ssa.UnOp, *ssa.ChangeType, *ssa.MakeInterface:
			if from, longer, _ := operand(v, path); from != nil && (is[*ssa.Alloc](from) || is[*ssa.FieldAddr](from) || !strings.Contains(longer, deref)) {
				visit(from, longer)
			}
		}
	}
	for _, index := range indexes {
		visit(index, "")
	}
	return parts
}
