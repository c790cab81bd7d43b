//go:build !js

package main

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "example.com/oncemore/"

// listed is a package as the go command describes it.
type listed struct {
	export         string
	files, imports []string
}

// packages returns the game's packages and all that they need, with the module's own by short name.
func packages(t *testing.T) map[string]listed {
	t.Helper()
	const format = `{{.ImportPath}}|{{.Export}}|{{range .GoFiles}}{{$.Dir}}/{{.}};{{end}}|{{join .Imports ";"}}`
	out, err := exec.Command("go", "list", "-export", "-deps", "-f", format, ".", "./replay/...", "./examples/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]listed{}
	split := func(s string) []string { return strings.FieldsFunc(s, func(r rune) bool { return r == ';' }) }
	for line := range strings.Lines(string(out)) {
		f := strings.Split(strings.TrimSpace(line), "|")
		short := func(s string) string { return strings.ReplaceAll(s, module, "") }
		all[short(f[0])] = listed{f[1], split(f[2]), split(short(f[3]))}
	}
	return all
}

func TestOnlyTheDevicePackageAsksAboutKeysAndPads(t *testing.T) {
	asks := regexp.MustCompile(`inpututil|ebiten\.(IsKey|\w*Gamepad\w*\(|IsMouse|CursorPosition|AppendInputChars|KeyName)`)
	var askers []string
	for name, p := range packages(t) {
		if !slices.Contains(p.imports, "github.com/hajimehoshi/ebiten/v2") || strings.Contains(name, ".com/hajimehoshi") {
			continue
		}
		for _, file := range p.files {
			if source, err := os.ReadFile(file); err != nil || asks.Match(source) {
				askers = append(askers, name)
			}
		}
	}
	askers = slices.Compact(askers)
	if !slices.Equal(askers, []string{"input/device"}) {
		t.Errorf("these ask: %q", askers)
	}
}

// simulationImports is all that the simulation may import from outside the module.
var simulationImports = []string{
	"bytes", "cmp", "encoding/binary", "encoding/json", "errors", "fmt", "image", "io", "iter", "math/bits", "math/rand/v2",
	"slices", "strconv", "strings", "unicode/utf8",
}

// hazards lists what in some files could differ between runs or processors.
// A nil source reads the file of that name.
func hazards(t *testing.T, all map[string]listed, source any, names ...string) (found []string) {
	t.Helper()
	positions := token.NewFileSet()
	var files []*ast.File
	for _, name := range names {
		file, err := parser.ParseFile(positions, name, source, 0)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}, Defs: map[*ast.Ident]types.Object{}}
	config := types.Config{Importer: importer.ForCompiler(positions, "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(all[strings.TrimPrefix(path, module)].export)
	})}
	pkg, err := config.Check("", positions, files, info)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			if what := hazardAt(node, info, pkg); what != "" {
				found = append(found, fmt.Sprintf("%s: %s", positions.Position(node.Pos()), what))
			}
		}
	}
	return found
}

func hazardAt(node ast.Node, info *types.Info, pkg *types.Package) string {
	switch n := node.(type) {
	case *ast.ImportSpec:
		if path := strings.Trim(n.Path.Value, `"`); !strings.HasPrefix(path, module) && !slices.Contains(simulationImports, path) {
			return "import of " + path
		}
	case *ast.GoStmt, *ast.SelectStmt:
		return "goroutine"
	case *ast.RangeStmt:
		if _, isMap := info.TypeOf(n.X).Underlying().(*types.Map); isMap {
			return "map iteration"
		}
	case *ast.Ident:
		if f, ok := info.Uses[n].(*types.Func); ok && f.Pkg() != nil && f.Pkg().Path() == "math/rand/v2" &&
			!strings.Contains(f.FullName(), "PCG") {
			return "randomness other than the PCG's own bits"
		}
		if v, ok := info.Defs[n].(*types.Var); ok && v.Parent() == pkg.Scope() {
			return "package-level state"
		}
	}
	if e, ok := node.(ast.Expr); ok && info.TypeOf(e) != nil {
		if basic, ok := info.TypeOf(e).Underlying().(*types.Basic); ok && basic.Info()&(types.IsFloat|types.IsComplex) != 0 {
			return "float"
		}
	}
	return ""
}

func TestTheSimulationHasNoFloatsMapOrderClockOrGlobalRandomness(t *testing.T) {
	all := packages(t)
	for _, name := range []string{"input", "player", "game/internal/level", "game/internal/world", "game/internal/search/coach"} {
		for _, found := range hazards(t, all, nil, all[name].files...) {
			t.Error(found)
		}
	}
	for _, found := range hazards(t, all, nil, "game/internal/trace/track.go") { // The coach follows tracks.
		t.Error(found)
	}
	// The check must be able to fail.
	for source, want := range map[string]string{
		`func f(n int) int { return int(float32(n) * 0.5) }`:      "float",
		`type m map[int]int; func f(x m) { for range x {} }`:      "map iteration",
		`import "time"; func f() { time.Now() }`:                  "import of time",
		`import "maps"; func f(x map[int]int) { maps.Keys(x) }`:   "import of maps",
		`import "math/rand/v2"; func f() { rand.IntN(3) }`:        "randomness",
		`import "math/rand/v2"; func f(r *rand.Rand) { r.Int() }`: "randomness",
		`var count int`:       "package-level state",
		`func f() { go f() }`: "goroutine",
	} {
		if found := strings.Join(hazards(t, all, "package planted;"+source, "planted.go"), "; "); !strings.Contains(found, want) {
			t.Errorf("in %s it finds %q, want %s", source, found, want)
		}
	}
}
