package render

import (
	"image/color"

	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/internal/shell/canvas"
)

// Mark is the small shape and the colour by which players know something, for the editor to draw it by too.
type Mark struct {
	Sprite *canvas.Sprite
	Colour color.NRGBA
}

// EchoMark returns a dot of the path of a friend or a chaser.
func EchoMark(chases bool) Mark {
	s := looks[level.Echo]().(*echoLook).spritesOf(chases)
	return Mark{s.dot, s.colour}
}

// CircuitMark returns the symbol on a circuit's plates and gates.
func CircuitMark(circuit int32) Mark {
	c := circuitArt()[circuit-1]
	return Mark{c.symbol, c.colour}
}
