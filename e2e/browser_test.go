//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// tab is a page in Chromium.
type tab struct {
	home
	ctx     context.Context
	console transcript
}

// serve runs the README's command, and returns the site's address.
func serve(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	must(t, command(root, nil, "go", "build", "-o", dir+"/web", "./tools/web"))
	server, out := command(root, nil, dir+"/web", "-port", "0", "-o", dir+"/site"), &transcript{}
	must(t, command(root, nil, dir+"/web", "-build", "-o", dir+"/site")) // So that the wait below is not for the compiler.
	server.Stdout, server.Stderr = out, out
	check(t, server.Start())
	t.Cleanup(func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	})
	eventually(t, "the server", func() bool { return len(out.after("Serving ")) > 0 })
	return out.after("Serving ")[0]
}

// newTab starts a headless browser, unless more says otherwise. It saves to the Downloads folder of its home.
func newTab(t *testing.T, more ...chromedp.ExecAllocatorOption) *tab {
	chromium, err := exec.LookPath("chromium")
	check(t, err)
	b := &tab{home: newHome(t)}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium), chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Env("HOME="+b.dir))
	allocator, closeBrowser := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), append(options, more...)...)
	ctx, _ := chromedp.NewContext(allocator)
	t.Cleanup(func() {
		_ = chromedp.Cancel(ctx) // It waits for the browser to end.
		closeBrowser()
		if t.Failed() {
			t.Logf("the console has:\n%s", b.console.String())
		}
	})
	b.ctx = ctx
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err == nil {
				fmt.Fprintln(&b.console, message.Text)
			}
		}
	}()
	b.do(chromedp.EmulateViewport(640, 360))
	return b
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	check(b.t, chromedp.Do(b.ctx, actions...))
}

func (b *tab) eval(script string) string {
	b.t.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("(async () => String(await ("+script+")))()", chromedp.EvalAwaitPromise))
	check(b.t, err)
	return text
}

// visit loads the page afresh, and waits for the game.
func (b *tab) visit(url string) {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(url))
	eventually(b.t, "the game to load", func() bool { return b.eval(`document.getElementById("curtain").hidden`) == "true" })
	b.frames(5)
}

func (b *tab) frames(n int) {
	for range n {
		b.eval("new Promise(requestAnimationFrame)")
	}
}

func (b *tab) key(kind input.DispatchKeyEventType, code string) {
	_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: code})
	check(b.t, err)
}

// tap presses a key, and gives a wipe time to pass.
func (b *tab) tap(code string) {
	b.key(input.DispatchKeyEventTypeRawKeyDown, code)
	b.frames(2)
	b.key(input.DispatchKeyEventTypeKeyUp, code)
	b.frames(24)
}

func (b *tab) showsReplay(name string) bool {
	data, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	check(b.t, err)
	picture, err := png.Decode(bytes.NewReader(data))
	check(b.t, err)
	saveShot(b.t, name, picture)
	return showsReplayMark(picture)
}

// next does something, and returns the rest of the next console line that starts with prefix.
func (b *tab) next(prefix string, do func()) string {
	b.t.Helper()
	n := len(b.console.after(prefix))
	do()
	eventually(b.t, "the console to say "+prefix, func() bool { return len(b.console.after(prefix)) > n })
	return b.console.after(prefix)[n]
}

func (b *tab) mustWatch(hash string, do func()) {
	b.t.Helper()
	if got := b.next("Watching ", do); !strings.HasSuffix(got, "hash "+hash) {
		b.t.Errorf("it watches %s, want hash %s", got, hash)
	}
	eventually(b.t, "the viewer", func() bool { return b.showsReplay("browser-viewer") })
}

