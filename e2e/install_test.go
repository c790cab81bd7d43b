//go:build e2e

package e2e

import (
	"archive/zip"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

func playsInAnEmptyFolder(t *testing.T, binary string) {
	t.Helper()
	h := newHome(t)
	w := h.play(binary, "--level", firstLevel)
	w.die()
	if out := must(t, h.command(binary, "verify", w.export())); !strings.Contains(out, "exact: death (spikes)") {
		t.Errorf("verify prints %s", out)
	}
}

// The clone has what is committed, and not the work tree's changes.
func TestACloneInstallsAndPlays(t *testing.T) {
	t.Parallel()
	top, err := filepath.Abs(root)
	check(t, err)
	dir := t.TempDir()
	must(t, command(dir, nil, "git", "clone", "--quiet", "--depth=1", "file://"+top, "clone"))
	must(t, command(filepath.Join(dir, "clone"), []string{"GOBIN=" + dir, "CGO_ENABLED=0"}, "go", "install", "."))
	playsInAnEmptyFolder(t, filepath.Join(dir, "oncemore"))
}

// hasItsOwnNotices checks that an archive holds the third-party notices of its own target.
func hasItsOwnNotices(t *testing.T, archive string) {
	t.Helper()
	name, zipped := strings.CutSuffix(filepath.Base(archive), ".zip")
	name = strings.TrimSuffix(name, ".tar.gz")
	words := strings.Split(name, "-")
	file, target := "THIRD-PARTY-NOTICES.txt", strings.Join(words[len(words)-2:], "/")
	if strings.HasSuffix(name, "-web") {
		file, target = "notices.txt", "js/wasm"
	}
	var notices string
	if zipped {
		files, err := zip.OpenReader(archive)
		check(t, err)
		data, err := fs.ReadFile(files, name+"/"+file)
		check(t, errors.Join(err, files.Close()))
		notices = string(data)
	} else {
		notices = must(t, command(root, nil, "tar", "-xzOf", archive, name+"/"+file))
	}
	checkNotices(t, target, notices)
}

func checkNotices(t *testing.T, target, notices string) {
	t.Helper()
	for _, want := range []string{"(" + target + ")", "The Go Authors", "hajimehoshi/ebiten", "ebitengine/oto", "Apache License"} {
		if !strings.Contains(notices, want) {
			t.Errorf("the notices for %s lack %q", target, want)
		}
	}
}

// Their archives cannot be run here, so they are not built. .ci/lint vets their code.
func TestWindowsAndMacOSHaveTheirNotices(t *testing.T) {
	t.Parallel()
	for _, target := range []string{"windows/amd64", "darwin/amd64", "darwin/arm64"} {
		path := filepath.Join(t.TempDir(), "notices.txt")
		must(t, command(root, noCgo, "go", "run", "./tools/notices", "-target", target, "-o", path))
		checkNotices(t, target, readText(t, path))
	}
}

func TestTheArchivesForLinuxAndTheWebBuildAndTheLinuxOnesRun(t *testing.T) {
	t.Parallel()
	serve(t) // The archive for the web then finds its packages in the cache.
	dir := t.TempDir()
	archives := strings.Fields(must(t, command(root, nil, "bash", "tools/release.sh", dir, "linux/amd64", "linux/arm64", "web")))
	for _, target := range []string{"linux-amd64.tar.gz", "linux-arm64.tar.gz", "web.zip"} {
		if !strings.Contains(strings.Join(archives, " "), target) {
			t.Fatalf("there is no %s among %q", target, archives)
		}
	}
	for _, archive := range archives {
		hasItsOwnNotices(t, archive)
	}
	unpack := func(archive string) string {
		must(t, command(dir, nil, "tar", "-xzf", archive))
		return filepath.Join(strings.TrimSuffix(archive, ".tar.gz"), "oncemore")
	}
	playsInAnEmptyFolder(t, unpack(archives[0]))
	must(t, command(root, nil, "qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", unpack(archives[1]), "verify", "replays/demos", "replays/regressions"))
}
