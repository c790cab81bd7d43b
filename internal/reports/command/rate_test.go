package command_test

import (
	"os"
	"strings"
	"testing"
)

func TestTimesFollowTheReplaysTickRateAndNotTheBuilds(t *testing.T) {
	usual := setUp(t)
	slow := build{t, new(*usual.game)}
	slow.game.TPS = 18
	write(t, "six.script", "78\n30 walk=1")
	slow.run("record --level line.level six.script -o a.json", 0, "goal, tick 108")
	usual.run("unpack "+usual.run("link a.json --base http://localhost/", 0, "#r2.")+" -o b.json", 0, "goal")
	usual.run("inspect b.json", 0, "108 ticks (6.00 s at 18 a second)")
	usual.run("inspect b.json --json", 0, `"tps":18`)
	usual.run("triage b.json -o page.html", 0, "1 report")
	if page, _ := os.ReadFile("page.html"); !strings.Contains(string(page), ">6.00&nbsp;s<") {
		t.Errorf("the page does not say six seconds:\n%s", page)
	}
}

func TestTheLastInputIsHeldOnForHalfASecondAtAnyRate(t *testing.T) {
	toy := setUp(t)
	for tps, reachesGoal := range map[int]bool{18: false, 52: false, 53: true, 120: true} {
		toy.game.TPS = tps
		file, _, _ := strings.Cut(toy.run("record --level line.level short.script -o -", 0, "stopped"), "-: stopped")
		write(t, "killed.json", strings.Replace(file, `"seed"`, `"marks": ["recovered"], "seed"`, 1))
		if out := toy.run("verify killed.json", 0, "exact"); strings.Contains(out, "held on: goal, tick 30") != reachesGoal {
			t.Errorf("at %d ticks a second, 27 ticks from the goal:\n%s", tps, out)
		}
	}
}
