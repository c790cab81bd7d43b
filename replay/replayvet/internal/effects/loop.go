package effects

import (
	"cmp"
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strings"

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

	blocks  []*ssa.BasicBlock
	repeats map[*ssa.BasicBlock]bool // These blocks can go on to another element. The others are on the way out.
}

// A reason is why order matters, and the place that shows it. The zero value means that order does not.
type reason struct {
	text string
	pos  token.Pos
}

const (
	firstMatch = "which match comes first"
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

// A write is a change that the loop makes to something that outlives one pass.
type write struct {
	update
	place      // Its root is a phi for a local variable.
	at         ssa.Instruction
	own, local bool              // Own is set if no other element's pass writes there.
	looks      []ssa.Instruction // What reads the place for another element.
}

// judge returns why the order of the loop's elements matters.
func (l *loop) judge() reason {
	l.survey()
	writes := slices.Concat(l.localWrites(), l.memoryWrites())
	return cmp.Or(l.judgeWrites(writes), l.judgeExits(writes))
}

func (l *loop) survey() {
	l.blocks = slices.DeleteFunc(slices.Clone(l.body.Parent().Blocks), func(b *ssa.BasicBlock) bool { return !l.inside(b) })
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
	for _, b := range l.blocks {
		r, returns := last(b).(*ssa.Return)
		if slices.Contains(b.Succs, l.header) || returns && l.header == nil && (l.filter || len(r.Results) == 0 || !strings.HasPrefix(r.Results[0].Name(), "false:")) {
			mark(b)
		}
	}
}

func last(b *ssa.BasicBlock) ssa.Instruction { return b.Instrs[len(b.Instrs)-1] }

func (l *loop) inside(b *ssa.BasicBlock) bool {
	return b.Parent() == l.body.Parent() && (b == l.header || l.body != l.header && l.body.Dominates(b))
}

func (l *loop) defines(v ssa.Value) bool {
	instr, ok := v.(ssa.Instruction)
	return ok && l.inside(instr.Block())
}

// fixed reports whether v is the same whichever element the loop is at.
func (l *loop) fixed(v ssa.Value) bool {
	seen := map[ssa.Value]bool{}
	var varies func(v ssa.Value) bool
	varies = func(v ssa.Value) bool {
		if v == nil || seen[v] || v != l.key && v != l.value && !l.defines(v) {
			return false
		}
		seen[v] = true
		return v == l.key || v == l.value || is[*ssa.Phi](v) ||
			slices.ContainsFunc(l.byRoot[v], func(s assignment) bool { return varies(s.value) }) ||
			slices.ContainsFunc(v.(ssa.Instruction).Operands(nil), func(op *ssa.Value) bool { return varies(*op) })
	}
	return !varies(v)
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
		f := fold{old: func(v ssa.Value) bool { return v == phi }, fixed: l.fixed, inside: l.inside, parts: map[ssa.Value]bool{phi: true}}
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
			looks := slices.DeleteFunc(f.looks(), func(look ssa.Instruction) bool { return l.nextSlot(look) })
			writes = append(writes, write{update: u, place: place{root: phi}, at: at, local: true, looks: looks})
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

func (l *loop) memoryWrites() (writes []write) {
	type read struct {
		effect
		at ssa.Instruction
	}
	var reads []read
	for _, b := range l.blocks {
		if !l.repeats[b] {
			continue
		}
		for _, instr := range b.Instrs {
			for _, e := range l.effects(&l.writes, instr) {
				w := write{update: update{change: e.change, block: b}, place: e.place, at: instr, own: l.owns(e, true)}
				if is[*ssa.Store](instr) || is[*ssa.MapUpdate](instr) {
					operands := instr.Operands(nil)
					w.change, _ = stored(instr, l.fixed)
					w.value = *operands[len(operands)-1]
					if l.nextSlot(*operands[0]) {
						w.change = change{kind: appended}
					}
				}
				writes = append(writes, w)
			}
			for _, e := range l.effects(&l.reads, instr) {
				reads = append(reads, read{e, instr})
			}
		}
	}
	for _, r := range reads {
		own := l.owns(r.effect, false)
		for i, w := range writes {
			if !(own && w.own) && w.overlaps(r.place) {
				writes[i].looks = append(writes[i].looks, r.at)
			}
		}
	}
	return writes
}

// owns reports whether an access is to the element itself, or to an entry that the loop's key picks.
func (l *loop) owns(e effect, shifted bool) bool {
	if e.root == l.key || e.root == l.value {
		return !l.leadsToShared(e.path)
	}
	fields := 0
	for _, part := range l.indexParts(e.indexes, shifted) {
		if part.path == "" && (part.root == l.key || part.root == l.value && is[*types.Pointer](part.root.Type().Underlying())) {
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
		if slices.ContainsFunc(l.byField[step], func(s assignment) bool { return s.path == step && !l.madeFor(s) }) {
			return true
		}
	}
	return false
}

func (l *loop) madeFor(s assignment) bool {
	return !slices.ContainsFunc(l.places(s.value, deref), func(p place) bool {
		made, ok := p.root.(ssa.Instruction)
		return !ok || made.Block() != s.at.Block() && !is[*ssa.Phi](s.value) ||
			len(slices.DeleteFunc(uses(p.root), func(use ssa.Instruction) bool { return is[*ssa.FieldAddr](use) })) > 1
	})
}

func (l *loop) judgeWrites(writes []write) reason {
	writes = slices.DeleteFunc(slices.Clone(writes), func(w write) bool { return w.kind == lazy || l.single(w.block) || l.breaksTies(w, writes) })
	// A flag that is also tested does no harm while all else is a flag, a minimum or a maximum.
	onlyFlags := !slices.ContainsFunc(writes, func(w write) bool { return w.own || w.kind != constant && w.kind != extreme })
	var weaker reason
	for _, w := range writes {
		clashes := slices.ContainsFunc(writes, func(other write) bool {
			return other.change != w.change && !(w.own && other.own) && w.overlaps(other.place)
		})
		look := slices.IndexFunc(w.looks, func(look ssa.Instruction) bool { return !w.local && w.kind != sum || !l.endsLoop(look) })
		switch {
		case l.changesMap(w):
			return reason{inserted, l.where(w)}
		case w.kind == appended && !w.own:
			if r := l.follow.collected(l, w); r != (reason{}) {
				return reason{reasons[appended], l.where(w)}
			}
		case w.kind == overwrite && w.value != nil && !w.own && slices.ContainsFunc(conditions(w.block), func(test *ssa.BinOp) bool {
			return orders(test) && l.inside(test.Block()) && !l.fixed(test.X) && !l.fixed(test.Y)
		}):
			return reason{"which of two equal candidates wins", l.where(w)}
		case w.kind >= overwrite && !w.own:
			return reason{reasons[w.kind], l.where(w)}
		case clashes:
			weaker = cmp.Or(weaker, reason{reasons[overwrite], l.where(w)})
		case look >= 0 && !(w.kind == constant && onlyFlags):
			weaker = cmp.Or(weaker, reason{seenByNext, l.where(w)})
		}
	}
	return weaker
}

func (l *loop) where(w write) token.Pos {
	if w.at == nil {
		return token.NoPos
	}
	return w.at.Pos()
}

// changesMap reports whether w adds or deletes an entry, other than the current one, in the map that is ranged over.
func (l *loop) changesMap(w write) bool {
	if l.source == nil || !slices.ContainsFunc(l.places(l.source, elements), w.overlaps) {
		return false
	}
	_, _, index := directWrite(w.at)
	return !w.own || index != nil && !slices.Contains(l.indexParts([]ssa.Value{index}, false), place{l.key, ""})
}

// single reports whether at most one element gets to a block: its key equals a fixed value, or a second would panic.
func (l *loop) single(block *ssa.BasicBlock) bool {
	for b := block; b != nil && l.inside(b); b = b.Idom() {
		if len(b.Preds) == 1 && l.singleEdge(b.Preds[0], b) {
			return true
		}
	}
	return false
}

func (l *loop) singleEdge(from, to *ssa.BasicBlock) bool {
	test, ok := condition(from).(*ssa.BinOp)
	if !ok || test.Op != token.EQL && test.Op != token.NEQ || (test.Op == token.EQL) != (from.Succs[0] == to) {
		return false
	}
	isKey := func(v ssa.Value) bool { return slices.Contains(l.indexParts([]ssa.Value{v}, true), place{l.key, ""}) }
	other := from.Succs[1-slices.Index(from.Succs, to)]
	carried := is[*ssa.Phi](test.X) && test.X.(*ssa.Phi).Block() == l.header
	return isKey(test.X) && l.fixed(test.Y) || isKey(test.Y) && l.fixed(test.X) || carried && isConstant(test.Y) && l.fails(other)
}

// breaksTies reports whether w keeps a winner that cannot be tied: the least key,
// or one that a second comparison picks, as in a < b || a == b && c < d.
func (l *loop) breaksTies(w write, writes []write) bool {
	if w.own || w.kind != overwrite && w.kind != extreme {
		return false
	}
	comparisons := 0
	for _, before := range w.block.Preds {
		test, ok := condition(before).(*ssa.BinOp)
		if ok && orders(test) && !l.fixed(test.X) && !isConstant(test.Y) && before.Succs[0] == w.block {
			comparisons++
		}
	}
	return comparisons > 1 || slices.ContainsFunc(writes, func(other write) bool {
		return other.block == w.block && other.kind == extreme && other.value != nil && other.value == l.key
	})
}

// endsLoop reports whether an instruction only tests whether to leave the loop, as with a count that reaches a limit.
func (l *loop) endsLoop(look ssa.Instruction) bool {
	b := look.Block()
	return !l.repeats[b] || any(condition(b)) == any(look) && slices.ContainsFunc(b.Succs, func(next *ssa.BasicBlock) bool { return !l.repeats[next] })
}

// fails reports whether a block ends the game, by a panic or an error. A sentinel error may be mere control flow.
func (l *loop) fails(b *ssa.BasicBlock) bool {
	return l.inside(b) && !l.repeats[b] && slices.ContainsFunc(b.Instrs, func(instr ssa.Instruction) bool {
		if is[*ssa.Return](instr) || is[*ssa.Store](instr) {
			return slices.ContainsFunc(instr.Operands(nil), func(op *ssa.Value) bool {
				p, _ := spelled(*op, "")
				return (*op).Type().String() == "error" && !isConstant(*op) && !is[*ssa.Global](p.root)
			})
		}
		return is[*ssa.Panic](instr) || endsTheGame.MatchString(calleeName(instr))
	})
}

// judgeExits looks at the ways out of the loop before its end. They do no harm if it is
// all one which element takes them, and nothing was changed for the elements before.
func (l *loop) judgeExits(writes []write) reason {
	outcomes := map[string]bool{}
	for _, from := range l.blocks {
		for _, to := range from.Succs {
			isExit := l.repeats[from] && !l.repeats[to] && from != l.header || from == l.header && to == l.body && !l.repeats[to]
			if !isExit || l.fails(to) {
				continue
			}
			e := exit{loop: l, seen: map[*ssa.BasicBlock]bool{}}
			e.follow(from, to)
			outcomes[e.outcome] = true
			single := l.single(from) || l.singleEdge(from, to)
			if !single && (e.varies || len(outcomes) > 1) {
				return reason{firstMatch, e.pos}
			}
			if slices.ContainsFunc(writes, func(w write) bool { return (e.breaks || !w.local) && !l.single(w.block) }) {
				return reason{cutShort, e.pos}
			}
		}
	}
	return l.firstOnly()
}

// firstOnly looks at a loop with no second pass, whose body is all a way out.
func (l *loop) firstOnly() reason {
	if l.header != nil && l.body != l.header || l.repeats[l.body] {
		return reason{}
	}
	e := exit{loop: l, seen: map[*ssa.BasicBlock]bool{}}
	if e.follow(nil, l.body); e.varies {
		return reason{firstMatch, e.pos}
	}
	return reason{}
}

// An exit is what happens on one way out of a loop.
type exit struct {
	*loop
	seen           map[*ssa.BasicBlock]bool
	outcome        string // It is equal for exits that do the same.
	varies, breaks bool
	pos            token.Pos
}

func (e *exit) follow(from, b *ssa.BasicBlock) {
	use := func(v ssa.Value) {
		e.varies = e.varies || !e.fixed(v)
		e.outcome += fmt.Sprint(v, ";")
	}
	if !e.inside(b) {
		e.breaks = true
		e.outcome += b.String()
		for _, instr := range b.Instrs {
			if phi, ok := instr.(*ssa.Phi); ok {
				use(phi.Edges[slices.Index(b.Preds, from)])
			}
		}
		return
	}
	if e.seen[b] || e.fails(b) {
		return
	}
	e.seen[b] = true
	for _, instr := range b.Instrs {
		if is[*ssa.Return](instr) || is[*ssa.If](instr) || len(e.effects(&e.writes, instr)) > 0 {
			e.pos = cmp.Or(e.pos, instr.Pos())
			for _, op := range instr.Operands(nil) {
				use(*op)
			}
		}
	}
	for _, next := range b.Succs {
		e.follow(b, next)
	}
}
