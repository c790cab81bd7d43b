// Command oncemore is Once More in a browser, where there are no commands to parse.
package main

import (
	"context"
	"os"

	"example.com/oncemore/game"
	"example.com/oncemore/internal/shell/web"
)

func main() {
	if err := game.Run(context.Background(), game.Options{}, os.Stdout, os.Stderr); err != nil {
		web.Fail(err.Error())
	}
}
