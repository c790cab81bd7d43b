package web

import (
	"image"
	"syscall/js"

	"example.com/oncemore/internal/base/background"
	"example.com/oncemore/internal/reports/report"
)

// Open returns the page, and hides its loading screen. finder reads the files that the player chooses.
func Open(finder report.Finder) Page {
	p := page{js.Global().Get("oncemore"), finder}
	p.script.Call("started")
	return p
}

type page struct {
	script js.Value
	finder report.Finder
}

func (p page) Update() Status {
	status := p.script.Call("update")
	unsafe := status.Get("unsafe")
	s := Status{
		Interrupted:   status.Get("interrupted").Bool(),
		FullScreen:    status.Get("fullScreen").Bool(),
		Silenced:      status.Get("silenced").Bool(),
		Handheld:      status.Get("handheld").Bool(),
		LeftOnPurpose: status.Get("leftOnPurpose").Bool(),
		Lasting:       status.Get("lasting").Bool(),
		Unsafe:        Sides{Left: unsafe.Index(0).Int(), Top: unsafe.Index(1).Int(), Right: unsafe.Index(2).Int(), Bottom: unsafe.Index(3).Int()},
	}
	if fragment := status.Get("fragment"); !fragment.IsUndefined() {
		s.Fragment = new(fragment.String())
	}
	if trouble := status.Get("trouble"); trouble.Truthy() {
		s.Trouble = trouble.String()
	}
	chosen := status.Get("chosen")
	for i := range chosen.Length() {
		file := chosen.Index(i)
		data := make([]byte, file.Get("bytes").Length())
		js.CopyBytesToGo(data, file.Get("bytes"))
		s.Chosen = append(s.Chosen, p.finder.Bytes(file.Get("name").String(), data))
	}
	return s
}

func (page) WhenHidden(changed func(hidden bool)) {
	document := js.Global().Get("document")
	document.Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		changed(document.Get("hidden").Bool())
		return nil
	}))
}

func (p page) SetFullScreen(on bool) { p.script.Call("setFullScreen", on) }

func (p page) KeepKeys(names []string) {
	kept := js.Global().Get("Set").New()
	for _, name := range names {
		kept.Call("add", name)
	}
	p.script.Call("keepKeys", kept)
}

func (p page) KeepShortcuts(on bool) { p.script.Call("keepShortcuts", on) }

func (p page) AskToLast() { p.script.Call("askToLast") }

func (p page) WarnOnLeaving(on bool) { p.script.Call("warnOnLeaving", on) }

func (p page) Download(name string, data []byte) {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	p.script.Call("download", name, array)
}

func (p page) Choose() { p.script.Call("choose") }

func (p page) StartCopy() func(func() string) bool {
	copying := p.script.Call("startCopy")
	return func(makeText func() string) bool {
		// makeText keeps the browser's only thread busy, and could outlast the gesture. claimed never rejects.
		_, _ = background.Await(copying.Get("claimed"))
		copied, err := background.Await(copying.Call("finish", makeText()))
		return err == nil && copied.Bool()
	}
}

func (p page) ShowField(f Field, place image.Rectangle) string {
	return p.script.Call("showField", f.Label, f.First, f.Most, f.Selected, place.Min.X, place.Min.Y, place.Dx(), place.Dy()).String()
}

func (p page) HideField() { p.script.Call("hideField") }

// Fail covers the game with a message.
func Fail(message string) { js.Global().Get("oncemore").Call("fail", message) }
