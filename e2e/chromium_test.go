//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var (
	serving    sync.Mutex
	served     string
	stopServer = func() {}
)

// serve runs the README's command, once for all the tests, and returns the site's address.
func serve(t *testing.T) string {
	t.Helper()
	serving.Lock()
	defer serving.Unlock()
	if served != "" {
		return served
	}
	must(t, command(root, nil, "go", "build", "-o", binaries+"/web", "./tools/web"))
	must(t, command(root, nil, binaries+"/web", "-build", "-o", binaries+"/site")) // So that the wait below is not for the compiler.
	server, out := command(root, nil, binaries+"/web", "-port", "0", "-o", binaries+"/site"), &transcript{}
	server.Stdout, server.Stderr = out, out
	check(t, server.Start())
	stopServer = func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	}
	eventually(t, "the server", func() bool { return len(out.after("Serving ")) > 0 })
	served = out.after("Serving ")[0]
	return served
}

// tab is a page in Chromium.
type tab struct {
	home
	ctx     context.Context
	console transcript
}

// newTab starts a headless browser in a new home.
func newTab(t *testing.T, more ...chromedp.ExecAllocatorOption) *tab {
	return newHome(t).startBrowser(more...)
}

// startBrowser returns the first tab of a browser, which is headless unless more says otherwise.
// It saves to the home's Downloads folder.
func (h home) startBrowser(more ...chromedp.ExecAllocatorOption) *tab {
	t := h.t
	chromium, err := exec.LookPath("chromium")
	check(t, err)
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium), chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Env("HOME="+h.dir, "DISPLAY="+*h.display))
	allocator, closeBrowser := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), append(options, more...)...)
	t.Cleanup(closeBrowser)
	return h.openTab(allocator)
}

// another opens a second tab in the same browser.
func (b *tab) another() *tab { return b.openTab(b.ctx) }

func (h home) openTab(in context.Context) *tab {
	ctx, _ := chromedp.NewContext(in)
	b := &tab{home: h, ctx: ctx}
	h.t.Cleanup(func() {
		_ = chromedp.Cancel(ctx) // It waits for the tab, or the browser, to end.
		if h.t.Failed() {
			h.t.Logf("the console has:\n%s", b.console.String())
		}
	})
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err == nil {
				fmt.Fprintln(&b.console, message.Text)
			}
		}
	}()
	b.do(chromedp.EmulateViewport(320, 180)) // Software rendering pays for every pixel.
	return b
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	check(b.t, chromedp.Do(b.ctx, actions...))
}

func send[P, R any](b *tab, command cdp.Command[P, R], params P) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, command, params)
	check(b.t, err)
}

func (b *tab) eval(script string) string {
	b.t.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("(async () => String(await ("+script+")))()", chromedp.EvalAwaitPromise))
	check(b.t, err)
	return text
}

// until waits for a script to give true.
func (b *tab) until(script string) {
	b.t.Helper()
	eventually(b.t, script, func() bool { return b.eval(script) == "true" })
}

// prepare has a script run at the start of every page.
func (b *tab) prepare(script string) {
	send(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// visit loads the page afresh, and waits for the game.
func (b *tab) visit(url string) {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(url))
	b.until(`document.getElementById("curtain")?.hidden`)
	b.frames(5)
}

func (b *tab) frames(n int) {
	for range n {
		b.eval("new Promise(requestAnimationFrame)")
	}
}

func (b *tab) key(kind input.DispatchKeyEventType, code string) {
	send(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: code})
}

// tap presses each key, and gives a wipe time to pass.
func (b *tab) tap(codes ...string) {
	for _, code := range codes {
		b.key(input.DispatchKeyEventTypeRawKeyDown, code)
		b.frames(2)
		b.key(input.DispatchKeyEventTypeKeyUp, code)
		b.settle()
	}
}

// settle waits for both halves of a wipe. A slow frame runs up to five updates.
func (b *tab) settle() {
	start := time.Now()
	b.frames(8)
	time.Sleep(500*time.Millisecond - time.Since(start))
}

// startLevel goes there from the title, by way of the opening or the map. The opening cannot be skipped at once.
func (b *tab) startLevel() {
	b.tap("Enter")
	b.settle()
	b.tap("Enter")
}

// die holds right until the replay mark shows.
func (b *tab) die() {
	b.key(input.DispatchKeyEventTypeRawKeyDown, "ArrowRight")
	eventually(b.t, "the death replay", func() bool { return b.showsReplay("browser-death") })
	b.key(input.DispatchKeyEventTypeKeyUp, "ArrowRight")
}

func (b *tab) look(name string) image.Image {
	data, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	check(b.t, err)
	picture, err := png.Decode(bytes.NewReader(data))
	check(b.t, err)
	saveShot(b.t, name, picture)
	return picture
}

func (b *tab) showsReplay(name string) bool { return showsReplayMark(b.look(name)) }

func (b *tab) next(prefix string, do func()) string {
	b.t.Helper()
	return b.console.next(b.t, prefix, do)
}

// download does something that exports, and returns the path of the file that the game names.
func (b *tab) download(do func()) string {
	b.t.Helper()
	name := "Downloads/" + b.next("Exported ", do)
	eventually(b.t, "the download", func() bool { return len(b.glob(name)) == 1 })
	return b.path(name)
}

// takeClipboard returns the text on the browser's clipboard, and leaves that empty. The right to read
// it includes writing with no gesture, so the page has that right for this call alone.
func (b *tab) takeClipboard() string {
	b.t.Helper()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: browser.PermissionSettingGranted,
	})
	check(b.t, err)
	text := b.eval(`navigator.clipboard.readText().then(async (text) => (text && await navigator.clipboard.writeText(""), text))`)
	_, err = chromedp.CallBrowser(b.ctx, browser.ResetPermissions, browser.ResetPermissionsParams{})
	check(b.t, err)
	return text
}

// copy does something, and returns what that puts on the clipboard.
func (b *tab) copy(do func()) string {
	b.t.Helper()
	return b.copyWhile(do, func() {})
}

// copyWhile is copy, and calls meanwhile until the text is there.
func (b *tab) copyWhile(do, meanwhile func()) (text string) {
	b.t.Helper()
	do()
	eventually(b.t, "text on the clipboard", func() bool {
		meanwhile()
		text = b.takeClipboard()
		return text != ""
	})
	return text
}

func (b *tab) mustWatch(hash string, do func()) {
	b.t.Helper()
	if got := b.next("Watching ", do); !strings.HasSuffix(got, "hash "+hash) {
		b.t.Errorf("it watches %s, want hash %s", got, hash)
	}
	eventually(b.t, "the viewer", func() bool { return b.showsReplay("browser-viewer") })
}
