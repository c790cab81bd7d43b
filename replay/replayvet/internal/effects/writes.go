package effects

import (
	"go/token"
	"iter"
	"slices"
	"strings"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
)

// A write is a change that the loop makes to something that outlives one pass.
type write struct {
	update
	place      // Its root is a phi for a local variable.
	at         ssa.Instruction
	own, local bool              // Own is set if no other element's pass writes there.
	shifted    bool              // The write may be to another key's entry, such as m[k+1].
	otherUses  []ssa.Instruction // These read a local variable for more than its own update.
}

// localWrites returns the updates of the local variables that one pass leaves for the next.
func (l *loop) localWrites() (writes []write) {
	if l.header == nil {
		return nil
	}
	for _, instr := range l.header.Instrs {
		phi, ok := instr.(*ssa.Phi)
		if !ok || phi == l.counter {
			continue
		}
		f := fold{old: func(v ssa.Value) bool { return v == phi }, invariant: l.invariant, inside: l.inside, parts: map[ssa.Value]bool{phi: true}}
		for i, edge := range phi.Edges {
			if l.inside(l.header.Preds[i]) {
				f.add(edge, l.header.Preds[i])
			}
		}
		for _, u := range f.updates {
			at, ok := u.value.(ssa.Instruction)
			if !ok || !f.parts[u.value] {
				at = nil
			}
			writes = append(writes, write{update: u, place: place{root: phi}, at: at, local: true, otherUses: f.otherUses()})
		}
	}
	return writes
}

// nextSlot reports whether v is the address in keys[i] = k; i++, which is another way to append.
func (l *loop) nextSlot(v any) bool {
	addr, ok := v.(*ssa.IndexAddr)
	if !ok || len(uses(addr)) != 1 || !is[*ssa.Store](uses(addr)[0]) {
		return false
	}
	index, ok := addr.Index.(*ssa.Phi)
	return ok && index.Block() == l.header
}

// effects returns an instruction's accesses, but for those to memory that is new in each pass.
func (l *loop) effects(s *summarizer, instr ssa.Instruction) []effect {
	if store, ok := instr.(*ssa.Store); ok && strings.HasPrefix(store.Addr.Name(), "jump$") {
		return nil // Package ssa keeps track there of how an iterator's body was left.
	}
	return slices.DeleteFunc(s.effects(instr, l.key, l.value), func(e effect) bool {
		return e.root != l.key && e.root != l.value && l.defines(e.root)
	})
}

// accesses yields the accesses of the instructions that may run for more than one element.
func (l *loop) accesses(s *summarizer) iter.Seq2[ssa.Instruction, effect] {
	return func(yield func(ssa.Instruction, effect) bool) {
		for instr := range instructions(l.body.Parent()) {
			if !l.repeats[instr.Block()] {
				continue
			}
			for _, e := range l.effects(s, instr) {
				if !yield(instr, e) {
					return
				}
			}
		}
	}
}

// memoryWrites returns the loop's writes to all but local variables.
func (l *loop) memoryWrites() (writes []write) {
	for instr, e := range l.accesses(&l.writes) {
		w := write{update: update{change: e.change, block: instr.Block()}, place: e.place, at: instr, own: l.owns(e, true), shifted: !l.owns(e, false)}
		operands := instr.Operands(nil)
		if is[*ssa.Store](instr) || is[*ssa.MapUpdate](instr) {
			w.change, _ = stored(instr, l.invariant)
			w.value = *operands[len(operands)-1]
		}
		result, _ := instr.(ssa.Value)
		if l.nextSlot(*operands[0]) {
			w.change = change{kind: appended}
		} else if w.kind >= overwrite && (result == nil || len(uses(result)) == 0) &&
			!slices.ContainsFunc(operands, func(op *ssa.Value) bool { return !l.invariant(*op) }) {
			w.change = change{sum, w.block.String()} // It is the same for each element, so it only counts them.
		}
		writes = append(writes, w)
	}
	return writes
}

// judgeWrites looks for a write whose result depends on the order.
func (l *loop) judgeWrites(writes []write) reason {
	writes = slices.DeleteFunc(slices.Clone(writes), func(w write) bool { return w.kind == lazy || l.atMostOnce(w.block) || l.breaksTies(w, writes) })
	for _, w := range writes {
		switch {
		case l.changesMap(w):
			return w.because(inserted)
		case w.own || w.kind < overwrite || l.follow.startup && w.kind != appended:
		case w.kind == appended && l.follow.collected(l, w) == reason{}:
		case w.kind == overwrite && w.value != nil && slices.ContainsFunc(conditions(w.block), l.ranks):
			return w.because(tied)
		default:
			return w.because(reasons[w.kind])
		}
	}
	return l.judgeTogether(writes)
}

