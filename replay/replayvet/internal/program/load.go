package program

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// The import paths that the checker knows.
const (
	Library = "example.com/oncemore"
	Engine  = "github.com/hajimehoshi/ebiten/v2"
)

// load parses the packages that match the patterns, and those of their imports whose calls are followed.
// The others are read from the compiler's export data, which is what makes the checker fast.
func load(config packages.Config, patterns []string) ([]*packages.Package, error) {
	config.Mode = packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedDeps | packages.NeedModule
	listed, err := packages.Load(&config, patterns...)
	if err != nil { // Only the go command's own words help, as when there is no go.mod.
		_, words, _ := strings.Cut(err.Error(), "stderr: ")
		return nil, errors.New(strings.TrimSpace(cmp.Or(words, err.Error())))
	}
	if err := errorsIn(listed); err != nil {
		return nil, err
	}
	paths := pathsToFollow(listed)
	if len(paths) == 0 {
		return nil, fmt.Errorf("found no game in %q; name folders of a module, or ./... for all", strings.Join(patterns, " "))
	}
	config.Mode = packages.LoadSyntax | packages.NeedModule
	followed, err := packages.Load(&config, paths...)
	if err == nil && len(followed) == 0 { // Package packages drops the go command's error if that came from building.
		err = errors.New("the go command cannot build this; run go vet with the same settings to see why")
	}
	return followed, errors.Join(err, errorsIn(followed))
}

// pathsToFollow leaves out the standard library, Ebitengine, this library, and the other modules that they import.
func pathsToFollow(listed []*packages.Package) (paths []string) {
	var known []*packages.Package
	for p := range packages.Postorder(listed) {
		inEngine := within(p.PkgPath, Engine, "github.com/ebitengine") && !within(p.PkgPath, Engine+"/examples")
		inLibrary := within(p.PkgPath, Library+"/input", Library+"/internal", Library+"/replay")
		if p.Module == nil || within(p.PkgPath, "golang.org/x") || inEngine || inLibrary {
			known = append(known, p)
		}
	}
	skipped := map[*packages.Package]bool{}
	for p := range packages.Postorder(known) {
		skipped[p] = true
	}
	for p := range packages.Postorder(listed) {
		// Package input is part of every simulation, so this library's own CI names it.
		if !skipped[p] || p.PkgPath == Library+"/input" && slices.Contains(listed, p) {
			paths = append(paths, p.PkgPath)
		}
	}
	return paths
}

// within reports whether an import path is one of the folders, or below one.
func within(path string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(path+"/", folder+"/") })
}

// errorsIn returns only the first error, since a package's importers would repeat it.
func errorsIn(all []*packages.Package) error {
	for p := range packages.Postorder(all) {
		if len(p.Errors) > 0 {
			first := p.Errors[0]
			if first.Pos == "" || first.Pos == "-" {
				return errors.New(first.Msg)
			}
			return first
		}
	}
	return nil
}
