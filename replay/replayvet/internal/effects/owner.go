package effects

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// An owner says whose memory a place is. The zero value stands for nobody's, as with a nil pointer.
type owner struct {
	global *ssa.Global
	other  bool // The memory is sometimes not a package-level variable's.
}

func (o *owner) add(p owner) {
	o.global, o.other = cmp.Or(o.global, p.global), o.other || p.other
	if o.other {
		o.global = nil
	}
}

// fieldOwner judges a path by what the program assigns to its fields, in any value of their types.
// Within one struct the innermost field that is ever assigned decides, since it may replace a shared slice.
func (a *analysis) fieldOwner(path string) owner {
	return memo(a.owners, place{nil, path}, func() (result owner) {
		for i, end := len(path)-1, len(path); i >= 0 && result.global == nil; i-- {
			if path[i] != '.' || end < len(path) && !strings.Contains(path[i:end], deref) {
				continue
			}
			stores := slices.DeleteFunc(slices.Clone(a.byField[firstField(path[i:])]), func(s assignment) bool {
				_, ok := s.beyond(path[i:])
				return !ok || clonesWorld(s.at.Parent())
			})
			var o owner
			for _, s := range preferring(stores, func(s assignment) bool { return a.Reached(s.at.Parent()) != nil }) {
				rest, _ := s.beyond(path[i:])
				o.add(a.valueOwner(s.value, rest))
			}
			if o != (owner{}) {
				result, end = o, i
			}
		}
		return result
	})
}

// clonesWorld reports whether f is a world's Clone, whose copies say nothing about the world that is played.
func clonesWorld(f *ssa.Function) bool {
	receiver := f.Signature.Recv()
	return f.Name() == "Clone" && receiver != nil && f.Prog.MethodSets.MethodSet(receiver.Type()).Lookup(nil, "Step") != nil
}

// valueOwner judges a path from a value.
func (a *analysis) valueOwner(v ssa.Value, path string) owner {
	return memo(a.owners, place{v, path}, func() (all owner) {
		for _, p := range a.places(v, path) {
			switch root := p.root.(type) {
			case *ssa.Global:
				all.add(owner{global: root})
			case *ssa.Function:
				all.add(a.fieldOwner(p.path))
			case *ssa.Parameter:
				all.add(a.parameterOwner(root, p.path))
			default:
				all.add(owner{other: true})
			}
		}
		return all
	})
}

// parameterOwner judges a path from a parameter by its fields, and by what the callers pass.
func (a *analysis) parameterOwner(param *ssa.Parameter, path string) owner {
	const maxFields = 2 // Each caller may lengthen the path, and long ones are many.
	byFields, fields := a.fieldOwner(path), strings.Count(path, ".")
	if byFields.global != nil || byFields.other && !strings.HasPrefix(path, deref) || fields > maxFields {
		return byFields
	}
	calls := a.simulated(a.callers[param.Parent()])
	passed := owner{other: len(calls) == 0}
	for _, call := range calls {
		if passed.other || !slices.Contains(a.Callees(call), param.Parent()) { // What a library passes to a callback is unknown.
			passed = owner{other: true}
			break
		}
		passed.add(a.valueOwner(argument(call, param), path))
	}
	if passed.global != nil || fields == 0 {
		return passed
	}
	return byFields
}
