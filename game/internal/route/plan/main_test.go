package main

import (
	"image/png"
	"os"
	"strings"
	"testing"
)

const shortLevel = `{"format": 1, "entities": [{"kind": "cog", "x": 12, "y": 3}], "rows": [
	"....................",
	"....................",
	"....................",
	"....................",
	".P................G.",
	"######...###########"]}`

func TestCommands(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("short.json", []byte(shortLevel), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args, want string
		fails      bool
	}{
		{"show short.json --columns 10-19", "  3 ..@.......\n", false},
		{"route short.json --png short.png -o short.txt", "run: wins", false},
		{"route short.json --script short.txt --map", "oooG", false},
		{"route short.json --script -", "dies (pit)", false},
		{"route short.json --via 3;4", `waypoint "3;4"`, true},
		{"route short.json --columns 30-40", "within 0-19", true},
		{"prove short.json", "not 15 to 45", true},
		{"prove short.json --script -", "the script does not win", true},
		{"prove short.json --cog-script -", "cog run: the script does not win", true},
	} {
		var out strings.Builder
		cmd := newCommand()
		cmd.SetArgs(strings.Fields(c.args))
		cmd.SetIn(strings.NewReader("100 x=1"))
		cmd.SetOut(&out)
		cmd.SetErr(&out)
		if err := cmd.Execute(); (err != nil) != c.fails || !strings.Contains(out.String(), c.want) {
			t.Errorf("plan %s: error %v, and want %q in:\n%s", c.args, err, c.want, &out)
		}
	}
	file, err := os.Open("short.png")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	if size, err := png.DecodeConfig(file); err != nil || size.Width != rulerWidth+20*8 {
		t.Errorf("the picture is %d wide: %v", size.Width, err)
	}
}
