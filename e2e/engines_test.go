//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// engine is a browser. Each starts with an empty profile, and with all of its own traffic turned off.
type engine struct {
	name string
	// command prepares the home, and returns the command that opens a page.
	command func(h home, url string) *exec.Cmd
}

var engines = []engine{{"WebKit", webKit}, {"Firefox", firefox}, {"Chromium", chromium}}

// inEachEngine runs a test in every browser, at the game's title screen.
func inEachEngine(t *testing.T, test func(t *testing.T, v *visitor)) {
	t.Parallel()
	for _, e := range engines {
		t.Run(e.name, func(t *testing.T) {
			t.Parallel()
			test(t, newVisitor(t, e))
		})
	}
}

// webKit is WebKitGTK's own small browser, which has Safari's rules about gestures.
func webKit(h home, url string) *exec.Cmd {
	paths, err := filepath.Glob("/usr/lib/*/webkit*gtk-*/MiniBrowser")
	if err != nil || len(paths) == 0 {
		h.t.Fatal("WebKitGTK's MiniBrowser is missing (.ci/run installs what these tests need)")
	}
	return h.command(paths[0], url)
}

func firefox(h home, url string) *exec.Cmd {
	h.write("firefox/user.js", readText(h.t, "testdata/firefox.js"))
	binary := "firefox-esr"
	if _, err := exec.LookPath(binary); err != nil {
		binary = "firefox"
	}
	h.env = append(h.env, "MOZ_REMOTE_SETTINGS_DEVTOOLS=1", "MOZ_CRASHREPORTER_DISABLE=1") // The first lets the profile turn remote settings off.
	return h.command(binary, "--no-remote", "--profile", h.path("firefox"), "--width", "500", "--height", "360", url)
}

func chromium(h home, url string) *exec.Cmd {
	args := []string{
		"--user-data-dir=" + h.path("chromium"), "--no-first-run", "--password-store=basic", "--window-size=400,360",
		"--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-breakpad", "--disable-extensions",
		"--force-color-profile=srgb", "--test-type", "--log-level=3",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--app=" + url,
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // It does not start as root otherwise.
	}
	return h.command("chromium", args...)
}
