package kit

import (
	"context"
	"fmt"
	"os"

	"example.com/oncemore/internal/shell/web"
	"example.com/oncemore/replay"
)

// Main runs the game in any page that loads it, and then exits.
func Main[S any, W replay.World[W]](app App[S, W]) {
	err := app.validate()
	if err == nil {
		err = web.Install(app.Game.Name)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	if err := app.run(context.Background(), options[S]{}, os.Stdout, os.Stderr); err != nil {
		web.Fail(err.Error())
	}
	os.Exit(0)
}
