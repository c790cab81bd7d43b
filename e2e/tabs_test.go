//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/hajimehoshi/ebiten/v2"
)

// countUnderLock is a script that adds 1 to a file in local storage 200 times, as storage.Lock would.
const countUnderLock = `(async () => {
  const locks = oncemore.localLocks(oncemore.openFolder("oncemore-locks"));
  for (let done = 0; done < 200; ) {
    const unlock = await locks.tryLock("oncemore/.count.lock");
    if (!unlock) continue;
    localStorage["oncemore/count"] = Number(localStorage["oncemore/count"] ?? 0) + 1;
    unlock();
    done++;
  }
  window.counted = true;
})()`

func TestTwoTabsThatSaveInTheSameInstantLoseNothing(t *testing.T) {
	t.Parallel()
	first := newTab(t, chromedp.Flag("disable-3d-apis", true)) // The page's scripts are enough, and the game would only slow them.
	tabs := []*tab{first, first.another()}
	for _, b := range tabs {
		b.do(chromedp.Navigate(serve(t)))
		b.eval(`void (new BroadcastChannel("start").onmessage = () => ` + countUnderLock + ")")
	}
	first.eval(`new BroadcastChannel("start").postMessage("")`)
	for _, b := range tabs {
		b.until("window.counted")
	}
	first.do(chromedp.Navigate(serve(t)))
	if count := first.eval(`localStorage["oncemore/count"]`); count != "400" {
		t.Errorf("%s of 400 changes were kept", count)
	}

	t.Log("the lock waits for a write that is slow to reach this tab")
	const lagging = `(async (counts, key) => {
	  await counts.write(key, 1);
	  const read = counts.read;
	  counts.read = (name) => read(name).finally(() => setTimeout(() => Object.assign(localStorage, { late: "here", [key]: 1 }), 100));
	  await oncemore.localLocks(counts).tryLock(key);
	  return localStorage.late;
	})(oncemore.openFolder("oncemore-locks"), "oncemore/.late.lock")`
	if first.eval(lagging) != "here" {
		t.Error("the lock was given before the last holder's write had come")
	}
}

func TestASaveThatIsWaitingForItsLockWhenThePageClosesIsKept(t *testing.T) {
	t.Parallel()
	w := newWebSeat(t)
	w.visit(serve(t))
	w.blind(true)
	u := user{w, t}
	u.wait(40)
	u.press(ebiten.KeyArrowUp)
	u.press(ebiten.KeyEnter) // Settings.
	for range 4 {
		u.press(ebiten.KeyArrowDown) // To the game's speed.
	}
	w.eval(`navigator.locks.request = (name) => new Promise(() => (window.waiting = name))`)
	u.press(ebiten.KeyArrowLeft)
	w.until(`window.waiting?.includes("settings")`)
	w.visit(serve(t))
	if saved := w.eval(`localStorage["oncemore/settings.json"]`); !strings.Contains(saved, `"speed": 90`) {
		t.Errorf("the settings are %s", saved)
	}
}

func TestInWebKitAPageThatIsLeftInTheMiddleOfASaveBlocksNoLaterOne(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, engine{"WebKit", webKit})
	const eachCall = `["read", "write", "append", "remove", "list", "modified"].map`
	v.eval(eachCall + `(async (call) => {
	  const folder = oncemore.openFolder(call);
	  await folder.write("log", new Uint8Array(1));
	  addEventListener("pagehide", () => folder[call]("log", new Uint8Array(1)));
	  for (;;) await folder[call]("log", new Uint8Array(1));
	})`)
	v.wait(wipe)
	v.visit(v.site)
	v.eval(`Promise.all(` + eachCall + `((call) => oncemore.openFolder(call).write("log", new Uint8Array(1)))).then(() => (window.saved = true)), 0`)
	v.until("window.saved")

	const parts = `(async (folder) => {
	  for (const n of [2, 3]) await folder.append("log", new Uint8Array(n));
	  return [(await folder.read("log")).map((part) => part.length), await folder.modified("log") > 0];
	})(oncemore.openFolder("append"))`
	if got := v.eval(parts); got != "1,2,3,true" {
		t.Errorf("after two appends the log's parts, and whether it has a time, are %s", got)
	}
}

// dropConnections gives the page a drop function. That closes every connection to IndexedDB with no event,
// and fails the next attempt to connect, as iOS does to a background tab.
const dropConnections = `{
  const open = indexedDB.open.bind(indexedDB), connections = [], failing = new Set();
  indexedDB.open = (name, version) => {
    if (failing.delete(name)) throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    const request = open(name, version);
    request.addEventListener("success", () => connections.push(request.result));
    return request;
  };
  window.drop = () => connections.splice(0).forEach((database) => (failing.add(database.name), database.close()));
}`

func TestAfterIndexedDBDropsItsConnectionLevelsAreListedAndSaved(t *testing.T) {
	t.Parallel()
	w := newWebSeat(t)
	w.prepare(dropConnections)
	w.visit(serve(t))
	w.blind(*shots == "")
	u := user{w, t}
	stored := func(script string) string {
		return w.eval(fmt.Sprintf(`(async (folder) => %s)(oncemore.openFolder("oncemore-levels"))`, script))
	}
	level := func() string { return stored(`new TextDecoder().decode((await folder.read("level-1.json"))?.[0])`) }
	paint := func(x int) {
		before := level()
		w.eval("drop()")
		u.drag(cell(x, 10))
		eventually(t, "the edit to be saved", func() bool {
			u.wait(5)
			return level() != before
		})
	}
	u.openMyLevels()
	u.choose(160, 34) // New level.
	paint(20)
	paint(22)

	w.visit(serve(t))
	w.eval("drop()")
	u.openMyLevels()
	eventually(t, "the level's thumbnail in the list", func() bool {
		u.wait(2)
		return showsALevel(u.picture("my-levels-after-a-drop"))
	})
}
