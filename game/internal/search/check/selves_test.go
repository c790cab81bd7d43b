package check_test

import (
	"strings"
	"testing"

	"example.com/oncemore/game/internal/search/check"
	"example.com/oncemore/game/internal/world"
)

func keeping(selves int32, setup world.Setup) world.Setup {
	setup.Level.Selves = selves
	return setup
}

// The commands' tests have a level that needs a self, and the e2e tag adds each use of one.
func TestAWinThatNeedsNoSelfIsWarnedOf(t *testing.T) {
	t.Parallel()
	r, _ := checked(t, keeping(2, small(t)))
	if len(r.Warnings) != 1 || !strings.Contains(r.Warnings[0].Words, "won in one life") || r.Run(check.Win).Earlier != nil {
		t.Errorf("got %+v", r)
	}
}
