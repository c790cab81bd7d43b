package kit

import (
	"context"
	"fmt"
	"os"

	"example.com/oncemore/replay"
)

// Main runs the game in any page that loads it, and then exits.
func Main[S any, W replay.World[W]](app App[S, W]) {
	if err := Run(app); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

// Run takes the place of ebiten.RunGame, in any page that loads the game. The page shows the error that it returns.
func Run[S any, W replay.World[W]](app App[S, W]) error {
	if err := app.prepare(); err != nil {
		return err
	}
	return app.run(context.Background(), options[S]{}, os.Stdout, os.Stderr)
}
