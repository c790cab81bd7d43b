package link_test

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/link"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
)

func mustPlayAs(t *testing.T, fragment string, want *world.Replay) {
	t.Helper()
	r, err := link.Open(fragment)
	if err != nil {
		t.Fatal(err)
	}
	result, err := world.Game().Verify(r)
	if err != nil || result.Divergence != nil || result.Edited || result.Hash != want.Hash() || r.Note != want.Note || !slices.Equal(r.Frames, want.Frames) {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestALinkIsShortAndPlaysToTheSameHash(t *testing.T) {
	for name, r := range worldtest.Kept(t, "demos") {
		r.Note = "<b>#1 & ü</b>"
		url, err := link.Make("http://localhost/play/?a=1#old", r)
		fragment, found := strings.CutPrefix(url, "http://localhost/play/?a=1#")
		if err != nil || !found || !link.Holds(fragment) || len(url) > 3000 {
			t.Fatalf("%s: %d characters: %.60s, %v", name, len(url), url, err)
		}
		mustPlayAs(t, fragment, r)
	}
}

func TestALinkOfRelease1Opens(t *testing.T) {
	fragment, err := os.ReadFile("testdata/release-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	mustPlayAs(t, strings.TrimSpace(string(fragment)), worldtest.Kept(t, "regressions/rules-1")["every-entity.json"])
}

func packed(text string) string {
	var b bytes.Buffer
	w, _ := flate.NewWriter(&b, flate.BestSpeed)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return "r1." + base64.RawURLEncoding.EncodeToString(b.Bytes())
}

func TestABadLinkGetsAMessage(t *testing.T) {
	whole := packed(`{"format": 1, "note": "a long enough text to be cut"}`)
	for fragment, want := range map[string]string{
		"r2.abc":                           "newer version",
		"r1.":                              "damaged or cut off",
		"r1.%%%":                           "damaged or cut off",
		whole[:len(whole)/2]:               "damaged or cut off",
		whole:                              "not hold a usable replay",
		packed(strings.Repeat(" ", 9<<20)): "unpacks to more than the limit",
		"r1." + strings.Repeat("A", 1<<20): "longer than the limit",
	} {
		if _, err := link.Open(fragment); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s: got %v, want %s", fragment, err, want)
		}
	}
}
