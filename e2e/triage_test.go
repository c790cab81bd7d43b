//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/oncemore/game/cli/playtest"
)

func TestTheUnfairSpotAmong200DeathsIsOnTheFirstScreenOfAPhoneAndADesktop(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	playtest.WriteDeaths(t, b.path("playtest"))
	for _, crashes := range []int{0, 5} { // Crashes come first, and must leave room for it.
		playtest.WriteCrashes(t, b.path("playtest"), crashes)
		b.oncemore("triage", "playtest", "-o", "page.html")
		for _, screen := range []image.Point{{390, 844}, {1280, 800}} {
			name := fmt.Sprintf("triage-%d-crashes-%dx%d", crashes, screen.X, screen.Y)
			b.do(chromedp.EmulateViewport(int64(screen.X), int64(screen.Y)), chromedp.Navigate("about:blank"), chromedp.Navigate("file://"+b.path("page.html")))
			b.look(name)
			onScreen := strings.Split(b.eval(`[...document.querySelectorAll(".lead a")].filter((a) => {
				const box = a.getBoundingClientRect()
				return box.height > 0 && box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth
			}).map((a) => a.innerText.replace(/\s+/g, " ").trim()).join("|")`), "|")
			unfair := min(crashes, 2)
			if want := fmt.Sprintf("Too tight %d deaths %s", playtest.UnfairDeaths, playtest.UnfairLevel); len(onScreen) != 6 ||
				!strings.HasPrefix(onScreen[unfair], want) || crashes > 0 && !strings.HasPrefix(onScreen[0], "Crash") {
				t.Errorf("%s: the first screen has %q", name, onScreen)
			}
			card := b.eval(`(document.querySelector(".lead .too-tight a").click(), document.querySelector(":target").innerText)`)
			if !strings.Contains(card, "Coach: ") || !strings.Contains(card, "twenty times.\nIs it") || strings.Count(card, ".json") != 1 {
				t.Errorf("%s: it leads to a card with no advice, no lines in its note, or its files unfolded:\n%s", name, card)
			}
			b.look(name + "-card")
			if width := b.eval(`(document.querySelectorAll("details").forEach((d) => d.open = true), document.documentElement.scrollWidth)`); parse[int](t, width) > screen.X {
				t.Errorf("%s: the page is %s pixels wide", name, width)
			}
		}
	}
}

func TestTheTriagePageFitsALongNameOnAPhoneAndLeadsToTheViewer(t *testing.T) {
	t.Parallel()
	b, site := newTab(t), serve(t)
	path := demoPath(t, firstLevel)
	b.write("in/"+strings.Repeat("long", 40)+".txt", b.oncemore("link", path, "--base", site))
	b.oncemore("triage", "in", "-o", "page.html", "--base", site)
	b.do(chromedp.EmulateViewport(390, 844), chromedp.Navigate("file://"+b.path("page.html")))
	if width := b.eval("document.documentElement.scrollWidth"); parse[int](t, width) > 390 {
		t.Errorf("the page is %s pixels wide", width)
	}
	watch := b.eval(`document.querySelector("a.watch").href`)
	b.do(chromedp.EmulateViewport(320, 180))
	b.mustWatch(b.verify(path).Hash, func() { b.visit(watch) })
}

func TestAnExportAndTheDownloadWithItsNoteAreOneReport(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.visit(serve(t))
	b.startLevel()
	b.die()
	b.download(func() { b.tap("KeyE") })
	b.tap("KeyN")
	b.until(fieldShows)
	b.typeKeys("unfair")
	b.download(func() { b.tap("Enter") })
	table := b.oncemore("triage", "Downloads", "-o", "page.html")
	if !strings.Contains(table, "1 report in 1 group, 0 diverged, 0 unreadable, 1 copy") || !strings.Contains(readText(t, b.path("page.html")), ">unfair<") {
		t.Errorf("triage prints\n%s", table)
	}
}
