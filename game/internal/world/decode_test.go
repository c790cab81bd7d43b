package world_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/base/textfile"
)

func TestTwoSpellingsInATuningAreNamedAndALevelKeepsIgnoringThem(t *testing.T) {
	file := string(encode(t, worldtest.Record(t, everything(t), 1, nil)))
	_, err := world.Decode(strings.NewReader(strings.Replace(file, `"fall_speed"`, `"Gravity": 5, "fall_speed"`, 1)))
	if want := `setup.tuning: "gravity" and "Gravity" are two spellings of one key: keep one`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
	r, err := world.Decode(strings.NewReader(strings.Replace(file, `"entities"`, `"Rows": [], "entities"`, 1)))
	if err != nil || verifySaved(t, r).Edited {
		t.Errorf(`"Rows" was not ignored: %v`, err)
	}
}

func TestANewerLevelInAReplayOrALogIsForeignAndNotDamaged(t *testing.T) {
	rec, err := world.Game().Record(nil, everything(t), 1)
	if err != nil {
		t.Fatal(err)
	}
	data, err := rec.Log()
	if err != nil {
		t.Fatal(err)
	}
	log := strings.Replace(string(data), `"level":{"format":1`, `"level":{"format":2`, 1)
	head, _, _ := strings.Cut(log, "\n") // A log's first line is a replay.
	_, inReplay := world.Decode(strings.NewReader(head))
	_, inLog := world.Game().Recover(strings.NewReader(log))
	if !errors.Is(inReplay, textfile.ErrForeign) || !errors.Is(inLog, textfile.ErrForeign) {
		t.Errorf("a replay gave %v, and a log %v", inReplay, inLog)
	}
}
