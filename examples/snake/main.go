// Snake is a second game on the replay library. Each death is replayed and saved
// as snake.json; given such a file, the game verifies it and plays it.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"log"
	"math/rand/v2"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/replay"
)

const (
	east, west, retry = 1, 3, 4 // buttons; retry follows the simulated ones, and is never recorded
	side, barHeight   = 400, 24 // pixels
	replayTicks       = 3 * 60  // shown before a death
)

var (
	grass, shade = color.RGBA{0x1d, 0x2b, 0x3a, 0xff}, color.RGBA{0x10, 0x18, 0x22, 0xff}
	green, red   = color.RGBA{0x5f, 0xd0, 0x8a, 0xff}, color.RGBA{0xff, 0x6b, 0x5e, 0xff}
	bindings     = device.Bindings{
		"north": {Keys: []ebiten.Key{ebiten.KeyUp}, Pad: []device.Control{device.DpadUp, device.LeftStickUp}},
		"east":  {Keys: []ebiten.Key{ebiten.KeyRight}, Pad: []device.Control{device.DpadRight, device.LeftStickRight}},
		"south": {Keys: []ebiten.Key{ebiten.KeyDown}, Pad: []device.Control{device.DpadDown, device.LeftStickDown}},
		"west":  {Keys: []ebiten.Key{ebiten.KeyLeft}, Pad: []device.Control{device.DpadLeft, device.LeftStickLeft}},
		"retry": {Keys: []ebiten.Key{ebiten.KeySpace}, Pad: []device.Control{device.Bottom}},
	}
)

type window struct {
	in       *input.Manager
	attempt  *replay.Recorder[setup, *world]
	playback *replay.Playback[*world] // nil during play
	speed    int                      // of the playback when nothing is held
}

func (w *window) Update() (err error) {
	w.in.Poll()
	switch {
	case w.playback == nil:
		w.attempt.Step()
		if w.attempt.Done() {
			w.playback, w.speed = w.attempt.Playback(), 1
			w.playback.Seek(w.playback.Len() - replayTicks)
			err = os.WriteFile("snake.json", must(game.Encode(w.attempt.Replay())), 0o644)
		}
	case w.in.Pressed(retry):
		w.begin()
	case w.in.Pressed(west) || w.speed == 0 && w.in.Held(west): // A fresh press, not the fatal one.
		w.speed = 0
		w.playback.Seek(w.playback.Tick() - 2)
	case w.in.Pressed(east) || w.speed == 0 && w.in.Held(east):
		w.speed = 0
		w.playback.Seek(w.playback.Tick() + 2)
	default:
		w.playback.Seek(w.playback.Tick() + w.speed)
	}
	return err
}

func (w *window) begin() {
	w.attempt, w.playback = must(game.Record(w.in, setup{Size: 20, Pace: 7}, rand.Uint64())), nil
}

func (w *window) Draw(screen *ebiten.Image) {
	screen.Fill(shade)
	vector.FillRect(screen, 0, 0, side, side, grass, false)
	shown, hint := w.attempt.World(), "arrows steer"
	if p := w.playback; p != nil {
		shown, hint = p.World(), "REPLAY   left and right scrub   space retries"
		vector.FillRect(screen, 0, side, side*float32(p.Tick())/float32(max(1, p.Len())), 3, red, false)
	}
	dot := func(p image.Point, radius float32, c color.Color) {
		cell := side / float32(shown.Size)
		vector.FillCircle(screen, (float32(p.X)+0.5)*cell, (float32(p.Y)+0.5)*cell, radius*cell, c, true)
	}
	dot(shown.apple, 0.35, red)
	for i, p := range shown.body {
		dot(p, 0.55-0.2*float32(i)/float32(len(shown.body)), green)
	}
	dot(shown.body[0], 0.2, shade)
	ebitenutil.DebugPrintAt(screen, fmt.Sprintf("length %-4d %s", shown.length, hint), 8, side+5)
}

func (*window) Layout(int, int) (int, int) { return side, side + barHeight }

func main() {
	all := input.Actions{Buttons: append(game.Actions.Buttons, "retry")}
	w := &window{in: input.NewManager(must(device.New(all, bindings)), game.Actions), speed: 1}
	w.begin()
	if len(os.Args) > 1 {
		r := must(game.Decode(bytes.NewReader(must(os.ReadFile(os.Args[1])))))
		if d := must(game.Verify(r)).Divergence; d != nil {
			log.Fatalf("%s diverges at tick %d: %+v", os.Args[1], d.Tick, d.Fields)
		}
		fmt.Printf("%s is exact: %s at tick %d\n", os.Args[1], r.Outcome.Kind, r.Outcome.Tick)
		w.playback = must(game.Play(w.in, r))
	}
	ebiten.SetWindowTitle("Snake")
	ebiten.SetWindowSize(w.Layout(0, 0))
	must(w, ebiten.RunGame(w))
}

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}
