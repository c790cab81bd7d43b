package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A part is a linked module, or Go itself.
type part struct {
	name, version string
	dir           string
	packages      []linkedPackage
}

// linkedPackage holds the fields of `go list -json` that are needed here.
type linkedPackage struct {
	ImportPath, Dir string
	EmbedFiles      []string
	Module          *struct { // Nil in the standard library.
		Path, Version, Dir string
		Main               bool
	}
}

// linkedParts returns Go, and then each module that the program in dir links for target.
func linkedParts(dir, target string) ([]part, error) {
	out, err := runGo(dir, target, "list", "-deps", "-json=ImportPath,Dir,EmbedFiles,Module", ".")
	if err != nil {
		return nil, err
	}
	modules := map[string]part{}
	for list := json.NewDecoder(bytes.NewReader(out)); list.More(); {
		var pkg linkedPackage
		if err := list.Decode(&pkg); err != nil {
			return nil, err
		}
		if m := pkg.Module; m != nil && !m.Main {
			modules[m.Path] = part{m.Path, m.Version, m.Dir, append(modules[m.Path].packages, pkg)}
		}
	}
	goItself, err := goPart(dir, target)
	if err != nil {
		return nil, err
	}
	// Linux distributions and Homebrew move Go's licence out of GOROOT. x/text has the same licence.
	if _, err := os.Stat(filepath.Join(goItself.dir, "LICENSE")); err != nil {
		goItself.dir = modules["golang.org/x/text"].dir
	}
	parts := []part{goItself}
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		parts = append(parts, modules[name])
	}
	return parts, nil
}

func goPart(dir, target string) (part, error) {
	out, err := runGo(dir, target, "env", "GOVERSION", "GOROOT")
	if err != nil {
		return part{}, err
	}
	version, goroot, _ := strings.Cut(strings.TrimSpace(string(out)), "\n")
	name := "The Go runtime and standard library"
	if target == "js/wasm" {
		name = "The Go runtime, standard library and wasm_exec.js"
	}
	return part{name: name, version: version, dir: goroot}, nil
}

// runGo runs the go command as a release is built: for target, and with no cgo.
func runGo(dir, target string, args ...string) ([]byte, error) {
	goos, goarch, _ := strings.Cut(target, "/")
	if goos == "" || goarch == "" {
		return nil, fmt.Errorf("the target %q is not GOOS/GOARCH, such as linux/amd64", target)
	}
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = dir, os.Stderr
	cmd.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0")
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s for %s (run this from the top of the repository): %w", args[0], target, err)
	}
	return out, nil
}
