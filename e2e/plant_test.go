//go:build e2e

package e2e

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"
)

// The packages that the files in testdata/planted are added to.
const (
	worldPackage    = "game/internal/world"
	simulatePackage = "internal/reports/simulate"
)

// plantedHangLimit is the limit that testdata/planted/simulate.go sets.
const plantedHangLimit = time.Second

// plantedFiles returns the files that give the game its planted faults, by their paths in the repository.
func plantedFiles(t *testing.T) map[string]string {
	t.Helper()
	name, source := withStepRenamed(t)
	return map[string]string{
		path.Join(worldPackage, name):            source,
		path.Join(worldPackage, "planted.go"):    readText(t, "testdata/planted/world.go"),
		path.Join(simulatePackage, "planted.go"): readText(t, "testdata/planted/simulate.go"),
	}
}

// withStepRenamed finds the file that declares World.Step, and returns it with that method called realStep.
func withStepRenamed(t *testing.T) (name, source string) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(root, worldPackage, "*.go"))
	check(t, err)
	for _, path := range paths {
		files, source := token.NewFileSet(), readText(t, path)
		file, err := parser.ParseFile(files, path, source, parser.SkipObjectResolution)
		check(t, err)
		for _, declaration := range file.Decls {
			if f, ok := declaration.(*ast.FuncDecl); ok && f.Name.Name == "Step" && f.Recv != nil && types.ExprString(f.Recv.List[0].Type) == "*World" {
				at := files.Position(f.Name.Pos()).Offset
				return filepath.Base(path), source[:at] + "real" + source[at:]
			}
		}
	}
	t.Fatalf("%s has no method (*World).Step", worldPackage)
	return "", ""
}

var overlay struct {
	sync.Mutex
	path string
}

// plantedOverlay returns a file for go build's -overlay, which adds the faults and leaves the repository untouched.
func plantedOverlay(t *testing.T) string {
	t.Helper()
	overlay.Lock()
	defer overlay.Unlock()
	if overlay.path != "" {
		return overlay.path
	}
	replacements := map[string]string{}
	for name, source := range plantedFiles(t) {
		original, err := filepath.Abs(filepath.Join(root, name))
		check(t, err)
		replacements[original] = filepath.Join(binaries, "planted"+strconv.Itoa(len(replacements))+".go")
		check(t, os.WriteFile(replacements[original], []byte(source), 0o644))
	}
	data, err := json.Marshal(map[string]any{"Replace": replacements})
	check(t, err)
	path := filepath.Join(binaries, "overlay.json")
	check(t, os.WriteFile(path, data, 0o644))
	overlay.path = path
	return path
}

// buildPlanted is build, with the faults of testdata/planted/world.go. The home that runs it chooses one.
func buildPlanted(t *testing.T, flags ...string) string {
	t.Helper()
	return build(t, append(flags, "-overlay="+plantedOverlay(t))...)
}

// withFault returns the home with a fault switched on in planted builds. The shipped binary has none.
func (h home) withFault(name string) home {
	h.env = []string{"PLANTED_FAULT=" + name}
	return h
}
