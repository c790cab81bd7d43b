package play

import (
	"image"
	"regexp"

	"example.com/oncemore/game/internal/canvas"
	"example.com/oncemore/game/internal/controls"
	"example.com/oncemore/game/internal/level"
	"example.com/oncemore/game/internal/ui"
	"example.com/oncemore/internal/plain"
)

var signPart = regexp.MustCompile(`\{[a-z]+\}|[^{]+|\{`)

// drawSigns shows a level's hints, with the player's own controls in them.
func drawSigns(c canvas.Canvas, l *level.Level, camera image.Point, in *controls.Controls) {
	for _, sign := range l.Signs {
		at := image.Pt(int(sign.X), int(sign.Y)).Mul(level.CellSize).Add(image.Pt(level.CellSize/2, 0)).Sub(camera)
		if !at.In(canvas.Bounds().Inset(-canvas.Width)) {
			continue
		}
		line := ui.Line{Font: ui.Text}
		for _, part := range signPart.FindAllString(plain.Text(sign.Text), -1) {
			var p ui.Phrase
			for _, action := range level.SignActions(part) {
				p.Caps = append(p.Caps, in.Cap(action))
			}
			if p.Caps == nil {
				p.Words = part
			}
			line.Phrases = append(line.Phrases, p)
		}
		width := line.Width()
		x := at.X - width/2
		ui.Caption(c, x, at.Y, width)
		line.Draw(c, x, at.Y, canvas.Paper)
	}
}
