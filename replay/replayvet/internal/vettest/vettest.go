// Package vettest runs the checker's rules on planted bugs.
package vettest

import (
	"fmt"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/replay/replayvet/internal/fix"
	"example.com/oncemore/replay/replayvet/internal/program"
	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/txtar"
)

// Module unpacks the txtar archives that match a pattern into the module "game", and returns its folder.
// It can import this library and Ebitengine. The folder "dep" is a module of its own, example.org/dep, which it requires.
func Module(t *testing.T, pattern string) string {
	t.Helper()
	library, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	must(t, err)
	// In a workspace the library's packages keep their keys in the build cache.
	files := []txtar.File{
		{Name: "go.work", Data: fmt.Appendf(nil, "go 1.26.0\nuse .\nuse %q\n", strings.TrimSpace(string(library)))},
		{Name: "go.mod", Data: []byte("module game\ngo 1.26.0\nrequire example.org/dep v0.0.0\nreplace example.org/dep => ./dep\n")},
		{Name: "dep/go.mod", Data: []byte("module example.org/dep\ngo 1.26.0\n")},
	}
	archives, err := filepath.Glob(pattern)
	must(t, err)
	for _, name := range archives {
		archive, err := txtar.ParseFile(name)
		must(t, err)
		files = append(files, archive.Files...)
	}
	tree, err := txtar.FS(&txtar.Archive{Files: files})
	must(t, err)
	dir, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	must(t, os.CopyFS(dir, tree))
	return dir
}

// Load loads all of a module.
func Load(t *testing.T, dir string) *program.Program {
	t.Helper()
	p, err := program.Load(packages.Config{Dir: dir}, "./...")
	must(t, err)
	return p
}

// Check compares what the rules find with the module's comments. A line that ends in // want `a` `b`
// must have a finding that matches each of those regular expressions, and there must be no others.
func Check(t *testing.T, p *program.Program, rules ...program.Rule) {
	t.Helper()
	reports := p.Check(rules...)
	quoted := regexp.MustCompile("`([^`]*)`")
	for comment := range p.Comments {
		_, wants, _ := strings.Cut(comment.Text, "// want ")
		for _, want := range quoted.FindAllStringSubmatch(wants, -1) {
			reports = take(t, reports, p.Fset.Position(comment.Pos()), regexp.MustCompile(want[1]))
		}
	}
	for _, r := range reports {
		t.Errorf("%s: unwanted: %s", r.Position, r.Text)
	}
}

func take(t *testing.T, reports []program.Report, at token.Position, want *regexp.Regexp) []program.Report {
	t.Helper()
	i := slices.IndexFunc(reports, func(r program.Report) bool {
		return r.Position.Filename == at.Filename && r.Position.Line == at.Line && want.MatchString(r.Text)
	})
	if i < 0 {
		t.Errorf("%s:%d: no finding matches `%s`", at.Filename, at.Line, want)
		return reports
	}
	return slices.Delete(reports, i, i+1)
}

// Fix does what -fix does to a module, and returns the program that results.
// Each file that has a twin named FILE.fixed must then be the same as that.
func Fix(t *testing.T, dir string, rules ...program.Rule) *program.Program {
	t.Helper()
	p, _, err := fix.All(func() (*program.Program, error) { return program.Load(packages.Config{Dir: dir}, "./...") }, rules...)
	must(t, err)
	for _, pkg := range p.Packages {
		for _, name := range pkg.GoFiles {
			if want, err := os.ReadFile(name + ".fixed"); err == nil {
				got, err := os.ReadFile(name)
				must(t, err)
				if string(got) != string(want) {
					t.Errorf("%s became:\n%s\nwant:\n%s", name, got, want)
				}
			}
		}
	}
	return p
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
