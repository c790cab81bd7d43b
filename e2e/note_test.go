//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

const fieldShows = `!document.getElementById("field").hidden`

// typeKeys sends letters as keys, which go wherever the focus is.
func (b *tab) typeKeys(letters string) {
	for _, letter := range letters {
		send(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: string(letter), Text: string(letter)})
		send(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Key: string(letter)})
	}
}

func (b *tab) clickAt(x, y float64) {
	for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
		send(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: x, Y: y, Button: input.MouseButtonLeft, ClickCount: 1})
		b.frames(3)
	}
}

func (b *tab) pressTab() {
	const tabKeyCode = 9 // The browser moves the focus only for a key that has its code.
	for _, kind := range []input.DispatchKeyEventType{input.DispatchKeyEventTypeRawKeyDown, input.DispatchKeyEventTypeKeyUp} {
		send(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Key: "Tab", Code: "Tab", WindowsVirtualKeyCode: tabKeyCode})
	}
}

func (b *tab) dropFile(path string) {
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		send(b, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 160, Y: 80, Data: data})
	}
	b.settle()
}

func TestTheNoteBoxKeepsItsKeysAndItsText(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.visit(serve(t))
	b.startLevel()
	b.die()
	open := func() {
		b.tap("KeyN")
		b.until(fieldShows)
	}
	detours := []func(){func() { b.clickAt(3, 3) }, b.pressTab, func() { b.eval("document.activeElement.blur()") }}

	t.Log("Esc cancels after a click beside the field, after Tab, and after a phone's keyboard is put away")
	for _, detour := range detours {
		open()
		detour()
		b.tap("Escape")
		b.until("!(" + fieldShows + ")")
	}

	t.Log("so do typing and Enter")
	open()
	for _, detour := range detours {
		detour()
		b.typeKeys("ab")
	}
	detours[0]()
	first := b.download(func() { b.tap("Enter") })
	if got := readJSON[replayFile](t, first).Note; got != "ababab" {
		t.Fatalf("the note is %q", got)
	}

	t.Log("a file that is dropped on the field waits for the note")
	dropped := b.path("dropped.json")
	check(t, os.Rename(first, dropped))
	b.tap("KeyR")
	b.die()
	open()
	b.typeKeys("kept")
	b.dropFile(dropped)
	b.look("note-with-a-drop")
	var second string
	b.mustWatch(b.verify(dropped).Hash, func() { second = b.download(func() { b.tap("Enter") }) })
	if got := readJSON[replayFile](t, second).Note; got != "kept" {
		t.Errorf("the note is %q", got)
	}
}

func TestOnAnUprightPhoneANoteIsSavedFromAboveTheKeyboard(t *testing.T) {
	t.Parallel()
	p := &phone{tab: newTab(t), fingers: map[int]image.Point{}}
	p.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile))
	send(p.tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
	p.prepare(steppedClock)
	p.visit(serve(t))
	p.eval(fmt.Sprint("window.blind = ", *shots == ""))
	p.step(40)
	for _, code := range []string{"Enter", "Enter", "ArrowRight", "KeyN"} {
		p.key(input.DispatchKeyEventTypeRawKeyDown, code)
		p.step(2)
		p.key(input.DispatchKeyEventTypeKeyUp, code)
		p.step(35)
	}
	p.until(fieldShows)
	p.tapAt(image.Pt(195, 600))
	p.typeKeys("thumb")
	p.step(10)
	p.look("portrait-note")
	saved := p.download(func() { p.tapAt(image.Pt(150, 335)) })
	if got := readJSON[replayFile](t, saved).Note; got != "thumb" {
		t.Errorf("the note is %q", got)
	}
}
