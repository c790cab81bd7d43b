package game

import (
	"syscall/js"

	"example.com/oncemore/game/internal/link"
	"example.com/oncemore/internal/report"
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

func (p *webPage) Incoming() (report.File, bool) {
	next := p.script.Get("incoming").Call("shift")
	if next.IsUndefined() {
		return report.File{}, false
	}
	if hash := next.Get("hash"); hash.Truthy() {
		return link.Finder().Link(hash.String()), report.IsLink(hash.String())
	}
	data := make([]byte, next.Get("bytes").Length())
	js.CopyBytesToGo(data, next.Get("bytes"))
	return link.Finder().Bytes(next.Get("name").String(), data), true
}
