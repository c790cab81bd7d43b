package port_test

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"

	"example.com/oncemore/input/device"
	"example.com/oncemore/replay"
	"example.com/oncemore/replay/kit"
	"example.com/oncemore/replay/port"
)

// dice is lost by rolling a six.
type dice struct {
	env  *port.Env
	roll int
}

func newDice(env *port.Env, _ struct{}) (*dice, error) { return &dice{env: env, roll: 1}, nil }

func (d *dice) Update() error {
	if d.env.IsKeyJustPressed(ebiten.KeySpace) {
		d.roll = 1 + d.env.Rand.IntN(6)
		d.env.Live(func() { log.Println("rolled", d.roll) })
	}
	return nil
}

func (d *dice) Draw(screen *ebiten.Image) { ebitenutil.DebugPrint(screen, "******"[:d.roll]) }

func (d *dice) Ending() replay.Ending {
	if d.roll == 6 {
		return replay.Ending{Kind: replay.Death, Cause: "six"}
	}
	return replay.Ending{}
}

func ExampleNew() {
	controls := device.Controls{Keys: []ebiten.Key{ebiten.KeySpace}}
	app := port.New(port.Options{Name: "dice", Width: 320, Height: 240, Controls: controls}, newDice)
	app.TurnBased = true
	if err := kit.Run(app); err != nil {
		log.Fatal(err)
	}
}
