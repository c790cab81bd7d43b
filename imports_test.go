//go:build !js

package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "example.com/oncemore/"

// layers lists the project's folders from the bottom up. A package belongs to the
// longest one that holds it, and may import from that layer and those before it.
var layers = []string{
	"input",
	"internal/base",
	"replay",
	"internal/reports",
	"replay/replaytest",
	"internal/shell",
	"replay/kit",
	"replay/port",
	"examples",
	"player",
	"assets",
	"replays",
	"game/internal/level",
	"game/internal/world",
	"game/internal/catalog",
	"game/internal/daily",
	"game/internal/world/worldtest",
	"game/internal/trace",
	"game/internal/search",
	"game/internal/render",
	"game/internal/sound",
	"game/internal/profile",
	"game/internal/controls",
	"game/internal/scene",
	"game",
	"game/cli",
	"tools",
	"e2e",
	"main",
}

// withEngine lists the packages that may import Ebitengine. All others work with no window, as in a command.
var withEngine = []string{
	"input/device", "internal/shell/canvas/screen", "internal/shell/viewer", "internal/shell/pointer",
	"replay/kit", "replay/port", "replay/kit/kittest", "replay/kit/internal/offscreen", "internal/shell/buttons", "internal/shell/shelltest", "examples/juggle", "examples/lander", "examples/snake", "game", "game/internal/controls", "game/internal/scene/menu",
}

// layerOf returns the index of a package's layer, or -1.
func layerOf(name string) int {
	found := -1
	for i, layer := range layers {
		if strings.HasPrefix(name+"/", layer+"/") && (found < 0 || len(layer) > len(layers[found])) {
			found = i
		}
	}
	return found
}

// importFault says what is wrong with a package's import of a path, or returns "".
func importFault(name, path string) string {
	const scenes = "game/internal/scene/"
	imported, ours := strings.CutPrefix(path, module)
	switch {
	case strings.HasPrefix(path, "github.com/hajimehoshi/ebiten/") && !slices.Contains(withEngine, name):
		return "it must work with no window"
	case ours && layerOf(imported) > layerOf(name):
		return "that is in a higher layer"
	case strings.HasPrefix(name, scenes) && strings.HasPrefix(imported, scenes):
		return "scenes reach each other only through their exits"
	case strings.HasPrefix(path, "golang.org/x/tools/") && !strings.HasPrefix(name, "replay/replayvet"):
		return "no game should link it"
	case path == "golang.org/x/image/draw" && name != "game/cli":
		return "it adds 28 KB to the web build, and art.Scale can scale a picture"
	case strings.HasPrefix(name, "examples/") && strings.Contains(imported, "internal/"):
		return "a program outside this module could not"
	}
	return ""
}

func TestEachPackageImportsOnlyTheLayersBelowIt(t *testing.T) {
	for _, target := range [][]string{{"GOOS=linux", "GOARCH=amd64"}, {"GOOS=js", "GOARCH=wasm"}} {
		list := exec.Command("go", "list", "-e", "-tags", "e2e", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
		list.Env = append(os.Environ(), target...)
		out, err := list.Output()
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(out)) {
			paths := strings.Fields(line)
			name, inFolder := strings.CutPrefix(paths[0], module)
			if !inFolder {
				name = "main"
			}
			if layer := layerOf(name); layer < 0 || layers[layer] == "game" && name != "game" {
				t.Errorf("%s is in no layer", name)
			}
			for _, path := range paths[1:] {
				if fault := importFault(name, path); fault != "" {
					t.Errorf("%s imports %s, but %s", name, path, fault)
				}
			}
		}
	}
}

func TestAWrongImportIsFound(t *testing.T) {
	for name, path := range map[string]string{
		"internal/base/storage":    module + "replay",
		"internal/shell/ui":        module + "assets",
		"game/internal/world":      "github.com/hajimehoshi/ebiten/v2",
		"game/internal/scene/play": module + "game/internal/scene/menu",
		"replay/kit":               "golang.org/x/tools/go/ssa",
		"game":                     "golang.org/x/image/draw",
		"examples/snake":           module + "internal/base/deep",
	} {
		if importFault(name, path) == "" {
			t.Errorf("%s may import %s", name, path)
		}
	}
}
