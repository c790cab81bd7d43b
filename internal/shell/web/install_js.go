package web

import (
	"embed"
	"fmt"
	"regexp"
	"strings"
	"syscall/js"

	"example.com/oncemore/internal/base/background"
)

//go:embed page
var files embed.FS

// Install adds the page's parts and scripts to one that only loads a game, so that
// another game needs no page of ours. Call it before [Open].
func Install(title string) error {
	document := js.Global().Get("document")
	_, parts, _ := strings.Cut(read("index.html"), "<body>")
	parts, _, _ = strings.Cut(parts, "<script")
	document.Get("body").Call("insertAdjacentHTML", "beforeend", parts+"<style>"+read("page.css")+"</style>")
	document.Call("querySelector", "#curtain h1").Set("textContent", title)
	document.Call("querySelector", "#curtain a").Call("remove")
	if document.Get("title").String() == "" {
		document.Set("title", title)
	}

	script := document.Call("createElement", "script")
	script.Set("type", "module")
	script.Set("src", moduleAddress("page.js"))
	wait := js.FuncOf(func(_ js.Value, settle []js.Value) any {
		script.Set("onload", settle[0])
		script.Set("onerror", settle[1])
		return document.Get("head").Call("append", script)
	})
	defer wait.Release()
	if _, err := background.Await(js.Global().Get("Promise").New(wait)); err != nil {
		return fmt.Errorf("the page does not let the game add its scripts; a Content-Security-Policy must allow blob: in script-src: %w", err)
	}
	return nil
}

func read(name string) string {
	data, _ := files.ReadFile("page/" + name) // They are embedded.
	return string(data)
}

var imported = regexp.MustCompile(`"\./\w+\.js"`)

// moduleAddress serves a script from memory, and so those that it imports.
func moduleAddress(name string) string {
	source := imported.ReplaceAllStringFunc(read(name), func(path string) string {
		return `"` + moduleAddress(strings.Trim(path, `"./`)) + `"`
	})
	blob := js.Global().Get("Blob").New([]any{source}, map[string]any{"type": "text/javascript"})
	return js.Global().Get("URL").Call("createObjectURL", blob).String()
}
