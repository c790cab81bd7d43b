package game

import (
	"bytes"
	"strings"
	"syscall/js"

	"example.com/oncemore/game/internal/link"
	"example.com/oncemore/game/internal/world"
)

func openPage() page {
	p := &webPage{js.Global().Get("oncemore")}
	p.script.Call("started")
	return p
}

// webPage is the page's own script, assets/web/page.js.
type webPage struct{ script js.Value }

func (p *webPage) Download(name string, data []byte) { p.script.Call("download", name, string(data)) }

func (*webPage) Address() string { return js.Global().Get("location").Get("href").String() }

func (p *webPage) Copy(text string) { p.script.Call("copy", text) }

func (p *webPage) Choose() { p.script.Call("choose") }

func (p *webPage) Incoming() (incomingReplay, bool) {
	next := p.script.Get("incoming").Call("shift")
	if next.IsUndefined() {
		return incomingReplay{}, false
	}
	if hash := next.Get("hash"); hash.Truthy() {
		fragment := strings.TrimPrefix(hash.String(), "#")
		return incomingReplay{"the address", func() (*world.Replay, error) { return link.Open(fragment) }}, link.Holds(fragment)
	}
	data := make([]byte, next.Get("bytes").Length())
	js.CopyBytesToGo(data, next.Get("bytes"))
	return incomingReplay{next.Get("name").String(), func() (*world.Replay, error) {
		return world.Decode(bytes.NewReader(data))
	}}, true
}
