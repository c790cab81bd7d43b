// Package targettest runs programs on the five targets whose replays must agree.
// It needs an amd64 machine with qemu-user and Node.
package targettest

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// A Target is a kind of processor.
type Target struct {
	Env    string   // The variables that build for it.
	runner []string // The command that runs its programs, if the machine cannot.
}

// Five returns the targets, with plain amd64 first.
func Five(t *testing.T) []Target {
	t.Helper()
	if runtime.GOARCH != "amd64" {
		t.Fatal("this test must run on amd64")
	}
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	return []Target{
		{Env: "GOARCH=amd64 GOAMD64=v1"},
		{Env: "GOARCH=amd64 GOAMD64=v3"},
		{Env: "GOARCH=386"}, // An amd64 kernel runs it. Under qemu-i386, Go's threads crash at random.
		{"GOARCH=arm64", []string{"qemu-aarch64"}},
		{"GOARCH=wasm GOOS=js", []string{"node", filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec_node.js")}},
	}
}

// Build runs a go command in a folder, such as "build" with a package, and returns the path of the program.
func (target Target) Build(t *testing.T, dir, command string, args ...string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "program")
	build := exec.Command("go", slices.Concat([]string{command, "-trimpath", "-o", program}, args)...)
	build.Dir = dir
	build.Env = slices.Concat(os.Environ(), []string{"CGO_ENABLED=0"}, strings.Fields(target.Env))
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", target.Env, err, out)
	}
	return program
}

// Run runs a program that was built for the target, and returns what it prints.
func (target Target) Run(t *testing.T, program string, args ...string) string {
	t.Helper()
	line := slices.Concat(target.runner, []string{program}, args)
	run := exec.Command(line[0], line[1:]...)
	run.Env = []string{} // Wasm has little room for an environment.
	out, err := run.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v (.ci/run installs qemu-user and Node)\n%s", target.Env, err, out)
	}
	return string(out)
}
