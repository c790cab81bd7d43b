package program

import (
	"go/ast"
	"go/token"
	"strings"
)

type line struct {
	file   string
	number int
}

func lineOf(position token.Position) line { return line{position.Filename, position.Line} }

// ignores returns the lines that //replay:ignore silences, and a report for each such comment with no reason.
func (p *Program) ignores() (ignored map[line]bool, reports []Report) {
	ignored = map[line]bool{}
	for comment := range p.Comments {
		words := strings.Fields(comment.Text)
		if words[0] != "//replay:ignore" {
			continue
		}
		file, pkg := p.FileAt(comment.Pos())
		if len(words) == 1 && Own(pkg) {
			reports = append(reports, p.report(Finding{Pos: comment.Pos(), Message: "//replay:ignore has no reason; add one after it"}))
		}
		ignored[p.lineMeant(file, comment)] = len(words) > 1
	}
	return ignored, reports
}

// lineMeant returns a comment's own line if it follows code there, or else the next line of code.
func (p *Program) lineMeant(file *ast.File, comment *ast.Comment) line {
	own, next := lineOf(p.Fset.Position(comment.Pos())), file.FileEnd
	for node := range ast.Preorder(file) {
		switch node.(type) {
		case *ast.Comment, *ast.CommentGroup:
			continue
		}
		for _, pos := range []token.Pos{node.Pos(), node.End()} {
			if pos > comment.Pos() {
				next = min(next, pos)
			} else if lineOf(p.Fset.Position(pos)) == own {
				return own
			}
		}
	}
	return lineOf(p.Fset.Position(next))
}
