//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// medalRun returns the input lines of the scripted run for one of a level's medals.
func medalRun(t *testing.T, level, medal string) []string {
	data, err := os.ReadFile(filepath.Join(root, "assets", "medals", level+".txt"))
	check(t, err)
	_, rest, _ := strings.Cut(string(data), medal+", seed 1: ")
	line, _, _ := strings.Cut(rest, "\n")
	return strings.Split(line, "; ")
}

func TestAWinIsRacedFromItsLinkInAnEmptyBrowserAndALinkIsSentBack(t *testing.T) {
	t.Parallel()
	first, site := newWebSeat(t), serve(t)
	first.visit(site)
	first.blind(*shots == "")
	u := user{first, t}
	u.wait(40)
	for range 2 { // Play, and skip the opening.
		u.press(ebiten.KeyEnter)
		u.wait(40)
	}
	u.play(demo(t, firstLevel).Inputs)
	u.wait(30)
	challenge := first.copy(func() { u.press(ebiten.KeyL) })

	friend := newWebSeat(t)
	u = user{friend, t}
	friend.next("Watching ", func() { friend.visit(challenge) })
	friend.blind(*shots == "")
	u.wait(30)
	u.picture("race-offer")
	u.press(ebiten.KeyG)
	u.wait(20)
	u.picture("race-start")
	u.play(medalRun(t, firstLevel, "silver"))
	u.wait(30)
	u.picture("race-won")
	reply := friend.copy(func() { u.press(ebiten.KeyL) })

	theirs, ours := friend.verify(challenge), friend.verify(reply)
	if theirs.Outcome.Kind != "goal" || ours.Outcome.Kind != "goal" || ours.Outcome.Tick >= theirs.Outcome.Tick {
		t.Errorf("the challenge ends %+v, and the reply %+v", theirs.Outcome, ours.Outcome)
	}
	seedOf := func(link string) string {
		return parse[struct{ Seed string }](t, friend.oncemore("unpack", link, "-o", "-")).Seed
	}
	if saved := friend.eval(`localStorage["oncemore/progress.json"]`); seedOf(reply) != seedOf(challenge) || !strings.Contains(saved, `"best_ticks": `+strconv.Itoa(ours.Outcome.Tick)) {
		t.Errorf("the seeds are %s and %s, and the friend's progress is %s", seedOf(challenge), seedOf(reply), saved)
	}
	first.mustWatch(ours.Hash, func() { first.visit(reply) })
}
