package catalog_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/internal/reports/report"
)

// mustUnpackTo fails the test unless the link opens, and gives back the whole file of want.
func mustUnpackTo(t *testing.T, address string, want *world.Replay) {
	t.Helper()
	r, err := report.Read(catalog.Finder().Link(address).Reports()[0], world.Decode)
	if err != nil {
		t.Fatal(err)
	}
	opened, err := world.Game().Open(r, nil)
	if err != nil {
		t.Fatal(err)
	}
	got, _ := world.Game().Encode(opened.Replay)
	file, _ := world.Game().Encode(want)
	if !opened.Result.Exact() || opened.Result.Edited || !bytes.Equal(got, file) {
		t.Errorf("it opens as %+v, and unpacks to\n%s", opened.Result, got)
	}
}

func TestEveryDemosLinkFitsInAChatAndUnpacksToTheSameFile(t *testing.T) {
	const base = "https://players.example.org/games/once-more/?" // 45 characters
	longest := 0
	for name, r := range worldtest.Kept(t, "demos") {
		r.Note, r.Date = "<b>#1 & ü</b>", "2026-12-25T18:47:33Z"
		address, err := report.MakeLink(world.Game(), catalog.Finder().Links, base+"#old", r)
		if err != nil || !strings.HasPrefix(address, base+"#r2.") || len(address) > 2000 {
			t.Fatalf("%s: %d characters: %.60s, %v", name, len(address), address, err)
		}
		mustUnpackTo(t, address, r)
		longest = max(longest, len(address))
	}
	t.Logf("the longest has %d characters, with a base of %d", longest, len(base))
}

// These files are never made again. The second fails if the dictionary changes.
func TestALinkOfEachVersionOpens(t *testing.T) {
	for _, name := range []string{"release-1.txt", "r2.txt"} {
		address, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		mustUnpackTo(t, string(address), worldtest.Kept(t, "regressions/rules-1")["every-entity.json"])
	}
}
