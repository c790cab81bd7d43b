//go:build !js

package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// What any scene may draw on. No scene package is in it, so scenes reach each
// other only through their exits.
const sceneParts = " scene hud scene/exporting scene/typing controls settings progress medal catalog viewport trace advice coach ghost" +
	" render sound level world player input replay" +
	" internal/background internal/canvas internal/plain internal/recording internal/sending internal/storage" +
	" internal/timeline internal/toast internal/transport internal/ui internal/web"

const kitParts = " input input/device replay internal/canvas internal/plain internal/report internal/sending internal/ui internal/web"

// allowedImports lists what each package may import besides the standard
// library. Packages under game/internal go by the rest of their paths, and
// libraries by their names in libraries.
var allowedImports = map[string]string{
	// The library.
	"input":                        "",
	"input/device":                 "input ebiten",
	"replay":                       "input internal/deep internal/textfile json",
	"replay/replaytest":            "input replay replay/explore internal/plain internal/report internal/simulate internal/storage",
	"replay/explore":               "input replay",
	"player":                       "internal/textfile",
	"replay/kit":                   "replay/kit/internal/controls replay/kit/internal/shell input/device replay internal/canvas internal/canvas/screen internal/command internal/report internal/storage internal/web ebiten cobra",
	"replay/kit/internal/controls": "input input/device internal/canvas internal/ui internal/web ebiten",
	"replay/kit/internal/shell":    "replay/kit/internal/controls replay/kit/internal/viewer internal/background internal/crash internal/hang internal/recording internal/simulate internal/storage internal/toast" + kitParts,
	"replay/kit/internal/viewer":   "replay/kit/internal/controls internal/simulate internal/timeline internal/transport" + kitParts,
	"examples/juggle":              "input replay replay/kit ebiten",
	"examples/snake":               "input input/device replay replay/kit ebiten",

	// These know no game, and no Ebitengine.
	"internal/background": "",
	"internal/command":    "input replay internal/hang internal/plain internal/recording internal/report internal/simulate internal/storage internal/textfile internal/triage cobra progressbar x/term",
	"internal/deep":       "",
	"internal/hang":       "replay",
	"internal/plain":      "replay",
	"internal/promise":    "",
	"internal/recording":  "input replay internal/background internal/simulate internal/storage internal/textfile",
	"internal/report":     "replay internal/textfile",
	"internal/simulate":   "input replay internal/hang",
	"internal/storage":    "internal/promise internal/textfile xdg flock robustio",
	"internal/textfile":   "json x/text",
	"internal/transport":  "input replay",
	"internal/triage":     "replay internal/plain",

	// These put replays on screen, for any game. Only canvas/screen knows Ebitengine.
	"internal/canvas":        "",
	"internal/canvas/screen": "internal/canvas ebiten",
	"internal/ui":            "assets input internal/canvas internal/plain bitmapfont x/image",
	"internal/toast":         "internal/canvas internal/plain internal/storage internal/ui",
	"internal/timeline":      "input internal/canvas internal/plain internal/ui",
	"internal/web":           "internal/promise internal/report",
	"internal/sending":       "replay internal/background internal/canvas internal/plain internal/recording internal/report internal/storage internal/toast internal/ui internal/web",
	"internal/crash":         "replay internal/background internal/hang internal/plain internal/recording internal/sending internal/storage",

	// The simulation, and what follows from it with no picture.
	"level":    "internal/textfile",
	"world":    "level player input replay internal/textfile",
	"draft":    "level",
	"trail":    "level trace world input replay internal/recording",
	"mylevels": "catalog draft level progress trail world replay internal/background internal/recording internal/storage internal/textfile",
	"catalog":  "assets level world player",
	"medal":    "assets catalog world input replay",
	"ghost":    "world input",
	"trace":    "ghost level world replay internal/report internal/simulate internal/storage",
	"coach":    "ghost level route world player input replay/explore internal/plain",
	"link":     "catalog level world replay internal/plain internal/recording internal/report internal/textfile",
	"progress": "catalog ghost level medal trace world player replay internal/background internal/plain internal/recording internal/simulate internal/storage internal/textfile",
	"route":    "level world player input replay replay/explore",
	"check":    "level route world player input replay/explore",

	// Pictures and sound.
	"hud":            "ghost world player input internal/canvas internal/ui",
	"render":         "internal/canvas level world player render/art render/paint render/sky render/terrain",
	"render/art":     "assets internal/canvas level render/paint",
	"render/paint":   "internal/canvas level",
	"render/sky":     "internal/canvas level render/art render/paint",
	"render/terrain": "internal/canvas level render/art render/paint",
	"film":           "hud internal/canvas ghost level render internal/ui world internal/plain internal/transport x/image",
	"sound":          "assets sound/score sound/synth oto purego",
	"sound/score":    "sound/synth",
	"sound/synth":    "",

	// The scenes, and their parts.
	"controls":        "hud internal/canvas layout sound internal/ui world input input/device ebiten",
	"layout":          "internal/canvas internal/web",
	"settings":        "input/device internal/background internal/storage internal/textfile",
	"viewport":        "internal/canvas ghost render settings sound world",
	"advice":          "hud internal/canvas coach ghost trace internal/ui viewport world input",
	"scene":           "advice internal/canvas controls level medal render sound internal/ui world internal/background internal/plain internal/storage internal/transport",
	"scene/exporting": "link internal/report" + sceneParts,
	"scene/menu":      "replays input/device ebiten" + sceneParts,
	"scene/editor":    "check draft link mylevels render/paint route trail" + sceneParts,
	"scene/typing":    sceneParts,
	"scene/play":      sceneParts,
	"scene/viewer":    sceneParts,

	// The wiring and the commands.
	"main":          "game game/cli internal/web",
	"game":          "scene/editor scene/menu scene/play scene/viewer internal/canvas/screen check layout link mylevels trail input/device internal/crash internal/hang internal/report internal/simulate ebiten x/image" + sceneParts,
	"game/cli":      "game catalog check coach film level link render route world replay internal/command internal/plain internal/report internal/textfile internal/triage cobra",
	"proofs":        "catalog level medal route world input replay",
	"proofs/prove":  "catalog level medal proofs route world player input replay cobra",
	"tools/web":     "",
	"tools/notices": "",
	"assets":        "",
	"replays":       "",

	// For tests.
	"internal/canvas/canvastest":   "internal/canvas",
	"world/hashes":                 "world",
	"world/worldtest":              "catalog world input replay replay/replaytest",
	"internal/schematest":          "jsonschema",
	"internal/storage/storagetest": "internal/storage",
	"internal/toygame":             "input replay",
	"internal/xvfb":                "ebiten",
	"screentest":                   "",
	"e2e":                          "",
}

