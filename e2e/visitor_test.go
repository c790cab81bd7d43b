//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// visitor uses the game in a real browser's window, with the display's keyboard, mouse and clipboard, and GTK's file dialogs.
type visitor struct {
	home
	*probe
	engine engine
	window string
}

func newVisitor(t *testing.T, e engine) *visitor {
	v := &visitor{home: newHome(t), probe: newProbe(t), engine: e}
	v.startDisplay()
	for _, dir := range []string{"Downloads", "run"} {
		check(t, os.Mkdir(v.path(dir), 0o700))
	}
	v.write("config/user-dirs.dirs", `XDG_DOWNLOAD_DIR="$HOME/Downloads"`+"\n")
	v.write("config/gtk-3.0/settings.ini", "[Settings]\ngtk-cursor-blink=false\ngtk-enable-animations=false\n")
	v.env = []string{"XDG_CACHE_HOME=" + v.path("cache"), "GDK_BACKEND=x11", "DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory", "LC_ALL=C.UTF-8"}
	browser, output := e.command(v.home, v.site), &transcript{}
	browser.Stdout, browser.Stderr, browser.SysProcAttr.Setpgid = output, output, true
	check(t, browser.Start())
	t.Cleanup(func() {
		if t.Failed() {
			saveShot(t, e.name+"-failed", v.screenshot())
			t.Logf("the console has:\n%s\nthe browser printed:\n%s", v.console.String(), output.String())
		}
		_ = syscall.Kill(-browser.Process.Pid, syscall.SIGKILL)
		_ = browser.Wait()
	})
	v.window = v.awaitWindow("^Once More")
	v.xdotool("windowsize", v.window, "400", "360", "windowmove", v.window, "0", "0")
	v.awaitGame("")
	v.focus()
	return v
}

// corner returns where the page is on the display. A browser's own bars come and go above it.
func (v *visitor) corner() (at image.Point) {
	v.t.Helper()
	v.eval("delete window.corner")
	eventually(v.t, "the mouse to be over the page", func() bool {
		v.xdotool("mousemove", "350", "300", "mousemove", "360", "310") // Beside the game.
		_, err := fmt.Sscanf(v.eval("window.corner"), "%d,%d", &at.X, &at.Y)
		return err == nil
	})
	return at
}

func (v *visitor) eval(script string) string {
	v.t.Helper()
	return v.ask(v.t, script)
}

// until waits for a script to give true.
func (v *visitor) until(script string) {
	v.t.Helper()
	eventually(v.t, script, func() bool { return v.eval(script) == "true" })
}

// wait lets the game run some updates, however slow the machine is.
func (v *visitor) wait(updates int) {
	v.t.Helper()
	v.until(fmt.Sprintf("updates >= %s + %d", v.eval("updates"), updates))
}

// wipe is enough updates for one scene to give way to another.
const wipe = 30

// awaitGame waits for the game to run, in a page other than the one that was loaded at the time given.
func (v *visitor) awaitGame(oldOrigin string) {
	v.t.Helper()
	v.until(fmt.Sprintf("updates > %d && String(performance.timeOrigin) !== %q", wipe, oldOrigin))
}

func (v *visitor) reload() {
	v.t.Helper()
	old := v.eval("performance.timeOrigin")
	v.xdotool("key", "F5")
	v.awaitGame(old)
}

// visit loads an address afresh.
func (v *visitor) visit(url string) {
	v.t.Helper()
	old := v.eval("performance.timeOrigin")
	v.eval(fmt.Sprintf("history.replaceState(null, '', '/elsewhere'), location.href = %q", url))
	v.awaitGame(old)
}

// windows returns the visible windows whose titles match a pattern.
func (v *visitor) windows(title string) []string {
	out, _ := v.command("xdotool", "search", "--onlyvisible", "--name", title).Output() // It fails if there are none.
	return strings.Fields(string(out))
}

func (v *visitor) awaitWindow(title string) (id string) {
	v.t.Helper()
	eventually(v.t, "a window titled "+title, func() bool {
		id = strings.Join(v.windows(title), " ")
		return id != ""
	})
	return id
}

// focus gives the keyboard to the browser, as a window manager would.
func (v *visitor) focus() {
	v.t.Helper()
	v.xdotool("windowfocus", v.window)
	v.until("document.hasFocus()")
}

// press taps each key, by its X name, and gives a wipe time to pass.
func (v *visitor) press(keys ...string) {
	v.t.Helper()
	for _, key := range keys {
		v.xdotool("key", key)
		v.wait(wipe)
	}
}

// startLevel goes there from the title, and skips the opening.
func (v *visitor) startLevel() {
	v.t.Helper()
	v.press("Return")
	v.wait(wipe)
	v.press("Return")
}

// click takes a pixel of the page, which is also one of the 320×180 view.
func (v *visitor) click(at image.Point) {
	v.t.Helper()
	at = at.Add(v.corner())
	v.xdotool("mousemove", strconv.Itoa(at.X), strconv.Itoa(at.Y))
	v.wait(2)
	v.xdotool("click", "1")
}

// screenshot takes ImageMagick's options.
func (v *visitor) screenshot(options ...string) image.Image {
	picture, err := png.Decode(bytes.NewBufferString(must(v.t, v.command("import", slices.Concat([]string{"-silent", "-window", "root"}, options, []string{"png:-"})...))))
	check(v.t, err)
	return picture
}

