//go:build !js

// Command oncemore is Once More, a platformer in which every death can be
// watched, explained and sent as a bug report.
package main

import (
	"os"

	"example.com/oncemore/game/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
