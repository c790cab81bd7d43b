//go:build e2e

package floats

import (
	"strings"
	"testing"

	"example.com/oncemore/internal/base/targettest"
)

func TestResultsAreTheSameOnFiveTargets(t *testing.T) {
	for _, target := range targettest.Five(t) {
		out := target.Run(t, target.Build(t, ".", "test", "-c"), "-test.v", "-test.run", "NoResultEverChanges|ToTruncates")
		if strings.Count(out, "--- PASS") != 2 {
			t.Errorf("%s did not pass both tests:\n%s", target.Env, out)
		}
	}
}
