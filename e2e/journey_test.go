//go:build e2e

package e2e

import (
	"strings"
	"testing"
)

func TestInEveryEngineAPlayerDiesSharesOpensReloadsAndKeepsEverything(t *testing.T) {
	inEachEngine(t, func(t *testing.T, v *visitor) {
		t.Log("die, and export")
		v.press("Return", "Return")
		v.die()
		death := v.verify(v.download(func() { v.xdotool("key", "e") }))
		if death.Outcome.Cause != "spikes" {
			t.Errorf("the export verifies as %+v", death)
		}

		t.Log("copy a link, and open it")
		link := v.copy(func() { v.xdotool("key", "l") })
		v.wait(5)
		v.look("copied")
		v.mustWatch(death.Hash, func() { v.visit(link) })

		t.Log("open a file")
		demo := demoPath(t, "12-the-great-bell")
		v.press("Escape", "Down", "Down", "Return")
		v.look("list")
		v.mustWatch(v.verify(demo).Hash, func() { v.choose(demo, func() { v.xdotool("key", "l") }) })

		if saved := v.eval(`localStorage["oncemore/progress.json"]`); !strings.Contains(saved, `"deaths": 1`) {
			t.Errorf("the progress is %s", saved)
		}
	})
}