// look returns the game's view.
func (v *visitor) look(name string) image.Image {
	at := v.corner()
	picture := v.screenshot("-crop", fmt.Sprintf("320x180+%d+%d", at.X, at.Y), "+repage")
	saveShot(v.t, v.engine.name+"-"+name, picture)
	return picture
}

// sees waits until the game's view passes a test, and then for a wipe to end.
func (v *visitor) sees(name string, test func(view image.Image) bool) {
	v.t.Helper()
	eventually(v.t, "the view to show "+name, func() bool {
		v.wait(10)
		return test(v.look(name))
	})
	v.wait(wipe)
}

// die holds right until the replay mark shows.
func (v *visitor) die() {
	v.t.Helper()
	v.xdotool("keydown", "Right")
	v.sees("death", showsReplayMark)
	v.xdotool("keyup", "Right")
	v.wait(2)
}

func (v *visitor) mustWatch(hash string, do func()) {
	v.t.Helper()
	if got := v.console.next(v.t, "Watching ", do); !strings.HasSuffix(got, "hash "+hash) {
		v.t.Errorf("it watches %s, want hash %s", got, hash)
	}
	v.wait(wipe)
}

// isAsked reports whether the page's dialog is asking for a gesture.
func (v *visitor) isAsked() bool { return v.eval(`document.querySelector("dialog").open`) == "true" }

// withoutDialog does something that needs a gesture, and waits for done. A busy machine can make the
// gesture run out, so if the page's dialog comes instead, it closes that and tries again.
func (v *visitor) withoutDialog(what string, do func(), done func() bool) {
	v.t.Helper()
	do()
	eventually(v.t, what, func() bool {
		if done() {
			return true
		}
		if v.isAsked() {
			v.t.Log("the page asked for a gesture, for", what)
			v.press("Escape")
			do()
		}
		return false
	})
}

// clipboard returns the text on the display's clipboard.
func (v *visitor) clipboard() string {
	text, _ := v.command("timeout", "10", "xclip", "-selection", "clipboard", "-out").Output() // It fails if there is none.
	return string(text)
}

// emptyClipboard takes the clipboard from the browser.
func (v *visitor) emptyClipboard() {
	v.t.Helper()
	owner := v.command("xclip", "-selection", "clipboard", "-quiet", os.DevNull)
	check(v.t, owner.Start())
	v.t.Cleanup(func() {
		_ = owner.Process.Kill()
		_ = owner.Wait()
	})
	eventually(v.t, "an empty clipboard", func() bool { return v.clipboard() == "" })
}

// copy does something, and returns what that puts on the clipboard.
func (v *visitor) copy(do func()) (text string) {
	v.t.Helper()
	v.emptyClipboard()
	v.withoutDialog("text on the clipboard", do, func() bool {
		text = v.clipboard()
		return text != ""
	})
	return text
}

// chooserTitle matches the title of each browser's file chooser.
const chooserTitle = "^(Select Files?|File Upload|Open Files?)"

func (v *visitor) isChoosing() bool { return len(v.windows(chooserTitle)) > 0 }

// choose does something that opens the file chooser, and picks a file in that, or every file in a folder.
func (v *visitor) choose(path string, do func()) {
	v.t.Helper()
	info, err := os.Stat(path)
	check(v.t, err)
	if info.IsDir() {
		v.write("config/gtk-3.0/bookmarks", "file://"+path+"\n") // Chromium takes a folder that is typed for the answer.
	}
	v.withoutDialog("the file chooser", do, v.isChoosing)
	chooser := v.awaitWindow(chooserTitle)
	// GTK does not say when it is ready for more, so each step waits for the display to change and then to be still.
	shown := ""
	step := func(args ...string) {
		v.xdotool(args...)
		before := shown
		eventually(v.t, fmt.Sprint("the chooser to answer ", args), func() bool {
			last := shown
			time.Sleep(250 * time.Millisecond)
			shown = must(v.t, v.command("import", "-silent", "-window", "root", "-crop", "600x200+0+0", "-format", "%#", "info:"))
			return shown == last && shown != before
		})
	}
	step("windowmove", chooser, "0", "0", "windowfocus", "--sync", chooser) // It covers the game, which is never still.
	if info.IsDir() {
		step("key", "alt+1")
		step("mousemove", "500", "300", "click", "1", "key", "ctrl+a")
	} else {
		step("key", "ctrl+l", "type", "--delay", "0", path)
	}
	v.xdotool("key", "alt+o")
	eventually(v.t, "the chooser to close", func() bool { return !v.isChoosing() })
	v.xdotool("mousemove", "360", "310") // Beside the game.
	v.focus()
}

// download does something that downloads a file, and returns its path.
func (v *visitor) download(do func()) string {
	v.t.Helper()
	return v.downloadAfter("Exported ", do)
}

// downloadAfter is download for a file whose name the game prints after other words.
func (v *visitor) downloadAfter(words string, do func()) string {
	v.t.Helper()
	name := "Downloads/" + v.console.next(v.t, words, do)
	eventually(v.t, "the download", func() bool {
		info, err := os.Stat(v.path(name))
		return err == nil && info.Size() > 0 // A browser holds the name with an empty file.
	})
	return v.path(name)
}
