package program

import (
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"path"
	"slices"
	"strconv"

	"golang.org/x/tools/go/ast/astutil"
	"golang.org/x/tools/go/ast/edge"
	"golang.org/x/tools/go/ast/inspector"
	"golang.org/x/tools/go/packages"
)

// indexSyntax fills in Info and the indexes of packages and variables. It returns the root of all files.
func (p *Program) indexSyntax() inspector.Cursor {
	p.Info = &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
	p.byTypes, p.mentions = map[*types.Package]*packages.Package{}, map[*types.Var][]inspector.Cursor{}
	var files []*ast.File
	for _, pkg := range p.Packages {
		p.byTypes[pkg.Types] = pkg
		files = append(files, pkg.Syntax...)
		maps.Copy(p.Info.Types, pkg.TypesInfo.Types)
		maps.Copy(p.Info.Defs, pkg.TypesInfo.Defs)
		maps.Copy(p.Info.Uses, pkg.TypesInfo.Uses)
	}
	root := inspector.New(files).Root()
	for at := range root.Preorder((*ast.Ident)(nil)) {
		if v, ok := p.Info.ObjectOf(at.Node().(*ast.Ident)).(*types.Var); ok {
			p.mentions[v.Origin()] = append(p.mentions[v.Origin()], withQualifier(at))
		}
	}
	return root
}

// Mentions returns the expressions that name a variable or a field, such as x or w.x, in the order of the source.
func (p *Program) Mentions(v *types.Var) []inspector.Cursor { return p.mentions[v.Origin()] }

// Reassignments returns the mentions that assign to a variable or a field after it is made, or take its address.
func (p *Program) Reassignments(v *types.Var) []inspector.Cursor {
	return slices.DeleteFunc(slices.Clone(p.Mentions(v)), func(at inspector.Cursor) bool {
		if unary, ok := at.Parent().Node().(*ast.UnaryExpr); ok {
			return unary.Op != token.AND
		}
		return at.Node().Pos() == v.Pos() ||
			!slices.Contains([]edge.Kind{edge.AssignStmt_Lhs, edge.RangeStmt_Key, edge.RangeStmt_Value}, at.ParentEdgeKind())
	})
}

// withQualifier returns w.x for the x in it, and any other node as it is.
func withQualifier(at inspector.Cursor) inspector.Cursor {
	if at.ParentEdgeKind() == edge.SelectorExpr_Sel {
		return at.Parent()
	}
	return at
}

// Contains reports whether a node is within another, which may be nil.
func Contains(outer, node ast.Node) bool {
	return outer != nil && outer.Pos() <= node.Pos() && node.End() <= outer.End()
}

// Names returns the names in an expression like w.level.doors, which can be evaluated again. For any other it returns nil.
func Names(e ast.Expr) []*ast.Ident {
	switch e := e.(type) {
	case *ast.Ident:
		return []*ast.Ident{e}
	case *ast.SelectorExpr:
		if names := Names(e.X); names != nil {
			return append(names, e.Sel)
		}
	}
	return nil
}

// FileAt returns the file that holds a position, and its package. They are nil if it is in none of Packages.
func (p *Program) FileAt(pos token.Pos) (*ast.File, *packages.Package) {
	for _, pkg := range p.Packages {
		for _, file := range pkg.Syntax {
			if file.FileStart <= pos && pos <= file.FileEnd {
				return file, pkg
			}
		}
	}
	return nil, nil
}

// Comments yields each comment in Packages.
func (p *Program) Comments(yield func(*ast.Comment) bool) {
	for _, pkg := range p.Packages {
		for _, file := range pkg.Syntax {
			for _, group := range file.Comments {
				for _, comment := range group.List {
					if !yield(comment) {
						return
					}
				}
			}
		}
	}
}

// Enclosing returns the nodes around a position, the innermost first.
func (p *Program) Enclosing(pos token.Pos) []ast.Node {
	file, _ := p.FileAt(pos)
	if file == nil {
		return nil
	}
	nodes, _ := astutil.PathEnclosingInterval(file, pos, pos+1)
	return nodes
}

// CallAt returns the call whose opening parenthesis is at pos, which is where package ssa puts a call, or nil.
func (p *Program) CallAt(pos token.Pos) *ast.CallExpr {
	for _, node := range p.Enclosing(pos) {
		if call, ok := node.(*ast.CallExpr); ok && call.Lparen == pos {
			return call
		}
	}
	return nil
}

// CallStart returns the start of the call at pos, or pos if there is none.
func (p *Program) CallStart(pos token.Pos) token.Pos {
	if call := p.CallAt(pos); call != nil {
		return call.Pos()
	}
	return pos
}

// ImportName returns what an edit at pos should call a package. It is false if that name means something else there.
func (p *Program) ImportName(pos token.Pos, importPath string) (string, bool) {
	file, pkg := p.FileAt(pos)
	name := path.Base(importPath)
	for _, spec := range file.Imports {
		if imported := pkg.TypesInfo.PkgNameOf(spec); spec.Path.Value == strconv.Quote(importPath) && imported.Name() != "_" {
			name = imported.Name()
		}
	}
	_, object := pkg.Types.Scope().Innermost(pos).LookupParent(name, pos)
	imported, ok := object.(*types.PkgName)
	return name, name != "." && (object == nil || ok && imported.Imported().Path() == importPath)
}
