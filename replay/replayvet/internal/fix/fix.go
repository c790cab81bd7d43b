// Package fix applies the edits of findings to the user's files.
package fix

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"slices"

	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/ast/astutil"
	"golang.org/x/tools/imports"
)

// All fixes what it can, and loads the program again, until nothing changes.
// It returns the program as it is then, and the number of findings fixed in each file.
func All(load func() (*program.Program, error), rules ...program.Rule) (*program.Program, map[string]int, error) {
	const rounds = 10 // Edits that overlap take one each.
	fixed := map[string]int{}
	p, err := load()
	for round := 0; round < rounds && err == nil; round++ {
		var changes []change
		changes, err = plan(p, p.Fixable(rules...))
		if err != nil || len(changes) == 0 {
			break
		}
		err = write(changes, func(c change) []byte { return c.after })
		if err == nil {
			p, err = load()
		}
		if err != nil {
			undone := write(changes, func(c change) []byte { return c.before })
			return nil, fixed, cmp.Or(undone, fmt.Errorf("the last fixes failed, and were undone: %w", err))
		}
		for _, c := range changes {
			fixed[c.name] += c.findings
		}
	}
	return p, fixed, err
}

// change is the rewriting of one file.
type change struct {
	name          string
	before, after []byte
	findings      int
}

// write puts each file's new text in place, which keeps its mode and any links to it.
func write(changes []change, text func(change) []byte) error {
	for _, c := range changes {
		if now, _ := os.ReadFile(c.name); bytes.Equal(now, text(c)) {
			continue
		}
		if err := os.WriteFile(c.name, text(c), 0o666); err != nil {
			return err
		}
	}
	return nil
}

func plan(p *program.Program, reports []program.Report) (changes []change, err error) {
	byFile := map[string][]program.Finding{}
	for _, r := range reports {
		name := p.Fset.File(r.Edits[0].Pos).Name()
		if !slices.ContainsFunc(byFile[name], func(other program.Finding) bool { return overlap(r.Edits, other.Edits) }) {
			byFile[name] = append(byFile[name], r.Finding)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(byFile)) {
		c := change{name: name, findings: len(byFile[name])}
		c.before, err = os.ReadFile(name)
		if err == nil {
			c.after, err = rewrite(p, c.before, byFile[name])
		}
		if err != nil {
			return nil, fmt.Errorf("cannot fix %s: %w", name, err)
		}
		changes = append(changes, c)
	}
	return changes, nil
}

func overlap(some, others []program.Edit) bool {
	return slices.ContainsFunc(some, func(a program.Edit) bool {
		return slices.ContainsFunc(others, func(b program.Edit) bool { return a.Pos < b.End && b.Pos < a.End })
	})
}

// rewrite returns a file's text with the findings fixed.
func rewrite(p *program.Program, text []byte, findings []program.Finding) ([]byte, error) {
	file, pkg := p.FileAt(findings[0].Edits[0].Pos)
	lines := p.Fset.File(file.Pos())
	if lines.Size() != len(text) {
		return nil, errors.New("it changed while it was checked")
	}
	var edited []byte
	done := 0
	for _, edit := range ordered(findings) {
		edited = append(append(edited, text[done:lines.Offset(edit.Pos)]...), edit.Text...)
		done = lines.Offset(edit.End)
	}
	edited = append(edited, text[done:]...)

	positions := token.NewFileSet()
	parsed, err := parser.ParseFile(positions, lines.Name(), edited, parser.ParseComments)
	if err != nil {
		return nil, err
	}
	for _, finding := range findings {
		for _, path := range finding.Imports {
			if name, _ := p.ImportName(finding.Edits[0].Pos, path); pkg.TypesInfo.Scopes[file].Lookup(name) == nil {
				astutil.AddImport(positions, parsed, path)
			}
		}
	}
	for _, spec := range file.Imports {
		if imported := pkg.TypesInfo.PkgNameOf(spec); !uses(parsed, imported.Name()) {
			written := cmp.Or(spec.Name, &ast.Ident{}).Name
			astutil.DeleteNamedImport(positions, parsed, written, spec.Path.Value[1:len(spec.Path.Value)-1])
		}
	}
	var out bytes.Buffer
	if err := format.Node(&out, positions, parsed); err != nil {
		return nil, err
	}
	// This separates the standard library's imports from the others, which AddImport may have mixed.
	grouped, err := imports.Process(lines.Name(), out.Bytes(), &imports.Options{FormatOnly: true, Comments: true, TabIndent: true, TabWidth: 8})
	if bytes.Contains(text, []byte("\r\n")) {
		grouped = bytes.ReplaceAll(grouped, []byte("\n"), []byte("\r\n"))
	}
	return grouped, err
}

// ordered sorts edits by position. Of insertions at one place, those that close
// an expression come first, the innermost first, and then those that open one, the outermost first.
func ordered(findings []program.Finding) []program.Edit {
	type ranked struct {
		program.Edit
		rank int
	}
	var all []ranked
	for _, finding := range findings {
		start := slices.MinFunc(finding.Edits, func(a, b program.Edit) int { return int(a.Pos - b.Pos) }).Pos
		end := slices.MaxFunc(finding.Edits, func(a, b program.Edit) int { return int(a.End - b.End) }).End
		for _, edit := range finding.Edits {
			if edit.Pos == end && start < end {
				all = append(all, ranked{edit, -int(end) - int(start)})
			} else {
				all = append(all, ranked{edit, -int(end - start)})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b ranked) int { return cmp.Or(int(a.Pos-b.Pos), int(a.End-b.End), a.rank-b.rank) })
	edits := make([]program.Edit, len(all))
	for i, r := range all {
		edits[i] = r.Edit
	}
	return edits
}

// uses reports whether a file needs the import of that name.
func uses(file *ast.File, name string) bool {
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			// The parser resolves local names, so one that it leaves is the package.
			if x, ok := selector.X.(*ast.Ident); ok && x.Name == name && x.Obj == nil { //nolint:staticcheck // It is exact for the left of a selector.
				return true
			}
		}
	}
	return name == "_" || name == "."
}
