// Package floatcheck finds arithmetic whose results differ between processors.
//
// It reads syntax, since package ssa drops the conversions that keep a product from being fused.
package floatcheck

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ast/inspector"
)

const floatsPath = program.Library + "/replay/floats"

type checker struct {
	*program.Program
	info *types.Info // Of all packages together.

	bodies    map[place][]inspector.Cursor // The declarations of functions.
	setters   map[place][]inspector.Cursor // The code that sets a variable before the game starts.
	sources   map[*types.Var]ast.Expr      // The value of each local variable that is set only once.
	users     map[ast.Node]*program.Func   // For the code to check, a function of the simulation that needs it.
	code      []inspector.Cursor           // The same nodes, in order.
	early     map[ast.Node]bool            // Those that run before the game starts.
	reads     map[place][]inspector.Cursor // The expressions in that code that read a place.
	converted map[place][]place            // The fields that a conversion of a struct copies a field to.
	intervals map[ast.Expr]interval        // A cache for bounds.
}

// Check is the rule. A finding with no message is harmless in any likely game, and is
// fixed only along with others, so that a game that has been fixed has no exceptions.
func Check(p *program.Program) (found []program.Finding) {
	c := newChecker(p)
	for _, at := range c.code {
		c.index(at)
	}
	type line struct {
		file    *token.File
		number  int
		fixable bool
	}
	listed := map[line]bool{}
	for _, at := range c.code {
		for _, f := range slices.Concat(c.product(at), c.function(at), c.conversion(at)) {
			f.Func, f.Pos = c.users[at.Node()], at.Node().Pos()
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

func newChecker(p *program.Program) *checker {
	c := &checker{
		Program: p,
		info: &types.Info{
			Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		},
		bodies: map[place][]inspector.Cursor{}, setters: map[place][]inspector.Cursor{}, reads: map[place][]inspector.Cursor{},
		sources: map[*types.Var]ast.Expr{}, users: map[ast.Node]*program.Func{}, converted: map[place][]place{}, early: map[ast.Node]bool{},
		intervals: map[ast.Expr]interval{},
	}
	var files []*ast.File
	for _, pkg := range p.Packages {
		files = append(files, pkg.Syntax...)
		maps.Copy(c.info.Types, pkg.TypesInfo.Types)
		maps.Copy(c.info.Defs, pkg.TypesInfo.Defs)
		maps.Copy(c.info.Uses, pkg.TypesInfo.Uses)
	}
	c.gather(inspector.New(files).Root())
	return c
}

// hasSource reports whether a function is declared in the game or a dependency whose calls are followed.
func (c *checker) hasSource(fn *types.Func) bool {
	file, _ := c.FileAt(fn.Pos())
	return file != nil
}

// nameOf returns the import path of a function's package, and its name there, such as "Sin" or "Rand.Float64".
func nameOf(object types.Object) (path, name string) {
	fn, ok := object.(*types.Func)
	if !ok || fn.Pkg() == nil {
		return "", ""
	}
	name = fn.Name()
	if receiver := fn.Signature().Recv(); receiver != nil {
		owner, _ := pointee(receiver.Type()).(*types.Named)
		if owner == nil {
			return "", ""
		}
		name = owner.Obj().Name() + "." + name
	}
	return fn.Pkg().Path(), name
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

func isMap(t types.Type) bool {
	_, ok := t.Underlying().(*types.Map)
	return ok
}

func pointee(t types.Type) types.Type {
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	return types.Unalias(t)
}

func structOf(t types.Type) *types.Struct {
	fields, _ := pointee(t).Underlying().(*types.Struct)
	return fields
}

func insert(pos token.Pos, text string) program.Edit {
	return program.Edit{Pos: pos, End: pos, Text: text}
}
