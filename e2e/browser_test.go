//go:build e2e

package e2e

import (
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
)

func TestInABrowser(t *testing.T) {
	t.Parallel()
	b, site := newTab(t), serve(t)
	step := func(name string, run func()) {
		if !t.Failed() {
			t.Log(name)
			run()
		}
	}
	var played verdict
	step("the download is under 6 MB", func() {
		games, err := filepath.Glob(binaries + "/site/*.wasm")
		check(t, err)
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, site+filepath.Base(games[0]), nil)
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
		b.startLevel()
		b.die()
		played = b.verify(b.download(func() { b.tap("KeyE") }))
		if played.Outcome.Cause != "spikes" {
			t.Errorf("it verifies as %+v", played)
		}
	})
	step("a copied link opens the attempt, and progress outlives the page", func() {
		link := b.copy(func() { b.tap("KeyL") })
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
		if why := b.next("Cannot open the link: ", func() { b.visit(link[:len(link)/2]) }); !strings.Contains(why, "damaged or cut off") {
			t.Errorf("half a link gives %q", why)
		}
	})
	drop := func(data *input.DragData) {
		data.DragOperationsMask = 1
		for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
			send(b, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 100, Y: 100, Data: data})
		}
	}
	step("a dropped file and a dragged link open", func() {
		other := demoPath(t, firstLevel)
		b.mustWatch(b.verify(other).Hash, func() { drop(&input.DragData{Items: []*input.DragDataItem{}, Files: []string{other}}) })
		link := strings.TrimSpace(b.oncemore("link", path, "--base", site))
		b.mustWatch(hash, func() { drop(&input.DragData{Items: []*input.DragDataItem{{MimeType: "text/uri-list", Data: link}}}) })
	})
}
