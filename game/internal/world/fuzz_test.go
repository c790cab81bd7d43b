package world_test

import (
	"bytes"
	"os"
	"testing"

	"example.com/oncemore/game/internal/catalog"
	"example.com/oncemore/game/internal/world"
	"example.com/oncemore/game/internal/world/worldtest"
	"example.com/oncemore/input"
	"example.com/oncemore/internal/base/textfile"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/replaytest"
)

// fuzzTicks keeps each input quick, so that many are tried.
const fuzzTicks = 400

// mustPlay steps what a reader has accepted. It must not panic, and its replay must be exact.
func mustPlay(t *testing.T, setup world.Setup, seed uint64, frames []input.Frame) *world.Replay {
	t.Helper()
	r := worldtest.Record(t, setup, seed, frames[:min(len(frames), fuzzTicks)])
	if r.Outcome.Kind == replay.Crash {
		t.Fatalf("%+v", r.Outcome)
	}
	if result := verifySaved(t, r); result.Divergence != nil || result.Edited {
		t.Fatalf("%+v", result)
	}
	return r
}

func FuzzReplay(f *testing.F) {
	small := worldtest.Setup(f, "....G .P.^. ##.##", `{"kind":"platform","x":3,"y":0,"path":[[0,2]]}`, `{"kind":"turret","x":4,"y":1}`)
	f.Add(encode(f, worldtest.Record(f, small, 1, worldtest.Frames(f, "9 x=1 jump, 5 y=-1 dash, 60 x=-0.5"))))
	f.Add(encode(f, worldtest.Record(f, everything(f), 2, worldtest.Frames(f, "310 x=1"))))
	f.Add(encode(f, worldtest.Record(f, crowdOfThree(f), 1, worldtest.Frames(f, "10 x=1, 30 x=1 jump, 60"))))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := world.Decode(bytes.NewReader(data))
		if err != nil {
			return
		}
		r.Frames = r.Frames[:min(len(r.Frames), fuzzTicks)]
		if _, err := world.Game().Verify(r); err != nil {
			t.Fatalf("a file that opens does not verify: %v", err)
		}
		mustPlay(t, r.Setup, r.Seed, r.Frames)
	})
}

func FuzzLevel(f *testing.F) {
	data, err := os.ReadFile("testdata/everything.level.json")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(data, uint64(1))
	f.Add([]byte(`{"format":1,"rows":["..G",".P.","..."],"signs":[{"x":0,"y":0,"text":"a"}],
		"entities":[{"kind":"platform","x":0,"y":2,"speed":240,"path":[[2,0],[0,0]]},{"kind":"beetle","x":0,"y":0}]}`), uint64(2))
	f.Add([]byte(`{"format":1,"selves":3,"rows":["v..G","...<",".P.<","^#.#"],"entities":[{"kind":"plate","x":1,"y":2},{"kind":"gate","x":2,"y":3,"height":1}]}`), uint64(3))
	f.Fuzz(func(t *testing.T, data []byte, seed uint64) {
		setup, err := catalog.Read(bytes.NewReader(data))
		for err == nil { // Until the attempt is not one that the level keeps.
			frames := replaytest.RandomFrames(world.Actions(), seed+uint64(len(setup.Earlier)), fuzzTicks)
			setup, err = world.Following(mustPlay(t, setup, seed, frames))
		}
	})
}

func FuzzScript(f *testing.F) {
	f.Add([]byte("20\r\n30 X=1 # run\n\n12 x=1 jump\n4 x=-0.5 y=-1 dash"))
	f.Add([]byte("\xff\xfe9\x00 \x00j\x00u\x00m\x00p\x00"))
	setup := everything(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := textfile.Read(bytes.NewReader(data))
		if err != nil {
			return
		}
		if frames, err := world.Actions().ParseScript(string(text), replay.MaxTicks); err == nil {
			mustPlay(t, setup, 1, frames)
		}
	})
}