// judgeTogether looks at writes that are each harmless alone: for two that do not mix, or one that another pass reads.
func (l *loop) judgeTogether(writes []write) reason {
	for _, w := range writes {
		if !w.own && slices.ContainsFunc(writes, func(other write) bool { return other.change != w.change && w.overlaps(other.place) }) {
			return w.because(reasons[overwrite])
		}
	}
	// A flag may be tested while all else that changes is a flag, a minimum or a maximum.
	if !slices.ContainsFunc(writes, func(w write) bool {
		return w.own || w.kind != constant && w.kind != extreme || len(writes) > 1 && strings.Contains(w.path, element)
	}) {
		writes = slices.DeleteFunc(writes, func(w write) bool { return w.kind == constant })
	}
	for _, w := range writes {
		if slices.ContainsFunc(w.otherUses, func(use ssa.Instruction) bool { return !l.endsLoop(use) && !l.nextSlot(use) }) {
			return w.because(seenByNext)
		}
	}
	for instr, read := range l.accesses(&l.reads) {
		for _, w := range writes {
			counts := instr == w.at && w.detail == w.block.String()
			if w.overlaps(read.place) && !counts && (!w.own || !l.owns(read, false)) {
				return w.because(seenByNext)
			}
		}
	}
	return reason{}
}

func (w write) because(text string) reason {
	if w.at == nil {
		return reason{text: text}
	}
	return reason{text, w.at.Pos()}
}

// ranks reports whether a test compares one element with another, or with the best so far.
func (l *loop) ranks(test *ssa.BinOp) bool {
	return orders(test) && l.inside(test.Block()) && !isConstant(test.X) && !isConstant(test.Y)
}

// changesMap reports whether w adds or deletes an entry, other than the current one, in the map that is ranged over.
func (l *loop) changesMap(w write) bool {
	if l.source == nil || !slices.ContainsFunc(l.places(l.source, elements), w.overlaps) {
		return false
	}
	_, _, index := directWrite(w.at)
	return w.shifted || index != nil && !slices.Contains(l.indexParts([]ssa.Value{index}, false), place{l.key, ""})
}

// atMostOnce reports whether at most one element gets to a block: its key equals a fixed value, or a second would panic.
func (l *loop) atMostOnce(block *ssa.BasicBlock) bool {
	for b := block; b != nil && l.inside(b); b = b.Idom() {
		if len(b.Preds) == 1 && l.edgeAtMostOnce(b.Preds[0], b) {
			return true
		}
	}
	return false
}

// edgeAtMostOnce is like atMostOnce, for one branch.
func (l *loop) edgeAtMostOnce(from, to *ssa.BasicBlock) bool {
	test, ok := program.Condition(from).(*ssa.BinOp)
	if !ok || test.Op != token.EQL && test.Op != token.NEQ || (test.Op == token.EQL) != (from.Succs[0] == to) {
		return false
	}
	isKey := func(v ssa.Value) bool { return slices.Contains(l.indexParts([]ssa.Value{v}, true), place{l.key, ""}) }
	other := from.Succs[1-slices.Index(from.Succs, to)]
	carried := is[*ssa.Phi](test.X) && test.X.(*ssa.Phi).Block() == l.header
	return isKey(test.X) && l.invariant(test.Y) || isKey(test.Y) && l.invariant(test.X) || carried && isConstant(test.Y) && l.fails(other)
}

// breaksTies reports whether w keeps a winner that cannot be tied: the least key,
// or one that a second comparison picks, as in a < b || a == b && c < d.
func (l *loop) breaksTies(w write, writes []write) bool {
	if w.own || w.kind != overwrite && w.kind != extreme {
		return false
	}
	for _, first := range conditions(w.block) {
		for _, before := range w.block.Preds {
			second, ok := program.Condition(before).(*ssa.BinOp)
			if ok && l.ranks(first) && l.ranks(second) && slices.ContainsFunc(conditions(before), func(tie *ssa.BinOp) bool {
				return tie.Op == token.EQL && same(tie.X, first.X) && same(tie.Y, first.Y)
			}) {
				return true
			}
		}
	}
	return slices.ContainsFunc(writes, func(other write) bool {
		return other.block == w.block && other.kind == extreme && other.value != nil && other.value == l.key
	})
}
