// Package floatcheck finds arithmetic whose results differ between processors.
//
// It reads syntax, since package ssa drops the conversions that keep a product from being fused.
package floatcheck

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ast/inspector"
)

const floatsPath = program.Library + "/replay/floats"

type checker struct {
	*program.Program
	reads     map[place][]inspector.Cursor // The expressions in Program.Code that read a place.
	converted map[place][]place            // The fields that a conversion of a struct copies a field to.
	intervals map[ast.Expr]interval        // A cache for bounds.
}

// Check is the rule. A finding with no message is harmless in any likely game, and is
// fixed only along with others, so that a game that has been fixed has no exceptions.
func Check(p *program.Program) (found []program.Finding) {
	c := &checker{p, map[place][]inspector.Cursor{}, map[place][]place{}, map[ast.Expr]interval{}}
	for _, code := range p.Code {
		c.index(code.Cursor)
	}
	type line struct {
		file    *token.File
		number  int
		fixable bool
	}
	listed := map[line]bool{}
	for _, code := range p.Code {
		at := code.Cursor
		for _, f := range slices.Concat(c.product(at), c.function(at), c.conversion(at)) {
			f.Func, f.Pos = code.User, at.Node().Pos()
			if _, pkg := p.FileAt(f.Pos); !program.Own(pkg) && f.Message != "" {
				f.Message = "floats differ between processors; copy that code into the game, where -fix can rewrite it"
			}
			file := p.Fset.File(f.Pos)
			if key := (line{file, file.Line(f.Pos), f.Edits != nil}); listed[key] {
				f.Message = ""
			} else {
				listed[key] = f.Message != ""
			}
			found = append(found, f)
		}
	}
	fixable := p.Fixable(func(*program.Program) []program.Finding { return found })
	if !slices.ContainsFunc(fixable, func(r program.Report) bool { return r.Message != "" }) {
		return slices.DeleteFunc(found, func(f program.Finding) bool { return f.Message == "" })
	}
	return found
}

// basics returns the basic types that a type may be: one, or for a type parameter all those in its constraint.
func basics(t types.Type) (all []*types.Basic) {
	if t == nil {
		return nil
	}
	switch t := t.Underlying().(type) {
	case *types.Basic:
		all = append(all, t)
	case *types.Interface:
		for embedded := range t.EmbeddedTypes() {
			all = append(all, basics(embedded)...)
		}
	case *types.Union:
		for term := range t.Terms() {
			all = append(all, basics(term.Type())...)
		}
	}
	return all
}

func mayBe(t types.Type, kind types.BasicInfo) bool {
	return slices.ContainsFunc(basics(t), func(b *types.Basic) bool { return b.Info()&kind != 0 })
}

func isFloat(t types.Type) bool { return mayBe(t, types.IsFloat) }
