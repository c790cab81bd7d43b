//go:build !js

package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func checkNotices(t *testing.T, dir, target string, want, unwanted []string) {
	t.Helper()
	got, err := notices(dir, target)
	if err != nil {
		t.Fatal(err)
	}
	for _, phrase := range want {
		if !strings.Contains(got, phrase) {
			t.Errorf("%s lacks %q", target, phrase)
		}
	}
	for _, phrase := range unwanted {
		if strings.Contains(got, phrase) {
			t.Errorf("%s has %q, which is not shipped there", target, phrase)
		}
	}
}

// Only these two targets, as the others need modules that a Linux machine may not have cached.
func TestTheGameHasNoticesForWhatEachTargetLinks(t *testing.T) {
	both := []string{
		"The Go Authors", "Additional IP Rights Grant", // Go's LICENSE and PATENTS.
		"github.com/hajimehoshi/ebiten/v2 v2.", "github.com/ebitengine/oto/v3 v3.", "Apache License",
		"Marcus Geelnard", // GLFW, in Ebitengine's NOTICE.md.
	}
	desktop := []string{
		"github.com/spf13/cobra v1.", "github.com/jfreymuth/pulse v0.", "SDL_GameControllerDB",
		"Baekmuk License", "M+ BITMAP FONTS", // In bitmapfont's README.
		"TakWolf", "SIL OPEN FONT LICENSE Version 1.1", // In no licence file of bitmapfont.
	}
	checkNotices(t, "../..", "linux/amd64", append(desktop, both...), []string{"wasm_exec.js", "mousetrap", "chromedp", "LICENSE-oboe", "Roboto"})
	checkNotices(t, "../..", "js/wasm", append(both, "wasm_exec.js"), desktop)
}

// programUsing writes a program that links the package example.com/library/used, with more
// files in that library. Each of those holds "text of" and its own name.
func programUsing(t *testing.T, more ...string) string {
	t.Helper()
	files := fstest.MapFS{
		"go.mod":                   {Data: []byte("module example.com/program\ngo 1.26\nrequire example.com/library v1.2.3\nreplace example.com/library => ./library\n")},
		"main.go":                  {Data: []byte("package main\nimport _ \"example.com/library/used\"\nfunc main() {}\n")},
		"library/go.mod":           {Data: []byte("module example.com/library\ngo 1.26\n")},
		"library/used/license.go":  {Data: []byte("package used\nimport _ \"embed\"\n//go:embed font/glyphs\nvar glyphs string\n")},
		"library/used/font/glyphs": {},
	}
	for _, name := range more {
		files["library/"+name] = &fstest.MapFile{Data: []byte("text of " + name)}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestLicencesBelowAModulesTopCountOnlyBesideWhatIsLinked(t *testing.T) {
	dir := programUsing(t, "LICENSE", "used/COPYING", "used/font/OFL.txt", "unused/LICENSE")
	checkNotices(t, dir, "linux/amd64",
		[]string{"example.com/library v1.2.3", "text of LICENSE", "text of used/COPYING", "text of used/font/OFL.txt"},
		[]string{"unused/LICENSE", "license.go"})
}

func TestALinkedModuleWithNoLicenceIsAnError(t *testing.T) {
	_, err := notices(programUsing(t, "PATENTS", "NOTICE", "used/font/OFL.txt"), "linux/amd64")
	if err == nil || !strings.Contains(err.Error(), "example.com/library v1.2.3 is linked, and has no licence") {
		t.Errorf("the error is %v, want one that names the module", err)
	}
}
