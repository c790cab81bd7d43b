package web

import (
	"embed"
	"errors"
	"syscall/js"

	"example.com/oncemore/internal/base/background"
)

//go:embed page
var files embed.FS

// Install adds the elements, style and scripts of page/index.html to a page that only loads
// a game, so that another game needs no page of its own. Call it before [Open].
// folder is the name of the game's folders, under which the page keeps what it stores too.
func Install(title, folder string) error {
	document := js.Global().Get("document")
	document.Get("documentElement").Get("dataset").Set("folder", folder)
	index := js.Global().Get("DOMParser").New().Call("parseFromString", read("index.html"), "text/html")
	index.Call("querySelector", "#curtain h1").Set("textContent", title)
	index.Call("querySelector", "#curtain a").Call("remove")
	elements := index.Call("querySelectorAll", "body > :not(script)")
	for i := range elements.Length() {
		document.Get("body").Call("append", elements.Index(i))
	}
	document.Get("body").Call("insertAdjacentHTML", "beforeend", "<style>"+read("page.css")+"</style>")
	if document.Get("title").String() == "" {
		document.Set("title", title)
	}
	scripts := index.Call("querySelectorAll", "head > script")
	for i := range scripts.Length() {
		if err := runModule(read(scripts.Index(i).Call("getAttribute", "src").String())); err != nil {
			return errors.New("the page does not let the game add its scripts; a Content-Security-Policy must allow blob: in script-src")
		}
	}
	return nil
}

func read(name string) string {
	data, _ := files.ReadFile("page/" + name) // Reading an embedded file cannot fail.
	return string(data)
}

// runModule runs a script, and waits for it. The script must have no imports, since its URL has no folder.
func runModule(source string) error {
	document := js.Global().Get("document")
	blob := js.Global().Get("Blob").New([]any{source}, map[string]any{"type": "text/javascript"})
	script := document.Call("createElement", "script")
	script.Set("type", "module")
	script.Set("src", js.Global().Get("URL").Call("createObjectURL", blob))
	load := js.FuncOf(func(_ js.Value, settle []js.Value) any {
		script.Set("onload", settle[0])
		script.Set("onerror", settle[1])
		return document.Get("head").Call("append", script)
	})
	defer load.Release()
	_, err := background.Await(js.Global().Get("Promise").New(load))
	return err
}
