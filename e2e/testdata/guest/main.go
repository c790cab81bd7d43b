// Guest is a turn-based game with its own ideas of its window, its flags and its tick rate. Each press
// of Space moves a block, which falls after the third. Q quits. It prints what the kit has told it.
package main

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/oncemore/input"
	"example.com/oncemore/input/device"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/kit"
)

var (
	mute  = flag.Bool("mute", false, "make no sound")
	plain = flag.Bool("plain", false, "run the game without the kit's commands")
)

type world struct {
	keys        input.Tracker
	moves, x, y int
}

func (w *world) Step(f input.Frame) {
	w.keys.Step(f)
	if w.Ending().Kind != "" {
		w.y += 2
	} else if w.keys.Pressed(0) {
		w.moves++
	}
	w.x = min(w.x+8, 40*w.moves)
}

func (w *world) Ending() replay.Ending {
	if w.x == 120 {
		return replay.Ending{Kind: replay.Death, Cause: "the edge"}
	}
	return replay.Ending{}
}

func (w *world) Clone() *world         { return replay.Copy(w) }
func (w *world) State(s *replay.State) { s.Reflect("", w) }

// drawnAt lets draw leave the screen alone when nothing has moved.
var drawnAt = image.Pt(-1, -1)

func draw(screen *ebiten.Image, w *world) {
	at := image.Pt(w.x, w.y)
	if at == drawnAt {
		return
	}
	drawnAt = at
	screen.Fill(color.RGBA{0xc8, 0xe6, 0xf0, 0xff})
	screen.SubImage(image.Rect(0, 40, 120, 90)).(*ebiten.Image).Fill(color.RGBA{0x60, 0x90, 0x50, 0xff})
	screen.SubImage(image.Rect(4, 24, 20, 40).Add(at)).(*ebiten.Image).Fill(color.RGBA{0x30, 0x30, 0x80, 0xff})
}

var app = kit.App[struct{}, *world]{
	Game: &replay.Game[struct{}, *world]{
		Name: "dodge", Rules: 1, Actions: input.Actions{Buttons: []string{"move", "quit"}},
		Start: func(struct{}, uint64, int) (*world, error) {
			ebiten.SetTPS(18)
			return &world{}, nil
		},
	},
	Bindings: device.Bindings{"move": {Keys: []ebiten.Key{ebiten.KeySpace}}, "quit": {Keys: []ebiten.Key{ebiten.KeyQ}}},
	Width:    160, Height: 90, Draw: draw,
	Aftermath: 18, TurnBased: true,
	Colours: kit.Colours{Background: color.White, Text: color.Black, Alert: color.RGBA{0, 0, 0xff, 0xff}},
	Live: func(w *world) error {
		if w.keys.Pressed(0) {
			fmt.Println("Move:", ebiten.TPS(), "ticks a second, cursor", ebiten.CursorMode(), "resizing", ebiten.WindowResizingMode())
		}
		if w.keys.Pressed(1) {
			return ebiten.Termination
		}
		return nil
	},
	OnReplay: func(showing bool) { fmt.Println("Replay:", showing, "cursor", ebiten.CursorMode()) },
}

func main() {
	flag.Parse()
	defer fmt.Println("Deferred: mute", *mute)
	ebiten.SetWindowTitle("Its own title")
	ebiten.SetWindowSize(320, 180)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetCursorMode(ebiten.CursorModeHidden)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	if !*plain {
		return kit.Run(app)
	}
	return ebiten.RunGameWithOptions(kit.NewGame(app), &ebiten.RunGameOptions{ScreenTransparent: true})
}
