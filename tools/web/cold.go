package main

const engine = "github.com/hajimehoshi/ebiten/v2/internal/"

// coldLibraries are compiled with no inlining, which makes them about a third smaller. Play spends next to no time in them.
//
// Add no package of this module. The linker keeps one copy of each generic function, so a caller that was compiled with
// inlining may get a copy that was not. If that copy puts an argument on the heap where the other did not, memory is corrupted.
// These libraries share only simple ones, such as those that sort, and a test checks that.
var coldLibraries = []string{
	// Ebitengine compiles its shaders with these, at the start.
	"go/...", "text/...", "math/big", engine + "shader", engine + "shaderir/...", engine + "legacyshader",
	// It links these, but seldom or never calls them in a browser.
	"encoding/gob", "internal/buildcfg", "log/...", "os/exec", engine + "file", engine + "png",
	// These read and write files. Their inner loops, in reflect, jsontext and compress, keep their inlining.
	"archive/zip", "net/url", "fmt", "encoding/json", "github.com/go-json-experiment/json", "github.com/go-json-experiment/json/v1",
}

// sizeFlags returns the flags of go build that keep the download small.
func sizeFlags() []string {
	flags := []string{"-trimpath", "-ldflags=-s -w"}
	for _, pattern := range coldLibraries {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	return flags
}
