// Command oncemore is Once More in a browser, where there are no commands to parse.
package main

import (
	"context"
	"os"
	"syscall/js"

	"example.com/oncemore/game"
)

func main() {
	if err := game.Run(context.Background(), game.Options{}, os.Stdout, os.Stderr); err != nil {
		js.Global().Get("oncemore").Call("fail", err.Error())
	}
}