// libraries names the modules from outside, by the start of their import paths.
var libraries = map[string]string{
	"github.com/adrg/xdg":                      "xdg",
	"github.com/ebitengine/oto/":               "oto",
	"github.com/ebitengine/purego":             "purego",
	"github.com/go-json-experiment/json":       "json",
	"github.com/gofrs/flock":                   "flock",
	"github.com/hajimehoshi/bitmapfont/":       "bitmapfont",
	"github.com/hajimehoshi/ebiten/":           "ebiten",
	"github.com/rogpeppe/go-internal/robustio": "robustio",
	"github.com/santhosh-tekuri/jsonschema/":   "jsonschema",
	"github.com/schollz/progressbar/":          "progressbar",
	"github.com/spf13/cobra":                   "cobra",
	"golang.org/x/image/":                      "x/image",
	"golang.org/x/term":                        "x/term",
	"golang.org/x/text/":                       "x/text",
}

// shortName returns a package's name in allowedImports.
func shortName(path string) string {
	if path+"/" == module {
		return "main"
	}
	for prefix, name := range libraries {
		if strings.HasPrefix(path, prefix) {
			return name
		}
	}
	return strings.TrimPrefix(strings.TrimPrefix(path, module), "game/internal/")
}

// importsByPackage returns what each package imports from outside the standard
// library, on the desktop or in a browser.
func importsByPackage(t *testing.T) map[string][]string {
	imports := map[string][]string{}
	for _, target := range [][]string{{"GOOS=linux", "GOARCH=amd64"}, {"GOOS=js", "GOARCH=wasm"}} {
		list := exec.Command("go", "list", "-e", "-tags", "e2e", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
		list.Env = append(os.Environ(), target...)
		out, err := list.Output()
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(out)) {
			paths := strings.Fields(line)
			name := shortName(paths[0])
			found := imports[name]
			for _, path := range paths[1:] {
				if host, _, _ := strings.Cut(path, "/"); strings.Contains(host, ".") {
					found = append(found, shortName(path))
				}
			}
			slices.Sort(found)
			imports[name] = slices.Compact(found)
		}
	}
	return imports
}

func TestEachPackageImportsOnlyWhatItIsAllowed(t *testing.T) {
	imports := importsByPackage(t)
	for name, found := range imports {
		allowed, listed := allowedImports[name]
		if !listed {
			t.Errorf("the package %s is not in allowedImports", name)
			continue
		}
		for _, imported := range found {
			if !slices.Contains(strings.Fields(allowed), imported) {
				t.Errorf("%s imports %s, which allowedImports does not allow it", name, imported)
			}
		}
	}
	for name := range allowedImports {
		if _, exists := imports[name]; !exists {
			t.Errorf("allowedImports lists %s, and there is no such package", name)
		}
	}
}
