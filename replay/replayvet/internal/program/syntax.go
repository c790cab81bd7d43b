package program

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"strconv"
	"strings"

	"golang.org/x/tools/go/ast/astutil"
)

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

type line struct {
	file   string
	number int
}

func lineOf(position token.Position) line { return line{position.Filename, position.Line} }

// ignores returns the lines that //replay:ignore silences, and a report for each such comment with no reason.
func (p *Program) ignores() (ignored map[line]bool, reports []Report) {
	ignored = map[line]bool{}
	for _, pkg := range p.Packages {
		for _, file := range pkg.Syntax {
			for _, group := range file.Comments {
				for _, comment := range group.List {
					words := strings.Fields(comment.Text)
					if words[0] != "//replay:ignore" {
						continue
					}
					at := p.Fset.Position(comment.Pos())
					if len(words) == 1 && Own(pkg) {
						reports = append(reports, p.report(Finding{Pos: comment.Pos(), Message: "//replay:ignore has no reason; add one after it"}))
					}
					if !p.followsCode(file, comment) {
						at = p.Fset.Position(group.End())
						at.Line++
					}
					ignored[lineOf(at)] = len(words) > 1
				}
			}
		}
	}
	return ignored, reports
}

// followsCode reports whether a comment is at the end of a line of code.
func (p *Program) followsCode(file *ast.File, comment *ast.Comment) bool {
	lines := p.Fset.File(comment.Pos())
	for node := range ast.Preorder(file) {
		switch node.(type) {
		case *ast.Comment, *ast.CommentGroup:
			continue
		}
		for _, pos := range []token.Pos{node.Pos(), node.End()} {
			if pos.IsValid() && pos <= comment.Pos() && lines.Line(pos) == lines.Line(comment.Pos()) {
				return true
			}
		}
	}
	return false
}
