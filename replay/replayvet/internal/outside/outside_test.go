package outside_test

import (
	"testing"

	"example.com/oncemore/replay/replayvet/internal/outside"
	"example.com/oncemore/replay/replayvet/internal/vettest"
)

func TestPlantedBugsAreFoundAtTheirLinesAndTheirTwinsAreNot(t *testing.T) {
	vettest.Check(t, vettest.Load(t, vettest.Module(t, "testdata/planted/*.txtar")), outside.Check)
}
