//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// desk is a browser in a real window, at a real keyboard.
type desk struct{ *tab }

func newDesk(t *testing.T) desk {
	h := newHome(t)
	h.startDisplay()
	d := desk{h.startBrowser(chromedp.Flag("headless", false))}
	d.do(chromedp.EmulateViewport(640, 360)) // The click below must land on the page.
	d.prepare(`{ const Real = AudioContext; AudioContext = function (o) { return (window.sound = new Real(o)) } }`)
	d.visit(serve(t))
	d.xdotool("windowfocus", "--sync", d.xdotool("search", "--sync", "--onlyvisible", "--name", "Once More.*Chromium"))
	d.xdotool("mousemove", "100", "300", "click", "1")
	return d
}

func (d desk) press(keys ...string) {
	for _, key := range keys {
		d.xdotool("key", key)
		d.settle()
	}
}

// isPaused exports twice, and sees whether the attempt has gone on in between.
func (d desk) isPaused() bool {
	length := func() int { return readJSON[replayFile](d.t, d.download(func() { d.press("e") })).Outcome.Tick }
	before := length()
	return length() == before
}

// It is not parallel, since it types at a real keyboard's pace.
func TestInARealBrowserWindow(t *testing.T) {
	d := newDesk(t)
	d.press("Return")
	d.settle()
	d.press("Return", "Down") // The first skips the opening, and the last starts the clock.
	d.until(`window.sound?.state === "running"`)
	if d.isPaused() {
		t.Fatal("the level has not started")
	}

	t.Log("a hidden tab is silent, and comes back paused")
	d.xdotool("key", "ctrl+t")
	d.until(`document.hidden && sound.state === "suspended"`)
	d.xdotool("key", "ctrl+w")
	d.until(`!document.hidden && sound.state === "running"`)
	if !d.isPaused() {
		t.Fatal("it plays on")
	}

	t.Log("Esc leaves full screen and pauses, and the setting follows")
	d.press("Down", "Down", "Down", "Return", "Up", "Up", "Up", "Return")
	d.until(`document.fullscreenElement !== null && localStorage["oncemore/settings.json"].includes('"full_screen": true')`)
	d.press("BackSpace", "BackSpace", "Escape")
	d.until(`document.fullscreenElement === null && localStorage["oncemore/settings.json"].includes('"full_screen": false')`)
	if !d.isPaused() {
		t.Fatal("it plays on")
	}

	t.Log("a note takes typed, pasted and composed text, and the download that the game names has it")
	d.press("l", "n")
	d.xdotool("type", "--delay", "60", "Unfair ")
	send(d.tab, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "´", SelectionStart: 1, SelectionEnd: 1})
	d.tap("Enter") // It is the composition's, and does not close the box.
	send(d.tab, input.InsertText, input.InsertTextParams{Text: "é "})
	d.press("ctrl+v")
	d.look("browser-note")
	noted := d.download(func() { d.press("Return") })
	if got := readJSON[replayFile](t, noted).Note; !strings.HasPrefix(got, "Unfair é "+serve(t)+"#r2.") || d.verify(noted).Status != "exact" {
		t.Errorf("%s has the note %q", noted, got)
	}

	t.Log("the browser keeps its shortcuts")
	for _, key := range []string{"ctrl+r", "F5"} {
		loaded := d.eval("performance.timeOrigin")
		d.xdotool("key", key)
		time.Sleep(time.Second)
		d.until(`document.getElementById("curtain")?.hidden && performance.timeOrigin !== ` + loaded)
	}
	d.xdotool("key", "ctrl+l")
	d.until("!document.hasFocus()")
}

func TestTheAddressFollowsTheScreenThroughBackAndPastingAgain(t *testing.T) {
	t.Parallel()
	b, site, path := newTab(t), serve(t), demoPath(t, firstLevel)
	link, hash := strings.TrimSpace(b.oncemore("link", path, "--base", site)), b.verify(path).Hash
	paste := func() { b.eval(fmt.Sprintf("location.href = %q", link)) }
	atTheTitle := func() {
		b.until(`location.hash === ""`)
		eventually(t, "the title", func() bool { return !b.showsReplay("browser-title") })
	}
	b.visit(site)
	b.mustWatch(hash, paste)
	b.eval("history.back()")
	atTheTitle()
	b.mustWatch(hash, paste)
	b.tap("Escape")
	atTheTitle()
	b.mustWatch(hash, func() { b.eval("history.back()") })
	b.tap("Escape")
	b.mustWatch(hash, paste)
}

func TestInAFrame(t *testing.T) {
	t.Parallel()
	site, err := url.Parse(serve(t))
	check(t, err)
	pages := http.NewServeMux()
	pages.Handle("/", httputil.NewSingleHostReverseProxy(site))
	for name, source := range map[string]string{"/same": "/", "/other": site.String()} {
		pages.HandleFunc(name, func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, `<!doctype html><body style="margin:0"><iframe src="%s" style="border:0;display:block" width=320 height=180></iframe>`, source)
		})
	}
	outer := httptest.NewServer(pages)
	defer outer.Close()
	playIn := func(b *tab, page string) {
		b.prepare(`new MutationObserver(() => window.curtain?.hidden && console.log("Started")).observe(document, { subtree: true, attributeFilter: ["hidden"] })`)
		b.next("Started", func() { b.do(chromedp.Navigate(page)) })
		b.frames(10)
		b.startLevel() // With no click first.
		b.die()
	}

	t.Run("of the same site, links use the outer page", func(t *testing.T) {
		b := newTab(t)
		playIn(b, outer.URL+"/same")
		link := b.copy(func() { b.tap("KeyL") })
		if !strings.HasPrefix(link, outer.URL+"/same#r2.") {
			t.Fatalf("the link is %.60s", link)
		}
		b.next("Watching death", func() { b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(link)) })
	})
	t.Run("of another site, which refuses the clipboard", func(t *testing.T) {
		b := newTab(t)
		b.prepare(`addEventListener("focusin", ({ target }) => target.id === "agree" && console.log("Asked"))`)
		playIn(b, outer.URL+"/other")
		b.next("Asked", func() { b.tap("KeyL") })
		b.look("browser-clipboard")
		link := b.copy(func() { b.do(chromedp.KeyEvent("\r")) })
		b.next("Watching death", func() { b.visit(link) })
	})
}

func TestWithNoWebGLThePageSaysSoInPlainWords(t *testing.T) {
	t.Parallel()
	b := newTab(t, chromedp.Flag("disable-3d-apis", true))
	b.do(chromedp.Navigate(serve(t)))
	b.until(`document.getElementById("status").textContent.startsWith("This browser cannot draw the game")`)
	b.look("browser-no-webgl")
}
