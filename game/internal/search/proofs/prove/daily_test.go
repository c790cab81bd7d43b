package main

import (
	"io"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/daily"
	"example.com/oncemore/game/internal/search/proofs"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
)

func TestProveDailyReplacesAWinThatFailsAndStoresOneLineForSeedsThatPlayAlike(t *testing.T) {
	first := daily.Run{Level: "01-first-steps", Twist: daily.Mirrored, Seed: 1}
	second, icy := first, first
	second.Seed, icy.Twist = 2, daily.Ice
	lines, err := proveDaily(io.Discard, []daily.Run{first, icy, second}, func(run daily.Run) []input.Frame {
		if run == icy {
			return run.Script()
		}
		return worldtest.Frames(t, "5 x=1")
	})
	if want := proofs.DailyLine(first, first.Script()) + proofs.DailyLine(icy, icy.Script()); err != nil || lines != want {
		t.Errorf("%v, with the lines %q", err, strings.Split(lines, "\n"))
	}
}
