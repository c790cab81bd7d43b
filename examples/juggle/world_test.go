package main

import (
	"testing"

	"example.com/oncemore/replay/kit/kittest"
	"example.com/oncemore/replay/replaytest"
)

func TestJugglingRepeatsItself(t *testing.T) {
	replaytest.CheckWith(t, game, struct{}{}, replaytest.Options{Steps: 100_000})
}

func TestItsRecordingsStayExact(t *testing.T) { replaytest.CheckReplays(t, game, "testdata") }

func TestAnyTickCanBeDrawn(t *testing.T) { kittest.CheckDraw(t, app, "testdata") }
