package replay_test

import (
	"bytes"
	"strings"
	"testing"

	"example.com/oncemore/replay"
)

func toysAt(tps int) *toyGame {
	game := *toys
	game.TPS = tps
	return &game
}

func fallAt(t *testing.T, tps int) *toyReplay {
	t.Helper()
	return ok(toysAt(tps).Run(toySetup{Cliff: 9}, 7, script(t, "4, 2 hop, 9 walk=1")))
}

func TestOnlyAnUnusualTickRateIsWrittenAndItChangesNothingElse(t *testing.T) {
	usual := fileOf(fallAt(t, 0))
	if strings.Contains(usual, "tps") || fileOf(fallAt(t, 60)) != usual {
		t.Errorf("a file at 60 ticks a second differs from one with no rate:\n%s", fileOf(fallAt(t, 60)))
	}
	withoutSpaces := func(text string) string { return strings.Join(strings.Fields(text), "") }
	if slow := fileOf(fallAt(t, 18)); edit(t, withoutSpaces(slow), `,"tps":18`, "") != withoutSpaces(usual) {
		t.Errorf("more than the rate differs:\n%s", slow)
	}
}

func TestWhateverIsMadeFromAReplayKeepsItsTickRate(t *testing.T) {
	game, r := toysAt(30), fallAt(t, 18)
	opened := ok(game.Open(game.Brief(r), nil))
	taken := ok(game.TakeOver(nil, opened, 3))
	for how, made := range map[string]*toyReplay{
		"decoded":                       ok(game.Decode(strings.NewReader(fileOf(r)))),
		"opened from its brief form":    opened.Replay,
		"shrunk":                        ok(game.Shrink(r, 10_000)),
		"taken over":                    taken.Replay(),
		"taken over without a playback": ok(game.TakeOver(nil, &replay.Opened[toySetup, *builtToy]{Replay: r}, 3)).Replay(),
		"recovered from its log":        ok(game.Recover(bytes.NewReader(ok(taken.Log())))),
	} {
		if got := made.Build.TicksPerSecond(); got != 18 {
			t.Errorf("%s, it has %d ticks a second", how, got)
		}
	}
}

func TestAFileWithABadTickRateOpensAtTheGamesOwn(t *testing.T) {
	file, game := fileOf(fallAt(t, 18)), toysAt(30)
	for value, want := range map[string]int{
		"1": 1, "60": 60, "1000": 1000, "null": 60,
		"0": 30, "-1": 30, "1001": 30, "17.5": 30, "1e99": 30, `"18"`: 30, "[18]": 30, "{}": 30,
	} {
		r := ok(game.Decode(strings.NewReader(edit(t, file, `"tps": 18`, `"tps": `+value))))
		if result := ok(game.Verify(r)); r.Build.TicksPerSecond() != want || !result.Exact() || result.Edited {
			t.Errorf("%s is read as %d, want %d, and gives %+v", value, r.Build.TicksPerSecond(), want, result)
		}
	}
}

func TestAGameWithNoFixedTickRateIsRefused(t *testing.T) {
	for _, tps := range []int{-1, 1001} {
		if _, err := toysAt(tps).Run(toySetup{Cliff: 9}, 7, nil); err == nil || !strings.Contains(err.Error(), "a fixed rate from 1 to 1000") {
			t.Errorf("a TPS of %d gives %v", tps, err)
		}
	}
}
