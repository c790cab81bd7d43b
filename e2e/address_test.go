//go:build e2e

package e2e

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// timeToBeat waits for the plate that introduces a race, and returns the pixels of its words.
func (b *tab) timeToBeat(shot string) (words [][3]uint32) {
	b.t.Helper()
	brass, topEdge, line := [3]uint32{0xf7, 0xbb, 0x45}, image.Pt(160, 26), image.Rect(120, 30, 200, 40)
	eventually(b.t, "the time to beat", func() bool { return colourAt(b.look(shot), topEdge) == brass })
	b.settle()
	picture := b.look(shot)
	for y := line.Min.Y; y < line.Max.Y; y++ {
		for x := line.Min.X; x < line.Max.X; x++ {
			words = append(words, colourAt(picture, image.Pt(x, y)))
		}
	}
	return words
}

func (b *tab) reloadTo(want [][3]uint32) {
	b.t.Helper()
	b.do(chromedp.Reload())
	if !slices.Equal(b.timeToBeat("address-reloaded"), want) {
		b.t.Error("there is another time to beat after the reload")
	}
}

func TestARaceStaysInTheAddressAndACopiedLinkHasNoQuery(t *testing.T) {
	t.Parallel()
	b, site, path := newTab(t), serve(t), demoPath(t, firstLevel)
	const query = "?fbclid=sender"
	link, hash := strings.TrimSpace(b.oncemore("link", path, "--base", site+query)), b.verify(path).Hash
	b.mustWatch(hash, func() { b.visit(link) })
	if copied := b.copy(func() { b.tap("KeyL") }); !strings.HasPrefix(copied, site+"#r2.") {
		t.Errorf("the link is %.60s", copied)
	}

	t.Log("a race outlives a retry and a reload, and the reload keeps nothing")
	b.tap("KeyG")
	b.until(`location.hash.endsWith("/race")`)
	b.do(chromedp.Reload()) // This also clears the message about the link.
	before := b.timeToBeat("address-race")
	b.tap("KeyR")
	b.reloadTo(before)
	if recovered := b.console.after("Recovered "); len(recovered) > 0 {
		t.Errorf("with nothing pressed, it recovers %q", recovered)
	}
	if got := b.verify(b.eval("location.href")).Hash; got != hash {
		t.Errorf("the address verifies to %s, want %s", got, hash)
	}

	t.Log("Back and Forward go between the race and its replay, and leaving clears the fragment alone")
	b.mustWatch(hash, func() { b.eval("history.back()") })
	b.eval("history.forward()")
	b.timeToBeat("address-forward")
	b.tap("Escape", "ArrowUp", "Enter") // The title.
	b.until(`location.href === "` + site + query + `"`)
}

func TestALevelStaysInTheAddressThroughARetryAndAReload(t *testing.T) {
	t.Parallel()
	b, path := newTab(t), demoPath(t, firstLevel)
	link := strings.TrimSpace(b.oncemore("link", firstLevel, "--run", path, "--base", serve(t)))
	b.visit(link)
	before := b.timeToBeat("address-level")
	b.die()
	b.tap("KeyR")
	b.reloadTo(before)
}
