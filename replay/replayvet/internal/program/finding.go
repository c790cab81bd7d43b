package program

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
)

// A Rule returns what it finds, in any order and perhaps more than once.
type Rule func(*Program) []Finding

// Finding is one thing that may make a replay differ.
type Finding struct {
	// Func is the function that holds Pos. For code that runs before the simulation, such as
	// the declaration of a variable, it is a function of the simulation that uses the result.
	Func *Func
	Pos  token.Pos
	// Message says what is wrong, and after a semicolon what to do.
	// A finding with no message is not reported, but its edits are applied.
	Message string
	// Edits are the fix, if there is one safe answer.
	Edits []Edit
	// Imports are the paths of the packages that the Edits name. Program.ImportName says what to call them.
	Imports []string
}

// Edit replaces the text from Pos up to End.
// Findings whose edits overlap are fixed one after the other, with a new analysis between.
type Edit struct {
	Pos, End token.Pos
	Text     string
}

// Insert returns the edit that adds text at a position.
func Insert(pos token.Pos, text string) Edit { return Edit{pos, pos, text} }

// Wrap returns the edits that put text on both sides of a node. They leave its inside to other findings.
func Wrap(before string, node ast.Node, after string) []Edit {
	return []Edit{Insert(node.Pos(), before), Insert(node.End(), after)}
}

// Replace returns the edit that puts text in place of a node.
func Replace(node ast.Node, text string) Edit { return Edit{node.Pos(), node.End(), text} }

// Report is a Finding as the user sees it.
type Report struct {
	Finding
	// Position is in the user's own code, where possible. Text is the message with the path that leads there.
	Position token.Position
	Text     string
}

// Check runs the rules, and returns what is not ignored, once each and in the order of the source.
func (p *Program) Check(rules ...Rule) []Report {
	return slices.DeleteFunc(p.reports(rules), func(r Report) bool { return r.Message == "" })
}

// Fixable is like Check, but returns what has edits.
func (p *Program) Fixable(rules ...Rule) []Report {
	return slices.DeleteFunc(p.reports(rules), func(r Report) bool { return len(r.Edits) == 0 })
}

func (p *Program) reports(rules []Rule) []Report {
	ignored, reports := p.ignores()
	seen := map[string]bool{}
	var findings []Finding
	for _, rule := range rules {
		findings = append(findings, rule(p)...)
	}
	for _, finding := range findings {
		r := p.report(finding)
		// Instances of a generic function repeat its findings, and a dependency may have hundreds of a kind behind one call.
		key := fmt.Sprint(r.Position, r.Message, r.Edits)
		if !seen[key] && !ignored[lineOf(r.Position)] && !ignored[lineOf(p.Fset.Position(finding.Pos))] {
			seen[key] = true
			reports = append(reports, r)
		}
	}
	slices.SortStableFunc(reports, func(a, b Report) int {
		return cmp.Or(cmp.Compare(a.Position.Filename, b.Position.Filename), a.Position.Line-b.Position.Line,
			a.Position.Column-b.Position.Column, cmp.Compare(a.Text, b.Text))
	})
	return reports
}

// report moves a finding in a dependency to the user's call that leads there.
func (p *Program) report(finding Finding) Report {
	r := Report{Finding: finding, Position: p.Fset.Position(finding.Pos), Text: finding.Message}
	file, pkg := p.FileAt(finding.Pos)
	// What cgo compiles is a copy of the user's file, and is not among GoFiles.
	if !Own(pkg) || ast.IsGenerated(file) || !slices.Contains(pkg.GoFiles, p.Fset.File(finding.Pos).Name()) || losesComment(file, r.Edits) {
		r.Edits = nil
	}
	if pkg != nil && !Own(pkg) {
		r.Text = fmt.Sprintf("in %s/%s:%d, %s", pkg.PkgPath, filepath.Base(r.Position.Filename), r.Position.Line, r.Message)
		for f := finding.Func; f != nil && f.caller != nil && !Own(f.Source); f = f.caller {
			if Own(f.caller.Source) {
				r.Position = p.Fset.Position(p.CallStart(f.site))
			}
		}
	}
	var path []string
	for f := finding.Func; f != nil; f = f.caller {
		if f.Source != nil {
			path = append(path, p.Label(f.Function))
		}
	}
	slices.Reverse(path)
	path = slices.Compact(path)
	if len(path) > 1 {
		r.Text += fmt.Sprintf(" (reached from %s via %s)", path[0], strings.Join(path[1:], ", "))
	} else if len(path) == 1 {
		r.Text += fmt.Sprintf(" (reached from %s)", path[0])
	}
	return r
}

func losesComment(file *ast.File, edits []Edit) bool {
	return slices.ContainsFunc(edits, func(edit Edit) bool {
		return slices.ContainsFunc(file.Comments, func(c *ast.CommentGroup) bool { return edit.Pos < c.End() && c.Pos() < edit.End })
	})
}