func TestInABrowser(t *testing.T) {
	b, site := newTab(t), serve(t)
	step := func(name string, run func()) {
		if !t.Failed() {
			t.Log(name)
			run()
		}
	}
	var played verdict
	step("the download is under 6 MB", func() {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, site+"oncemore.wasm", nil)
		check(t, err)
		request.Header.Set("Accept-Encoding", "gzip")
		response, err := http.DefaultClient.Do(request)
		check(t, err)
		size, err := io.Copy(io.Discard, response.Body)
		check(t, errors.Join(err, response.Body.Close()))
		t.Logf("%d bytes", size)
		if size > 6e6 || size < 1e6 {
			t.Error("that is not the size wanted")
		}
	})
	step("play, die and download, and the file verifies natively", func() {
		b.visit(site)
		if b.eval(`document.getElementById("status").textContent`) != "Winding up… 100%" {
			t.Error("the loading progress did not reach 100%")
		}
		b.tap("Enter")
		b.tap("Enter")
		b.key(input.DispatchKeyEventTypeRawKeyDown, "ArrowRight")
		eventually(t, "the death replay", func() bool { return b.showsReplay("browser-death") })
		b.key(input.DispatchKeyEventTypeKeyUp, "ArrowRight")
		name := b.next("Exported ", func() { b.tap("KeyE") })
		eventually(t, "the download", func() bool { return len(b.glob("Downloads/"+name)) == 1 })
		played = b.verify("Downloads/" + name)
		if played.Outcome.Cause != "spikes" {
			t.Errorf("it verifies as %+v", played)
		}
	})
	step("a copied link opens the attempt, and progress outlives the page", func() {
		b.eval(`navigator.clipboard.writeText = async (text) => { window.copied = text }`)
		b.tap("KeyL")
		link := b.eval("window.copied")
		b.mustWatch(played.Hash, func() { b.visit(link) })
		if saved := b.eval(`localStorage["oncemore/progress.json"]`); !strings.Contains(saved, `"deaths": 1`) {
			t.Errorf("the progress is %s", saved)
		}
	})
	path := demoPath(t, "12-the-great-bell")
	hash := b.verify(path).Hash
	step("a link made natively plays to the same hash, and its note stays text", func() {
		data, err := os.ReadFile(path)
		check(t, err)
		const note = `"note": "<img id=planted src=x onerror=\"window.planted=1\"></script><b>語</b>", "seed"`
		link := strings.TrimSpace(b.oncemore("link", b.write("noted.json", strings.Replace(string(data), `"seed"`, note, 1)), "--base", site))
		b.mustWatch(hash, func() { b.visit(link) })
		if b.eval(`window.planted || document.querySelector("img, b")`) != "null" {
			t.Error("the note became part of the page")
		}
		if why := b.next("Cannot open the replay: ", func() { b.visit(link[:len(link)/2]) }); !strings.Contains(why, "damaged or cut off") {
			t.Errorf("half a link gives %q", why)
		}
	})
	step("a chosen file and a dropped file open", func() {
		b.mustWatch(hash, func() { b.do(chromedp.SetUploadFiles("#chooser", []string{path})) })
		other := demoPath(t, firstLevel)
		b.mustWatch(b.verify(other).Hash, func() {
			data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{other}, DragOperationsMask: 1}
			for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
				_, err := chromedp.Call(b.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 100, Y: 100, Data: data})
				check(t, err)
			}
		})
	})
}

func TestInARealBrowserWindowTheDownloadThatTheGameNamesHasTheNote(t *testing.T) {
	b := newTab(t, chromedp.Flag("headless", false))
	b.visit(serve(t))
	xdotool := func(args ...string) string { return strings.TrimSpace(must(t, exec.Command("xdotool", args...))) }
	xdotool("windowfocus", "--sync", xdotool("search", "--sync", "--onlyvisible", "--name", "Once More.*Chromium"))
	xdotool("mousemove", "300", "300", "click", "1")
	press := func(key string) {
		xdotool("key", key)
		b.frames(30)
	}
	press("Return")
	press("Return")
	xdotool("keydown", "Right")
	eventually(t, "the death replay", func() bool { return b.showsReplay("real-browser-death") })
	xdotool("keyup", "Right")

	first := b.next("Exported ", func() { press("e") })
	press("n")
	xdotool("type", "--delay", "60", "These spikes are unfair")
	b.frames(5)
	named := b.next("Exported ", func() { press("Return") })
	b.showsReplay("real-browser-note")
	eventually(t, "both downloads", func() bool { return len(b.glob("Downloads/*.json")) == 2 })
	if got := readJSON[replayFile](t, b.path("Downloads/"+named)).Note; got != "These spikes are unfair" {
		t.Errorf("%s has the note %q", named, got)
	}
	if b.verify("Downloads/"+named).Hash != b.verify("Downloads/"+first).Hash {
		t.Error("the two downloads are of different attempts")
	}
}
