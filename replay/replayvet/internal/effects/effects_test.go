package effects_test

import (
	"testing"

	"example.com/oncemore/replay/replayvet/internal/effects"
	"example.com/oncemore/replay/replayvet/internal/vettest"
)

func TestPlantedBugsAreFoundAtTheirLinesAndTheirTwinsAreNot(t *testing.T) {
	t.Parallel()
	vettest.Check(t, vettest.Load(t, vettest.Module(t, "testdata/planted/*.txtar")), effects.Check)
}

func TestFixSortsKeysOnlyWhereThatKeepsTheMeaning(t *testing.T) {
	t.Parallel()
	vettest.Check(t, vettest.Fix(t, vettest.Module(t, "testdata/fix.txtar"), effects.Check), effects.Check)
}
