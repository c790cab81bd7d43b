//go:build e2e

package e2e

import (
	"image"
	"path/filepath"
	"strings"
	"testing"
)

// linkPrompt is where the pause menu offers a link.
var linkPrompt = image.Pt(248, 174)

// countLevels is a script for the number of levels in the browser's storage.
const countLevels = `oncemore.openFolder("oncemore-levels").list().then((names) => names.filter((name) => /^[^/.]+\.json$/.test(name)).length)`

// showsALevel looks in My levels, which fills in the background, for the first thumbnail.
func showsALevel(view image.Image) bool {
	return colourAt(view, image.Pt(70, 72)) != colourAt(view, image.Pt(70, 150))
}

// showsEditor looks for the Try button.
func showsEditor(view image.Image) bool { return colourAt(view, image.Pt(310, 170)) == mint }

// shareLevel copies the link of the level in the editor.
func (v *visitor) shareLevel() string {
	return v.copy(func() {
		v.press("Escape", "Down", "Down", "Down", "Down", "Return")
		v.xdotool("key", "Return")
	})
}

func TestInEveryEngineAPlayerDiesSharesOpensReloadsAndKeepsEverything(t *testing.T) {
	inEachEngine(t, func(t *testing.T, v *visitor) {
		t.Log("die, copy a link with the mouse, and export")
		v.startLevel()
		v.die()
		v.press("Escape")
		link := v.copy(func() { v.click(linkPrompt) })
		death := v.verify(v.download(func() { v.xdotool("key", "e") }))
		if death.Outcome.Cause != "spikes" {
			t.Errorf("the export verifies as %+v", death)
		}

		t.Log("open the link")
		v.mustWatch(death.Hash, func() { v.visit(link) })

		t.Log("open a file")
		demo := demoPath(t, "12-the-great-bell")
		v.press("Escape", "Down", "Return")
		v.mustWatch(v.verify(demo).Hash, func() { v.choose(demo, func() { v.xdotool("key", "l") }) })

		t.Log("open two levels at once")
		for _, name := range []string{"night-ferry.json", "there-and-back.json"} {
			v.write("levels/"+name, readText(t, filepath.Join(root, "docs", "examples", name)))
		}
		v.visit(v.site)
		v.press("Down", "Return")
		v.choose(v.path("levels"), func() { v.xdotool("key", "l") })
		v.until(countLevels + ".then((n) => n === 2)")
		v.sees("my-levels", showsALevel)

		t.Log("make a level, and share it with the keys")
		v.press("Return")
		v.sees("editor", showsEditor)
		v.click(cell(20, 10))
		v.until(countLevels + ".then((n) => n === 3)")
		level := v.shareLevel()
		v.look("shared")

		t.Log("reload, and find the level, the replay and the progress")
		v.reload()
		v.press("Down", "Return")
		v.sees("my-levels", showsALevel)
		v.press("Down", "Down", "Return", "Return")
		v.sees("editor", showsEditor)
		if again := v.shareLevel(); again != level {
			t.Errorf("the level's link was %s, and is now %s", level, again)
		}
		v.visit(v.site)
		v.press("Down", "Down", "Return")
		v.mustWatch(death.Hash, func() {
			watched := len(v.console.after("Watching "))
			eventually(t, "the list, which fills in the background", func() bool {
				v.press("Return")
				return len(v.console.after("Watching ")) > watched
			})
		})
		if saved := v.eval(`localStorage["oncemore/progress.json"]`); !strings.Contains(saved, `"deaths": 1`) {
			t.Errorf("the progress is %s", saved)
		}
		if v.engine.name == "Firefox" && v.eval("oncemore.isLasting()") != "true" { // The others decide for themselves.
			t.Error("lasting storage was not asked for")
		}
		if errors := v.console.after("Uncaught "); len(errors) > 0 {
			t.Errorf("the page threw %q", errors)
		}
	})
}
