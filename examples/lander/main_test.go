package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"example.com/oncemore/input"
	"example.com/oncemore/replay"
)

func TestASavedLandingStaysExact(t *testing.T) {
	if _, err := load("testdata/landing.json"); err != nil {
		t.Fatal(err)
	}
}

// keyboard stands in for package device.
type keyboard struct{ held input.Frame }

func (k *keyboard) Poll() input.Frame { return k.held }

func TestAnAttemptIsSavedPlayedBackRewoundAndRetried(t *testing.T) {
	t.Chdir(t.TempDir())
	keys := &keyboard{}
	a := &app{input: input.NewManager(keys, game.Actions)}
	play := func(script string) {
		t.Helper()
		frames, err := allActions.ParseScript(script, replay.MaxTicks)
		for i := 0; err == nil && i < len(frames); i++ {
			keys.held = frames[i]
			err = a.Update()
		}
		if err != nil {
			t.Fatal(err)
		}
	}

	play("1 retry\n100 rewind\n20 burn")
	heightAt120 := a.recorder.World().height
	play("200")
	r, err := load("lander.json")
	if err != nil || r.Outcome.Kind != replay.Death || r.Frames[0].Held(rewind) || !r.Frames[100].Held(burn) {
		t.Fatalf("it saved %+v, %v", r, err)
	}
	if err := a.open("lander.json"); err != nil {
		t.Fatal(err)
	}
	play("140 burn\n10 rewind")
	if p := a.playback; p.Tick() != 120 || p.World().height != heightAt120 {
		t.Errorf("the playback is at tick %d and height %d, want 120 and %d", p.Tick(), p.World().height, heightAt120)
	}
	play("1 retry\n3")
	if a.playback != nil || a.recorder.Ticks() != 3 {
		t.Errorf("after a retry the attempt has %d ticks, and the playback is %v", a.recorder.Ticks(), a.playback)
	}
}

func read(t *testing.T, paths ...string) (text string) {
	t.Helper()
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		text += string(data)
	}
	return text
}

func TestAChangedFileIsRefused(t *testing.T) {
	path := t.TempDir() + "/changed.json"
	changed := strings.Replace(read(t, "testdata/landing.json"), `"height": 180`, `"height": 170`, 1)
	if err := os.WriteFile(path, []byte(changed), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := load(path); err == nil || !strings.Contains(err.Error(), "diverges at tick 0") {
		t.Errorf("got %v, want a divergence at tick 0", err)
	}
}

func TestTheGuideQuotesTheCodeAsItIs(t *testing.T) {
	code := read(t, "world.go", "main.go", "main_test.go", "../../replay/recorder.go")
	blocks := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(read(t, "../../docs/recording.md"), -1)
	if len(blocks) == 0 {
		t.Fatal("the guide has no Go blocks")
	}
	for _, block := range blocks {
		for part := range strings.SplitSeq(block[1], "\n\n") {
			if !strings.Contains(code, part) {
				t.Errorf("the guide has code that the example does not:\n%s", part)
			}
		}
	}
}
