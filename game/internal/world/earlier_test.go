package world_test

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
)

func TestEarlierSelvesThatCannotBePlayedAreRefusedByName(t *testing.T) {
	setup := worldtest.WithSelves(t, worldtest.Setup(t, "..... ^P..G #####"), 1).After(worldtest.Frames(t, "7 x=-1"))
	file := strings.Join(strings.Fields(string(encode(t, worldtest.Record(t, setup, 1, nil)))), " ")
	const self = `"7 x=-1"`
	for _, c := range []struct {
		edits []string
		want  string
	}{
		{[]string{self, fmt.Sprintf(`"%d"`, world.MaxEarlierTicks)}, ""},
		{[]string{self, fmt.Sprintf(`"%d", "1"`, world.MaxEarlierTicks)}, "setup.earlier[0]: longer than the limit of 36000 ticks"},
		{[]string{self, `"9"], ["864000"`}, "setup.earlier[1]: longer than the limit of 36000 ticks"},
		{[]string{self, strings.Repeat(`"1",`, 500_000) + self}, "setup: "},
		{[]string{self, `"1"], ["2"], ["3"], ["4"`}, "setup.earlier: 4 earlier selves is more than the limit of 3"},
		{[]string{self, `"1"], ["2"`, `"selves": 3`, `"selves": 1`}, "setup.earlier: 2 earlier selves is more than this level's limit of 1"},
		{[]string{self, `"1", "2 jmup"`}, `setup.earlier[0][1]: unknown action "jmup"`},
		{[]string{self, `7`}, "setup.earlier[0]"},
		{[]string{`"selves": 3`, `"selves": 4`}, "setup.level.selves: "},
		{[]string{`"rules": 3`, `"rules": 2`}, "setup.level.selves: earlier selves need rules 3"},
		{[]string{`"rules": 3`, `"rules": 2`, `"selves": 3,`, ``}, "setup.earlier: earlier selves need rules 3"},
		{[]string{`"selves": 3,`, ``}, "setup.earlier: this level keeps no earlier selves"},
	} {
		_, err := world.Decode(strings.NewReader(strings.NewReplacer(c.edits...).Replace(file)))
		if (err == nil) != (c.want == "") || err != nil && !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%.60q: got %v, want %s", c.edits, err, c.want)
		}
	}
}

func TestADeathIsNotKeptIfThePlayerWouldBeCrushedDuringItsHeadStart(t *testing.T) {
	setup := worldtest.WithSelves(t, worldtest.Setup(t, "....G ..... ..... ..P.^ #####", `{"kind":"platform","x":0,"y":0,"width":4,"path":[[0,3]]}`), 1)
	if _, err := world.Following(worldtest.Record(t, setup, 1, worldtest.Frames(t, "99 x=1"))); err == nil || !strings.Contains(err.Error(), "head start") {
		t.Errorf("got %v", err)
	}
}

func TestAnAttemptIsRecoveredFromItsLogWithItsSelves(t *testing.T) {
	r := worldtest.Record(t, crowdOfThree(t), 1, worldtest.Frames(t, "10 x=1, 30 x=1 jump, 20"))
	rec, err := world.Game().TakeOver(nil, &world.Opened{Replay: r}, len(r.Frames))
	if err != nil {
		t.Fatal(err)
	}
	log, err := rec.Log()
	if err != nil {
		t.Fatal(err)
	}
	recovered, err := world.Game().Recover(bytes.NewReader(log))
	if err != nil || !reflect.DeepEqual(recovered.Setup, r.Setup) || recovered.Hash() != r.Hash() || !verifySaved(t, recovered).Exact() {
		t.Errorf("got %+v, %v", recovered, err)
	}
}
