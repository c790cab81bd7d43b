//go:build e2e

package main

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// harmless matches the generic functions that keep their arguments off the heap, or put them there, with or without
// inlining. Iterators do not: with no inlining, their closures are allocated.
var harmless = regexp.MustCompile(`^(go\.shape|type:|cmp\.|errors\.[aA]sType|internal/(abi|sync)\.|sync/atomic\.|unique\.|reflect\.Type(For|Assert)|` +
	`github.com/go-json-experiment/json(\.\(\*typedArshalers|/jsontext\.AppendUnquote)|slices\.(Clip|Concat|Contains|Equal|Grow|Index|Sort|\w+Ordered|\w+CmpFunc)\[)`)

func goForTheWeb(t *testing.T, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = "../..", append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(out)
}

// A new version of Go or of a library may make the list unsafe, as cold.go explains.
func TestTheColdLibrariesShareOnlyHarmlessGenericFunctionsWithOtherPackages(t *testing.T) {
	generic := regexp.MustCompile(`(?m)^\s*[0-9a-f]+ T (.*go\.shape.*)$`)
	list := slices.Concat([]string{"list", "-export", "-deps", "-f", "{{if .Export}}{{.ImportPath}} {{.Export}}{{end}}"}, sizeFlags(), []string{"."})
	cold := strings.Fields(goForTheWeb(t, append([]string{"list", "-e"}, coldLibraries...)...))
	inCold, inOthers := map[string]string{}, map[string]string{} // From a function to a package that has a copy of it.
	for line := range strings.Lines(goForTheWeb(t, list...)) {
		name, archive, _ := strings.Cut(strings.TrimSpace(line), " ")
		copies := inOthers
		if slices.Contains(cold, name) {
			copies = inCold
		}
		symbols, _ := exec.Command("go", "tool", "nm", archive).Output() // It fails for a package with no code.
		for _, match := range generic.FindAllStringSubmatch(string(symbols), -1) {
			copies[match[1]] = name
		}
	}
	if len(inCold) == 0 || len(inOthers) == 0 {
		t.Fatalf("it found %d and %d generic functions", len(inCold), len(inOthers))
	}
	for function, library := range inCold {
		if other, shared := inOthers[function]; shared && !harmless.MatchString(function) {
			t.Errorf("%s and %s both have %s: take the first off the list, unless that is harmless", library, other, function)
		}
	}
}
