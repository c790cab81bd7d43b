package effects

import (
	"cmp"
	"fmt"
	"go/token"
	"slices"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ssa"
)

// endsLoop reports whether an instruction only tests whether to leave the loop, as with a count that reaches a limit.
func (l *loop) endsLoop(use ssa.Instruction) bool {
	b := use.Block()
	return !l.repeats[b] || any(program.Condition(b)) == any(use) && slices.ContainsFunc(b.Succs, func(next *ssa.BasicBlock) bool { return !l.repeats[next] })
}

// fails reports whether a block ends the game, by a panic or an error. A sentinel error may be mere control flow.
func (l *loop) fails(b *ssa.BasicBlock) bool {
	return l.inside(b) && !l.repeats[b] && slices.ContainsFunc(b.Instrs, func(instr ssa.Instruction) bool {
		if is[*ssa.Return](instr) || is[*ssa.Store](instr) {
			return slices.ContainsFunc(instr.Operands(nil), func(op *ssa.Value) bool {
				p, _ := namedPlace(*op, "")
				return (*op).Type().String() == "error" && !isConstant(*op) && !is[*ssa.Global](p.root)
			})
		}
		return is[*ssa.Panic](instr) || endsTheGame.MatchString(calleeName(instr))
	})
}

// judgeExits looks at the ways out of the loop before its end. They do no harm if it makes
// no difference which element takes them, and nothing was changed for the elements before.
func (l *loop) judgeExits(writes []write) reason {
	outcomes := map[string]bool{}
	for _, edge := range l.exits() {
		from, to := edge[0], edge[1]
		e := exit{loop: l, seen: map[*ssa.BasicBlock]bool{}}
		e.walk(from, to)
		outcomes[e.outcome] = true
		atMostOnce := from != nil && (l.atMostOnce(from) || l.edgeAtMostOnce(from, to))
		if !atMostOnce && (e.varies || len(outcomes) > 1) {
			return reason{firstMatch, e.pos}
		}
		if slices.ContainsFunc(writes, func(w write) bool { return (e.breaks || !w.local) && !l.atMostOnce(w.block) }) {
			return reason{cutShort, e.pos}
		}
	}
	return reason{}
}

// exits returns the edges that lead out early with the game still going. If no pass repeats, the whole body is one.
func (l *loop) exits() (edges [][2]*ssa.BasicBlock) {
	if !l.repeats[l.body] {
		return [][2]*ssa.BasicBlock{{l.header, l.body}}
	}
	for _, from := range l.body.Parent().Blocks {
		for _, to := range from.Succs {
			if l.repeats[from] && from != l.header && !l.repeats[to] && !l.fails(to) {
				edges = append(edges, [2]*ssa.BasicBlock{from, to})
			}
		}
	}
	return edges
}

// An exit is what happens on one way out of a loop.
type exit struct {
	*loop
	seen           map[*ssa.BasicBlock]bool
	outcome        string // It is equal for exits that do the same.
	varies, breaks bool
	pos            token.Pos
}

func (e *exit) walk(from, b *ssa.BasicBlock) {
	use := func(v ssa.Value) {
		e.varies = e.varies || !e.invariant(v)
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
		e.walk(b, next)
	}
}
