package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/oncemore/game/internal/search/proofs"
	"example.com/oncemore/game/internal/search/route"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
)

func prove(t *testing.T, args string) (string, error) {
	t.Helper()
	var out strings.Builder
	cmd := newCommand()
	cmd.SetArgs(strings.Fields(args))
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	err := cmd.Execute()
	return out.String(), err
}

func TestProveKeepsWhatStillWinsAndFindsWhatDoesNot(t *testing.T) {
	const name = "01-first-steps"
	shipped := proofs.Proofs{Root: "../../../../..", Name: name}
	demo := worldtest.Demo(t, name)
	runs, err := shipped.Runs()
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	if out, err := prove(t, name); err == nil || !strings.Contains(out, "from the top of the repository") {
		t.Errorf("outside the repository: %s", out)
	}
	scratch, last := proofs.Proofs{Root: ".", Name: name}, len(runs.Checkpoints)-1
	runs.Checkpoints[last] = route.Lives{Frames: worldtest.Frames(t, "5 x=1")}
	for _, err := range []error{
		os.MkdirAll(filepath.Join("assets", "levels", name+".json"), 0o777), os.WriteFile("bad.txt", []byte("5 x=1"), 0o666), scratch.Write(demo, runs),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	if out, err := prove(t, name+" --script bad.txt"); err == nil || !strings.Contains(out, "bad.txt: it does not win") {
		t.Errorf("with a script that does not win: %s", out)
	}
	out, err := prove(t, name)
	if err != nil || !strings.Contains(out, "the demo: kept") || strings.Count(out, "found") != 1 {
		t.Fatalf("%v: %s", err, out)
	}
	runs, err = scratch.Runs()
	setup := demo.Setup
	setup.Start = &world.Start{Cell: proofs.Checkpoints(&setup.Level)[last]}
	if err != nil || route.Play(worldtest.Start(t, setup, 1), runs.Checkpoints[last].Frames).Fate != world.Won {
		t.Errorf("the stored run from the last checkpoint does not win: %v", err)
	}
}
