package floatcheck_test

import (
	"strings"
	"testing"

	"example.com/oncemore/replay/replayvet/internal/floatcheck"
	"example.com/oncemore/replay/replayvet/internal/vettest"
)

func TestPlantedBugsAreFoundAtTheirLinesAndFixed(t *testing.T) {
	dir := vettest.Module(t, "testdata/planted/*.txtar")
	vettest.Check(t, vettest.Load(t, dir), floatcheck.Check)

	left := vettest.Fix(t, dir, floatcheck.Check).Check(floatcheck.Check)
	for _, r := range left {
		if !strings.HasSuffix(r.Position.Filename, "byhand/world.go") {
			t.Errorf("%s is not fixed: %s", r.Position, r.Text)
		}
	}
	if len(left) != 14 {
		t.Errorf("%d findings are left, want the 14 that have no fix", len(left))
	}
}

func TestAGameWithNothingToReportIsNotRewritten(t *testing.T) {
	p := vettest.Load(t, vettest.Module(t, "testdata/planted/harmless.txtar"))
	for _, r := range p.Fixable(floatcheck.Check) {
		t.Errorf("%s would be rewritten", r.Position)
	}
}
