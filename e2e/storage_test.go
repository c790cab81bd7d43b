//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

// watchNewest opens the first of the list of replays, from the title.
func (b *tab) watchNewest() {
	watched := len(b.console.after("Watching "))
	b.tap("ArrowDown", "ArrowDown", "Enter")
	eventually(b.t, "the list, which fills in the background", func() bool {
		b.tap("Enter")
		return len(b.console.after("Watching ")) > watched
	})
}

func (b *tab) hop() {
	b.key(input.DispatchKeyEventTypeRawKeyDown, "Space")
	b.frames(3)
	b.key(input.DispatchKeyEventTypeKeyUp, "Space")
	time.Sleep(1500 * time.Millisecond)
}

func TestAttemptsOutliveAReloadASecondTabAndAKill(t *testing.T) {
	t.Parallel()
	b, site := newTab(t), serve(t)
	b.visit(site)
	b.startLevel()
	b.die()
	death := b.verify(b.download(func() { b.tap("KeyE") })).Hash
	b.visit(site)
	b.mustWatch(death, b.watchNewest)

	t.Log("a second tab leaves the first one's attempt alone, and each keeps the other's settings")
	b.visit(site)
	b.startLevel()
	b.hop()
	b.tap("Escape")
	second := b.another()
	second.visit(site)
	second.tap("ArrowUp", "Enter", "ArrowUp", "Enter") // Flashes.
	second.do(chromedp.EmulateViewport(32, 18))        // It need not be seen any more, and drawing it is slow.
	send(b, page.BringToFront, cdp.Empty{})
	b.frames(5)
	b.tap("ArrowDown", "ArrowDown", "ArrowDown", "Enter", "ArrowUp", "ArrowUp", "Enter") // Shake.
	saved := b.eval(`localStorage["oncemore/settings.json"]`)
	if len(second.console.after("Recovered ")) > 0 || !strings.Contains(saved, `"flashes": false`) || !strings.Contains(saved, `"shake": false`) {
		t.Errorf("the second tab says %q, and the settings are %s", second.console.String(), saved)
	}

	t.Log("a killed tab's attempt is recovered")
	dying, giveUp := context.WithTimeout(b.ctx, 2*time.Second)
	defer giveUp()
	_, _ = chromedp.Call(dying, page.Crash, cdp.Empty{}) // A dead tab does not answer.
	third := b.another()
	third.next("Recovered ", func() { third.visit(site) })
	third.frames(30)
	third.look("browser-recovered")
	recovered := third.download(func() { third.tap("KeyE") })
	if file := readJSON[replayFile](t, recovered); jumps(file) != 1 || third.verify(recovered).Status != "exact" {
		t.Errorf("it recovers %q", file.Inputs)
	}
}

func TestWhatTheFirstReleaseKeptInABrowserStillLoads(t *testing.T) {
	t.Parallel()
	b, site := newTab(t), serve(t)
	b.do(chromedp.Navigate(site + "notices.txt"))
	// It kept these files of a desktop's in local storage, under the same names.
	stored := os.DirFS(filepath.Join(root, "game", "testdata", "release-1"))
	for _, name := range []string{"config/oncemore/settings.json", "data/oncemore/progress.json", "data/oncemore/best/02-up-the-wall.json"} {
		data, err := fs.ReadFile(stored, name)
		check(t, err)
		_, key, _ := strings.Cut(name, "/")
		b.eval(fmt.Sprintf("localStorage.setItem(%q, %q)", key, data))
	}
	b.visit(site)
	old := b.write("best.json", b.eval(`localStorage["oncemore/best/02-up-the-wall.json"]`))
	if status := b.verify(old).Status; status != "exact" {
		t.Errorf("the old best run is now %s", status)
	}
	t.Log("it still wins, and so is the best run under today's rules too")
	b.mustWatch(parse[verdict](t, b.oncemore("verify", "--latest", "--json", old)).Hash, b.watchNewest)
	if saved := b.eval(`localStorage["oncemore/settings.json"]`); !strings.Contains(saved, `"speed": 50`) {
		t.Errorf("the settings are now %s", saved)
	}
}

func TestWithStorageRefusedOrFullTheGameSaysSoAndPlaysOn(t *testing.T) {
	t.Parallel()
	playsOn := func(b *tab, says string) {
		b.next(says, func() {
			b.visit(serve(b.t))
			b.look("browser-storage")
			b.startLevel()
			b.die()
		})
		hash := b.verify(b.download(func() { b.tap("KeyE") })).Hash
		b.tap("Escape", "ArrowUp", "Enter")
		b.mustWatch(hash, b.watchNewest)
	}
	t.Run("refused", func(t *testing.T) {
		profile := newHome(t)
		profile.write("Default/Preferences", `{"profile": {"default_content_setting_values": {"cookies": 2}}}`)
		playsOn(newTab(t, chromedp.UserDataDir(profile.dir)), "Progress lasts only as long as this page: the browser does not let this site store anything")
	})
	t.Run("full", func(t *testing.T) {
		b := newTab(t)
		send(b, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: strings.TrimSuffix(serve(t), "/"), QuotaSize: new(1.0)})
		playsOn(b, "Attempts last only as long as this page: the browser's storage for this site is full")
	})
}
