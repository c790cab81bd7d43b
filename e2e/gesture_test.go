//go:build e2e

package e2e

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
)

// pressWithNoGesture sends the game a key that no person has pressed. To a browser, a pad's button is no more than that.
func (v *visitor) pressWithNoGesture(code string) {
	v.t.Helper()
	v.wait(90) // The page carries a gesture for a second.
	v.until("!navigator.userActivation.isActive")
	v.eval(fmt.Sprintf(`for (const type of ["keydown", "keyup"]) document.querySelector("canvas").dispatchEvent(new KeyboardEvent(type, { code: %q }))`, code))
	eventually(v.t, "the page to ask for a gesture", v.isAsked)
}

// agree clicks the dialog's button.
func (v *visitor) agree() {
	v.t.Helper()
	var at image.Point
	_, err := fmt.Sscanf(v.eval(`(({ x, y }) => [x, y].map(Math.round))(document.getElementById("agree").getBoundingClientRect())`), "%d,%d", &at.X, &at.Y)
	check(v.t, err)
	v.click(at.Add(image.Pt(20, 20)))
	eventually(v.t, "the dialog to close", func() bool { return !v.isAsked() })
}

func TestInWebKitASlowLinkIsCopiedAndWithNoGestureADialogAsksForOne(t *testing.T) {
	t.Parallel()
	v := newVisitor(t, engine{"WebKit", webKit})
	// The page reports what it tells the game of each copy. It can also keep the thread busy, as making a long link does.
	v.eval(`{
	  const start = oncemore.startCopy;
	  oncemore.startCopy = () => {
	    const { claimed, finish } = start();
	    return { claimed, finish(text) {
	      for (const end = Date.now() + (window.busy ?? 0); Date.now() < end; );
	      return finish(text).then((copied) => (console.log("Copied", copied), copied));
	    } };
	  };
	}`)
	v.startLevel()
	v.die()

	t.Log("a link that outlasts its gesture")
	v.eval("window.busy = 6000")
	link := v.copy(func() { v.xdotool("key", "l") })
	v.eval("window.busy = 0")
	if !strings.HasPrefix(link, v.site+"#") {
		t.Fatalf("the clipboard has %q", link)
	}

	t.Log("a dialog that is closed copies nothing, and says so")
	v.emptyClipboard()
	v.pressWithNoGesture("KeyL")
	v.wait(wipe)
	saveShot(t, "WebKit-dialog", v.screenshot("-crop", "450x360+0+0"))
	if copied := v.console.next(t, "Copied ", func() { v.press("Escape") }); copied != "false" || v.clipboard() != "" {
		t.Errorf("copied is %s, and the clipboard has %q", copied, v.clipboard())
	}

	t.Log("its button copies")
	v.pressWithNoGesture("KeyL")
	if copied := v.console.next(t, "Copied ", v.agree); copied != "true" {
		t.Errorf("copied is %s", copied)
	}
	eventually(t, "the link on the clipboard", func() bool { return v.clipboard() == link })

	t.Log("its button opens the chooser")
	v.visit(v.site)
	v.press("Down", "Return")
	demo := demoPath(t, firstLevel)
	v.pressWithNoGesture("KeyL")
	v.mustWatch(v.verify(demo).Hash, func() { v.choose(demo, v.agree) })
}

func TestWhatAFingerAsksForWaitsUntilItLifts(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.prepare(`{ const real = setTimeout; setTimeout = (f, delay, ...args) => real(f, delay === 2000 ? 60000 : delay, ...args) }`) // On a busy machine a touch is long.
	b.visit(serve(t))
	send(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: 5, Y: 5}}})
	b.frames(2)
	active := b.next("Active ", func() {
		b.eval(`void oncemore.inGesture(() => console.log("Active", String(navigator.userActivation.isActive)))`)
		b.frames(2)
		send(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
	})
	if active != "true" {
		t.Error("it ran before the touch had become a gesture")
	}
}

func TestAPadClosesTheDialogThatItCannotAnswer(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.visit(serve(t))
	b.eval(`void (window.pad = { index: 0, id: "pad", mapping: "standard", axes: [], buttons: [{ pressed: true }, { pressed: false }] }, navigator.getGamepads = () => [pad])`)
	b.eval(`void oncemore.askForGesture({ question: "Well?", button: "Yes" }, () => {}).then((done) => (window.done = done))`)
	b.frames(3)
	if b.eval("window.done") != "undefined" {
		t.Error("the press that opened the dialog has closed it")
	}
	b.eval("pad.buttons[1].pressed = true")
	b.until(`window.done === false && !document.querySelector("dialog").open`)
}
