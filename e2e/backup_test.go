//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const backedUp = "Saved a backup: "

// toBackups is the keys from the title to the dialog of backups.
var toBackups = []string{"Down", "Down", "Down", "Return", "Down", "Return"}

// backUpRelease1_1 returns a desktop with the profile of that release, and the backup that it has saved.
func backUpRelease1_1(t *testing.T) (h home, backup string) {
	h = newHome(t)
	check(t, os.CopyFS(h.dir, os.DirFS(filepath.Join(root, "game", "testdata", "release-1.1"))))
	h.write("config/oncemore/settings.json", strings.Replace(readText(t, h.path("config/oncemore/settings.json")), `"full_screen": true`, `"full_screen": false`, 1))
	w := h.open(build(t))
	eventually(t, "the report of its crash", func() bool { return len(w.stdout.after("The game crashed last time")) > 0 })
	w.stop(syscall.SIGTERM)

	g := h.start(false)
	g.choose(down, down, down, down, confirm, down, confirm, confirm)
	backup = g.expect(&g.stdout, backedUp, 1)
	g.choose(back)
	g.tap(down)
	g.press(confirm)
	g.exit()
	return h, backup
}

func TestInEveryEngineABackupOfRelease1_1RestoresWholeAndBackAgain(t *testing.T) {
	old, backup := backUpRelease1_1(t)
	inEachEngine(t, func(t *testing.T, v *visitor) {
		v.press(toBackups...)
		v.press("Down")
		v.look("backup")
		added := v.console.next(t, "Backup restored.", func() { v.choose(backup, func() { v.xdotool("key", "Return") }) })
		if !strings.Contains(added, "2 levels and 2 exports") {
			t.Errorf("the browser says %q", added)
		}
		v.wait(wipe)
		v.look("restored")

		v.reload()
		v.press("Down") // The title now has today's run.
		v.press(toBackups...)
		download := v.downloadAfter(backedUp, func() { v.xdotool("key", "Return") })

		h := newHome(t)
		w := h.open(build(t), download)
		eventually(t, "the restore", func() bool { return len(w.stdout.after("Backup restored.")) > 0 })
		if w.stop(syscall.SIGTERM) != 0 || w.stderr.String() != "" {
			t.Error("the desktop game has complained")
		}
		for pattern, count := range map[string]int{
			"data/oncemore/progress.json": 1, "data/oncemore/best/*.json": 4, "data/oncemore/wins/*.json": 1,
			"data/oncemore/levels/*.json": 2, "data/oncemore/levels/runs/gatehouse-*.json": 2, replays + "/*.json": 2,
		} {
			was := old.glob(pattern)
			if len(was) < count || len(h.glob(pattern)) != len(was) {
				t.Errorf("there are %q, and there were %q", h.glob(pattern), was)
			}
			for _, path := range was {
				if name, _ := filepath.Rel(old.dir, path); readText(t, h.path(name)) != readText(t, path) {
					t.Errorf("%s has changed to\n%.2000s", name, readText(t, h.path(name)))
				}
			}
		}
		if settings := readText(t, h.path("config/oncemore/settings.json")); !strings.Contains(settings, `"music": 30`) || !strings.Contains(settings, "left-trigger") {
			t.Errorf("the settings are %s", settings)
		}
	})
}
