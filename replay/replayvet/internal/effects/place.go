package effects

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
)

// A place is a piece of memory, named by a path from a root. The root is a package-level variable, a parameter,
// a function (for what it captured), or the instruction that made the memory.
//
// A path spells out each dereference, which is what tells a copy from an alias: with a pointer w as the root,
// w.items[i].hp is "*" ".items;" "*" "[]" ".hp;".
type place struct {
	root ssa.Value
	path string
}

// The steps of a path, besides fields.
const (
	deref    = "*"
	element  = "[]"
	mapKey   = "[key]"
	elements = deref + element
)

// maxDerefs bounds paths through linked structures.
const maxDerefs = 8

// field returns the step for a struct's field. Its position tells it from others of that name.
func field(f *types.Var) string { return "." + f.Name() + strconv.Itoa(int(f.Pos())) + ";" }

// captured returns the step from a closure to one of its variables, which counts as a field.
func captured(v *ssa.FreeVar) string { return fmt.Sprintf(".%p;", v) }

func fieldOf(t types.Type, index int) string { return field(program.StructOf(t).Field(index)) }

// firstField returns the field that path starts with, or "".
func firstField(path string) string {
	if !strings.HasPrefix(path, ".") {
		return ""
	}
	return path[:strings.Index(path, ";")+1]
}

// isCyclic reports whether path goes round a linked structure, where a shorter path says as much.
func isCyclic(path string) bool {
	first := firstField(strings.TrimLeft(path, "*[]"))
	return strings.Count(path, deref) > maxDerefs || first != "" && strings.Count(path, first) > 1
}

// overlaps reports whether two places may share memory. Pointers to one type may be equal, so it compares paths
// from the last pointer to a struct.
func (p place) overlaps(q place) bool {
	a, b := p.path, q.path
	if i, j := strings.LastIndex(a, "*."), strings.LastIndex(b, "*."); p.root != q.root || i > 0 || j > 0 {
		if i < 0 || j < 0 || p.root != q.root && (i == 0 && isVariable(p.root) || j == 0 && isVariable(q.root)) {
			return false
		}
		a, b = a[i:], b[j:]
	}
	if len(a) > len(b) {
		a, b = b, a
	}
	return strings.HasPrefix(b, a) && !strings.Contains(b[len(a):], deref)
}

func isVariable(v ssa.Value) bool { return is[*ssa.Alloc](v) || is[*ssa.Global](v) }

// outlives reports whether a root was there before its function was called.
func outlives(root ssa.Value) bool {
	return is[*ssa.Global](root) || is[*ssa.Parameter](root) || is[*ssa.Function](root)
}

// operand restates a path from v as a path from the value that v selects from. It returns nil if there is none.
func operand(v ssa.Value, path string) (from ssa.Value, longer string, index ssa.Value) {
	inside := strings.TrimPrefix(path, deref)
	switch v := v.(type) {
	case *ssa.FieldAddr:
		return v.X, deref + fieldOf(v.X.Type(), v.Field) + inside, nil
	case *ssa.IndexAddr:
		return v.X, elements + inside, v.Index
	case *ssa.Field:
		return v.X, fieldOf(v.X.Type(), v.Field) + path, nil
	case *ssa.Index:
		return v.X, element + path, v.Index
	case *ssa.Lookup:
		return v.X, elements + path, v.Index
	case *ssa.UnOp:
		if v.Op == token.MUL {
			return v.X, deref + path, nil
		}
	case *ssa.Slice, *ssa.SliceToArrayPointer, *ssa.ChangeType, *ssa.ChangeInterface, *ssa.MakeInterface, *ssa.TypeAssert:
		return *v.(ssa.Instruction).Operands(nil)[0], path, nil
	case *ssa.Extract:
		if next, ok := v.Tuple.(*ssa.Next); ok {
			return next.Iter.(*ssa.Range).X, deref + [...]string{"", mapKey, element}[v.Index] + path, nil
		}
		if !is[*ssa.Call](v.Tuple) {
			return v.Tuple, path, nil
		}
	}
	return nil, "", nil
}

// namedPlace returns the place that the source names, with no regard to aliases, and the indexes on the way.
func namedPlace(v ssa.Value, path string) (p place, indexes []ssa.Value) {
	for {
		from, longer, index := operand(v, path)
		if free, ok := v.(*ssa.FreeVar); ok {
			from, longer = binding(free), path
		}
		if from == nil {
			return place{v, path}, indexes
		}
		if index != nil {
			indexes = append(indexes, index)
		}
		v, path = from, longer
	}
}

// binding returns the variable that a function literal captured, or nil for a method value's receiver.
func binding(v *ssa.FreeVar) ssa.Value {
	for _, use := range uses(v.Parent()) {
		if closure, ok := use.(*ssa.MakeClosure); ok {
			return closure.Bindings[slices.Index(v.Parent().FreeVars, v)]
		}
	}
	return nil
}

// uses returns the instructions that use v. The caller must not change the slice.
func uses(v ssa.Value) []ssa.Instruction {
	if v.Referrers() == nil {
		return nil
	}
	return *v.Referrers()
}
